/* Makes a map of one big picture and a mask of its obstacles. */
#pragma once

#include "format/map.h"

typedef struct PictureImportDesc {
    const char *picture, *tree;
    const char *name;  /* of the map and its scene */
    const char *mask;  /* dark pixels block; of any size with the picture's proportions. NULL for none */
    bool invert;       /* light or clear pixels block instead */
    bool has_encoding; /* else the slices are of the picture's own kind */
    MapEncoding encoding;
    uint32_t background;
    bool force;
} PictureImportDesc;

/* Adds an empty scene of that name unless the tree has one. Prints a summary on standard output. */
bool picture_import(const PictureImportDesc *desc, Error *error);
