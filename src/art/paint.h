/* What surfaces are painted with. */
#pragma once

#include "base/space.h"

#include <stdint.h>

/* A finish and a colour in one word: METAL | 0xc0c8d0. */
typedef uint32_t Paint;

enum {
    FINISH_SHIFT = 24,
    MATTE = 0 << FINISH_SHIFT,
    SATIN = 1 << FINISH_SHIFT,
    GLOSS = 2 << FINISH_SHIFT,
    METAL = 3 << FINISH_SHIFT,
    GLOW = 4 << FINISH_SHIFT,  /* gives light, and casts no shadow */
    ROUGH = 5 << FINISH_SHIFT, /* mottled, like stone and plaster */
    GRAIN = 6 << FINISH_SHIFT, /* streaked upright, like bark and straw */
    LEAFY = 7 << FINISH_SHIFT, /* lets light through */
};

static inline Paint paint_finish(Paint paint)
{
    return paint >> FINISH_SHIFT << FINISH_SHIFT;
}

/* Red, green and blue from 0 to 1. */
Vec3 paint_rgb(Paint paint);
/* Keeps the finish of `from`. */
Paint paint_mix(Paint from, Paint to, float t);
/* Darker below 1, lighter above. */
Paint paint_shade(Paint paint, float factor);
