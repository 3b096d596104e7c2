/* Finds out whether a place can be played, so that the join screen can explain one that cannot. */
#pragma once

#include "client/interface_state.h"

typedef enum JoinField { JOIN_SOURCE, JOIN_WORLD, JOIN_NAME, JOIN_FIELD_COUNT } JoinField;

typedef struct JoinFault {
    JoinField field;
    const char *phrase; /* NULL for no fault. Its {1} is the longest that a name may be. */
    Error detail;       /* may be empty */
    bool doubt;         /* it may work all the same */
} JoinFault;

/* What can be told without the network. Completes a URL that was typed with no scheme. */
bool join_check_form(Destination *destination, JoinFault *fault);

/* Watches a game that has just been created. All zeroes has not started. It must not move meanwhile. */
typedef struct JoinCheck {
    Order index;
    TreeResult outcome;
    double answered_ms; /* 0 until the host has answered */
    Error error;
} JoinCheck;

typedef enum JoinVerdict { JOIN_WAITING, JOIN_GOOD, JOIN_BAD } JoinVerdict;

/* Call it in each frame. With `trusts_source`, only the world is checked. */
JoinVerdict join_check_game(JoinCheck *check, const InterfaceState *state, bool trusts_source,
                            JoinFault *fault);
/* Before the game is destroyed. */
void join_check_stop(JoinCheck *check);
