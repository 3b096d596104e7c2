#include "world/sight.h"

enum {
    RINGS = 512,
    FEW_PLAYERS = 64, /* with more, views are revised less often */
    QUICK_LOOK_MS = 100,
    SLOW_LOOK_MS = 500,
};

/* Those already in view count as this much nearer, so that nobody flickers at its edge. */
#define LOYALTY 0.88F

/*
 * Cuts `world->nearby` down to as many of the nearest as a view holds. Counting them ring by ring is much
 * cheaper than sorting a crowd, and exact enough.
 */
static void keep_nearest(World *world, const Actor *viewer, uint64_t in_view)
{
    float rings_a_pixel = (RINGS - 1) / (float)world->rules.view_range;
    size_t counts[RINGS + 1] = {0};
    ARRAY_EACH (Neighbour, neighbour, &world->nearby) {
        float ring = neighbour->distance * rings_a_pixel;
        ring = neighbour->actor->mark == in_view ? ring * LOYALTY : ring + 1;
        neighbour->distance = neighbour->actor == viewer ? RINGS : MIN_OF(ring, RINGS);
        counts[(int)neighbour->distance]++;
    }

    int edge = 0;
    size_t room = VIEW_LIMIT - 1;
    for (; edge < RINGS - 1 && counts[edge] < room; edge++)
        room -= counts[edge];

    size_t kept = 0;
    ARRAY_EACH (const Neighbour, neighbour, &world->nearby) {
        int ring = (int)neighbour->distance;
        if (ring > edge || (ring == edge && room == 0))
            continue;
        room -= ring == edge;
        world->nearby.items[kept++] = *neighbour;
    }
    world->nearby.count = kept;
}

static void look(World *world, Actor *viewer)
{
    ActorId *view = viewer->player->view;
    uint64_t in_view = ++world->last_mark, staying = ++world->last_mark;
    for (size_t slot = 1; slot < VIEW_LIMIT; slot++) {
        Actor *seen = world_actor(world, view[slot]);
        if (seen)
            seen->mark = in_view;
    }

    float radius = (float)world->rules.view_range / LOYALTY;
    world->nearby.count = 0;
    crowd_find(&viewer->area->players, viewer->position, radius, SIZE_MAX, &world->nearby);
    crowd_find(&viewer->area->residents, viewer->position, radius, SIZE_MAX, &world->nearby);
    keep_nearest(world, viewer, in_view);

    ARRAY_EACH (const Neighbour, neighbour, &world->nearby) {
        state_wake(world, neighbour->actor);
        if (neighbour->actor->mark == in_view)
            neighbour->actor->mark = staying;
    }
    for (size_t slot = 1; slot < VIEW_LIMIT; slot++) {
        const Actor *seen = world_actor(world, view[slot]);
        if (!seen || seen->mark != staying)
            view[slot] = 0;
    }
    size_t slot = 1;
    ARRAY_EACH (const Neighbour, neighbour, &world->nearby) {
        if (neighbour->actor->mark == staying)
            continue;
        while (view[slot])
            slot++;
        view[slot] = neighbour->actor->id;
    }
}

void sight_tick(World *world, Actor *viewer)
{
    int period_ms = world->players.count <= FEW_PLAYERS ? QUICK_LOOK_MS : SLOW_LOOK_MS;
    if (viewer->player->has_looked && !state_is_turn_of(world, viewer, period_ms))
        return;
    viewer->player->has_looked = true;
    look(world, viewer);
}
