/* What Tiled's elements have in common: classes, custom properties, colours and shapes. */
#pragma once

#include "res/tiled_map.h"

/* These take NULL for a node, and answer NULL where there is none. */
const XmlNode *tiled_child(const XmlNode *node, const char *name);
const XmlNode *tiled_first_property(const XmlNode *node);
const char *tiled_property_value(const XmlNode *property);
const char *tiled_property(const XmlNode *node, const char *name);
/* Called "type" in some versions of Tiled. */
const char *tiled_class(const XmlNode *node);

/* Whether a name or a class is one of those that makers give to obstacles. Takes NULL. */
bool tiled_word_means_collision(const char *word);
/* Whether it has such a property, set to true. */
bool tiled_node_blocks(const XmlNode *node);

/* "#RRGGBB" or "#AARRGGBB". Leaves `color` alone where the attribute is absent. */
bool tiled_get_color(const XmlNode *node, const char *name, Color *color, Error *error);
bool tiled_get_length(const XmlNode *node, const char *name, float *length, Error *error);
/* A tile's number with its flips. Leaves `gid` alone where the attribute is absent. */
bool tiled_get_gid(const XmlNode *node, uint32_t *gid, Error *error);

/* Where a point of an object layer is on the screen. */
Vec2 tiled_project(const TiledGrid *grid, Vec2 point);
/* Clockwise about the origin. */
Vec2 tiled_turned(Vec2 point, float degrees);

/*
 * Reads all of an object but its tile, from `nodes[0]` and the template in `nodes[1]`, and moves it by
 * `offset`. The caller frees the shape's points, also on failure.
 */
bool tiled_object_read(const TiledGrid *grid, Vec2 offset, TiledObject *object, Error *error);
