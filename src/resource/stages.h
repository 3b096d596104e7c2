/* Scenes by name, loaded in the background and again when their files change. Ask in every frame. */
#pragma once

#include "format/stage.h"
#include "resource/loader.h"

typedef struct Stages Stages;

Stages *stages_create(Loader *loader);
void stages_destroy(Stages *stages);
/* Once a frame: takes up finished loads, and lets go of what nobody asks for any more. */
void stages_update(Stages *stages);

typedef struct StageAnswer {
    const Stage *stage; /* the last good one, valid for this frame unless it is retained; may be NULL */
    const char *error;  /* why the last load failed, which has been logged; else NULL */
    bool loading;
} StageAnswer;

StageAnswer stages_get(Stages *stages, const char *name);
