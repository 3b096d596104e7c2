/* Content that a world lacks. It asks, and carries on with defaults until its owner answers. */
#pragma once

#include "format/index.h"

enum { SCENE_NAME_SIZE = 2 * NAME_SIZE };

typedef enum NeedKind { NEED_STAGE, NEED_SPRITE } NeedKind;

typedef struct Need {
    NeedKind kind;
    char scene[SCENE_NAME_SIZE]; /* NEED_STAGE: for stage_load, and for the answer */
    SpriteKind sprite_kind;      /* NEED_SPRITE */
    int code;
} Need;
