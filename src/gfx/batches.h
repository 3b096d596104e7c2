/*
 * Gathers shapes into as few calls of SDL_RenderGeometry as their order allows. Private to gfx.
 *
 * A crowd sorted by the feet changes page at nearly every sprite. But order matters only where shapes
 * overlap, so a shape joins the earliest batch of its page that nothing beneath it comes after.
 */
#pragma once

#include "gfx/atlas.h"

typedef struct Batches Batches;

enum { SHAPE_NO_PAGE = ATLAS_PAGE_LIMIT };

typedef struct Shape {
    /* A triangle's corners. For a box, its top left and bottom right, then those of the part of its page. */
    Vec2 points[4];
    Color color;
    uint16_t page;
    bool is_triangle;
} Shape;

Batches *batches_create(struct SDL_Renderer *renderer, const Atlas *atlas);
void batches_destroy(Batches *batches);

/* Starts on a target of this size. Nothing may be waiting. */
void batches_begin(Batches *batches, Rect area);
/* `box` holds every pixel that the shape touches. */
void batches_add(Batches *batches, const Shape *shape, Rect box);
/* Hands all that waits to SDL. Returns the number of calls. */
int batches_flush(Batches *batches);
