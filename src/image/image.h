/* Pictures in memory. Everything here is safe on any thread and needs no display. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/geometry.h"

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t Color;

static inline unsigned color_alpha(Color color)
{
    return color >> 24;
}

/* Multiplies all four channels. */
static inline Color color_tinted(Color color, Color tint)
{
    Color result = 0;
    for (int shift = 0; shift < 32; shift += 8)
        result |= ((color >> shift & 255) * (tint >> shift & 255) + 127) / 255 << shift;
    return result;
}

/* Rows top to bottom with no gap between them. All zeroes is an empty image. */
typedef struct Image {
    int width, height;
    Color *pixels;
} Image;

static inline Color *image_row(const Image *image, int y)
{
    return image->pixels + (size_t)y * (size_t)image->width;
}

static inline Rect image_area(const Image *image)
{
    return (Rect){0, 0, image->width, image->height};
}

/* Clear. */
Image image_create(int width, int height);
void image_free(Image *image);

/* PNG or JPEG. One with a side above `side_limit` is refused before it is decoded. */
bool image_decode(Span bytes, int side_limit, Image *image, Error *error);
/* The same from a file, with errors that name it. */
bool image_load(const char *path, int side_limit, Image *image, Error *error);

/*
 * These append to `out`, and take no empty image. The same pixels give the same bytes. A PNG is lossless,
 * with a palette where 256 colours are enough. A JPEG drops the alpha.
 */
void image_encode_png(const Image *image, Buffer *out);
void image_encode_jpeg(const Image *image, int quality, Buffer *out);
bool image_save_png(const Image *image, const char *path, Error *error);

/* The smallest box around the pixels that are not clear; empty if there are none. */
Rect image_visible_bounds(const Image *image);
/* What lies outside the image comes out clear. */
Image image_crop(const Image *image, Rect part);
/* Blends `part` of `source` over `target` with its top left at x, y, clipped to both. */
void image_blend(Image *target, int x, int y, const Image *source, Rect part);
void image_fill(Image *image, Rect part, Color color);
/* Left for right. */
void image_mirror(Image *image);
/* Filtered, for shrinking and enlarging alike. */
Image image_resize(const Image *image, int width, int height);

/*
 * Stretches about `*anchor` (a negative scale mirrors), then turns clockwise about it, and moves `*anchor` to
 * its place in the result. Fails where a side would pass `side_limit`.
 */
bool image_transform(const Image *image, Vec2 scale, float degrees, int side_limit, Vec2 *anchor,
                     Image *result, Error *error);
