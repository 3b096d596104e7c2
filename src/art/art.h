/* Draws the built-in art from nothing. The same program gives the same bytes. */
#pragma once

#include "base/error.h"

typedef struct ArtDesc {
    const char *folder;
    const char *only; /* a path in the folder: only the pieces at or below it are drawn. NULL for all */
    bool overwrite;
} ArtDesc;

bool art_draw(const ArtDesc *desc, Error *error);
