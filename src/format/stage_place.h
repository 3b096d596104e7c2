/* The geometry of a stage's objects: where they stand, what they show, and what they block. */
#pragma once

#include "format/scene.h"
#include "format/stage.h"

/* `bounds` are the prefab's. Numbers are rounded to hundredths first, so all formats give one object. */
StageObject stage_place(const Prefab *prefab, Rect bounds, const SceneTransform *transform);

/* Whether a point of the world lies in a footprint of the object. */
bool stage_object_covers(const StageObject *object, const Footprint *footprint, Vec2 point);

/* Adds what the objects block to the stage's grid. Without a map it first makes one that covers them. */
bool stage_block_ground(Stage *stage, Error *error);
