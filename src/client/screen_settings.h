/* The settings window. Changes take effect at once. */
#pragma once

#include "client/interface_state.h"

/* All zeroes shows the first tab. */
typedef struct SettingsScreen {
    int tab;
    bool rebinding; /* `action` waits for its new key */
    Action action;
} SettingsScreen;

/* Takes the key that an action waits for. Returns whether it did. */
bool settings_screen_event(SettingsScreen *screen, InterfaceState *state, const SDL_Event *event);
void settings_screen_draw(SettingsScreen *screen, InterfaceState *state);
