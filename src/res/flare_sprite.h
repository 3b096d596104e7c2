/* Draws the frames of one of Flare's characters or spells. Safe on any thread. */
#pragma once

#include "res/artwork.h"
#include "res/flare_cast.h"
#include "res/flare_text.h"

/* The prefab that the spell with no art grows. */
#define FLARE_FRACTAL_PREFAB "Fractal Spell"

/* The caller frees `artwork`, whether these fail or not. */
bool flare_sprite_draw(const FlareMods *mods, const FlareCharacter *character, Artwork *artwork,
                       Error *error);
bool flare_spell_draw(const FlareMods *mods, const FlareSpell *spell, Artwork *artwork, Error *error);

/* Where the tree keeps a sound of flare_cast.h. */
void flare_sound_path(const char *sound, char *path, size_t size);
