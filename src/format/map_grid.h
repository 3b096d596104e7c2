/* Where one can walk: a bit for each square cell of the ground. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/geometry.h"

enum {
    WALK_CELL_SIZE = 8,     /* pixels, unless a map says otherwise */
    WALK_SIDE_LIMIT = 8192, /* cells */
    WALK_FILE_LIMIT = 9 << 20,
};

typedef struct WalkGrid {
    Vec2 origin; /* of the top left cell, in the world */
    int cell_size;
    int columns, rows;
    bool endless; /* the ground outside the grid is open, not blocked */

    /* Row after row of `stride` words, low bit first; a set bit is blocked. Bits past `columns` are clear. */
    uint64_t *blocked;
    size_t stride;
} WalkGrid;

/* All open, and not endless. */
WalkGrid walk_grid_create(Vec2 origin, int cell_size, int columns, int rows);
void walk_grid_free(WalkGrid *grid);

/* Fills a grid that was created with the size that its map states. Errors do not name the file. */
bool walk_grid_parse(Span bytes, WalkGrid *grid, Error *error);
void walk_grid_write(const WalkGrid *grid, Buffer *out);
/* Appends the words alone, little-endian. */
void walk_grid_put_cells(const WalkGrid *grid, Buffer *out);

/* From 0, where every cell is blocked, to 1. */
double walk_grid_open_share(const WalkGrid *grid);
/* Does nothing outside the grid. */
void walk_grid_set(WalkGrid *grid, int column, int row, bool blocked);

/* Any column and row, inside the grid or not. */
static inline bool walk_grid_cell_is_open(const WalkGrid *grid, int column, int row)
{
    if ((unsigned)column >= (unsigned)grid->columns || (unsigned)row >= (unsigned)grid->rows)
        return grid->endless;
    return !(grid->blocked[(size_t)row * grid->stride + (size_t)column / 64] >> (unsigned)column % 64 & 1);
}

/* The column or row at a distance from the origin. Far outside, and for NaN, some cell that is outside. */
static inline int walk_grid_cell_at(const WalkGrid *grid, float distance)
{
    float cell = distance / (float)grid->cell_size;
    if (!(cell > -1e9F && cell < 1e9F))
        return cell > 0 ? 1000000000 : -1000000000;
    return (int)cell - (cell < (float)(int)cell);
}

static inline int walk_grid_column(const WalkGrid *grid, float x)
{
    return walk_grid_cell_at(grid, x - grid->origin.x);
}

static inline int walk_grid_row(const WalkGrid *grid, float y)
{
    return walk_grid_cell_at(grid, y - grid->origin.y);
}

static inline bool walk_grid_is_open(const WalkGrid *grid, Vec2 point)
{
    return walk_grid_cell_is_open(grid, walk_grid_column(grid, point.x), walk_grid_row(grid, point.y));
}

static inline Vec2 walk_grid_center(const WalkGrid *grid, int column, int row)
{
    Vec2 cells = {(float)column + 0.5F, (float)row + 0.5F};
    return vec2_add(grid->origin, vec2_scale(cells, (float)grid->cell_size));
}

/*
 * Moves a point that is blocked to the centre of the nearest open cell. Returns false, and leaves it, where
 * there is none within `reach` pixels.
 */
bool walk_grid_find_open(const WalkGrid *grid, Vec2 *point, float reach);
