/* Walking on a grid. An actor is a point, its feet. Host and guest judge a step with the same function. */
#pragma once

#include "format/map_grid.h"

/* Finite, and within WORLD_EXTENT. The other functions take only such points. */
bool ground_holds(Vec2 point);
Vec2 ground_clamp(Vec2 point);

/* Whether the line touches no blocked cell. */
bool ground_is_clear(const WalkGrid *grid, Vec2 from, Vec2 to);
/* The same with a little to spare, so that rounding cannot block a part of the line. */
bool ground_is_roomy(const WalkGrid *grid, Vec2 from, Vec2 to);

/* How far along the line one gets, to within a pixel. */
Vec2 ground_reach(const WalkGrid *grid, Vec2 from, Vec2 to);
/* A short step toward `heading`, of length 1, or along the wall that is in its way. The step is clear. */
Vec2 ground_slide(const WalkGrid *grid, Vec2 from, Vec2 heading, float distance);

/* These two know nothing of obstacles. The first is of length 1, or zero where the points are the same. */
Vec2 ground_heading(Vec2 from, Vec2 to);
/* Goes straight for at most `distance`, and takes from it what was used. It ends exactly at `to`. */
Vec2 ground_advance(Vec2 from, Vec2 to, float *distance);

static inline bool ground_same(Vec2 a, Vec2 b)
{
    return a.x == b.x && a.y == b.y;
}
