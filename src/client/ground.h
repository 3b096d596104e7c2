/* The ground: a map's slices around the camera, over its preview until they arrive. */
#pragma once

#include "client/canvas.h"

#define GROUND_DARK 0xFF1B2026U

void ground_draw_map(Canvas *canvas, const Map *map);
/* Asks for the preview and the slices of a part of the world, and draws nothing. */
void ground_fetch(Stills *stills, const Map *map, Rect area, Priority priority);
/* Endless dark flagstones, so that walking shows where there is no map. */
void ground_draw_plain(const Canvas *canvas);
