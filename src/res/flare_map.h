/* Flare's opening maps as linked scenes: ground, props, portals, people, monsters and music. */
#pragma once

#include "res/flare_text.h"

/* Replaces files of the same names, and makes the town the start scene unless the index names one. */
bool flare_import_maps(const FlareMods *mods, const char *tree, Error *error);
