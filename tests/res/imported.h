/* Reading back what an import made in the scratch folder's "tree". */
#pragma once

#include "format/stage.h"
#include "image/image.h"

/* The caller releases it. */
const Stage *imported_stage(const char *name);
/* All the slices of its map, joined. */
Image imported_ground(const Stage *stage);
/* The only object of the stage whose prefab's name starts so. */
const StageObject *imported_object(const Stage *stage, const char *prefix);

/* Fails at the first pixel of which a channel differs by more than `tolerance`. */
void assert_alike(const Image *image, const Image *expected, int tolerance);
