/* A world with one scene, and a record of what has happened in it. Damage does not vary. */
#pragma once

#include "support/check.h"
#include "support/scenery.h"
#include "world/ground.h"
#include "world/world.h"

#define ARENA_SCENE "Arena"

typedef struct Happening {
    WorldEvent event;
    int64_t time_ms;
} Happening;

typedef struct Arena {
    World *world;
    ARRAY(Happening) record;
} Arena;

/* `game` is what stands inside Game.xml's root element. */
Arena arena_open(const char *game, const Prop *props);
void arena_close(Arena *arena);

void arena_set_rules(Arena *arena, const char *attributes, const char *game);
void arena_supply(Arena *arena, const char *scene, const Prop *props);
void arena_supply_magic(Arena *arena, int code, MagicPlace place);
Actor *arena_join(Arena *arena, Vec2 position);
/* The NPCs and monsters of a player's scene, in the order of its props. */
Actor *arena_resident(const Actor *player, size_t index);

void arena_run(Arena *arena, int ms);
/* Ticks until `condition` holds, which it must within `ms`. */
#define arena_run_until(arena, ms, condition)                        \
    for (int left_ = (ms); !(condition); left_ -= WORLD_TICK_MS) {   \
        if (left_ <= 0)                                              \
            fail_msg("not within %d ms: %s", (int)(ms), #condition); \
        arena_run(arena, WORLD_TICK_MS);                             \
    }

/* Of the events of one kind about an actor. The second is NULL where there are not so many. */
int arena_count(const Arena *arena, WorldEventKind kind, const Actor *actor);
const Happening *arena_find(const Arena *arena, WorldEventKind kind, const Actor *actor, int index);

void arena_step(Arena *arena, Actor *player, Vec2 to);
void arena_attack(Arena *arena, Actor *player, const Actor *target);
void arena_cast(Arena *arena, Actor *player, int slot, const Actor *target, Vec2 point);
