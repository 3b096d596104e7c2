#include "world/world.h"

#include "base/text.h"
#include "world/combat.h"
#include "world/monster.h"
#include "world/player.h"
#include "world/sight.h"
#include "world/travel.h"

/* Late enough that the zeroes in a new actor mean long ago. */
enum { DAWN_MS = 60000 };

World *world_create(uint64_t seed)
{
    World *world = NEW(World);
    world->now_ms = DAWN_MS;
    world->random = (Random){seed};
    world->rules = rules_default();
    world->default_magic = sprite_info_default(KIND_MAGIC);
    world->finder = path_finder_create();
    text_set(world->start_scene, sizeof world->start_scene, SCENE_NONE);
    travel_open(world);
    return world;
}

void world_destroy(World *world)
{
    while (world->players.count > 0)
        world_leave(world, world->players.items[0]);
    travel_close(world);
    while (world->bodies[KIND_MAGIC])
        state_release_body(world, world->bodies[KIND_MAGIC]);
    rules_free(&world->rules);
    path_finder_destroy(world->finder);
    array_free(&world->seats);
    array_free(&world->free_seats);
    array_free(&world->players);
    array_free(&world->awake);
    array_free(&world->missiles);
    array_free(&world->events);
    array_free(&world->needs);
    array_free(&world->nearby);
    free(world);
}

void world_tick(World *world)
{
    world->now_ms += WORLD_TICK_MS;
    ARRAY_EACH (Actor *, player, &world->players)
        player_tick(world, *player);
    monster_tick_all(world);
    combat_tick_missiles(world);
    ARRAY_EACH (Actor *, player, &world->players)
        sight_tick(world, *player);
    travel_tick(world);
}

int64_t world_time_ms(const World *world)
{
    return world->now_ms;
}

bool world_poll(World *world, WorldEvent *event)
{
    if (world->polled_events == world->events.count) {
        world->polled_events = world->events.count = 0;
        return false;
    }
    *event = world->events.items[world->polled_events++];
    return true;
}

bool world_next_need(World *world, Need *need)
{
    if (world->polled_needs == world->needs.count) {
        world->polled_needs = world->needs.count = 0;
        return false;
    }
    *need = world->needs.items[world->polled_needs++];
    return true;
}

void world_refresh(World *world)
{
    for (size_t i = 1; i < world->areas.count; i++)
        state_need_stage(world, world->areas.items[i]->name);
    for (SpriteKind kind = 0; kind < KIND_COUNT; kind++)
        for (const Body *body = world->bodies[kind]; body; body = body->hh.next)
            state_need_sprite(world, body);
}

static bool bodies_act_alike(const SpriteInfo *a, const SpriteInfo *b)
{
    for (SpriteState state = STATE_ATTACK; state <= STATE_CAST; state++) {
        const Animation *first = &a->states[state], *second = &b->states[state];
        if (first->frames != second->frames || first->effect_frame != second->effect_frame ||
            first->interval_ms != second->interval_ms)
            return false;
    }
    return a->speed == b->speed && text_equal(a->name, b->name);
}

void world_supply_sprite(World *world, int code, const SpriteInfo *info)
{
    Body *body = state_find_body(world, info->kind, code);
    if (!body)
        return;
    bool changed = info->kind == KIND_SPRITE && !bodies_act_alike(&body->info, info);
    body->info = *info;
    if (!changed)
        return;
    ARRAY_EACH (const Seat, seat, &world->seats) {
        if (!seat->actor || seat->actor->body != body)
            continue;
        if (seat->actor->player)
            state_emit(world, (WorldEvent){.kind = WORLD_BODY, .actor = seat->id});
        else
            seat->actor->revision++; /* it may be named after its sprite */
    }
}

void world_set_rules(World *world, const Rules *rules)
{
    Rules copy = rules_copy(rules);
    rules_free(&world->rules);
    world->rules = copy;
    for (int slot = 0; slot < copy.spell_count; slot++)
        state_use_body(world, KIND_MAGIC, copy.hotbar[slot].magic);
    ARRAY_EACH (const Seat, seat, &world->seats) {
        if (seat->actor && seat->actor->player)
            player_apply_rules(world, seat->actor);
        else if (seat->actor)
            actor_apply_rules(seat->actor, &world->rules);
    }
}

const Rules *world_rules(const World *world)
{
    return &world->rules;
}

const SpriteInfo *world_magic(const World *world, int code)
{
    const Body *body = state_find_body(world, KIND_MAGIC, code);
    return body ? &body->info : &world->default_magic;
}

size_t world_area_count(const World *world)
{
    return world->areas.count;
}

const Area *world_area_at(const World *world, size_t index)
{
    return world->areas.items[index];
}
