/* Points and placements in three dimensions. The axes are right-handed, and angles are in degrees. */
#pragma once

#include "base/geometry.h"

#define DEGREE (TAU / 360)

typedef struct Vec3 {
    float x, y, z;
} Vec3;

static inline Vec3 vec3(float x, float y, float z)
{
    return (Vec3){x, y, z};
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b)
{
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_scale(Vec3 v, float factor)
{
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline Vec3 vec3_multiply(Vec3 a, Vec3 b)
{
    return (Vec3){a.x * b.x, a.y * b.y, a.z * b.z};
}

/* `from` moved by `amount` times `step`. */
static inline Vec3 vec3_step(Vec3 from, Vec3 step, float amount)
{
    return vec3_add(from, vec3_scale(step, amount));
}

static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, float t)
{
    return vec3_step(from, vec3_sub(to, from), t);
}

static inline float vec3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b)
{
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float vec3_length(Vec3 v)
{
    return sqrtf(vec3_dot(v, v));
}

/* Zero stays zero. */
static inline Vec3 vec3_unit(Vec3 v)
{
    float length = vec3_length(v);
    return length > 0 ? vec3_scale(v, 1 / length) : v;
}

/* A local space: where its origin and its axes lie in the space around it. */
typedef struct Axes {
    Vec3 origin, x, y, z;
} Axes;

static inline Axes axes_identity(void)
{
    return (Axes){.x = {1, 0, 0}, .y = {0, 1, 0}, .z = {0, 0, 1}};
}

static inline Vec3 axes_direction(const Axes *axes, Vec3 local)
{
    return vec3_step(vec3_step(vec3_scale(axes->x, local.x), axes->y, local.y), axes->z, local.z);
}

static inline Vec3 axes_point(const Axes *axes, Vec3 local)
{
    return vec3_add(axes->origin, axes_direction(axes, local));
}

/* Turns two axes in their plane, `from` toward `to`. */
static inline void axes_turn(Vec3 *from, Vec3 *to, float degrees)
{
    float sine = sinf(degrees * DEGREE);
    float cosine = cosf(degrees * DEGREE);
    Vec3 turned = vec3_step(vec3_scale(*from, cosine), *to, sine);
    *to = vec3_step(vec3_scale(*to, cosine), *from, -sine);
    *from = turned;
}
