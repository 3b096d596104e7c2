/*
 * The rules: scenes, the actors in them, and what they do to each other. Orders and content go in, events
 * come out, and time passes only in world_tick. The same seed and the same calls give the same world.
 */
#pragma once

#include "world/actor.h"
#include "world/need.h"
#include "world/profile.h"

typedef struct World World;

World *world_create(uint64_t seed);
/* Players who are still in it go with it. */
void world_destroy(World *world);

/* Lets WORLD_TICK_MS pass. */
void world_tick(World *world);
int64_t world_time_ms(const World *world);

/* NULL once it has left the world. */
Actor *world_actor(const World *world, ActorId id);

typedef enum WorldEventKind {
    /* For all who see `actor`. */
    WORLD_ACT,     /* it begins `state`, or only turns */
    WORLD_HEALTH,  /* it lost `damage` to `other`, and has `health` left */
    WORLD_RELEASE, /* it released `magic` toward `to`, or at `other` */
    /* For the player `actor` alone. */
    WORLD_ENTER,   /* they appear in a scene, with a new epoch */
    WORLD_CORRECT, /* their orders were dropped, with a new epoch */
    WORLD_BODY,    /* what they wear has changed, or is now known */
    WORLD_SPEECH,  /* the NPC `other` says `text` */
    WORLD_NOTICE,  /* `notice`, with `text` as its detail */
} WorldEventKind;

typedef struct WorldEvent {
    WorldEventKind kind;
    ActorId actor, other;
    SpriteState state;
    int direction;
    Timing timing;
    int damage, health;
    int magic, flight_ms;
    Vec2 to;
    uint32_t seed;
    Notice notice;
    const char *text; /* borrowed from a stage or an argument: poll after each call that changes the world */
} WorldEvent;

/* Call until false. */
bool world_poll(World *world, WorldEvent *event);

/* Content: see host.h, which passes these on. */
bool world_next_need(World *world, Need *need);
void world_refresh(World *world);
void world_supply_stage(World *world, const char *scene, const Stage *stage);
void world_fail_stage(World *world, const char *scene, const char *cause);
void world_supply_sprite(World *world, int code, const SpriteInfo *info);
void world_set_rules(World *world, const Rules *rules);
void world_set_start(World *world, const char *scene, int code);

const Rules *world_rules(const World *world);
/* The defaults, until it is supplied. */
const SpriteInfo *world_magic(const World *world, int code);
size_t world_area_count(const World *world);
const Area *world_area_at(const World *world, size_t index);

/* Until the stage of their scene is there, a player is in SCENE_NONE. If it fails, they go to the start. */
Actor *world_join(World *world, const char *name, const Profile *profile);
void world_leave(World *world, Actor *player);
Profile world_profile(const Actor *player);
/* Once the stage is there. With a NULL `position`, to its start point. */
void world_send(World *world, Actor *player, const char *scene, const Vec2 *position);
/* Sends those who stand in SCENE_NONE to the start scene, where that is another. */
void world_fetch_stranded(World *world);
/* False where the rules do not allow the code. */
bool world_wear(World *world, Actor *player, int code);
/* Queues it. One that is impossible ends in WORLD_CORRECT or a notice. Points must pass ground_holds. */
void world_order(World *world, Actor *player, Order order);
