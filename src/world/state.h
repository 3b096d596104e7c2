/* The inside of a world, and the bookkeeping that all its rules share. */
#pragma once

#include "base/random.h"
#include "world/path.h"
#include "world/world.h"

/* One index of the ids. */
typedef struct Seat {
    ActorId id; /* the last that was given out */
    Actor *actor;
} Seat;

/* A spell on its way. */
typedef struct Missile {
    ActorId caster, target;
    const Area *area;
    Vec2 point;
    int damage, radius;
    int64_t lands_ms;
} Missile;

struct World {
    int64_t now_ms;
    Random random;
    Rules rules;
    char start_scene[SCENE_NAME_SIZE];
    int start_code;

    ARRAY(Seat) seats;
    ARRAY(size_t) free_seats;
    ARRAY(Area *) areas; /* the first is SCENE_NONE */
    ARRAY(Actor *) players;
    ARRAY(ActorId) awake; /* monsters; the others cost nothing */
    ARRAY(Missile) missiles;
    Body *bodies[KIND_COUNT];
    SpriteInfo default_magic;

    ARRAY(WorldEvent) events;
    ARRAY(Need) needs;
    size_t polled_events, polled_needs;

    PathFinder *finder;
    int searches_left; /* in this tick */
    Neighbours nearby; /* scratch */
    uint64_t last_mark;
};

void state_emit(World *world, WorldEvent event);
void state_notify(World *world, const Actor *player, Notice notice, const char *detail);
void state_need_stage(World *world, const char *scene);
void state_need_sprite(World *world, const Body *body);

/* Asks for one that is new. A spell's is never let go: there are only as many as the rules name. */
Body *state_use_body(World *world, SpriteKind kind, int code);
Body *state_find_body(const World *world, SpriteKind kind, int code);
void state_release_body(World *world, Body *body);

/* It is nowhere yet. NULL where the world has no room for another NPC or monster. */
Actor *state_create_actor(World *world, ActorKind kind, int code);
void state_destroy_actor(World *world, Actor *actor);
/* NULL unless it is in the same scene as `near`. */
Actor *state_actor_near(const World *world, const Actor *near, ActorId id);

/* Whether it is an actor's turn for something that each does once a period, so that not all do it at once. */
bool state_is_turn_of(const World *world, const Actor *actor, int period_ms);
/* Keeps a monster thinking for a while. Passes over other actors. */
void state_wake(World *world, Actor *actor);
