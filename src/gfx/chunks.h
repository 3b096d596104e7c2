/*
 * What a Picture is inside. Private to gfx.
 *
 * Most of a sprite's frame is clear, so only the runs of visible pixels are kept, in chunks of eight that
 * each know their place. Drawing any range of rows is then one loop with no branch in it.
 */
#pragma once

#include "gfx/picture.h"
#include "gfx/pixel.h"

enum {
    CHUNK_PIXELS = 8,
    /* The GPU takes a picture in pieces, which with a border of one pixel tile any atlas page. */
    PIECE_SIDE_LIMIT = 126,
};

/* Of a chunk's first pixel, from the top left of the picture's bounds. */
typedef struct ChunkPlace {
    uint16_t x, y;
} ChunkPlace;

/* Where the atlas last put a piece. All zeroes is nowhere. */
typedef struct PieceSlot {
    uint64_t shelf;
    uint16_t page, x, y;
} PieceSlot;

struct Picture {
    Rect bounds;
    const Pixel *pixels;      /* chunks, which do not overlap, or else whole rows */
    const ChunkPlace *places; /* NULL for whole rows, which is how an opaque picture is kept */
    /* Row y has the chunks from starts[y] up to starts[y + 1]. */
    const uint32_t *blended_starts;
    const uint32_t *solid_starts; /* wholly opaque chunks, where enough are to pay for a loop of their own */
    PieceSlot *slots;             /* row by row */
};

struct PictureGroup {
    size_t cost;
    int count;
    Picture pictures[];
};

/* How many pieces a side of this length is cut into. */
static inline int picture_piece_count(int length)
{
    return (length + PIECE_SIDE_LIMIT - 1) / PIECE_SIDE_LIMIT;
}

/*
 * `count` pixels of a row from `x` on, counted from the top left of the bounds. Beyond the bounds the edge
 * repeats, as filtering wants. The range must meet the picture.
 */
void picture_read_row(const Picture *picture, int x, int y, int count, Pixel *out);
