/*
 * Names and health bars. Every bar is drawn. A name that would cover a more important one fades out: the
 * player's and the target's come first, then other players', then the rest.
 */
#pragma once

#include "client/interface_state.h"

typedef struct Nameplate {
    ActorId id;
    int x, y; /* the middle of the name's top, in pixels */
    int rank; /* the lowest is placed first */
    bool placed;
    float opacity; /* negative until it is first drawn, which is without a fade */
} Nameplate;

typedef ARRAY(Nameplate) Nameplates;

/* All zeroes is new. */
typedef struct Names {
    Nameplates plates, earlier; /* one a figure, in this frame and in the last */
    ARRAY(bool) taken;          /* a coarse grid over the screen */
    double drawn_ms;
} Names;

void names_free(Names *names);
void names_draw(Names *names, const InterfaceState *state);
