/* What a frame's name says of it, as artists name frames: "Knight_Walk_SE_03.png", "attack/up/2.png". */
#pragma once

#include "format/sprite_info.h"

enum { POSE_UNKNOWN = -1 };

typedef struct Pose {
    int state;   /* a SpriteState, or POSE_UNKNOWN */
    int variant; /* tells "walk" from "run" and "attack2" from "attack1"; the lowest is the one to use */
    int compass; /* POSE_UNKNOWN unless the direction is a word */
    int view;  /* POSE_UNKNOWN unless the direction is a number, whose meaning depends on the other frames */
    int frame; /* only the order counts */
} Pose;

/* `name` may have folders in it. */
Pose pose_from_name(const char *name);

/* "north", "north-east" */
const char *compass_name(int compass);
