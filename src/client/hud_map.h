/* The minimap and the large map: the scene's preview, with dots for portals and for whoever is near. */
#pragma once

#include "client/interface_state.h"

/* Around the player. A click runs there. */
void minimap_draw(InterfaceState *state, Box box);
/* The whole scene, as large as fits in `room`. A click runs there. */
void minimap_draw_large(InterfaceState *state, Box room);
