/* Many frames on one picture, to judge by eye. A frame that is missing or broken shows as a red cell. */
#pragma once

#include "image/image.h"

enum { CONTACT_SHEET_PIXEL_LIMIT = 32 << 20 }; /* cells shrink to stay near this */

/* On failure, both leave `sheet` empty. */

/* Every frame: a block a state, a row a direction. The feet are marked, and effect frames are lit. */
bool contact_sheet_of_sprite(const char *folder, Image *sheet, Error *error);
/* One frame of each sprite and spell, under its code. */
bool contact_sheet_of_tree(const char *tree, Image *sheet, Error *error);
