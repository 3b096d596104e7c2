/*
 * Players and their orders. A client says where it has walked, and the world walks its player there too, at
 * the sprite's speed and never through an obstacle. The queue between the two evens out a jittery connection.
 */
#pragma once

#include "world/state.h"

void player_tick(World *world, Actor *player);
/* After the rules have changed. What they no longer allow is taken off. */
void player_apply_rules(World *world, Actor *player);
