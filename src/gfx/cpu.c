/*
 * The screen is cut into bands of rows small enough to stay in a core's cache. Each thread takes the next
 * band and finishes it: background, world, zoom, interface. A zoomed world therefore never exists whole.
 */
#include "gfx/cpu.h"

#include "base/team.h"
#include "gfx/paint.h"

#include <SDL.h>
#include <stdatomic.h>

enum {
    BAND_PIXELS = 60 * 1024,
    BAND_ROWS_LEAST = 16,
    BAND_ROWS_MOST = 64,
};

typedef struct Band {
    Rect area;
    ARRAY(uint32_t) items;
} Band;

/* The bands that hold one row. Those of a zoomed world share rows. */
typedef struct RowBands {
    uint16_t first, end;
} RowBands;

/* One draw list, shared out among the bands. */
typedef struct Bands {
    ARRAY(Band) bands; /* never shrinks, so that each keeps its memory */
    ARRAY(RowBands) rows;
} Bands;

typedef struct Painter {
    ARRAY(Pixel) world;
    ScaleRows rows;
} Painter;

typedef struct Cpu {
    Backend backend;
    SDL_Window *window;
    Image own_screen; /* when headless, or when the window's pixels cannot be painted directly */
    Team *team;
    Painter *painters;
    Bands world, interface;

    /* The frame being drawn. */
    const Layers *layers;
    Canvas screen;
    size_t band_count;
    atomic_size_t next_band;
} Cpu;

static void bands_free(Bands *bands)
{
    ARRAY_EACH (Band, band, &bands->bands)
        array_free(&band->items);
    array_free(&bands->bands);
    array_free(&bands->rows);
}

static void bands_set(Bands *bands, size_t index, Rect area)
{
    if (index == bands->bands.count)
        array_push(&bands->bands, (Band){0});
    bands->bands.items[index].area = area;
    bands->bands.items[index].items.count = 0;
}

static void bands_index_rows(Bands *bands, size_t count, int height)
{
    array_reserve(&bands->rows, height);
    const Band *band = bands->bands.items;
    RowBands holders = {0};
    for (int y = 0; y < height; y++) {
        while (holders.first < count && band[holders.first].area.y + band[holders.first].area.height <= y)
            holders.first++;
        while (holders.end < count && band[holders.end].area.y <= y)
            holders.end++;
        bands->rows.items[y] = holders;
    }
}

static void bands_share_out(Bands *bands, size_t count, const DrawList *list)
{
    bands_index_rows(bands, count, draw_area(list).height);
    ARRAY_EACH (const Run, run, &list->runs) {
        for (uint32_t index = run->first; index < run->first + run->count; index++) {
            ItemRows rows = list->rows.items[index];
            Band *end = bands->bands.items + bands->rows.items[rows.bottom - 1].end;
            for (Band *band = bands->bands.items + bands->rows.items[rows.top].first; band < end; band++)
                array_push(&band->items, index);
        }
    }
}

static void plan_bands(Cpu *cpu)
{
    const View *view = &cpu->layers->view;
    Rect screen = cpu->screen.area;
    float shrink = fminf(view->zoom, 1);
    int rows = (int)(BAND_PIXELS * shrink * shrink) / screen.width;
    rows = CLAMP(rows, BAND_ROWS_LEAST, BAND_ROWS_MOST);

    cpu->band_count = 0;
    for (int top = 0; top < screen.height; top += rows, cpu->band_count++) {
        Rect area = rect_intersect((Rect){0, top, screen.width, rows}, screen);
        bands_set(&cpu->interface, cpu->band_count, area);
        bands_set(&cpu->world, cpu->band_count, view->zoom == 1 ? area : scale_world_part(view, area));
    }
    bands_share_out(&cpu->world, cpu->band_count, &cpu->layers->world);
    bands_share_out(&cpu->interface, cpu->band_count, &cpu->layers->interface);
}

static void paint_band(const Cpu *cpu, size_t index, Painter *painter)
{
    const Layers *layers = cpu->layers;
    const Band *below = &cpu->world.bands.items[index];
    const Band *above = &cpu->interface.bands.items[index];
    Canvas screen = {canvas_row(&cpu->screen, above->area.y), cpu->screen.pitch, above->area,
                     cpu->screen.kernels};

    Canvas world = screen;
    bool zoomed = layers->view.zoom != 1;
    if (zoomed) {
        array_reserve(&painter->world, below->area.width * below->area.height + SAMPLE_SLACK);
        world = (Canvas){painter->world.items, below->area.width, below->area, screen.kernels};
    }
    canvas_fill(&world, world.area, layers->background);
    paint_items(&world, &layers->world, below->items.items, below->items.count, &painter->rows);
    if (zoomed)
        scale_world(&screen, &world, &layers->view, &painter->rows);
    paint_items(&screen, &layers->interface, above->items.items, above->items.count, &painter->rows);
}

static void paint_bands(void *context, size_t painter)
{
    Cpu *cpu = context;
    for (size_t index; (index = atomic_fetch_add(&cpu->next_band, 1)) < cpu->band_count;)
        paint_band(cpu, index, &cpu->painters[painter]);
}

static void paint(Cpu *cpu, const Layers *layers, Pixel *pixels, ptrdiff_t pitch)
{
    cpu->layers = layers;
    cpu->screen = (Canvas){pixels, pitch, draw_area(&layers->interface), cpu->screen.kernels};
    plan_bands(cpu);
    atomic_store(&cpu->next_band, 0);
    team_run(cpu->team, (size_t)cpu->backend.threads, paint_bands, cpu);
}

static bool can_paint_on(const SDL_Surface *surface, Rect area)
{
    Uint32 format = surface->format->format;
    return (format == SDL_PIXELFORMAT_XRGB8888 || format == SDL_PIXELFORMAT_ARGB8888) &&
           !SDL_MUSTLOCK(surface) && surface->w >= area.width && surface->h >= area.height;
}

static void paint_own_screen(Cpu *cpu, const Layers *layers)
{
    Rect area = draw_area(&layers->interface);
    if (cpu->own_screen.width != area.width || cpu->own_screen.height != area.height) {
        image_free(&cpu->own_screen);
        cpu->own_screen = image_create(area.width, area.height);
    }
    paint(cpu, layers, cpu->own_screen.pixels, area.width);
}

static void copy_own_screen(const Image *screen, SDL_Surface *surface)
{
    SDL_Surface *source =
        SDL_CreateRGBSurfaceWithFormatFrom(screen->pixels, screen->width, screen->height, 32,
                                           screen->width * (int)sizeof(Pixel), SDL_PIXELFORMAT_XRGB8888);
    SDL_BlitSurface(source, NULL, surface, NULL);
    SDL_FreeSurface(source);
}

static int present(Backend *backend, const Layers *layers)
{
    Cpu *cpu = (Cpu *)backend;
    SDL_Surface *surface = cpu->window ? SDL_GetWindowSurface(cpu->window) : NULL;
    if (surface && can_paint_on(surface, draw_area(&layers->interface))) {
        paint(cpu, layers, surface->pixels, surface->pitch / (int)sizeof(Pixel));
    } else {
        paint_own_screen(cpu, layers);
        if (surface)
            copy_own_screen(&cpu->own_screen, surface);
    }
    if (surface)
        SDL_UpdateWindowSurface(cpu->window);
    return (int)(layers->world.items.count + layers->interface.items.count);
}

static bool capture(Backend *backend, const Layers *layers, Image *image, Error *error)
{
    (void)error;
    paint((Cpu *)backend, layers, image->pixels, image->width);
    return true;
}

static void measure(Backend *backend, int *width, int *height)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(((Cpu *)backend)->window);
    if (surface) {
        *width = surface->w;
        *height = surface->h;
    }
}

static void destroy(Backend *backend)
{
    Cpu *cpu = (Cpu *)backend;
    team_destroy(cpu->team);
    for (int i = 0; i < backend->threads; i++) {
        array_free(&cpu->painters[i].world);
        array_free(&cpu->painters[i].rows);
    }
    free(cpu->painters);
    bands_free(&cpu->world);
    bands_free(&cpu->interface);
    image_free(&cpu->own_screen);
    free(cpu);
}

Backend *cpu_create(SDL_Window *window, int threads, const Kernels *kernels, Error *error)
{
    if (window) {
        /* X11 takes the pixels as they are. SDL would send them through OpenGL, at ten times the cost. */
        if (strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0)
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        if (!SDL_GetWindowSurface(window)) {
            error_write(error, "cannot draw in the window: %s", SDL_GetError());
            return NULL;
        }
    }
    Cpu *cpu = NEW(Cpu);
    cpu->backend = (Backend){destroy, measure, present, capture, .threads = threads};
    cpu->window = window;
    cpu->team = team_create(threads);
    cpu->painters = NEW_ARRAY(Painter, threads);
    cpu->screen.kernels = kernels;
    return &cpu->backend;
}
