/* The patch screen: required files come before play. */
#pragma once

#include "client/interface_state.h"

/* Returns true, with `*answer`, when the player has given one. */
bool patch_screen_draw(InterfaceState *state, const PatchStatus *status, PatchAnswer *answer);
