/* What lies behind the join and patch screens: hills at dusk with a throng on its way, and the game's title.
 */
#pragma once

#include "client/interface_state.h"

/* Covers the screen. Returns a box of that size in the middle, under the title. */
Box backdrop_draw(const InterfaceState *state, Vec2 size);
