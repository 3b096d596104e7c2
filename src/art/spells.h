/* The spells. */
#pragma once

#include "art/output.h"

typedef enum SpellArt {
    SPELL_FIREBALL, /* these four are the starter tree's codes */
    SPELL_LIGHTNING,
    SPELL_FROST_NOVA,
    SPELL_FRACTAL,
    SPELL_PLACEHOLDER,
} SpellArt;

/* The prefab that SPELL_FRACTAL grows. */
#define SPELL_FRACTAL_PREFAB "Bloom"

void spell_save(SpellArt spell, Output *output, const char *folder);
