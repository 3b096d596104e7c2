/* The ground: a map's slices around the camera, over its preview until they arrive. */
#pragma once

#include "client/canvas.h"

#define GROUND_DARK 0xFF1B2026U

/* `heading` is where the player is going, of length 1 or 0: slices are fetched further ahead that way. */
void ground_draw_map(Canvas *canvas, const Map *map, Vec2 heading);
/* Endless dark flagstones, so that walking shows where there is no map. */
void ground_draw_plain(const Canvas *canvas);
