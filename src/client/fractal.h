/*
 * A fractal on screen: its nodes placed in 3D at some age, lit, and projected into a draw list. A Fractal
 * never changes once it is made, so any number of props and spells may share one.
 */
#pragma once

#include "format/prefab.h"
#include "gfx/draw.h"
#include "gfx/textures.h"

/* Pixels that one fractal may paint, counting overlap. The levels that would pass this are not drawn. */
enum { FRACTAL_PAINT_LIMIT = 8 << 20 };

typedef struct Fractal Fractal;

/* `desc->seed` is not read: the caller works it into `seed`. Refuses a depth past FRACTAL_DEPTH_LIMIT. */
Fractal *fractal_create(const PrefabFractal *desc, uint64_t seed, Error *error);
/* Takes NULL. */
void fractal_destroy(Fractal *fractal);

/* What its memory and its time a frame grow with. */
size_t fractal_node_count(const Fractal *fractal);

/*
 * Adds its shadow and its solids, back to front, and passes over branches outside the list's area. Call it
 * after draw_at_depth to sort it as one item. `scale` multiplies its Size; at 0 or less nothing is drawn, and
 * at 1 all lies within prefab_bounds.
 */
void fractal_draw(const Fractal *fractal, DrawList *list, Textures *textures, Vec2 feet, float scale,
                  double age_ms);
