/* Turns the tile numbers of a map or a template into cells, adding each tile to the map when it is first
 * used. */
#pragma once

#include "res/tiled_library.h"

typedef struct TiledSets TiledSets;

/* Of the <tileset> elements in the document's root. */
TiledSets *tiled_sets_open(TiledMap *map, const TiledDocument *document, Error *error);
/* The map keeps its tiles. Takes NULL. */
void tiled_sets_close(TiledSets *sets);

/* `number` is as the file has it, with the bits that flip. */
bool tiled_sets_resolve(TiledSets *sets, uint32_t number, TiledCell *cell, Error *error);
