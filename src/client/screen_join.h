/* The join screen: where to play and as whom. It stays up until the place has proved playable. */
#pragma once

#include "client/screen_join_check.h"
#include "net/status_poll.h"

typedef enum JoinPhase {
    JOIN_CLOSED,
    JOIN_EDITING,
    JOIN_REQUESTED, /* the owner is to create a game for `wanted`, and go on to JOIN_CHECKING */
    JOIN_CHECKING,
} JoinPhase;

/* All zeroes is closed. */
typedef struct JoinScreen {
    JoinPhase phase;
    Editor fields[JOIN_FIELD_COUNT];
    Destination wanted;
    bool wants_starter; /* by its button, which leaves the remembered place alone */
    bool has_joined;    /* ever */
    JoinCheck check;
    JoinFault fault;
    char doubted[SETTINGS_PATH_SIZE]; /* a source that the player has been warned of, and may insist on */

    StatusPoll *poll;
    char polled[SETTINGS_WORD_SIZE];
    double world_typed_ms;
} JoinScreen;

/* Fills it in with the last place joined, else the configured one. */
void join_open(JoinScreen *join, const InterfaceState *state);
/* Before the game is destroyed. */
void join_close(JoinScreen *join);

void join_draw(JoinScreen *join, InterfaceState *state);
/* The game for `wanted` could not be created. */
void join_fail(JoinScreen *join, const InterfaceState *state, const Error *error);
