/* Which of Flare's characters and spells are imported. The code of each is its place in its list. */
#pragma once

#include "format/rules.h"
#include "format/sprite_info.h"

/* What a hero wears, as engine/hero_layers.txt names it. */
typedef enum FlareSlot {
    SLOT_HEAD,
    SLOT_CHEST,
    SLOT_HANDS,
    SLOT_LEGS,
    SLOT_FEET,
    SLOT_MAIN,
    SLOT_OFF,
    SLOT_COUNT
} FlareSlot;

/* Files under soundfx/, without their extension; NULL for silence. */
typedef struct FlareVoice {
    const char *sounds[STATE_COUNT];
} FlareVoice;

typedef struct FlareCharacter {
    const char *name;
    const char *art; /* under animations/: a file without its extension, or the folder of a hero's layers */
    const FlareVoice *voice; /* may be NULL */
    float speed;
    const char *outfit[SLOT_COUNT]; /* heroes only */
    bool is_beast, shoots;
} FlareCharacter;

typedef struct FlareSpell {
    const char *name;
    const char *art; /* as a character's; NULL for the fractal, which has none */
    const char *sound;
    MagicPlace place;
    int effect_frame;
    int interval_ms;
    Spell rules; /* its place on the hotbar, less the code */
} FlareSpell;

extern const FlareCharacter flare_characters[];
extern const size_t flare_character_count;
extern const FlareSpell flare_spells[];
extern const size_t flare_spell_count;

/*
 * The sprite code of a creature or an NPC, by its animation file ("animations/enemies/goblin.txt": the
 * `animations` of an enemy or an NPC). -1 for one that is not imported.
 */
int flare_cast_code(const char *animations);
