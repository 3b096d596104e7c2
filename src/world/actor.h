/* Players, NPCs and monsters, and the scenes that hold them. Only the rules change what is declared here. */
#pragma once

#include "format/rules.h"
#include "format/stage.h"
#include "world/crowd.h"
#include "world/need.h"
#include "world/route.h"
#include "world/terms.h"

#include <uthash.h>

/* The low bits of an id are an index, which no two actors have at the same time. */
enum { ACTOR_INDEX_BITS = 20 };

/* What is known of one code of a sprite or a spell. */
typedef struct Body {
    int code;
    int users;
    SpriteInfo info;
    UT_hash_handle hh;
} Body;

/* One scene, with everybody in it. */
typedef struct Area {
    char name[SCENE_NAME_SIZE];
    const Stage *stage; /* NULL until it is supplied */
    Crowd players, residents;
    ARRAY(Actor *) spawned; /* the residents: NPCs and monsters */
    int player_count;
    int64_t used_ms;
} Area;

typedef enum OrderKind {
    ORDER_STEP,   /* straight to `point` */
    ORDER_ATTACK, /* `target`, or whoever is in `direction` */
    ORDER_CAST,   /* the spell in `slot`, at `target` or `point` */
    ORDER_TALK,   /* to `target` */
} OrderKind;

typedef struct Order {
    OrderKind kind;
    Vec2 point;
    ActorId target;
    int direction, slot;
} Order;

/* Where a player is bound for, while its stage is awaited. */
typedef struct Journey {
    Area *area; /* NULL for nowhere */
    char arrival[NAME_SIZE];
    bool has_position;
    Vec2 position;
    bool or_start; /* should the stage fail */
} Journey;

typedef struct Player {
    char name[ACTOR_NAME_SIZE];
    size_t index; /* among the world's players */

    ARRAY(Order) orders;
    uint8_t epoch;   /* changes whenever the world has put the player somewhere */
    Vec2 last_step;  /* where the orders end */
    float backlog;   /* pixels to there */
    bool walled;     /* they end at an obstacle that the client walked through */
    float credit_ms; /* time spent standing, which lets a late client catch up */
    int64_t spell_ready_ms[HOTBAR_SLOTS];

    Journey journey;
    int64_t entered_ms;
    bool in_portal; /* a portal works only when it is stepped into */
    ActorId talked_to;
    int64_t talked_ms;
    size_t next_line;

    /* Whom the player sees, or 0. Each keeps its slot while in view, and slot 0 is the player. */
    ActorId view[VIEW_LIMIT];
    bool has_looked; /* since they entered */
} Player;

typedef enum Mood { MOOD_IDLE, MOOD_CHASING, MOOD_RETURNING } Mood;

typedef struct Monster {
    int aggression, wander;
    Mood mood;
    ActorId prey;
    Route route;
    bool awake;
    int64_t seen_ms;     /* by a player, last */
    int64_t plan_ms;     /* when it next strolls or looks for a path */
    int64_t patience_ms; /* when it gives up chasing, or walking home */
    int64_t flinch_ms;   /* when its last flinch ends */
} Monster;

/* A blow or a cast. */
typedef struct Action {
    Order order;
    Spell spell;  /* as it was when the cast began */
    bool pending; /* its effect frame is yet to come */
    int64_t effect_ms, end_ms;
} Action;

struct Actor {
    ActorId id;
    uint32_t revision; /* changes with its looks, and when it jumps to another place */
    Vec2 position;
    Area *area;
    uint64_t mark; /* for whoever is going through a list of actors */

    ActorKind kind;
    int direction;
    Body *body;
    Footing footing;

    FighterRules fighter; /* all zeroes for an NPC */
    int health;
    Action action;
    int64_t attack_ready_ms, fought_ms, respawn_ms;

    Player *player;            /* for players, else NULL */
    const StageObject *origin; /* for the others */
    Vec2 home;
    Monster monster;
};

static inline size_t actor_index(ActorId id)
{
    return id & ((1U << ACTOR_INDEX_BITS) - 1);
}

/* Alive, and no NPC. */
static inline bool actor_can_fight(const Actor *actor)
{
    return actor->health > 0;
}

const char *actor_name(const Actor *actor);
Timing actor_timing(const Actor *actor, SpriteState state);
/* Pixels a millisecond. */
float actor_speed(const Actor *actor);
const WalkGrid *actor_ground(const Actor *actor);

/* Takes the numbers that the rules and its prefab give it, and keeps the share of its health. */
void actor_apply_rules(Actor *actor, const Rules *rules);

void actor_face(Actor *actor, Vec2 point);
/* Moves it within its scene, facing the way it goes. */
void actor_walk(Actor *actor, Vec2 position);
/* Puts it anywhere, or with a NULL `area` nowhere. */
void actor_place(Actor *actor, Area *area, Vec2 position);
