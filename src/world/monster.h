/* What monsters do: stroll about their home, chase and fight, give up and return. */
#pragma once

#include "world/state.h"

/* Those that nobody has seen for a while, and that have nothing to finish, fall asleep. */
void monster_tick_all(World *world);
