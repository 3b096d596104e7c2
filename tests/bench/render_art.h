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

/* Some codes of a tree, which is what the client is given, and their clips decoded for the peers. */
typedef struct Art {
    const char *tree;
    int first_code, last_code;
    ARRAY(ArtFrame) frames;
    ARRAY(ArtClip) clips; /* each as often as a crowd shows it */
} Art;

/* The imported tree starts with heroes, and goes on with Flare's 24 creatures. */
enum { CREATURE_FIRST = 10, CREATURE_LAST = 33 };

Art art_creatures(void);
/*
 * Drawn here, into the scratch folder: ellipses that fill their frames, with an edge `softness` pixels wide.
 */
Art art_ellipses(int code_count, int width, int height, float softness);
void art_free(Art *art);

/* A tree in the scratch folder whose codes, from 0, take turns at being the imported heroes and creatures. */
const char *art_repeating_tree(int code_count);

typedef struct Placed {
    int clip, frame; /* `frame` counts within the clip */
    int x, y;
} Placed;

/*
 * Where each of a wandering crowd is at a frame of 60 a second, in no order. It spreads as the client's does.
 */
void crowd_place(const Art *art, int tick, Placed *crowd, size_t count);
void crowd_sort(Placed *crowd, size_t count);

static inline size_t art_frame_index(const Art *art, const Placed *placed)
{
    return (size_t)art->clips.items[placed->clip].first_frame + placed->frame;
}
