/* The chat log and the line that the player types, which takes console commands behind a slash. */
#pragma once

#include "client/interface_state.h"

enum { CHAT_LOG_LINES = 200 };

typedef struct ChatLine {
    char *text;
    Color color;
    double added_ms;
} ChatLine;

/* All zeroes is closed and empty. */
typedef struct Chat {
    ChatLine lines[CHAT_LOG_LINES]; /* line n is at n % CHAT_LOG_LINES */
    size_t line_count;              /* ever added */
    size_t scroll;                  /* how many of the newest are out of sight */

    bool open, to_world;
    Editor editor;
    char reply_to[ACTOR_NAME_SIZE];
    ConsoleCall *command; /* typed, and not yet done */
    bool asked_for_help;  /* by that command */
} Chat;

void chat_free(Chat *chat);

void chat_add(Chat *chat, const InterfaceState *state, Color color, const char *text);
void chat_notice(Chat *chat, const InterfaceState *state, const GuestEvent *event);

/* Along the bottom of `box`. With `shows_log` false, only while it is open. */
void chat_draw(Chat *chat, InterfaceState *state, Box box, bool shows_log);
/* After a frame is presented. */
void chat_run_command(Chat *chat, InterfaceState *state);
