/*
 * The client in the test's own process, on SDL's dummy drivers, with the test in the player's seat. Input
 * goes through SDL's queue, and widgets are found by their ids.
 */
#pragma once

#include "client/client.h"
#include "support/check.h"
#include "support/process.h"

#include <SDL.h>

#define SEAT_STARTER THRONG_SOURCE "/assets/starter"

typedef struct Seat {
    Client *client;
    bool has_quit;
    Image screen;
} Seat;

/* 800 x 600 and in English, unless `arguments`, from ARGS, say otherwise. They may be NULL. */
Seat *seat_take(const char *const *arguments);
void seat_leave(Seat *seat);

/* Runs one frame. Returns true, so that it can stand in a condition. */
bool seat_step(Seat *seat);
/* Runs frames until `condition` holds. */
#define seat_until(seat, condition) wait_until(seat_step(seat) && (condition))
/* Until the player is in the world, and all in view is real. */
void seat_wait_ready(Seat *seat);

/* Each of these returns once the interface has acted on it. */
void seat_send(Seat *seat, SDL_Event event);
void seat_hold(Seat *seat, SDL_Scancode key, bool down);
void seat_press(Seat *seat, SDL_Scancode key);
/* Over what the field holds. */
void seat_type(Seat *seat, const char *text);
void seat_click_at(Seat *seat, int x, int y);
/* Waits for the widget, and clicks its middle. */
void seat_click(Seat *seat, const char *name, int index);
/* Through the chat box. */
void seat_say(Seat *seat, const char *line);

Rect seat_locate(const Seat *seat, const char *name, int index);
bool seat_shows(const Seat *seat, const char *name);
void seat_wait_for(Seat *seat, const char *name);

/* The last frame, valid until the next call. */
const Image *seat_look(Seat *seat);
/* Whether that part of the last frame has a pixel of this colour, or of any frame of this swatch's look. */
bool seat_sees_in(Seat *seat, Rect part, Color color);
bool seat_sees_look_in(Seat *seat, Rect part, int look);

Game *seat_game(const Seat *seat);
const GuestActor *seat_self(const Seat *seat);
Preferences *seat_preferences(const Seat *seat);
