/*
 * Finds the objects whose bounds meet an area. Each is filed once, under the cell that holds its top left
 * corner, in the finest of several grids whose cells are no smaller than it. The grids wrap around, so their
 * size follows from the number of objects and not from how far they are spread.
 */
#pragma once

#include "format/stage.h"

typedef struct StageBoxes StageBoxes;

/* Leaves out objects with empty bounds. The objects must stay where they are. */
StageBoxes *stage_boxes_create(const StageObject *objects, size_t count);
void stage_boxes_destroy(StageBoxes *boxes);
/* Appends to `found`. */
void stage_boxes_find(const StageBoxes *boxes, Rect area, StageObjects *found);
