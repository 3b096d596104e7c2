/* All that is loaded from one tree, made, updated and destroyed together. */
#pragma once

#include "resource/sounds.h"
#include "resource/sprites.h"
#include "resource/stages.h"
#include "resource/stills.h"

typedef struct Resources {
    Delivery *delivery, *built_in;
    Textures *textures; /* the display's */
    Loader *loader;
    Shelf *shelf;
    Sprites *sprites;
    Stills *stills;
    Stages *stages;
    Sounds *sounds;
} Resources;

typedef struct ResourcesDesc {
    DeliveryDesc delivery;
    Textures *textures;
    Audio *audio;
    void (*on_info)(void *context, int code, const SpriteInfo *info); /* see SpritesDesc */
    void *context;
} ResourcesDesc;

Resources *resources_create(const ResourcesDesc *desc, Error *error);
/* Takes NULL. */
void resources_destroy(Resources *resources);
/* Once a frame, after display_begin and before anything is shown. */
void resources_update(Resources *resources, double now_ms);
