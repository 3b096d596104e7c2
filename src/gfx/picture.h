/* Images made ready to draw: trimmed, premultiplied and cut into chunks. Preparing is safe on any thread. */
#pragma once

#include "image/image.h"

enum { PICTURE_SIDE_LIMIT = 16384 };

typedef struct Picture Picture;

/* The box of the visible pixels, with the anchor at 0, 0. Empty for a picture that is all clear. */
Rect picture_bounds(const Picture *picture);
/* From 0 (clear, or outside) to 255, with the anchor at 0, 0: a hit test that can tell a body from its
 * shadow. */
int picture_alpha_at(const Picture *picture, int x, int y);

typedef struct PictureSource {
    const Image *image;     /* no side above PICTURE_SIDE_LIMIT; may be empty */
    int anchor_x, anchor_y; /* from the image's top left: the point that is placed, such as the feet */
} PictureSource;

/* Pictures that enter and leave the texture cache together: a clip, a prop, a slice of ground. */
typedef struct PictureGroup PictureGroup;

/* The images stay the caller's. One with no translucent pixel is noticed, and later copied, not blended. */
PictureGroup *picture_group_prepare(const PictureSource *sources, int count);
void picture_group_free(PictureGroup *group);

/* The bytes that it takes, in the cache or out of it. */
size_t picture_group_cost(const PictureGroup *group);
int picture_group_count(const PictureGroup *group);
const Picture *picture_group_at(const PictureGroup *group, int index);
