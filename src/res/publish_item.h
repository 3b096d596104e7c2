/* One entry of a release, made from a tree: a file as it is, or a sprite as a table and a pack. */
#pragma once

#include "format/release_manifest.h"
#include "format/sprite_info.h"

typedef struct PublishItem {
    Buffer object; /* the file, or the sprite's table */
    Buffer pack;   /* empty for a file, and for a sprite with no frames */
    ReleaseObject pack_object;
    SpriteInfo info; /* of a sprite */
} PublishItem;

/*
 * Fills in the entry's object and frame_bytes. A sprite is packed anew, so that each clip is one range, the
 * same frames give the same bytes, and nothing but frames is published. Free the item also after a failure.
 */
bool publish_item_make(PublishItem *item, const char *tree, ManifestEntry *entry, Error *error);
void publish_item_free(PublishItem *item);
