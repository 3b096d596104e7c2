/* The tile numbers of a Tiled layer: CSV, elements, or base64 that is plain, zlib or gzip; whole or in
 * chunks. */
#pragma once

#include "res/tiled_map.h"

/*
 * Sets the layer's bounds and its cells, which hold the file's numbers and are the caller's to free, also on
 * failure. `*cells_left` is how many more may be made.
 */
bool tiled_data_read(const XmlNode *node, TiledLayer *layer, size_t *cells_left, Error *error);
