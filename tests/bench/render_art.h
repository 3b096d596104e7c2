/* The art and the crowds that the drawing benchmarks give to Throng and to its peers alike. */
#pragma once

#include "base/array.h"
#include "image/image.h"

enum { SCREEN_WIDTH = 1280, SCREEN_HEIGHT = 720, ART_CLIP_FRAME_LIMIT = 64 };
#define SCREEN_BACKGROUND 0xFF203020U

typedef struct ArtFrame {
    Image image; /* untrimmed */
    int anchor_x, anchor_y;
} ArtFrame;

typedef struct ArtClip {
    int first_frame, frame_count;
} ArtClip;

typedef struct Art {
    ARRAY(ArtFrame) frames;
    ARRAY(ArtClip) clips;
} Art;

/* The codes of the imported tree that are Flare's 24 creatures. */
enum { CREATURE_FIRST = 10, CREATURE_LAST = 33 };

/* Their standing, running and attacking clips. */
Art art_creatures(void);
/* Drawn here: ellipses with a soft edge that fill frames of this size. */
Art art_ellipses(int width, int height);
void art_free(Art *art);

typedef struct Placed {
    int clip, frame; /* `frame` counts within the clip */
    int x, y;
} Placed;

/* Where each of a wandering crowd is at a frame of 60 a second, in no order. */
void crowd_place(const Art *art, int tick, Placed *crowd, size_t count);
void crowd_sort(Placed *crowd, size_t count);

static inline size_t art_frame_index(const Art *art, const Placed *placed)
{
    return (size_t)(art->clips.items[placed->clip].first_frame + placed->frame);
}
