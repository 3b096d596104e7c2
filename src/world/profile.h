/* What is kept of a player between visits. */
#pragma once

#include "world/need.h"

typedef struct Profile {
    char scene[SCENE_NAME_SIZE]; /* empty for the start scene */
    bool has_position;           /* else at the scene's start point */
    Vec2 position;
    int code; /* negative for the default */
} Profile;
