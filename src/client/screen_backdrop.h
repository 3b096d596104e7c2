/* Behind the join and patch screens: the studio's picture, else hills at dusk with a throng on its way. */
#pragma once

#include "client/interface_state.h"

/* Covers the screen. Returns a box of that size in the middle, under the title. */
Box backdrop_draw(InterfaceState *state, Vec2 size);
