/*
 * Sprites and spells by their codes. Ask for what is to be drawn in every frame: asking is what keeps it
 * wanted, and there is always an answer at once, a placeholder if need be.
 */
#pragma once

#include "resource/look.h"

typedef struct Sprites Sprites;

typedef struct SpritesDesc {
    Shelf *shelf;
    const char *built_in_folder; /* holds Model/ */
    /* Called from loader_update whenever a code's Info.xml arrives. May be NULL. */
    void (*on_info)(void *context, int code, const SpriteInfo *info);
    void *context;
} SpritesDesc;

Sprites *sprites_create(const SpritesDesc *desc);
void sprites_destroy(Sprites *sprites);
/* Once a frame: lets go of what nobody asks for any more. */
void sprites_update(Sprites *sprites);

typedef struct Appearance {
    const Picture *picture; /* anchored at the feet, and valid for this frame; NULL if there is none yet */
    const SpriteInfo *info; /* of the code, or of its placeholder until that is known; valid for this frame */
    const char *name;       /* empty until its Info.xml is there; valid for this frame */
    bool real;              /* the code's own art, as the tree has it now */
    bool placeholder;       /* none of the code's art, old or new */
    bool settled;           /* the very clip that was asked for, or nothing better is to come */
    int height;             /* of the standing art above the feet, steady while it animates */
} Appearance;

Appearance sprites_show(Sprites *sprites, SpriteKind kind, int code, const Pose *pose, Priority priority);

/* The code's own Info.xml, valid for this frame, or NULL until it has arrived. Fetches no frames at once. */
const SpriteInfo *sprites_info(Sprites *sprites, SpriteKind kind, int code, Priority priority);

/* Whether every placeholder that was shown in this frame was the right clip. They take a few milliseconds. */
bool sprites_placeholders_settled(const Sprites *sprites);
