/* Who sees what. */
#pragma once

#include "world/state.h"

/* Revises a player's view when that is due, and keeps the monsters in it awake. */
void sight_tick(World *world, Actor *viewer);
