/* What the objects of a Tiled map mean: by its class, one is an obstacle, or brings a prefab of its own. */
#pragma once

#include "format/prefab.h"
#include "res/tiled_map.h"

/* Its own, else its template's or its tile's; NULL for none. */
const char *tiled_cast_class(const TiledObject *object);
const char *tiled_cast_property(const TiledObject *object, const char *name);

bool tiled_cast_is_obstacle(const TiledLayer *layer, const TiledObject *object);

/* "Portal", "Start", "Npc", "Monster" or "Fractal" for an object of such a class; else NULL. */
const char *tiled_cast_element(const TiledObject *object);
/* For such an object. Its properties are that element's attributes, and `area` is a portal's. */
bool tiled_cast_prefab(const TiledObject *object, const char *name, Footprint area, Prefab *prefab,
                       Error *error);
