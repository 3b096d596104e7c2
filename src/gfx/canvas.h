/* Pixels that one thread of the cpu back end may paint. Private to gfx. */
#pragma once

#include "gfx/kernels.h"

typedef struct Canvas {
    Pixel *pixels; /* the first of the area's top row */
    ptrdiff_t pitch;
    Rect area; /* x is 0 */
    const Kernels *kernels;
} Canvas;

static inline Pixel *canvas_row(const Canvas *canvas, int y)
{
    return canvas->pixels + (y - canvas->area.y) * canvas->pitch;
}

/* Blends a colour over `part`, which lies in the area. */
static inline void canvas_fill(const Canvas *canvas, Rect part, Pixel color)
{
    canvas->kernels->fill(canvas_row(canvas, part.y) + part.x, canvas->pitch, part.width, part.height, color);
}
