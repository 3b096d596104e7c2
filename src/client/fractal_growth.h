/*
 * The nodes of a fractal: a tree-like solid in which each node tries five children, one after another. All
 * that is left to chance is settled here, from a seed, so that every player sees the same one.
 */
#pragma once

#include "format/prefab.h"

enum { FRACTAL_DELAY_LEAST_MS = 100, FRACTAL_DELAY_MOST_MS = 500 };

/* Where a child sits on its parent, in the order in which they are tried. */
typedef enum FractalSide {
    FRACTAL_UP,
    FRACTAL_RIGHT,
    FRACTAL_LEFT,
    FRACTAL_FORWARD,
    FRACTAL_BACK,
    FRACTAL_SIDES
} FractalSide;

enum { FRACTAL_HUES = 2 };

typedef struct FractalNode {
    uint32_t children[FRACTAL_SIDES]; /* indices; 0, which is the root's, for none */
    float born_ms;                    /* after the root */
    float twist;                      /* degrees about its x */
    float rotation_speed;             /* degrees a second about its y */
    uint8_t depth;
    uint8_t hue; /* below FRACTAL_HUES */
    bool is_sphere;
} FractalNode;

/* Release with array_free. */
typedef ARRAY(FractalNode) FractalNodes;

/* Fills an empty array, the root first. Refuses a depth past FRACTAL_DEPTH_LIMIT. */
bool fractal_grow(const PrefabFractal *desc, uint64_t seed, FractalNodes *nodes, Error *error);
