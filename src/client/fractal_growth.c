#include "client/fractal_growth.h"

#include "base/random.h"

typedef struct Growth {
    const PrefabFractal *desc;
    Random random;
    FractalNodes *nodes;
} Growth;

/* Returns the node's index. */
static uint32_t grow_node(Growth *growth, int depth, float born_ms)
{
    const PrefabFractal *desc = growth->desc;
    Random *random = &growth->random;
    /* One draw a statement: within an initialiser their order would be the compiler's choice. */
    FractalNode node = {.born_ms = born_ms, .depth = (uint8_t)depth};
    node.is_sphere = random_below(random, 2);
    node.hue = (uint8_t)random_below(random, FRACTAL_HUES);
    node.twist = random_between(random, -desc->max_twist, desc->max_twist);
    node.rotation_speed = random_between(random, -desc->max_rotation_speed, desc->max_rotation_speed);
    uint32_t index = (uint32_t)growth->nodes->count;
    array_push(growth->nodes, node);

    for (int side = 0; depth < desc->max_depth && side < FRACTAL_SIDES; side++) {
        if (random_between(random, 0, 1) >= desc->spawn_probability)
            continue;
        born_ms += random_between(random, FRACTAL_DELAY_LEAST_MS, FRACTAL_DELAY_MOST_MS);
        uint32_t child = grow_node(growth, depth + 1, born_ms);
        growth->nodes->items[index].children[side] = child;
    }
    return index;
}

bool fractal_grow(const PrefabFractal *desc, uint64_t seed, FractalNodes *nodes, Error *error)
{
    if (desc->max_depth < 0 || desc->max_depth > FRACTAL_DEPTH_LIMIT)
        return error_set(error, "MaxDepth is %d, but must be from 0 to %d", desc->max_depth,
                         FRACTAL_DEPTH_LIMIT);
    grow_node(&(Growth){desc, {seed}, nodes}, 0, 0);
    return true;
}
