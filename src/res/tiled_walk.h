/* Where one can walk in a Tiled map. */
#pragma once

#include "format/map_grid.h"
#include "res/tiled_map.h"

/* Fine enough for a passage one tile wide, unless the map is too large for that. */
int tiled_walk_cell_size(const TiledMap *map, Rect area);
/* Blocks what lies off the grid, tiles that block, their collision shapes, and obstacle objects. */
void tiled_walk_block(const TiledMap *map, WalkGrid *grid);
