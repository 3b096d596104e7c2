#include "world/ground.h"

#include "world/ground_row.h"
#include "world/terms.h"

#define ROOM_CELLS 0.05
/* A wall is felt from this many pixels away, so that one glides along its steps and not into each of them. */
#define FEELER 20.0F
/* Pushing into a wall more squarely than this, as the sine of the angle from its normal, does not slide. */
#define LEAST_SLIDE 0.3F

enum { WALL_RAYS = 16, WALL_SAMPLES = 6, WALL_SAMPLE_SPACING = 7, VEERS = 6 };

bool ground_holds(Vec2 point)
{
    return fabsf(point.x) <= WORLD_EXTENT && fabsf(point.y) <= WORLD_EXTENT;
}

static float clamp_coordinate(float value)
{
    return isnan(value) ? 0 : CLAMP(value, -(float)WORLD_EXTENT, (float)WORLD_EXTENT);
}

Vec2 ground_clamp(Vec2 point)
{
    return (Vec2){clamp_coordinate(point.x), clamp_coordinate(point.y)};
}

/* Rounds as walk_grid_cell_at does, so that both put a point in the same cell. */
static double in_cells(const WalkGrid *grid, float distance)
{
    return distance / (float)grid->cell_size;
}

static int whole_below(double value)
{
    return (int)value - (value < (int)value);
}

/* Whether a square that reaches `margin` cells from its centre passes along the line. */
static bool sweep(const WalkGrid *grid, Vec2 from, Vec2 to, double margin)
{
    if (grid->rows == 0 || grid->columns == 0)
        return grid->endless;
    Vec2 upper = vec2_sub(from.y <= to.y ? from : to, grid->origin);
    Vec2 lower = vec2_sub(from.y <= to.y ? to : from, grid->origin);
    double top = in_cells(grid, upper.y), top_x = in_cells(grid, upper.x);
    double bottom = in_cells(grid, lower.y), bottom_x = in_cells(grid, lower.x);
    double slope = bottom > top ? (bottom_x - top_x) / (bottom - top) : 0;

    int first_row = whole_below(top - margin), last_row = whole_below(bottom + margin);
    if (!grid->endless && (first_row < 0 || last_row >= grid->rows))
        return false;
    for (int row = MAX_OF(first_row, 0); row <= MIN_OF(last_row, grid->rows - 1); row++) {
        double above = row - margin, below = row + 1 + margin;
        double enters = above <= top ? top_x : top_x + (above - top) * slope;
        double leaves = below >= bottom ? bottom_x : top_x + (below - top) * slope;
        int first = whole_below(MIN_OF(enters, leaves) - margin);
        int last = whole_below(MAX_OF(enters, leaves) + margin);
        if (ground_row_find(grid, row, first, last, false) <= last)
            return false;
    }
    return true;
}

bool ground_is_clear(const WalkGrid *grid, Vec2 from, Vec2 to)
{
    return sweep(grid, from, to, 0);
}

bool ground_is_roomy(const WalkGrid *grid, Vec2 from, Vec2 to)
{
    return sweep(grid, from, to, ROOM_CELLS);
}

Vec2 ground_reach(const WalkGrid *grid, Vec2 from, Vec2 to)
{
    if (ground_is_clear(grid, from, to))
        return to;
    Vec2 reached = from;
    while (vec2_distance(reached, to) > 1) {
        Vec2 middle = vec2_lerp(reached, to, 0.5F);
        if (ground_is_roomy(grid, from, middle))
            reached = middle;
        else
            to = middle;
    }
    return reached;
}

static Vec2 ahead(Vec2 from, Vec2 heading, float distance)
{
    return ground_clamp(vec2_add(from, vec2_scale(heading, distance)));
}

/* Points into the walls around a place, with the steps of their cells smoothed out. Zero with none near. */
static Vec2 toward_wall(const WalkGrid *grid, Vec2 place)
{
    Vec2 sum = {0};
    for (int ray = 0; ray < WALL_RAYS; ray++) {
        float angle = TAU * (float)ray / WALL_RAYS;
        Vec2 way = {cosf(angle), sinf(angle)};
        int open = 0;
        while (open < WALL_SAMPLES &&
               walk_grid_is_open(grid, ahead(place, way, (float)((open + 1) * WALL_SAMPLE_SPACING))))
            open++;
        sum = vec2_add(sum, vec2_scale(way, (float)(WALL_SAMPLES - open)));
    }
    return ground_heading((Vec2){0}, sum);
}

/* `way` is what remains of a heading once the part that a wall stops is taken away. */
static bool try_slide(const WalkGrid *grid, Vec2 from, Vec2 way, float distance, Vec2 *to)
{
    float share = vec2_length(way);
    if (share < LEAST_SLIDE)
        return false;
    /* Somewhat faster than friction would allow, which feels better. */
    *to = ahead(from, way, distance / sqrtf(share));
    return ground_is_clear(grid, from, *to);
}

static Vec2 without(Vec2 way, Vec2 unit)
{
    return vec2_sub(way, vec2_scale(unit, vec2_dot(way, unit)));
}

/*
 * Goes along a wall, veering off it as far as it takes to clear the next step of its cells. That is never
 * further than square to the heading, so no corner can send one back and forth.
 */
static bool try_glide(const WalkGrid *grid, Vec2 from, Vec2 heading, float distance, Vec2 *to)
{
    Vec2 wall = toward_wall(grid, from), along = without(heading, wall);
    float share = vec2_length(along);
    if (vec2_dot(heading, wall) <= 0 || share < LEAST_SLIDE)
        return false;
    Vec2 square = ground_heading((Vec2){0}, without(along, heading));
    for (int veer = 0; veer <= VEERS; veer++) {
        Vec2 way =
            ground_heading((Vec2){0}, vec2_lerp(along, vec2_scale(square, share), (float)veer / VEERS));
        if (ground_is_clear(grid, from, ahead(from, way, FEELER)))
            return try_slide(grid, from, vec2_scale(way, share), distance, to);
    }
    return false;
}

Vec2 ground_slide(const WalkGrid *grid, Vec2 from, Vec2 heading, float distance)
{
    Vec2 to = from;
    bool near_wall = !ground_is_clear(grid, from, ahead(from, heading, FEELER));
    if ((near_wall && try_glide(grid, from, heading, distance, &to)) ||
        try_slide(grid, from, heading, distance, &to) ||
        try_slide(grid, from, (Vec2){heading.x, 0}, distance, &to) ||
        try_slide(grid, from, (Vec2){0, heading.y}, distance, &to))
        return to;
    return from;
}

Vec2 ground_heading(Vec2 from, Vec2 to)
{
    Vec2 offset = vec2_sub(to, from);
    float length = vec2_length(offset);
    return length > 1e-3F ? vec2_scale(offset, 1 / length) : (Vec2){0};
}

Vec2 ground_advance(Vec2 from, Vec2 to, float *distance)
{
    float length = vec2_distance(from, to);
    if (length <= *distance) {
        *distance -= length;
        return to;
    }
    Vec2 reached = vec2_lerp(from, to, *distance / length);
    *distance = 0;
    return reached;
}
