/* Scenes as they come and go, and players as they move between them. */
#pragma once

#include "world/state.h"

/* Makes SCENE_NONE. */
void travel_open(World *world);
/* Once no player is left. */
void travel_close(World *world);
/* Lets go of the scenes that nobody has used for a while. */
void travel_tick(World *world);

/* Arrives at once if the stage is there, and otherwise asks for it. The journey's `area` is ignored. */
void travel_begin(World *world, Actor *player, const char *scene, Journey journey);
/* To a point of a loaded scene or, with NULL or one that is deep in an obstacle, to a start point. */
void travel_enter(World *world, Actor *player, Area *area, const Vec2 *position, const char *arrival);
/* After each move of a player. */
void travel_check_portals(World *world, Actor *player);
/* Forgets the orders, and starts a new epoch. */
void travel_drop_orders(Actor *player);
