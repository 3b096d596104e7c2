/* The worker's part of loading pictures: decode, transform, trim. */
#pragma once

#include "format/pack.h"
#include "format/prefab.h"
#include "gfx/picture.h"
#include "resource/loader.h"

/* How decoded pixels become a picture. */
typedef struct Shape {
    bool has_anchor; /* else it is placed as a prop without one is: see prefab_anchor */
    bool flat;
    Vec2 anchor;
    Vec2 scale; /* zero for none */
    float turn;
} Shape;

typedef struct Decode {
    Task task;
    void *owner;
    Shape shape;
    int stride; /* only every so many frames are decoded */

    size_t cost_limit; /* decoding stops once the pictures have passed it */

    Buffer *files; /* an empty one takes its neighbour's place */
    int count;
    bool is_clip;
    FrameId first; /* of a clip, for errors */

    PictureGroup *
        *groups; /* one for each file, or NULL; `finish` takes those that it wants by zeroing them */
    bool failed;
    Error error;
} Decode;

/* Takes the result's bytes or frames. Fill in the rest, then pass `task` to loader_start. */
Decode *decode_create(DeliveryResult *result);
