/* The two plain windows: the menu, and the list of controls. */
#pragma once

#include "client/interface_state.h"

void menu_draw(InterfaceState *state);
void menu_draw_help(InterfaceState *state, int *tab);
