/* Figures that exist only in this client and bypass the world: for makers, screenshots and benchmarks. */
#pragma once

#include "client/figure.h"

enum { EXTRAS_LIMIT = 200000 };

typedef struct Extras Extras;

Extras *extras_create(uint64_t seed);
void extras_destroy(Extras *extras);

/* These take their places at the next draw, and fail past EXTRAS_LIMIT. */

/* Loops one state in place, `offset` from the view's centre. */
bool extras_spawn(Extras *extras, int code, Vec2 offset, SpriteState state, int compass, Error *error);
/* They take the codes in turn, and wander and swing without ever leaving the view. */
bool extras_add_crowd(Extras *extras, int count, const Codes *codes, Error *error);
/* Strolls about near the view's centre. */
bool extras_add_stroller(Extras *extras, int code, Error *error);

void extras_remove_code(Extras *extras, int code);
void extras_clear(Extras *extras);

/* Moves them on, and draws them into the sorted section. They come along through a portal. */
void extras_draw(Extras *extras, Canvas *canvas, Figures *figures);
