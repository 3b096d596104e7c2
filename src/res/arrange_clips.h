/* The clips of an intake. */
#pragma once

#include "res/intake.h"

typedef struct ClipsDesc {
    int sectors; /* from arrange_views */
    bool mirror;
    int axis; /* twice the x that frames are mirrored about: 1 for the middle of the pixel at the feet */
} ClipsDesc;

/* Gives the artwork its frames, and its info the directions and each state's frame count. */
bool arrange_clips(Intake *intake, const ClipsDesc *desc, Error *error);
