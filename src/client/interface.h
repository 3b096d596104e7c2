/*
 * All that the player sees over the world, and all of their input. In each frame:
 *
 *     interface_event, for each event
 *     interface_update
 *     display_begin, game_update, game_draw unless interface_covers_world
 *     interface_draw
 *     display_present
 *     interface_finish_frame, and do what it asks
 */
#pragma once

#include "client/console.h"

typedef struct Interface Interface;

/*
 * Both must outlive the interface. It shows the join screen while `target->game` is NULL, sets
 * `target->quit`, and changes and saves `settings->preferences`, which the caller applies.
 */
Interface *interface_create(Settings *settings, ConsoleTarget *target);
/* Before the game and the display. */
void interface_destroy(Interface *interface);

void interface_event(Interface *interface, const union SDL_Event *event);
/* Turns input into the player's commands. Call it while the window is minimised too. */
void interface_update(Interface *interface, double now_ms);

bool interface_covers_world(const Interface *interface);
/* Call it after each game_update, whose events it reads. With no frame, as when minimised, it only reads. */
void interface_draw(Interface *interface, const Frame *frame);

typedef enum InterfaceRequest {
    INTERFACE_CARRY_ON,
    INTERFACE_JOIN,  /* create the game from `*wanted`, or call interface_join_failed */
    INTERFACE_LEAVE, /* destroy the game, and set the target's to NULL */
} InterfaceRequest;

/* Runs what was typed behind a slash, and says what the player has asked for. */
InterfaceRequest interface_finish_frame(Interface *interface, Settings *wanted);
void interface_join_failed(Interface *interface, const Error *error);

/* Where a widget was in the last frame, in pixels, for tests to click on. Empty if it was not shown. */
Rect interface_locate(const Interface *interface, const char *name, int index);
