/* Finds the scene that a name stands for in a tree. */
#pragma once

#include "format/index.h"
#include "format/scene.h"

typedef struct StageSource {
    IndexScene entry; /* with the short name, and the file that was read */
    SceneFile file;   /* the caller frees it, whatever the outcome */
    const Scene *scene;
} StageSource;

/* `name` is as for stage_load. Errors name the file. */
bool stage_source_load(const Tree *tree, const Index *index, const char *name, StageSource *source,
                       Error *error);
