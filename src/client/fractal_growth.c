#include "client/fractal_growth.h"

#include "base/random.h"

/* Returns the node's index. */
static uint32_t grow_node(FractalGrowth *growth, Random *random, int depth, float born_ms)
{
    const PrefabFractal *desc = &growth->desc;
    /* One draw a statement: within an initialiser their order would be the compiler's choice. */
    FractalNode node = {.born_ms = born_ms, .depth = (uint8_t)depth};
    node.is_sphere = random_below(random, 2);
    node.hue = (uint8_t)random_below(random, FRACTAL_HUES);
    node.twist = random_between(random, -desc->max_twist, desc->max_twist);
    node.rotation_speed = random_between(random, -desc->max_rotation_speed, desc->max_rotation_speed);
    uint32_t index = (uint32_t)growth->nodes.count;
    array_push(&growth->nodes, node);

    for (int side = 0; depth < desc->max_depth && side < FRACTAL_SIDES; side++) {
        if (random_between(random, 0, 1) >= desc->spawn_probability)
            continue;
        born_ms += random_between(random, FRACTAL_DELAY_LEAST_MS, FRACTAL_DELAY_MOST_MS);
        uint32_t child = grow_node(growth, random, depth + 1, born_ms);
        growth->nodes.items[index].children[side] = child;
    }
    return index;
}

bool fractal_grow(const PrefabFractal *desc, uint64_t seed, FractalGrowth *growth, Error *error)
{
    *growth = (FractalGrowth){.desc = *desc};
    if (desc->max_depth < 0 || desc->max_depth > FRACTAL_DEPTH_LIMIT)
        return error_set(error, "MaxDepth is %d, but must be from 0 to %d", desc->max_depth,
                         FRACTAL_DEPTH_LIMIT);
    grow_node(growth, &(Random){seed}, 0, 0);
    return true;
}

static FractalBranch twist_and_spin(const FractalNode *node, Axes axes, float size, double age_ms)
{
    /* Whole turns are dropped in double precision, so that it still spins smoothly after days. */
    double turns = node->rotation_speed * (age_ms - node->born_ms) / (360 * 1000);
    axes_turn(&axes.y, &axes.z, node->twist);
    axes_turn(&axes.z, &axes.x, (float)(turns - (double)(int64_t)turns) * 360);
    return (FractalBranch){node, axes, size};
}

FractalBranch fractal_root(const FractalGrowth *growth, Axes stand, float size, double age_ms)
{
    return twist_and_spin(growth->nodes.items, stand, size, age_ms);
}

/* Turned so that y points away from the parent. */
static Axes axes_on_side(const Axes *parent, FractalSide side, float distance)
{
    Axes child = *parent;
    float sign = side == FRACTAL_LEFT || side == FRACTAL_BACK ? -1 : 1;
    if (side == FRACTAL_RIGHT || side == FRACTAL_LEFT) {
        child.y = vec3_scale(parent->x, sign);
        child.x = vec3_scale(parent->y, -sign);
    } else if (side == FRACTAL_FORWARD || side == FRACTAL_BACK) {
        child.y = vec3_scale(parent->z, sign);
        child.z = vec3_scale(parent->y, -sign);
    }
    child.origin = vec3_step(parent->origin, child.y, distance);
    return child;
}

int fractal_children(const FractalGrowth *growth, const FractalBranch *parent, double age_ms,
                     FractalBranch children[FRACTAL_SIDES])
{
    float distance = parent->size * fractal_child_distance(&growth->desc);
    float size = parent->size * growth->desc.child_scale;
    int count = 0;
    for (int side = 0; side < FRACTAL_SIDES; side++) {
        uint32_t index = parent->node->children[side];
        const FractalNode *child = &growth->nodes.items[index];
        if (index != 0 && child->born_ms <= age_ms)
            children[count++] =
                twist_and_spin(child, axes_on_side(&parent->axes, side, distance), size, age_ms);
    }
    return count;
}
