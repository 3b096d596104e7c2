/*
 * How long a walk through a series of gates is, at any angle, known as the search goes. It remembers the last
 * corner that the walk turned, and the cone of directions from there that pass all later gates. Only one
 * corner is remembered on each side, so round a curved wall it comes out short. Lengths are in cells.
 */
#pragma once

#include "world/funnel.h"

typedef struct Cone {
    Vec2 apex;
    float walked;      /* up to the apex */
    float least, most; /* slopes: x for each row */
    Vec2 least_corner, most_corner;
} Cone;

Cone cone_open(Vec2 apex, float walked);
/* `last` is the gate before, or has a `way` of 0. */
void cone_pass(Cone *cone, Gate last, Gate gate);
/* The length of the walk to a point on the last gate, or in the row behind it. */
float cone_length_to(const Cone *cone, Vec2 point);
/* The least that the whole walk to `goal` can measure, once `gate` has been passed. */
float cone_estimate(const Cone *cone, Gate gate, Vec2 goal);
