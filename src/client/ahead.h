/* Fetches the ground and the props that are about to be seen: around the view, and beyond a portal nearby. */
#pragma once

#include "client/canvas.h"

typedef struct Ahead Ahead;

Ahead *ahead_create(void);
void ahead_destroy(Ahead *ahead);

/*
 * Last in a frame, so that it gets only the room that the view has left. `heading` is where the player is
 * going, of length 1 or 0: it looks further that way.
 */
void ahead_fetch(Ahead *ahead, const Canvas *canvas, Vec2 heading);
