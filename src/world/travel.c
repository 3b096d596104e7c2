#include "world/travel.h"

#include "base/text.h"
#include "world/ground.h"

enum {
    UNUSED_AREA_MS = 60000, /* longer than any spell flies, so that none outlives its area */
    NUDGE_REACH = 256,      /* pixels by which somebody on blocked ground is moved off it */
    FIRST_STROLL_MS = 6000,
};

static Area *find_area(const World *world, const char *name)
{
    ARRAY_EACH (Area *const, area, &world->areas)
        if (text_equal((*area)->name, name))
            return *area;
    return NULL;
}

static Area *add_area(World *world, const char *name)
{
    Area *area = NEW(Area);
    text_set(area->name, sizeof area->name, name);
    area->used_ms = world->now_ms;
    array_push(&world->areas, area);
    return area;
}

static Area *want_area(World *world, const char *name)
{
    Area *area = find_area(world, name);
    if (area)
        return area;
    state_need_stage(world, name);
    return add_area(world, name);
}

static void clear_area(World *world, Area *area)
{
    ARRAY_EACH (Actor *, resident, &area->spawned)
        state_destroy_actor(world, *resident);
    array_free(&area->spawned);
    stage_release(area->stage);
    area->stage = NULL;
}

/* Nobody may be in it or bound for it. */
static void remove_area(World *world, Area *area)
{
    size_t index = 0;
    while (world->areas.items[index] != area)
        index++;
    array_remove(&world->areas, index);
    clear_area(world, area);
    crowd_free(&area->players);
    crowd_free(&area->residents);
    free(area);
}

void travel_open(World *world)
{
    add_area(world, SCENE_NONE)->stage = stage_create_empty();
}

void travel_close(World *world)
{
    while (world->areas.count > 0)
        remove_area(world, *array_last(&world->areas));
    array_free(&world->areas);
}

void travel_tick(World *world)
{
    for (size_t i = world->areas.count; i-- > 1;) {
        Area *area = world->areas.items[i];
        if (area->player_count > 0 || !area->stage || text_equal(area->name, world->start_scene))
            area->used_ms = world->now_ms;
        else if (world->now_ms - area->used_ms > UNUSED_AREA_MS)
            remove_area(world, area);
    }
}

void travel_drop_orders(Actor *player)
{
    Player *state = player->player;
    state->orders.count = 0;
    state->last_step = player->position;
    state->backlog = 0;
    state->walled = false;
    state->epoch++;
}

void travel_enter(World *world, Actor *player, Area *area, const Vec2 *position, const char *arrival)
{
    Vec2 place = position ? ground_clamp(*position) : (Vec2){0};
    if (!position || !walk_grid_find_open(&area->stage->walk, &place, NUDGE_REACH)) {
        StageStart start = stage_start(area->stage, arrival);
        place = ground_clamp(start.position);
        player->direction = start.facing;
    }
    actor_place(player, area, place);
    travel_drop_orders(player);

    Player *state = player->player;
    state->in_portal = stage_portal_at(area->stage, place) != NULL;
    state->entered_ms = world->now_ms;
    state->has_looked = false;
    memset(state->view, 0, sizeof state->view);
    state->view[0] = player->id;
    state_emit(world, (WorldEvent){.kind = WORLD_ENTER, .actor = player->id});
}

static void arrive(World *world, Actor *player, Area *area)
{
    Journey journey = player->player->journey;
    player->player->journey = (Journey){0};
    travel_enter(world, player, area, journey.has_position ? &journey.position : NULL,
                 journey.arrival[0] ? journey.arrival : NULL);
}

void travel_begin(World *world, Actor *player, const char *scene, Journey journey)
{
    journey.area = want_area(world, scene[0] ? scene : world->start_scene);
    player->player->journey = journey;
    if (journey.area->stage)
        arrive(world, player, journey.area);
}

void travel_check_portals(World *world, Actor *player)
{
    const StageObject *object = stage_portal_at(player->area->stage, player->position);
    bool stepped_in = object && !player->player->in_portal;
    player->player->in_portal = object != NULL;
    if (!stepped_in)
        return;
    Journey journey = {0};
    text_set(journey.arrival, sizeof journey.arrival, object->prefab->portal.arrival);
    travel_begin(world, player, object->prefab->portal.scene, journey);
}

static void spawn(World *world, Area *area, const StageObject *object)
{
    ActorKind kind = object->prefab->kind == PREFAB_MONSTER ? ACTOR_MONSTER : ACTOR_NPC;
    Actor *actor = state_create_actor(world, kind, object->prefab->actor.code);
    if (!actor)
        return;
    actor->origin = object;
    actor->direction = object->facing;
    actor->home = ground_clamp(object->position);
    if (kind == ACTOR_MONSTER) {
        walk_grid_find_open(&area->stage->walk, &actor->home, NUDGE_REACH);
        if (object->prefab->actor.spell != PREFAB_UNSET)
            state_use_body(world, KIND_MAGIC, object->prefab->actor.spell);
        actor->monster.plan_ms = world->now_ms + random_below(&world->random, FIRST_STROLL_MS);
    }
    actor_apply_rules(actor, &world->rules);
    actor_place(actor, area, actor->home);
    array_push(&area->spawned, actor);
}

static void install_stage(World *world, Area *area, const Stage *stage)
{
    stage_retain(stage);
    clear_area(world, area);
    area->stage = stage;
    ARRAY_EACH (const StageObject *const, object, &stage->actors)
        spawn(world, area, *object);
    ARRAY_EACH (Actor *, player, &world->players)
        if ((*player)->area == area)
            travel_enter(world, *player, area, &(*player)->position, NULL);
}

void world_supply_stage(World *world, const char *scene, const Stage *stage)
{
    /* A scene may be asked for in several ways, which all lead to the area with the stage's own name. */
    Area *asked = find_area(world, scene), *area = find_area(world, stage->name);
    if (!area)
        area = add_area(world, stage->name);
    if (text_equal(world->start_scene, scene))
        text_set(world->start_scene, sizeof world->start_scene, area->name);
    if (!area->stage || !digest_equal(&area->stage->digest, &stage->digest))
        install_stage(world, area, stage);

    ARRAY_EACH (Actor *, player, &world->players) {
        const Area *bound_for = (*player)->player->journey.area;
        if (bound_for && (bound_for == asked || bound_for == area))
            arrive(world, *player, area);
    }
    if (asked && !asked->stage)
        remove_area(world, asked);
}

void world_fail_stage(World *world, const char *scene, const char *cause)
{
    Area *area = find_area(world, scene);
    if (!area || area->stage)
        return;
    ARRAY_EACH (Actor *, player, &world->players) {
        Journey journey = (*player)->player->journey;
        if (journey.area != area)
            continue;
        (*player)->player->journey = (Journey){0};
        state_notify(world, *player, NOTICE_SCENE_FAILED, cause);
        if (journey.or_start && !text_equal(scene, world->start_scene))
            travel_begin(world, *player, world->start_scene, (Journey){0});
    }
    remove_area(world, area);
}

void world_set_start(World *world, const char *scene, int code)
{
    text_set(world->start_scene, sizeof world->start_scene, scene[0] ? scene : SCENE_NONE);
    world->start_code = code;
    want_area(world, world->start_scene);
}

void world_send(World *world, Actor *player, const char *scene, const Vec2 *position)
{
    Journey journey = {.has_position = position != NULL, .position = position ? *position : (Vec2){0}};
    travel_begin(world, player, scene, journey);
}

void world_fetch_stranded(World *world)
{
    if (text_equal(world->start_scene, SCENE_NONE))
        return;
    ARRAY_EACH (Actor *, player, &world->players)
        if ((*player)->area == world->areas.items[0] && !(*player)->player->journey.area)
            travel_begin(world, *player, world->start_scene, (Journey){0});
}
