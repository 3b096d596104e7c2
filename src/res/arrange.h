/* Turns an intake into a sprite: which frame goes where, how many directions there are, and where the feet
 * are. */
#pragma once

#include "res/intake.h"

/* Zero works everything out. */
typedef struct ArrangeDesc {
    SpriteKind kind;
    /* What a maker has tuned: its name, speed, timing, sounds and feet are kept where they still fit. */
    const SpriteInfo *earlier;
    bool mirror; /* a direction that is missing is its counterpart, left for right */
    int view_count;
    int views[COMPASS_POINTS]; /* the compass points of numbered directions; clockwise from north by default
                                */
    bool has_feet;
    int feet_x, feet_y; /* from the frame's top left */
} ArrangeDesc;

/* "s,w,e,n" or "down,left,right,up" */
bool arrange_parse_views(const char *text, ArrangeDesc *desc, Error *error);

/* Completes `intake->artwork`, which can then be written, and adds to its notes. The intake has takes. */
bool arrange(Intake *intake, const ArrangeDesc *desc, Error *error);
