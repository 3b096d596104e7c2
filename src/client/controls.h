/* Turns the mouse, the keys and game controllers into what the player does. */
#pragma once

#include "client/interface_state.h"

/* All zeroes is at rest. */
typedef struct Controls {
    bool moving[ACTION_RIGHT + 1];
    Vec2 stick, steering;
    bool triggers[2];
    bool running;  /* toward the pointer, for as long as the button is down */
    double aim_ms; /* when that run is next aimed */
} Controls;

/* Takes an event that no widget wanted. Returns true if it opened or closed something that takes input. */
bool controls_event(Controls *controls, InterfaceState *state, const SDL_Event *event);
/* Once a frame, after the events. */
void controls_update(Controls *controls, InterfaceState *state, double now_ms);

/* As if the action's key were pressed. */
void controls_act(InterfaceState *state, Action action);
/* Runs to a point of the world, and marks it. */
void controls_walk_to(InterfaceState *state, Vec2 point);
/* The controller's button for an action, such as "X", or NULL. */
const char *controls_button_name(Action action);

/* The next zoom or interface scale, in per cent, above (1) or below (-1), within the limits. */
int controls_step_percent(int percent, int step, int lowest, int highest);
