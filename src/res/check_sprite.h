/* The check of one sprite or spell. Safe on any thread. */
#pragma once

#include "format/sprite_info.h"
#include "res/catalog.h"

/*
 * `folder` is in the catalog's tree and ends with a slash: "Sprite/7/". It is "" where the catalog is of the
 * sprite's own folder; the sounds and the prefab that it names are then taken on trust.
 */
void check_sprite(const Catalog *catalog, const char *folder, SpriteKind kind, bool with_frames,
                  Findings *findings);
