/* Frames into a sprite's folder: Info.xml and Body.zip. */
#pragma once

#include "art/character.h"
#include "art/cutout.h"
#include "art/output.h"
#include "format/pack.h"

typedef struct SpriteDesc {
    SpriteInfo info; /* its size and centre are worked out from the frames */
    int colors;
    Cutout (*draw)(const void *subject, FrameId id);
    const void *subject;
} SpriteDesc;

/* `folder` is within the output. */
void sprite_save(const SpriteDesc *desc, Output *output, const char *folder);
/* Info.xml alone. */
void sprite_save_info(const SpriteInfo *info, Output *output, const char *folder);

/* All but the frame's size and centre. */
SpriteInfo sprite_describe_character(const Character *character);
Cutout sprite_draw_character(const Character *character, FrameId id);
void sprite_save_character(const Character *character, Output *output, const char *folder);
