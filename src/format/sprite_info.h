/* Info.xml: how a sprite or a spell animates. A spell is a sprite with one state and a place to show. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/geometry.h"

enum {
    SPRITE_INFO_LIMIT = 256 * 1024, /* bytes of Info.xml */
    SPRITE_SIDE_LIMIT = 4096,       /* pixels a side of a frame */
    SPRITE_FRAME_LIMIT = 256,       /* frames in a clip */
    SPRITE_DIRECTION_LIMIT = 32,
    SPRITE_CODE_LIMIT = 999999999,
    COMPASS_POINTS = 8, /* the directions that actors face: 0 is north, then clockwise */
};

/* The range of Speed, in milliseconds a pixel. */
#define SPRITE_SPEED_LOW 0.05F
#define SPRITE_SPEED_HIGH 1000.0F

typedef enum SpriteKind { KIND_SPRITE, KIND_MAGIC, KIND_COUNT } SpriteKind;

typedef enum SpriteState {
    STATE_STAND, /* a spell's only state */
    STATE_RUN,
    STATE_ATTACK,
    STATE_CAST,
    STATE_INJURE,
    STATE_DEATH,
    STATE_COUNT
} SpriteState;

typedef enum MagicPlace { MAGIC_AT_TARGET, MAGIC_AT_CASTER, MAGIC_FLYING } MagicPlace;

typedef struct Animation {
    int frames;       /* 0 where the sprite lacks the state */
    int effect_frame; /* -1 for none */
    int interval_ms;
    char sound[96]; /* a path in the tree, played on the effect frame, else on the first; may be empty */
} Animation;

typedef struct SpriteInfo {
    SpriteKind kind;
    char name[128];
    float speed;            /* as written: use sprite_pixels_per_ms */
    int width, height;      /* of a frame */
    int center_x, center_y; /* the feet */
    int model_code;
    int directions;
    Animation states[STATE_COUNT]; /* Stand always has frames */

    MagicPlace place; /* spells only */
    char prefab[96];  /* spells only: a fractal prefab that grows in place of frames; may be empty */
} SpriteInfo;

/* What is assumed of a code until its Info.xml arrives. */
SpriteInfo sprite_info_default(SpriteKind kind);
bool sprite_info_parse(Span bytes, SpriteKind kind, SpriteInfo *info, Error *error);
void sprite_info_write(const SpriteInfo *info, Buffer *out);

/* "Sprite" or "Magic": the element's name, and the folder of the tree that holds the codes. */
const char *sprite_kind_name(SpriteKind kind);
/* Of a path in a tree, such as "Magic/3/Info.xml". */
SpriteKind sprite_kind_of_path(const char *path);
/* "stand", "run", "attack", "cast", "injure", "death" */
const char *sprite_state_name(SpriteState state);
bool sprite_state_parse(const char *name, SpriteState *state);
/* A folder's name as a code: digits only, with no leading zero. */
bool sprite_code_parse(const char *name, int *code);

float sprite_pixels_per_ms(const SpriteInfo *info);
/* The state that is shown for `state`: itself, or Stand where the sprite lacks it. */
SpriteState sprite_shown_state(const SpriteInfo *info, SpriteState state);
/* The sprite's own direction nearest to a compass point. */
int sprite_shown_direction(const SpriteInfo *info, int compass);

int animation_length_ms(const Animation *animation);
/* When the effect frame begins; half-way where there is none. */
int animation_effect_ms(const Animation *animation);
/* The frame `elapsed_ms` after the start. Without `loop` it stays on the last. */
int animation_frame_at(const Animation *animation, double elapsed_ms, bool loop);

int compass_toward(Vec2 offset);
/* Of length 1. */
Vec2 compass_vector(int compass);
