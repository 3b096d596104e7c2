/* What the player is told in passing: the scene's title, the state of the connection, and downloads. */
#pragma once

#include "client/interface_state.h"

/* All zeroes has nothing to say. */
typedef struct Notices {
    char scene[2 * NAME_SIZE];
    double arrived_ms;       /* in that scene */
    double playing_ms;       /* when the player was last in the world, with its scene loaded */
    double idle_ms, busy_ms; /* when there was last nothing, and last something, to download */
    DeliveryStatus downloads;
    double sampled_ms;
} Notices;

/* Banners go along the top of `room`. */
void notices_draw(Notices *notices, InterfaceState *state, Box room);
/* Against the right end of `row`. */
void notices_draw_downloads(Notices *notices, InterfaceState *state, Box row);

/* Why the player is not in the world, in their language. */
const char *notices_parting_phrase(Parting parting);
