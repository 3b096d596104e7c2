/* A model that can strike every frame of every state. All characters share one timing. */
#pragma once

#include "art/mesh.h"
#include "format/sprite_info.h"

enum {
    STAND_FRAMES = 4,
    RUN_FRAMES = 8,
    ACTION_FRAMES = 5, /* of Attack, Casting and Death */
    INJURE_FRAMES = 2,
    BLOW_FRAME = 2,
    RELEASE_FRAME = 3,
};

typedef struct Moment {
    SpriteState state;
    int frame;
} Moment;

typedef struct Character {
    const char *name;
    void (*model)(Pen pen, Moment moment);
    float speed; /* as in Info.xml */
    int model_code;
    int colors;
    const char *attack_sound, *injure_sound; /* may be NULL */
    bool squat;                              /* would cover a shadow of the usual length itself */
} Character;
