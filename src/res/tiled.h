/* Makes a map, a scene and prefabs of a map from the Tiled editor. */
#pragma once

#include "format/map.h"

typedef struct TiledImportDesc {
    const char *path, *tree;
    const char *name;              /* of the map and its scene */
    const char *collision, *props; /* layers that have those roles, whatever they are called; may be NULL */
    MapEncoding encoding;
    bool force;
} TiledImportDesc;

/* Prints a summary on standard output. */
bool tiled_import(const TiledImportDesc *desc, Error *error);
