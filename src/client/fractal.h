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

size_t fractal_node_count(const Fractal *fractal);

/*
 * Bounds the memory and the time that many fractals take together. Each frame, start from zero, hold those
 * that exist, and then grow others while there is room.
 */
typedef struct FractalBudget {
    size_t held, grown; /* in nodes; what is grown is held too */
} FractalBudget;

enum {
    FRACTAL_HELD_LIMIT = 300000,
    FRACTAL_GROWN_LIMIT = 20000,
    FRACTAL_LEAST_COST = 2000,
    FRACTAL_PIXELS_A_NODE = 256, /* a few large nodes cost as much as many small ones */
};

/* Takes NULL for the fractal. `scale` is the largest at which it is drawn. */
void fractal_budget_hold(FractalBudget *budget, const Fractal *fractal, float scale);
/* As fractal_create, but NULL where there is no room in this frame. */
Fractal *fractal_budget_grow(FractalBudget *budget, const PrefabFractal *desc, uint64_t seed, float scale);

/*
 * Adds its shadow and its solids, back to front, and passes over branches outside the list's area. Call it
 * after draw_at_depth to sort it as one item. `scale` multiplies its Size; at 0 or less nothing is drawn, and
 * at 1 all lies within prefab_bounds.
 */
void fractal_draw(const Fractal *fractal, DrawList *list, Textures *textures, Vec2 feet, float scale,
                  double age_ms);
