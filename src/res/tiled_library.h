/* The files that a Tiled map refers to. Each is read once, and a picture only if a tile of it is used. */
#pragma once

#include "res/tiled_map.h"

typedef struct TiledDocument {
    const char *path;
    const XmlNode *root; /* <map>, <tileset> or <template> */
} TiledDocument;

TiledLibrary *tiled_library_create(const Tree *files);
void tiled_library_destroy(TiledLibrary *library);

/* `source` is relative to `from`, which is NULL for the map itself. Errors name the file. */
bool tiled_library_document(TiledLibrary *library, const TiledDocument *from, const char *source,
                            const char *element, TiledDocument *document, Error *error);
/* The picture of an <image> element in `from`. */
const Image *tiled_library_picture(TiledLibrary *library, const TiledDocument *from, const XmlNode *image,
                                   Error *error);
