/* Finds the prefab of each object in a scene, reading each prefab once. */
#pragma once

#include "format/stage.h"
#include "format/stage_source.h"

/* Fills in the stage's prefabs, unknown names and objects. Errors name the file. */
bool stage_cast(Stage *stage, const Tree *tree, const StageSource *source, Error *error);
