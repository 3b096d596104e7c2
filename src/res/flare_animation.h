/* One of Flare's animation files, with its sheet of frames. */
#pragma once

#include "format/sprite_info.h"
#include "image/image.h"
#include "res/flare_text.h"

enum { FLARE_SHEET_SIDE_LIMIT = 16384, FLARE_FRAME_LIMIT = SPRITE_FRAME_LIMIT / 2 };

typedef struct FlareAnimation {
    FlareText text;
    Image sheet; /* tinted as the file asks */
} FlareAnimation;

typedef struct FlareFrame {
    Rect part; /* of the sheet; empty where the file has no such frame */
    int foot_x, foot_y;
} FlareFrame;

typedef struct FlareClip {
    int frames;     /* 0 where the file has no such section */
    int directions; /* 8 or 1: where there are fewer, they are variations and not views */
    int duration_ms;
    bool back_and_forth;
    FlareFrame at[COMPASS_POINTS][FLARE_FRAME_LIMIT]; /* by Flare's direction, then frame */
} FlareClip;

/* On failure there is nothing to free. */
bool flare_animation_load(const FlareMods *mods, const char *name, FlareAnimation *animation, Error *error);
void flare_animation_free(FlareAnimation *animation);

/* Reads a section such as "stance". Frames that make no sense are left empty. */
void flare_clip_read(const FlareText *text, const char *name, FlareClip *clip);
