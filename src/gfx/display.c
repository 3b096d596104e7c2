#include "gfx/display.h"

#include "base/graphics.h"
#include "base/system.h"
#include "gfx/cpu.h"
#include "gfx/gpu.h"

#include <SDL.h>

enum {
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 720,
    DEFAULT_THREADS_MOST = 8,
    DEFAULT_REFRESH_RATE = 60,
};

struct Display {
    bool has_video;
    SDL_Window *window;
    Backend *backend;
    Textures *textures;
    Layers layers;
    DisplayInfo info;
};

static bool complete_desc(DisplayDesc *desc, Error *error)
{
    desc->title = desc->title ? desc->title : "Throng";
    desc->width = desc->width ? desc->width : DEFAULT_WIDTH;
    desc->height = desc->height ? desc->height : DEFAULT_HEIGHT;
    desc->threads = desc->threads ? desc->threads : MIN_OF(system_processor_count(), DEFAULT_THREADS_MOST);
    desc->texture_budget = desc->texture_budget ? desc->texture_budget : MIB(DISPLAY_BUDGET_DEFAULT_MIB);

    if (MIN_OF(desc->width, desc->height) < 1 || MAX_OF(desc->width, desc->height) > DISPLAY_SIDE_LIMIT)
        return error_set(error, "the size is %d x %d, and a side must be from 1 to %d", desc->width,
                         desc->height, DISPLAY_SIDE_LIMIT);
    if (desc->threads < 1 || desc->threads > DISPLAY_THREAD_LIMIT)
        return error_set(error, "the threads that draw must number from 1 to %d", DISPLAY_THREAD_LIMIT);
    if (desc->texture_budget < MIB(DISPLAY_BUDGET_LEAST_MIB))
        return error_set(error, "the texture budget must be at least %d MiB", DISPLAY_BUDGET_LEAST_MIB);
    return true;
}

static bool start_video(Display *display, Error *error)
{
    /* A windowed game has no business turning off the desktop's compositor. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    display->has_video = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (!display->has_video)
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    /* With no desktop SDL settles for a driver that shows nothing, which is of use only if asked for. */
    const char *driver = SDL_GetCurrentVideoDriver();
    bool invisible = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    if (invisible && !SDL_getenv("SDL_VIDEODRIVER"))
        return error_set(error, "cannot open a window: there is no display");
    return true;
}

static void close_window(Display *display)
{
    if (display->window)
        SDL_DestroyWindow(display->window);
    display->window = NULL;
}

static bool open_window(Display *display, const DisplayDesc *desc, Error *error)
{
    /* Hidden until it has a back end, since SDL remakes a window to which it adds OpenGL. */
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (desc->fullscreen)
        flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    display->window = SDL_CreateWindow(desc->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       desc->width, desc->height, flags);
    return display->window || error_set(error, "cannot open a window: %s", SDL_GetError());
}

static bool open_backend(Display *display, const DisplayDesc *desc, Renderer renderer, Error *error)
{
    if (!desc->headless && !open_window(display, desc, error))
        return false;
    GpuDesc gpu = {
        .window = display->window,
        .texture_budget = desc->texture_budget,
        .vsync = desc->vsync,
        .hardware_only = desc->renderer == RENDERER_AUTO,
    };
    display->info.renderer = renderer;
    display->backend = renderer == RENDERER_GPU
                           ? gpu_create(&gpu, error)
                           : cpu_create(display->window, desc->threads, kernels_available(0), error);
    if (!display->backend)
        close_window(display);
    return display->backend != NULL;
}

static bool open_chosen_backend(Display *display, const DisplayDesc *desc, Error *error)
{
    if (desc->renderer != RENDERER_AUTO)
        return open_backend(display, desc, desc->renderer, error);
    /* Loading an emulated OpenGL only to learn its name would take longer than all the rest of the start. */
    if (!desc->headless && graphics_may_be_accelerated() && open_backend(display, desc, RENDERER_GPU, NULL))
        return true;
    return open_backend(display, desc, RENDERER_CPU, error);
}

static void set_size(Display *display, int width, int height)
{
    display->info.width = CLAMP(width, 1, DISPLAY_SIDE_LIMIT);
    display->info.height = CLAMP(height, 1, DISPLAY_SIDE_LIMIT);
}

static void observe_window(Display *display)
{
    DisplayInfo *info = &display->info;
    int width = info->width;
    int height = info->height;
    display->backend->measure(display->backend, &width, &height);
    set_size(display, width, height);

    int points = 0;
    SDL_GetWindowSize(display->window, &points, NULL);
    info->density = points > 0 ? (float)width / (float)points : 1;
    Uint32 flags = SDL_GetWindowFlags(display->window);
    info->fullscreen = (flags & SDL_WINDOW_FULLSCREEN) != 0;
    info->hidden = (flags & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode) == 0 &&
                 mode.refresh_rate > 0;
    info->refresh_rate = known ? mode.refresh_rate : DEFAULT_REFRESH_RATE;
}

Display *display_create(const DisplayDesc *desc, Error *error)
{
    DisplayDesc complete = *desc;
    Display *display = NEW(Display);
    if (!complete_desc(&complete, error) || (!complete.headless && !start_video(display, error)) ||
        !open_chosen_backend(display, &complete, error)) {
        display_destroy(display);
        return NULL;
    }
    display->textures = textures_create(complete.texture_budget, display->backend->atlas);
    display->info.density = 1;
    display->info.refresh_rate = DEFAULT_REFRESH_RATE;
    display->info.threads = display->backend->threads;
    display->info.paced = display->backend->paced;
    set_size(display, complete.width, complete.height);
    if (display->window) {
        SDL_ShowWindow(display->window);
        observe_window(display);
    }
    display_begin(display, 1, 0);
    return display;
}

void display_destroy(Display *display)
{
    if (!display)
        return;
    draw_list_free(&display->layers.world);
    draw_list_free(&display->layers.interface);
    if (display->textures)
        textures_destroy(display->textures);
    if (display->backend)
        display->backend->destroy(display->backend);
    close_window(display);
    if (display->has_video)
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(display);
}

Textures *display_textures(Display *display)
{
    return display->textures;
}

void display_handle_event(Display *display, const SDL_Event *event)
{
    if (event->type == SDL_RENDER_DEVICE_RESET && display->backend->recover)
        display->backend->recover(display->backend);
    if (event->type == SDL_WINDOWEVENT && display->window)
        observe_window(display);
}

Frame display_begin(Display *display, float zoom, Color background)
{
    Layers *layers = &display->layers;
    layers->view = view_of(display->info.width, display->info.height, zoom);
    layers->background = background | 0xFF000000U;
    draw_list_reset(&layers->world, layers->view.width, layers->view.height);
    draw_list_reset(&layers->interface, display->info.width, display->info.height);
    textures_begin_frame(display->textures);
    return (Frame){&layers->world, &layers->interface, layers->view};
}

void display_present(Display *display)
{
    display->info.draw_calls = display->backend->present(display->backend, &display->layers);
}

bool display_screenshot(Display *display, Image *image, Error *error)
{
    Rect area = draw_area(&display->layers.interface);
    *image = image_create(area.width, area.height);
    if (display->backend->capture(display->backend, &display->layers, image, error))
        return true;
    image_free(image);
    return false;
}

DisplayInfo display_info(const Display *display)
{
    return display->info;
}

void display_resize(Display *display, int width, int height)
{
    if (display->window)
        SDL_SetWindowSize(display->window, CLAMP(width, 1, DISPLAY_SIDE_LIMIT),
                          CLAMP(height, 1, DISPLAY_SIDE_LIMIT));
    else
        set_size(display, width, height);
}

void display_set_icon(Display *display, const Image *icon)
{
    if (!display->window)
        return;
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormatFrom(icon->pixels, icon->width, icon->height, 32,
                                           icon->width * (int)sizeof(Color), SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(display->window, surface);
    SDL_FreeSurface(surface);
}

void display_set_fullscreen(Display *display, bool fullscreen)
{
    if (!display->window)
        return;
    SDL_SetWindowFullscreen(display->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    observe_window(display);
}

void display_set_typing_area(Display *display, Rect area)
{
    if (!display->window)
        return;
    float density = display->info.density;
    SDL_SetTextInputRect(&(SDL_Rect){(int)((float)area.x / density), (int)((float)area.y / density),
                                     (int)((float)area.width / density),
                                     (int)((float)area.height / density)});
}
