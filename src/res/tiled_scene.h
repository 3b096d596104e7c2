/* Makes a scene and its prefabs of a Tiled map's objects and standing tiles. */
#pragma once

#include "res/ground_batch.h"
#include "res/tiled_map.h"

/* Warns once of each name that has no prefab in the tree. Errors give the line, but not the file. */
bool tiled_scene_fill(const TiledMap *map, Scene *scene, Batch *batch, Error *error);
