/* Single pictures from the tree: props, slices of ground, previews. Ask for them in every frame. */
#pragma once

#include "format/prefab.h"
#include "resource/shelf.h"

typedef struct Stills Stills;

Stills *stills_create(Shelf *shelf);
void stills_destroy(Stills *stills);
/* Once a frame: lets go of what nobody asks for any more. */
void stills_update(Stills *stills);

typedef struct StillRequest {
    const char *path;
    const PrefabPicture *prefab; /* gives the anchor; without it, that is the top left corner */
    Vec2 scale;                  /* zero for its own size. It is transformed once, by a worker, and cached */
    float turn;                  /* degrees clockwise */
    Priority priority;
    size_t likely_cost; /* bytes, if known, so that one that cannot fit is not even fetched */
} StillRequest;

typedef struct Still {
    const Picture *picture; /* valid for this frame; may be NULL */
    AssetProgress progress;
} Still;

Still stills_show(Stills *stills, const StillRequest *request);
