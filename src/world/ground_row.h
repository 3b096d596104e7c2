/* Scans along one row of a grid, a word at a time. Rows and columns may lie outside the grid. */
#pragma once

#include "format/map_grid.h"

static inline const uint64_t *ground_row_words(const WalkGrid *grid, int row)
{
    return (unsigned)row < (unsigned)grid->rows ? grid->blocked + (size_t)row * grid->stride : NULL;
}

/* The first column from `first` to `last` that is open, or blocked, as asked; else `last` + 1. */
static inline int ground_row_find(const WalkGrid *grid, int row, int first, int last, bool open)
{
    const uint64_t *words = ground_row_words(grid, row);
    bool outside_will_do = grid->endless == open;
    if (outside_will_do && (!words || first < 0 || first >= grid->columns))
        return first;

    uint64_t flip = open ? UINT64_MAX : 0;
    int end = words ? MIN_OF(last + 1, grid->columns) : 0;
    for (int column = MAX_OF(first, 0); column < end; column = (column | 63) + 1) {
        uint64_t bits = (words[(unsigned)column / 64] ^ flip) >> (unsigned)column % 64;
        if (bits && column + __builtin_ctzll(bits) < end)
            return column + __builtin_ctzll(bits);
    }
    return outside_will_do ? end : last + 1;
}

/* How far left of an open cell the row stays open, down to `least`. */
static inline int ground_row_open_from(const WalkGrid *grid, int row, int column, int least)
{
    const uint64_t *words = ground_row_words(grid, row);
    if (!words)
        return least;
    for (int at = MIN_OF(column, grid->columns) - 1; at >= 0; at = (at & ~63) - 1) {
        uint64_t bits = words[(unsigned)at / 64] << (63 - (unsigned)at % 64);
        if (bits)
            return at - __builtin_clzll(bits) + 1;
    }
    return least;
}
