/* Smooth noise and the small curves that go with it. */
#pragma once

#include "base/attributes.h"
#include "base/space.h"

/* From 0 to 1, unrelated from one lattice point to the next. */
float noise_cell(int x, int y, int z);
/* From 0 to 1, with features about one unit across. */
float noise_at(Vec3 point);
/* Three sizes of it together, the largest `size` across. Each `layer` is another pattern. */
float noise_clouds(Vec2 point, float size, int layer);

static inline float mix(float from, float to, float t)
{
    return from + (to - from) * t;
}

/* Eases from 0 where `value` is `from` to 1 where it is `to`. */
static inline float ease(float from, float to, float value)
{
    float t = (value - from) / (to - from);
    t = CLAMP(t, 0, 1);
    return t * t * (3 - 2 * t);
}
