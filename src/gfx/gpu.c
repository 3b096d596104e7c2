#include "gfx/gpu.h"

#include "base/text.h"
#include "gfx/submit.h"

#include <SDL.h>
#include <SDL_opengl.h>

/* A texture that is drawn to. */
typedef struct Target {
    SDL_Texture *texture;
    int width, height;
} Target;

typedef struct Gpu {
    Backend backend;
    SDL_Renderer *renderer;
    SDL_Surface *stand_in; /* what a headless renderer is made on; never drawn to */
    Batches *batches;
    int side_limit;
    Target screen; /* when headless */
    Target world;  /* when zoomed */
} Gpu;

static void target_free(Target *target)
{
    if (target->texture)
        SDL_DestroyTexture(target->texture);
    *target = (Target){0};
}

static bool target_select(Gpu *gpu, Target *target, int width, int height)
{
    if (!target->texture || target->width != width || target->height != height) {
        target_free(target);
        *target = (Target){SDL_CreateTexture(gpu->renderer, SDL_PIXELFORMAT_XRGB8888,
                                             SDL_TEXTUREACCESS_TARGET, width, height),
                           width, height};
    }
    return target->texture && SDL_SetRenderTarget(gpu->renderer, target->texture) == 0;
}

static bool select_screen(Gpu *gpu, Rect area)
{
    if (gpu->stand_in)
        return target_select(gpu, &gpu->screen, area.width, area.height);
    return SDL_SetRenderTarget(gpu->renderer, NULL) == 0;
}

static void clear(Gpu *gpu, Color color)
{
    SDL_SetRenderDrawColor(gpu->renderer, (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color, 255);
    SDL_RenderClear(gpu->renderer);
}

static int draw_list(Gpu *gpu, const DrawList *list)
{
    return submit_list(gpu->renderer, gpu->backend.atlas, gpu->batches, list);
}

/* Leaves the screen selected. Returns the number of draw calls. */
static int draw_zoomed_world(Gpu *gpu, const Layers *layers)
{
    const View *view = &layers->view;
    /* A view too large for one texture is drawn smaller. Only one that is zoomed out can be. */
    int width = MIN_OF(view->width, gpu->side_limit);
    int height = MIN_OF(view->height, gpu->side_limit);
    if (!target_select(gpu, &gpu->world, width, height))
        return 0;
    clear(gpu, layers->background);
    SDL_RenderSetScale(gpu->renderer, (float)width / (float)view->width, (float)height / (float)view->height);
    int calls = draw_list(gpu, &layers->world);

    select_screen(gpu, draw_area(&layers->interface));
    SDL_SetTextureScaleMode(gpu->world.texture,
                            view_is_sharp(view) ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_FRect place = {view->origin.x, view->origin.y, (float)view->width * view->zoom,
                       (float)view->height * view->zoom};
    SDL_RenderCopyF(gpu->renderer, gpu->world.texture, NULL, &place);
    return calls + 1;
}

/* Returns the number of draw calls, or -1. */
static int draw_layers(Gpu *gpu, const Layers *layers)
{
    if (!select_screen(gpu, draw_area(&layers->interface)))
        return -1;
    clear(gpu, layers->background);
    bool zoomed = layers->view.zoom != 1;
    if (!zoomed)
        target_free(&gpu->world);
    int calls = zoomed ? draw_zoomed_world(gpu, layers) : draw_list(gpu, &layers->world);
    return calls + draw_list(gpu, &layers->interface);
}

static int present(Backend *backend, const Layers *layers)
{
    Gpu *gpu = (Gpu *)backend;
    int calls = draw_layers(gpu, layers);
    SDL_RenderPresent(gpu->renderer);
    return MAX_OF(calls, 0);
}

static bool capture(Backend *backend, const Layers *layers, Image *image, Error *error)
{
    Gpu *gpu = (Gpu *)backend;
    SDL_Rect area = {0, 0, image->width, image->height};
    if (draw_layers(gpu, layers) < 0 ||
        SDL_RenderReadPixels(gpu->renderer, &area, SDL_PIXELFORMAT_ARGB8888, image->pixels,
                             image->width * (int)sizeof(Color)) != 0)
        return error_set(error, "cannot read the screen back: %s", SDL_GetError());
    for (Color *pixel = image->pixels; pixel < image_row(image, image->height); pixel++)
        *pixel |= 0xFF000000U;
    return true;
}

static void measure(Backend *backend, int *width, int *height)
{
    SDL_GetRendererOutputSize(((Gpu *)backend)->renderer, width, height);
}

static void recover(Backend *backend)
{
    Gpu *gpu = (Gpu *)backend;
    target_free(&gpu->screen);
    target_free(&gpu->world);
    atlas_clear(backend->atlas);
}

static void destroy(Backend *backend)
{
    Gpu *gpu = (Gpu *)backend;
    /* SDL leaks the commands that it queues if it is left to destroy the current target itself. */
    target_free(&gpu->screen);
    target_free(&gpu->world);
    if (gpu->batches)
        batches_destroy(gpu->batches);
    if (backend->atlas)
        atlas_destroy(backend->atlas);
    if (gpu->renderer)
        SDL_DestroyRenderer(gpu->renderer);
    SDL_FreeSurface(gpu->stand_in);
    free(gpu);
}

static bool is_emulated(const SDL_RendererInfo *info)
{
    if (!text_starts_with(info->name, "opengl"))
        return (info->flags & SDL_RENDERER_SOFTWARE) != 0;
    /* ISO C has no cast from a data pointer to a function pointer. */
    union {
        void *address;
        const GLubyte *(GLAPIENTRY *call)(GLenum);
    } get_string = {SDL_GL_GetProcAddress("glGetString")};
    const char *device = get_string.address ? (const char *)get_string.call(GL_RENDERER) : NULL;
    static const char *const emulators[] = {"llvmpipe", "softpipe", "Software", "SwiftShader"};
    for (size_t i = 0; device && i < COUNT_OF(emulators); i++)
        if (strstr(device, emulators[i]))
            return true;
    return false;
}

static bool open_renderer(Gpu *gpu, const GpuDesc *desc, Error *error)
{
    if (desc->window) {
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        gpu->renderer = SDL_CreateRenderer(
            desc->window, -1, SDL_RENDERER_TARGETTEXTURE | (desc->vsync ? SDL_RENDERER_PRESENTVSYNC : 0));
    } else {
        gpu->stand_in = SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_XRGB8888);
        gpu->renderer = SDL_CreateSoftwareRenderer(gpu->stand_in);
    }
    SDL_RendererInfo info;
    if (!gpu->renderer || SDL_GetRendererInfo(gpu->renderer, &info) != 0)
        return error_set(error, "cannot start the gpu renderer: %s", SDL_GetError());
    if (desc->hardware_only && is_emulated(&info))
        return error_set(error, "the GPU is emulated");

    /* Zero is no limit. */
    int limits[] = {desc->side_limit, info.max_texture_width, info.max_texture_height};
    gpu->side_limit = INT32_MAX;
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        if (limits[i] > 0)
            gpu->side_limit = MIN_OF(gpu->side_limit, limits[i]);
    if (gpu->side_limit < ATLAS_PAGE_SIDE_LEAST)
        return error_set(error, "the GPU's textures are too small, at %d pixels a side", gpu->side_limit);
    /* SDL's software renderer sets the flag whether or not there is a monitor to wait for. */
    gpu->backend.paced = desc->window && desc->vsync && (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0;
    return true;
}

Backend *gpu_create(const GpuDesc *desc, Error *error)
{
    Gpu *gpu = NEW(Gpu);
    gpu->backend = (Backend){destroy, measure, present, capture, recover, .threads = 1};
    if (!open_renderer(gpu, desc, error)) {
        destroy(&gpu->backend);
        return NULL;
    }
    gpu->backend.atlas = atlas_create(gpu->renderer, desc->texture_budget, gpu->side_limit);
    gpu->batches = batches_create(gpu->renderer, gpu->backend.atlas);
    return &gpu->backend;
}
