/* A sprite or a spell in memory, on its way to becoming Info.xml and Body.zip. */
#pragma once

#include "base/array.h"
#include "base/team.h"
#include "format/pack.h"
#include "format/sprite_info.h"
#include "image/image.h"

/* The visible part of a frame. Several frames may show one. */
typedef struct Cutout {
    Image image;
    int x, y;   /* of its top left corner, from the feet */
    Buffer png; /* may be empty: the maker's own file, which is packed untouched if it fits `png_area` */
    Rect png_area;
} Cutout;

typedef struct ArtworkFrame {
    FrameId id;
    size_t cutout;
} ArtworkFrame;

typedef struct Artwork {
    SpriteInfo info;
    ARRAY(Cutout) cutouts;
    ARRAY(ArtworkFrame) frames;
} Artwork;

/* What is visible of `image`, whose top left corner lies at x, y from the feet. */
Cutout cutout_of(const Image *image, int x, int y);
void cutout_free(Cutout *cutout);

/* Takes the cutout over, and returns its number. */
size_t artwork_add(Artwork *artwork, Cutout cutout);
/* Sets the frame's size and feet to `canvas`, which is measured from the feet, grown to hold every frame. */
bool artwork_fit(Artwork *artwork, Rect canvas, Error *error);
/* Writes both files into `folder`, replacing any that are there. `team` may be NULL. */
bool artwork_write(const Artwork *artwork, const char *folder, Team *team, Error *error);
void artwork_free(Artwork *artwork);
