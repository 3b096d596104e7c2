/* Blows, spells, health and death, for players and monsters alike. */
#pragma once

#include "world/state.h"

/* Whether a blow would land. A player gets some slack, because they see others a little late. */
bool combat_can_strike(const Actor *actor, const Actor *target);
bool combat_are_foes(const World *world, const Actor *actor, const Actor *other);

/* When the cool-down that an attack or a cast waits for ends. */
int64_t combat_ready_ms(const Actor *actor, const Order *order);
/* Begins an attack or a cast that is ready. False, and nothing happens, where its target is out of range. */
bool combat_begin(World *world, Actor *actor, Order order);

/* Lands the action whose effect frame has come, and regenerates. */
void combat_tick(World *world, Actor *actor);
void combat_tick_missiles(World *world);

/* Gives back health, up to the full, without a number to show for it. */
void combat_restore(World *world, Actor *actor, int amount);
