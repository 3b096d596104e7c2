#include "world/monster.h"

#include "world/combat.h"
#include "world/ground.h"

enum {
    DROWSY_MS = 3000,
    WATCH_PERIOD_MS = 250,
    GRACE_MS = 3000, /* in which one who has just arrived, and may not see the scene yet, is overlooked */
    REPLAN_MS = 500,
    CHASE_PATIENCE_MS = 8000, /* without a chance to strike */
    RETURN_PATIENCE_MS = 20000,
    SHORTEST_REST_MS = 2500,
    LONGEST_REST_MS = 9000,
    ELBOW_ROOM = 40,
    NEIGHBOUR_LIMIT = 12,
    PREY_LIMIT = 32,
    SEARCH_EFFORT = 2000,
    SEARCHES_A_TICK = 12,
};

/* Shares of the sprite's speed. A player in the same sprite can just get away. */
#define STROLL_PACE 0.5F
#define CHASE_PACE 0.85F
#define RETURN_PACE 1.0F
/* How hard neighbours must press before a monster steps aside. */
#define CROWDED 0.25F

static float stride(const Actor *actor, float pace)
{
    return actor_speed(actor) * pace * WORLD_TICK_MS;
}

static void follow_route(Actor *actor, float pace)
{
    float distance = stride(actor, pace);
    while (distance > 0 && !route_is_done(&actor->monster.route))
        actor_walk(actor, route_advance(&actor->monster.route, actor->position, &distance));
}

static void step_toward(Actor *actor, Vec2 way, float pace)
{
    Vec2 heading = ground_heading((Vec2){0}, way);
    actor_walk(actor, ground_slide(actor_ground(actor), actor->position, heading, stride(actor, pace)));
}

/* Searches are rationed, so it may keep its old route for another tick. */
static void plan(World *world, Actor *actor, Vec2 goal)
{
    if (world->now_ms < actor->monster.plan_ms || world->searches_left == 0)
        return;
    world->searches_left--;
    actor->monster.plan_ms = world->now_ms + REPLAN_MS;
    path_find(world->finder, actor_ground(actor), actor->position, goal, SEARCH_EFFORT,
              &actor->monster.route);
}

static void set_mood(World *world, Monster *monster, Mood mood)
{
    monster->mood = mood;
    monster->prey = mood == MOOD_CHASING ? monster->prey : 0;
    monster->plan_ms = world->now_ms + (mood == MOOD_IDLE ? SHORTEST_REST_MS : 0);
    monster->patience_ms = world->now_ms + (mood == MOOD_CHASING ? CHASE_PATIENCE_MS : RETURN_PATIENCE_MS);
    route_clear(&monster->route);
}

/* Points away from one who is nearer than `room`, and is up to 1 long. */
static Vec2 recoil(World *world, const Actor *actor, const Actor *other, float room)
{
    float distance = vec2_distance(actor->position, other->position);
    Vec2 away = distance > 1 ? ground_heading(other->position, actor->position)
                             : compass_vector(random_below(&world->random, COMPASS_POINTS));
    return vec2_scale(away, fmaxf(1 - distance / room, 0));
}

/* Points away from the monsters that stand too near, and is longer the nearer they are. */
static Vec2 jostle(World *world, const Actor *actor)
{
    world->nearby.count = 0;
    crowd_find(&actor->area->residents, actor->position, ELBOW_ROOM, NEIGHBOUR_LIMIT, &world->nearby);
    Vec2 push = {0};
    ARRAY_EACH (const Neighbour, neighbour, &world->nearby)
        if (neighbour->actor != actor && actor_can_fight(neighbour->actor))
            push = vec2_add(push, recoil(world, actor, neighbour->actor, ELBOW_ROOM));
    return push;
}

static bool is_fair_game(const World *world, const Actor *player)
{
    return actor_can_fight(player) && world->now_ms >= player->player->entered_ms + GRACE_MS;
}

static ActorId spot_prey(World *world, const Actor *actor)
{
    int aggression = actor->monster.aggression;
    if (aggression == 0)
        return 0;

    world->nearby.count = 0;
    crowd_find(&actor->area->players, actor->position, (float)aggression, PREY_LIMIT, &world->nearby);
    const Neighbour *nearest = NULL;
    ARRAY_EACH (const Neighbour, player, &world->nearby)
        if (is_fair_game(world, player->actor) && (!nearest || player->distance < nearest->distance) &&
            ground_is_clear(actor_ground(actor), actor->position, player->actor->position))
            nearest = player;
    return nearest ? nearest->actor->id : 0;
}

static void begin_stroll(World *world, Actor *actor)
{
    Random *random = &world->random;
    float angle = random_between(random, 0, TAU);
    float distance = (float)actor->monster.wander * sqrtf(random_between(random, 0, 1));
    Vec2 goal = ground_clamp(vec2_add(actor->home, (Vec2){distance * cosf(angle), distance * sinf(angle)}));
    if (!ground_is_roomy(actor_ground(actor), actor->position, goal))
        return;
    route_aim(&actor->monster.route, goal);
    actor->monster.plan_ms =
        world->now_ms + SHORTEST_REST_MS + random_below(random, LONGEST_REST_MS - SHORTEST_REST_MS);
}

static void idle(World *world, Actor *actor)
{
    Monster *monster = &actor->monster;
    follow_route(actor, STROLL_PACE);
    if (!state_is_turn_of(world, actor, WATCH_PERIOD_MS))
        return;
    monster->prey = spot_prey(world, actor);
    if (route_is_done(&monster->route) && monster->wander > 0 &&
        (world->now_ms >= monster->plan_ms || vec2_length(jostle(world, actor)) > CROWDED))
        begin_stroll(world, actor);
}

static void fight(World *world, Actor *actor, const Actor *prey)
{
    actor->monster.patience_ms = world->now_ms + CHASE_PATIENCE_MS;
    if (world->now_ms >= actor->attack_ready_ms) {
        bool casts = actor->origin->prefab->actor.spell != PREFAB_UNSET;
        combat_begin(world, actor, (Order){.kind = casts ? ORDER_CAST : ORDER_ATTACK, .target = prey->id});
        return;
    }
    /* It makes room for its prey too, whom it would otherwise hide. */
    Vec2 push = vec2_add(jostle(world, actor),
                         recoil(world, actor, prey, fminf((float)actor->fighter.range, ELBOW_ROOM)));
    if (vec2_length(push) > CROWDED)
        step_toward(actor, push, STROLL_PACE);
}

static void chase(World *world, Actor *actor)
{
    Monster *monster = &actor->monster;
    const Actor *prey = state_actor_near(world, actor, monster->prey);
    if (!prey || !actor_can_fight(prey) || world->now_ms > monster->patience_ms ||
        vec2_distance(actor->position, actor->home) > (float)(monster->wander + world->rules.monster.leash)) {
        set_mood(world, monster, MOOD_RETURNING);
        return;
    }
    if (!ground_is_clear(actor_ground(actor), actor->position, prey->position)) {
        plan(world, actor, prey->position);
        follow_route(actor, CHASE_PACE);
        return;
    }
    route_clear(&monster->route);
    float gap = vec2_distance(actor->position, prey->position);
    if (gap <= fmaxf((float)actor->fighter.range, stride(actor, CHASE_PACE))) {
        fight(world, actor, prey);
        return;
    }
    Vec2 way = vec2_add(ground_heading(actor->position, prey->position), jostle(world, actor));
    /* With the way barred by its fellows it waits, which looks better than treading on the spot. */
    if (vec2_length(way) > 0.5F)
        step_toward(actor, way, CHASE_PACE);
}

static void go_home(World *world, Actor *actor)
{
    Monster *monster = &actor->monster;
    if (route_is_done(&monster->route))
        plan(world, actor, actor->home);
    follow_route(actor, RETURN_PACE);
    if (world->now_ms > monster->patience_ms)
        actor_place(actor, actor->area, actor->home);
    if (!ground_same(actor->position, actor->home))
        return;
    if (actor->fighter.regeneration > 0)
        combat_restore(world, actor, actor->fighter.health);
    set_mood(world, monster, MOOD_IDLE);
}

static void respawn(World *world, Actor *actor)
{
    actor->health = actor->fighter.health;
    actor->direction = actor->origin->facing;
    actor_place(actor, actor->area, actor->home);
    set_mood(world, &actor->monster, MOOD_IDLE);
}

static void think(World *world, Actor *actor)
{
    Monster *monster = &actor->monster;
    if (!actor_can_fight(actor)) {
        if (world->now_ms >= actor->respawn_ms)
            respawn(world, actor);
        return;
    }
    combat_tick(world, actor);
    if (actor->action.pending || world->now_ms < actor->action.end_ms || world->now_ms < monster->flinch_ms)
        return;
    if (monster->mood == MOOD_IDLE && monster->prey)
        set_mood(world, monster, MOOD_CHASING);

    if (monster->mood == MOOD_IDLE)
        idle(world, actor);
    else if (monster->mood == MOOD_CHASING)
        chase(world, actor);
    else
        go_home(world, actor);
}

static bool may_sleep(const World *world, const Actor *actor)
{
    return world->now_ms - actor->monster.seen_ms > DROWSY_MS && actor_can_fight(actor) &&
           actor->monster.mood == MOOD_IDLE && !actor->monster.prey;
}

void monster_tick_all(World *world)
{
    world->searches_left = SEARCHES_A_TICK;
    for (size_t i = world->awake.count; i-- > 0;) {
        Actor *actor = world_actor(world, world->awake.items[i]);
        if (actor && !may_sleep(world, actor)) {
            think(world, actor);
            continue;
        }
        if (actor)
            actor->monster.awake = false;
        array_remove_unordered(&world->awake, i);
    }
}
