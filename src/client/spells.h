/* Spells that have been released, as they fly, burst or grow. They are only for show: the world does the
 * harm. */
#pragma once

#include "client/canvas.h"
#include "guest/guest.h"

enum { SPELLS_LIMIT = 256 }; /* at once; a new one takes the place of the oldest */

typedef struct Spells Spells;

Spells *spells_create(Resources *resources);
void spells_destroy(Spells *spells);

/* From a GUEST_EVENT_SPELL. */
void spells_add(Spells *spells, const GuestEvent *event, double now_ms);
void spells_clear(Spells *spells);
/* Into the sorted section. */
void spells_draw(Spells *spells, const Canvas *canvas, Guest *guest);
