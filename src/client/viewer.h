/* --view CODE: every state and direction of one sprite side by side, following changes to its files. */
#pragma once

#include "client/interface_state.h"

#define VIEWER_FEET_COLOR 0xFFFF3FD0U

/* All zeroes but for the code is playing from the start. */
typedef struct Viewer {
    int code;
    bool paused, light; /* the ground, to check the edges against both */
    double clock_ms;    /* runs while it plays */
    int step;           /* the frame that is shown while it is paused */
    bool close_up;      /* on one clip, with its frames in a row */
    int cell;           /* of the sheet, which is that clip */
    double drawn_ms, reloaded_ms;
} Viewer;

/* Covers the screen. */
void viewer_draw(Viewer *viewer, InterfaceState *state);
