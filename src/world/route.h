/* The corners of a walk. All zeroes is an empty route. */
#pragma once

#include "base/array.h"
#include "base/geometry.h"

typedef struct Route {
    ARRAY(Vec2) corners;
    size_t next;
} Route;

void route_free(Route *route);
void route_clear(Route *route);
/* Replaces it with a straight line. */
void route_aim(Route *route, Vec2 goal);
bool route_is_done(const Route *route);

/* Goes toward the next corner, and no further, as ground_advance does. The route must not be done. */
Vec2 route_advance(Route *route, Vec2 from, float *distance);
