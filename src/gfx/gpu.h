/* The gpu back end, through SDL's renderer. Private to gfx. */
#pragma once

#include "gfx/backend.h"

struct SDL_Window;

typedef struct GpuDesc {
    struct SDL_Window *window; /* outlives the back end; with NULL, SDL's software renderer stands in */
    size_t texture_budget;
    bool vsync;
    bool hardware_only; /* fail rather than draw through an OpenGL that is emulated */
    int side_limit;     /* of a texture, where it is to be lower than the device's */
} GpuDesc;

Backend *gpu_create(const GpuDesc *desc, Error *error);
