#include "res/flare_cast.h"

#include "base/text.h"

#include <stdio.h>

#define VOICE(attack, cast, injure, death)                                               \
    {                                                                                    \
        {                                                                                \
            [STATE_ATTACK] = (attack), [STATE_CAST] = (cast), [STATE_INJURE] = (injure), \
            [STATE_DEATH] = (death)                                                      \
        }                                                                                \
    }

static const FlareVoice man = VOICE("melee_attack", NULL, "male_hit", "male_die");
static const FlareVoice woman = VOICE("melee_attack", NULL, "female_hit", "female_die");
static const FlareVoice bowman = VOICE("powers/shoot", NULL, "male_hit", "male_die");
static const FlareVoice bowwoman = VOICE("powers/shoot", NULL, "female_hit", "female_die");
static const FlareVoice goblin =
    VOICE("enemies/goblin_phys", "enemies/goblin_ment", "enemies/goblin_hit", "enemies/goblin_die");
static const FlareVoice skeleton =
    VOICE("enemies/skeleton_phys", NULL, "enemies/skeleton_hit", "enemies/skeleton_die");
static const FlareVoice zombie =
    VOICE("enemies/zombie_phys", "enemies/zombie_ment", "enemies/zombie_hit", "enemies/zombie_die");
static const FlareVoice antlion =
    VOICE("enemies/antlion_phys", NULL, "enemies/antlion_hit", "enemies/antlion_die");
static const FlareVoice minotaur =
    VOICE("enemies/minotaur_phys", NULL, "enemies/minotaur_hit", "enemies/minotaur_die");
static const FlareVoice wyvern =
    VOICE("enemies/wyvern_phys", "enemies/wyvern_ment", "enemies/wyvern_hit", "enemies/wyvern_die");
static const FlareVoice grave = VOICE("enemies/grave_attack", NULL, "enemies/grave_hit", "enemies/grave_die");

/* Trees that people have made refer to these codes: add at the end. */
const FlareCharacter flare_characters[] = {
    {"Knight", "avatar/male", &man, 6,
     .outfit = {"head_short", "plate_cuirass", "plate_gauntlets", "plate_greaves", "plate_boots", "longsword",
                "shield"}},
    {"Sorceress", "avatar/female", &woman, 6,
     .outfit = {"head_long", "mage_vest", "mage_sleeves", "mage_skirt", "mage_boots", "greatstaff"}},
    {"Ranger", "avatar/male", &bowman, 5.5F, .shoots = true,
     .outfit = {"leather_hood", "leather_chest", "leather_gloves", "leather_pants", "leather_boots", NULL,
                "greatbow"}},
    {"Shieldmaiden", "avatar/female", &woman, 6,
     .outfit = {"head_long", "chain_cuirass", "chain_gloves", "chain_greaves", "chain_boots", "infantry_axe",
                "iron_buckler"}},
    {"Wizard", "avatar/male", &man, 6,
     .outfit = {"mage_hood_alt1", "mage_vest_alt1", "mage_sleeves_alt1", "mage_skirt_alt1", "mage_boots_alt1",
                "staff"}},
    {"Huntress", "avatar/female", &bowwoman, 5.5F, .shoots = true,
     .outfit = {"head_long", "leather_chest", "leather_gloves", "leather_pants", "leather_boots", NULL,
                "longbow"}},
    {"Barbarian", "avatar/male", &man, 6,
     .outfit = {"head_bald", "default_chest", "leather_gloves", "leather_pants", "leather_boots",
                "battle_axe"}},
    {"Witch", "avatar/female", &woman, 6,
     .outfit = {"mage_hood_alt2", "mage_vest_alt2", "mage_sleeves_alt2", "mage_skirt_alt2", "mage_boots_alt2",
                "rod"}},
    {"Adventurer", "avatar/male", &man, 5.5F,
     .outfit = {"head_short", "cloth_shirt", "default_hands", "cloth_pants", "cloth_sandals", "shortsword",
                "buckler"}},
    {"Paladin", "avatar/female", &woman, 6.5F,
     .outfit = {"plate_helm", "plate_cuirass", "plate_gauntlets", "plate_greaves", "plate_boots",
                "zweihander"}},

    {"Goblin", "enemies/goblin", &goblin, .speed = 9},
    {"Skeleton", "enemies/skeleton", &skeleton, .speed = 9},
    {"Zombie", "enemies/zombie", &zombie, .speed = 14},
    {"Antlion", "enemies/antlion", &antlion, 8, .is_beast = true},
    {"Minotaur", "enemies/minotaur", &minotaur, .speed = 8},
    {"Wyvern", "enemies/wyvern", &wyvern, 7, .is_beast = true},
    {"Goblin Chief", "enemies/goblin_elite", &goblin, .speed = 8},
    {"Skeleton Archer", "enemies/skeleton_archer", &skeleton, 9, .shoots = true},
    {"Skeleton Mage", "enemies/skeleton_mage", &skeleton, .speed = 10},
    {"Fire Antlion", "enemies/fire_ant", &antlion, 8, .is_beast = true},
    {"Ice Antlion", "enemies/ice_ant", &antlion, 8, .is_beast = true},
    {"Hobgoblin", "enemies/hobgoblin", &goblin, .speed = 8},
    {"Fire Wyvern", "enemies/wyvern_fire", &wyvern, 7, .is_beast = true},
    {"Dark Zombie", "enemies/zombie_dark", &zombie, .speed = 12},
    {"Antlion Hatchling", "enemies/antlion_small", &antlion, 9, .is_beast = true},
    {"Cracked Skeleton", "enemies/skeleton_weak", &skeleton, .speed = 11},
    {"Hobgoblin Archer", "enemies/hobgoblin_archer", &goblin, 8, .shoots = true},
    {"Goblin Runner", "enemies/goblin_runner", &goblin, .speed = 7},
    {"Goblin Charger", "enemies/goblin_elite_runner", &goblin, .speed = 7},
    {"Ice Wyvern", "enemies/wyvern_water", &wyvern, 7, .is_beast = true},
    {"Ghost", "enemies/zombie_ghost", &zombie, .speed = 12},
    {"Skeleton Lord", "enemies/skeleton_knight_boss", &skeleton, .speed = 8},
    {"Lich", "enemies/skeleton_mage_boss", &skeleton, .speed = 9},
    {"Cursed Grave", "enemies/cursed_grave", &grave, .speed = 40},

    /* Flare draws these standing only, and from one side. */
    {"Guard", "npcs/knight", .speed = 10},
    {"Guildsman", "npcs/guild_man1", .speed = 10},
    {"Guildmaster", "npcs/guild_man2", .speed = 10},
    {"Farmer", "npcs/peasant_man1", .speed = 10},
    {"Labourer", "npcs/peasant_man2", .speed = 10},
    {"Villager", "npcs/peasant_woman1", .speed = 10},
    {"Townswoman", "npcs/peasant_woman2", .speed = 10},
    {"Trader", "npcs/wandering_trader1", .speed = 10},
    {"Wanderer", "npcs/wandering_trader2", .speed = 10},
    {"Goblin Peddler", "npcs/peddler_goblin", .speed = 10},
    {"Obelisk", "npcs/return_obelisk1", .speed = 40},
    {"Waystone", "npcs/return_obelisk2", .speed = 40},
    {"Bones", "npcs/dead_skeleton", .speed = 40},
};
const size_t flare_character_count = COUNT_OF(flare_characters);

const FlareSpell flare_spells[] = {
    {"Fireball",
     "powers/fireball",
     "powers/fireball",
     MAGIC_FLYING,
     -1,
     66,
     {.damage = 25, .range = 420, .cooldown_ms = 900}},
    {"Thunderstrike",
     "powers/thunderstrike",
     "powers/thunder",
     MAGIC_AT_TARGET,
     2,
     70,
     {.damage = 40, .range = 380, .cooldown_ms = 3000, .radius = 50}},
    {"Quake",
     "powers/quake",
     "powers/quake",
     MAGIC_AT_CASTER,
     1,
     110,
     {.damage = 30, .range = 110, .cooldown_ms = 4000, .radius = 110}},
    {"Icicle",
     "powers/icicle",
     "powers/freeze",
     MAGIC_FLYING,
     -1,
     100,
     {.damage = 18, .range = 460, .cooldown_ms = 600}},
    {"Healing",
     "powers/heal",
     "powers/heal",
     MAGIC_AT_CASTER,
     2,
     110,
     {.heal = 35, .range = 1, .cooldown_ms = 6000}},
    {"Fractal",
     NULL,
     "powers/timestop",
     MAGIC_AT_TARGET,
     8,
     200,
     {.damage = 60, .range = 380, .cooldown_ms = 8000, .radius = 90}},
};
const size_t flare_spell_count = COUNT_OF(flare_spells);

int flare_cast_code(const char *animations)
{
    for (size_t code = 0; code < flare_character_count; code++) {
        char file[128];
        snprintf(file, sizeof file, "animations/%s.txt", flare_characters[code].art);
        if (text_equal(file, animations))
            return (int)code;
    }
    return -1;
}
