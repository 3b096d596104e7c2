/* What the display asks of the cpu and the gpu back end alike. Private to gfx. */
#pragma once

#include "gfx/items.h"
#include "gfx/view.h"

/* One frame: the world, scaled as the view says, and then the interface, whose size is the screen's. */
typedef struct Layers {
    DrawList world, interface;
    View view;
    Color background; /* opaque */
} Layers;

/* The first member of each back end's own struct. */
typedef struct Backend Backend;
struct Backend {
    void (*destroy)(Backend *backend);
    /* The window's size in pixels. Never called when headless. */
    void (*measure)(Backend *backend, int *width, int *height);
    /* Draws and shows. Returns the number of draw calls. */
    int (*present)(Backend *backend, const Layers *layers);
    /* Draws into `image`, which has the interface's size. */
    bool (*capture)(Backend *backend, const Layers *layers, Image *image, Error *error);
    /* The device has lost its textures. May be NULL. */
    void (*recover)(Backend *backend);

    struct Atlas *atlas; /* NULL where pictures are drawn straight from the cache */
    int threads;
    bool paced;
};
