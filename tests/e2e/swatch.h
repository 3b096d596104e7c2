/*
 * Sprites that can be read off a screenshot. Each frame is a block that stands on the feet, in a colour that
 * tells its look, state, direction and frame.
 */
#pragma once

#include "e2e/player.h"
#include "format/pack.h"
#include "format/sprite_info.h"
#include "image/image.h"

enum {
    SWATCH_WIDTH = 20, /* of the block, which reaches half as far to each side of the feet */
    SWATCH_HEIGHT = 40,
    SWATCH_CHEST = -SWATCH_HEIGHT / 2,
    SWATCH_FRAMES = 4,
    SWATCH_LOOKS = 128,
    SWATCH_LOOK_MASK = 0xFFF880, /* for screen_find: any frame of a look */
};

/* Zero means the default. */
typedef struct Swatch {
    int look; /* below SWATCH_LOOKS */
    SpriteKind kind;
    int side;        /* of a square block in place of the usual one */
    int interval_ms; /* 50 */
    int directions;  /* 8, and for a spell 1 */
    int model_code;
    MagicPlace place;
    bool loose; /* frames, and no Body.zip */
} Swatch;

Color swatch_color(int look, FrameId id);
/* -1 for a pixel of anything else. */
int swatch_look(Color color);
FrameId swatch_frame(Color color);
/* Of whoever stands `dx` right of the player, in a new screenshot. */
int swatch_look_at(Player *player, int dx);

/* The scratch folder's "tree", which exists from then on. */
const char *swatch_tree(void);
SpriteInfo swatch_info(Swatch swatch);
/* These write into the tree's Sprite/<code> or Magic/<code>. */
void swatch_write_info(int code, const SpriteInfo *info);
void swatch_write_frames(int code, Swatch swatch);
void swatch_write(int code, Swatch swatch);
