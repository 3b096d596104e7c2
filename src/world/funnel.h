/* Pulls a string tight through the gates that a search has passed. Lengths here are in cells. */
#pragma once

#include "world/route.h"

/* Where two neighbouring rows are both open: from column `left` to `right`, and no further. */
typedef struct Gate {
    int row; /* the one that it leads into */
    int way; /* 1 going south, -1 going north */
    int left, right;
} Gate;

/* The y of the line between its rows. */
static inline float funnel_gate_y(Gate gate)
{
    return (float)(gate.way > 0 ? gate.row : gate.row + 1);
}

/*
 * Appends the corners of the shortest line from the centre of one cell to that of another through the gates,
 * in their order, keeping most of half a cell from every wall. The last corner is `goal`.
 */
void funnel_pull(Vec2 start, const Gate *gates, size_t count, Vec2 goal, Route *route);
