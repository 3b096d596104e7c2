/* Makes a tree of the game Flare's art: heroes, creatures and spells here, its maps in flare_map.h. */
#pragma once

#include "res/flare_text.h"

typedef struct FlareImportDesc {
    const char *tree;
    const char *mods; /* the folder that holds mods.txt; FLARE_MODS_FOLDER by default */
    bool force;       /* write into a folder that is not empty, replacing the files of the same names */
    bool no_maps;
} FlareImportDesc;

/* Sprites, spells, maps, rules, credits and the index. Prints a summary on standard output. */
bool flare_import(const FlareImportDesc *desc, Error *error);
