/*
 * Shows a maker their sprites: in a tree with no scenes the codes stroll around the player, and in any tree
 * one that is dropped in comes to say hello.
 */
#pragma once

#include "client/catalog.h"
#include "client/extras.h"

enum { PARADE_LIMIT = 48 }; /* at once; a newcomer takes the place of the oldest */

typedef struct Parade Parade;

Parade *parade_create(uint64_t seed);
void parade_destroy(Parade *parade);

/* With `everybody`, the codes that were there from the start stroll too. */
void parade_update(Parade *parade, const Catalog *catalog, bool everybody);
void parade_draw(Parade *parade, Canvas *canvas, Figures *figures);
