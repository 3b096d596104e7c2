/* The cpu back end. Private to gfx. */
#pragma once

#include "gfx/backend.h"
#include "gfx/kernels.h"

struct SDL_Window;

/* `window` is NULL when headless, and outlives the back end. */
Backend *cpu_create(struct SDL_Window *window, int threads, const Kernels *kernels, Error *error);
