/*
 * A fractal as a solid: a tree in which each node tries five children, one after another. All that is left to
 * chance is settled once, from a seed, so that every player sees the same one. The rest follows from its age.
 */
#pragma once

#include "base/space.h"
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

typedef struct FractalGrowth {
    PrefabFractal desc;
    ARRAY(FractalNode) nodes; /* the root first; release with array_free */
} FractalGrowth;

/* Refuses a depth past FRACTAL_DEPTH_LIMIT, and then there is nothing to release. */
bool fractal_grow(const PrefabFractal *desc, uint64_t seed, FractalGrowth *growth, Error *error);

/* A node where it is at some age. Its axes have a length of 1, and their origin is its centre. */
typedef struct FractalBranch {
    const FractalNode *node;
    Axes axes;
    float size; /* a cube's side, or a sphere's diameter */
} FractalBranch;

/* `stand` is where the root would be, were it neither twisted nor spinning. */
FractalBranch fractal_root(const FractalGrowth *growth, Axes stand, float size, double age_ms);
/* The children that have been born by then, in the order of their sides. Returns their number. */
int fractal_children(const FractalGrowth *growth, const FractalBranch *parent, double age_ms,
                     FractalBranch children[FRACTAL_SIDES]);

/* From a parent's centre to its child's, in parent sizes. */
static inline float fractal_child_distance(const PrefabFractal *desc)
{
    return 0.5F + 0.5F * desc->child_scale;
}
