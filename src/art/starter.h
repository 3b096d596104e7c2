/* What makes a game of the starter tree's art: its scenes and maps, its index and its rules. */
#pragma once

#include "art/output.h"
#include "art/places.h"

/* These go where a tree's readers look for them. */
void starter_save_map(const Place *place, Output *output);
void starter_save_scene(const Place *place, Output *output);
void starter_save_index(Output *output);
void starter_save_rules(Output *output);
