/* Points and boxes in pixels: x grows to the right (east), y downward (south). */
#pragma once

#include "base/attributes.h"

#include <math.h>
#include <stdbool.h>

#define TAU 6.28318530717958647692F

typedef struct Vec2 {
    float x, y;
} Vec2;

static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 v, float factor)
{
    return (Vec2){v.x * factor, v.y * factor};
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, float t)
{
    return vec2_add(from, vec2_scale(vec2_sub(to, from), t));
}

static inline float vec2_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float vec2_length(Vec2 v)
{
    return sqrtf(v.x * v.x + v.y * v.y);
}

static inline float vec2_distance(Vec2 a, Vec2 b)
{
    return vec2_length(vec2_sub(a, b));
}

typedef struct Rect {
    int x, y, width, height;
} Rect;

static inline bool rect_is_empty(Rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool rect_contains(Rect rect, int x, int y)
{
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

/* Empty where they do not meet. */
static inline Rect rect_intersect(Rect a, Rect b)
{
    int left = MAX_OF(a.x, b.x), top = MAX_OF(a.y, b.y);
    return (Rect){left, top, MIN_OF(a.x + a.width, b.x + b.width) - left,
                  MIN_OF(a.y + a.height, b.y + b.height) - top};
}

/* The smallest box around both. An empty one adds nothing. */
static inline Rect rect_union(Rect a, Rect b)
{
    if (rect_is_empty(a) || rect_is_empty(b))
        return rect_is_empty(a) ? b : a;
    int left = MIN_OF(a.x, b.x), top = MIN_OF(a.y, b.y);
    return (Rect){left, top, MAX_OF(a.x + a.width, b.x + b.width) - left,
                  MAX_OF(a.y + a.height, b.y + b.height) - top};
}

static inline bool rect_overlaps(Rect a, Rect b)
{
    return !rect_is_empty(rect_intersect(a, b));
}

static inline Rect rect_grow(Rect rect, int margin)
{
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}
