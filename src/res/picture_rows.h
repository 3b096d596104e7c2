/* Reads a PNG or a JPEG from top to bottom without holding all of it. Errors name the file. */
#pragma once

#include "image/image.h"

/* An interlaced PNG or a progressive JPEG has to be held whole, so it has a limit of its own. */
enum { PICTURE_UNSTREAMED_PIXEL_LIMIT = 128 << 20 };

typedef struct PictureRows PictureRows;

typedef struct PictureInfo {
    int width, height;
    bool is_jpeg;
} PictureInfo;

/* `path` must outlive the reader. */
PictureRows *picture_rows_open(const char *path, int side_limit, PictureInfo *info, Error *error);
/* Takes NULL. */
void picture_rows_close(PictureRows *rows);

/* Fills an image of the picture's width with its next rows. After a failure, only close it. */
bool picture_rows_read(PictureRows *rows, Image *band, Error *error);
