#include "world/player.h"

#include "base/text.h"
#include "world/combat.h"
#include "world/ground.h"
#include "world/travel.h"

enum {
    ORDER_LIMIT = 512,
    BACKLOG_LIMIT_MS = 2500, /* of walking: a client that is further ahead is put back */
    HURRY_MS = 250,          /* with more walking queued than this, credit is spent */
    CREDIT_LIMIT_MS = 600,
    READY_PATIENCE_MS = 600, /* an order waits this long for its cool-down, which covers jitter */
    TALK_SLACK = 40,
};

#define HURRY_PACE 1.25F

/* The first that the rules allow. */
static int choose_code(const World *world, int wished)
{
    const Rules *rules = &world->rules;
    if (rules_allow_code(rules, wished))
        return wished;
    if (rules_allow_code(rules, world->start_code))
        return world->start_code;
    return rules->wearable.count > 0 ? rules->wearable.items[0] : 0;
}

Actor *world_join(World *world, const char *name, const Profile *profile)
{
    Actor *player = state_create_actor(world, ACTOR_PLAYER, choose_code(world, profile->code));
    player->player = NEW(Player);
    text_set(player->player->name, sizeof player->player->name, name);
    player->player->index = world->players.count;
    array_push(&world->players, player);
    actor_apply_rules(player, &world->rules);

    /* No portal leads out of SCENE_NONE, so nobody returns there once the world has a better start. */
    Journey journey = {
        .has_position = profile->has_position, .position = profile->position, .or_start = true};
    if (text_equal(profile->scene, SCENE_NONE) && !text_equal(world->start_scene, SCENE_NONE))
        travel_begin(world, player, world->start_scene, (Journey){0});
    else
        travel_begin(world, player, profile->scene, journey);
    if (!player->area)
        travel_enter(world, player, world->areas.items[0], NULL, NULL);
    return player;
}

void world_leave(World *world, Actor *player)
{
    Player *state = player->player;
    (*array_last(&world->players))->player->index = state->index;
    array_remove_unordered(&world->players, state->index);
    state_destroy_actor(world, player);
    array_free(&state->orders);
    free(state);
}

Profile world_profile(const Actor *player)
{
    const Journey *journey = &player->player->journey;
    Profile profile = {.code = player->body->code};
    text_set(profile.scene, sizeof profile.scene, (journey->area ? journey->area : player->area)->name);
    profile.has_position = journey->area ? journey->has_position : actor_can_fight(player);
    if (profile.has_position)
        profile.position = journey->area ? journey->position : player->position;
    return profile;
}

bool world_wear(World *world, Actor *player, int code)
{
    if (!rules_allow_code(&world->rules, code))
        return false;
    Body *worn = player->body;
    player->body = state_use_body(world, KIND_SPRITE, code);
    /* It may have been dropped into the tree since others put it on. */
    if (player->body->users > 1)
        state_need_sprite(world, player->body);
    player->revision += player->body != worn;
    state_release_body(world, worn);
    state_emit(world, (WorldEvent){.kind = WORLD_BODY, .actor = player->id});
    return true;
}

void player_apply_rules(World *world, Actor *player)
{
    actor_apply_rules(player, &world->rules);
    if (!rules_allow_code(&world->rules, player->body->code))
        world_wear(world, player, choose_code(world, -1));
}

static void correct(World *world, Actor *player)
{
    /* Part of the way along a step that grazes a wall, rounding may have put them inside it. */
    Vec2 position = player->position;
    if (walk_grid_find_open(actor_ground(player), &position, PATH_GOAL_REACH))
        actor_walk(player, position);
    travel_drop_orders(player);
    state_emit(world, (WorldEvent){.kind = WORLD_CORRECT, .actor = player->id});
}

/* Cuts the step short at an obstacle. False where the client is too far ahead. */
static bool accept_step(Actor *player, Order *step)
{
    Player *state = player->player;
    float length = vec2_distance(state->last_step, step->point);
    if (state->backlog + length > actor_speed(player) * BACKLOG_LIMIT_MS)
        return false;
    Vec2 reached = ground_reach(actor_ground(player), state->last_step, step->point);
    state->walled = !ground_same(reached, step->point);
    state->backlog += vec2_distance(state->last_step, reached);
    state->last_step = step->point = reached;
    return true;
}

void world_order(World *world, Actor *player, Order order)
{
    Player *state = player->player;
    if (!actor_can_fight(player) || state->walled)
        return;
    if (state->orders.count == ORDER_LIMIT || (order.kind == ORDER_STEP && !accept_step(player, &order)))
        correct(world, player);
    else
        array_push(&state->orders, order);
}

static void talk(World *world, Actor *player, ActorId npc_id)
{
    Actor *npc = state_actor_near(world, player, npc_id);
    if (!npc || npc->kind != ACTOR_NPC ||
        vec2_distance(player->position, npc->position) > (float)(world->rules.talk_range + TALK_SLACK)) {
        state_notify(world, player, NOTICE_OUT_OF_RANGE, "");
        return;
    }
    actor_face(npc, player->position);
    actor_face(player, npc->position);
    state_emit(world, (WorldEvent){.kind = WORLD_ACT, .actor = npc->id, .direction = npc->direction});
    state_emit(world, (WorldEvent){.kind = WORLD_ACT, .actor = player->id, .direction = player->direction});

    Player *state = player->player;
    const PrefabActor *prefab = &npc->origin->prefab->actor;
    if (state->talked_to != npc->id)
        state->next_line = 0;
    state->talked_to = npc->id;
    if (prefab->lines.count == 0)
        return;
    const char *line = prefab->lines.items[state->next_line++ % prefab->lines.count];
    state_emit(world,
               (WorldEvent){.kind = WORLD_SPEECH, .actor = player->id, .other = npc->id, .text = line});
}

/* False where the order must wait. */
static bool act(World *world, Actor *player, Order order)
{
    if (order.kind == ORDER_TALK) {
        /* Onlookers are told of each, so a heap of them must not go out at once. */
        if (world->now_ms == player->player->talked_ms)
            return false;
        player->player->talked_ms = world->now_ms;
        talk(world, player, order.target);
        return true;
    }
    if (order.kind == ORDER_CAST && (order.slot < 0 || order.slot >= world->rules.spell_count))
        return true;
    int64_t wait_ms = combat_ready_ms(player, &order) - world->now_ms;
    if (wait_ms > READY_PATIENCE_MS)
        state_notify(world, player, NOTICE_NOT_READY, "");
    else if (wait_ms > 0)
        return false;
    else if (!combat_begin(world, player, order))
        state_notify(world, player, NOTICE_OUT_OF_RANGE, "");
    return true;
}

/* Spends of `distance`. False where the step is not finished. */
static bool step(World *world, Actor *player, Vec2 to, float *distance)
{
    float before = *distance;
    actor_walk(player, ground_advance(player->position, to, distance));
    player->player->backlog = fmaxf(player->player->backlog - (before - *distance), 0);
    bool finished = ground_same(player->position, to);
    travel_check_portals(world, player);
    return finished;
}

static void carry_out_orders(World *world, Actor *player)
{
    Player *state = player->player;
    float speed = actor_speed(player);
    float pace = state->backlog > speed * HURRY_MS ? HURRY_PACE : 1;
    state->credit_ms = fminf(state->credit_ms + WORLD_TICK_MS, CREDIT_LIMIT_MS);
    float allowed = speed * fminf(state->credit_ms, pace * WORLD_TICK_MS), distance = allowed;

    while (state->orders.count > 0 && !player->action.pending) {
        Order order = state->orders.items[0];
        bool done = order.kind == ORDER_STEP ? step(world, player, order.point, &distance)
                                             : act(world, player, order);
        /* A portal may have taken the orders away. */
        if (!done || state->orders.count == 0)
            break;
        array_remove(&state->orders, 0);
    }
    state->credit_ms -= (allowed - distance) / speed;
    if (state->orders.count == 0 && state->walled)
        correct(world, player);
}

void player_tick(World *world, Actor *player)
{
    if (actor_can_fight(player)) {
        combat_tick(world, player);
        carry_out_orders(world, player);
    } else if (world->now_ms >= player->respawn_ms) {
        player->health = player->fighter.health;
        travel_enter(world, player, player->area, NULL, NULL);
    }
}
