/*
 * A fractal on screen: its nodes placed in 3D at some age, lit, and projected into a draw list. A Fractal
 * never changes once it is made, so any number of props and spells may share one.
 */
#pragma once

#include "format/prefab.h"
#include "gfx/draw.h"

/* Pixels that one fractal may paint, counting overlap. The levels that would pass this are not drawn. */
enum { FRACTAL_PAINT_LIMIT = 8 << 20 };

typedef struct Fractal Fractal;

/* `desc->seed` is not read: the caller works it into `seed`. Refuses a depth past FRACTAL_DEPTH_LIMIT. */
Fractal *fractal_create(const PrefabFractal *desc, uint64_t seed, Error *error);
/* Takes NULL. */
void fractal_destroy(Fractal *fractal);

/* The age at which the last node appears. */
double fractal_grown_ms(const Fractal *fractal);
/* Around all that it ever draws at that scale, from its feet. Within prefab_bounds at a scale of 1. */
Rect fractal_bounds(const Fractal *fractal, float scale);

/*
 * Adds its shadow and its solids, back to front, and passes over branches outside the list's area. Call it
 * after draw_at_depth to sort it as one item. `scale` multiplies its Size; at 0 or less nothing is drawn.
 */
void fractal_draw(const Fractal *fractal, DrawList *list, Vec2 feet, float scale, double age_ms);

/* The unlit colour of the nodes of one depth and hue. */
Color fractal_color(int depth, int max_depth, int hue);
