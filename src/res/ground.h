/* Makes the files of a map one row of slices at a time, so that memory does not grow with its area. */
#pragma once

#include "format/map.h"
#include "res/ground_batch.h"

/* Where the pixels come from. */
typedef struct GroundSource {
    /* Called before the slices of each row, top to bottom, with their part of the world. May be NULL. */
    bool (*begin_row)(void *context, Rect area, Error *error);
    /* Blends a part of the world over `slice`, which holds the background. Runs on several threads. */
    void (*paint)(const void *context, Rect area, Image *slice);
    void *context;
} GroundSource;

/* Slices that stay background are marked void in `map`. `grid` is NULL for a map that is open everywhere. */
bool ground_write(Batch *batch, Map *map, const GroundSource *source, const WalkGrid *grid, Error *error);

/* One line on standard output. */
void ground_print_summary(const Map *map, const WalkGrid *grid);
