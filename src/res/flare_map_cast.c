#include "res/flare_map_cast.h"

#include "base/path.h"
#include "res/flare_cast.h"

enum { NPC_LINES = 4 };

/* Flare's heroes wear armour and drink potions, and ours do neither. */
#define HEALTH_FACTOR 0.7F
#define DAMAGE_FACTOR 0.3F

void flare_name_of(const char *file, char name[NAME_SIZE])
{
    size_t length = 0;
    bool starts_word = true;
    for (const char *at = path_name(file); *at && *at != '.' && length < NAME_SIZE / 3; at++) {
        bool is_lower = *at >= 'a' && *at <= 'z';
        if (is_lower || (*at >= '0' && *at <= '9'))
            name[length++] = starts_word && is_lower ? (char)(*at - 'a' + 'A') : *at;
        starts_word = *at == '_';
    }
    name[length] = '\0';
}

/* The last "stat=hp,60" whose name is `name` with its comma; 0 if there is none. */
static int read_stat(const FlareSection *section, const char *name)
{
    int amount = 0;
    ARRAY_EACH (const FlareEntry, entry, &section->entries) {
        if (text_equal(entry->key, "stat") && text_starts_with(entry->value, name))
            flare_integers(entry->value + strlen(name), &amount, 1);
    }
    return CLAMP(amount, 0, 1000000);
}

static Prefab actor_of(const char *file, const FlareSection *section, PrefabKind kind)
{
    char name[NAME_SIZE];
    flare_name_of(file, name);
    Prefab prefab = prefab_default(name, kind);
    const char *animations = flare_value(section, "animations");
    const char *title = flare_value(section, "name");
    prefab.actor.code = animations ? flare_cast_code(animations) : -1;
    text_set(prefab.actor.name, sizeof prefab.actor.name, title ? title : "");
    return prefab;
}

static void add_monster(const char *file, const FlareSection *section, FlareMonsters *monsters)
{
    FlareMonster monster = {.prefab = actor_of(file, section, PREFAB_MONSTER)};
    const char *categories = flare_value(section, "categories");
    const char *level = flare_value(section, "level");
    if (monster.prefab.actor.code < 0 || !categories || !level || !flare_integers(level, &monster.level, 1))
        return;

    int melee = read_stat(section, "dmg_melee_min,");
    int blow = melee > 0 ? melee : read_stat(section, "dmg_ment_min,");
    int cooldown = flare_duration_ms(flare_value(section, "cooldown"));
    PrefabActor *actor = &monster.prefab.actor;
    actor->health = 1 + (int)((float)read_stat(section, "hp,") * HEALTH_FACTOR);
    actor->damage = 1 + (int)((float)blow * DAMAGE_FACTOR);
    actor->cooldown_ms = cooldown > 0 ? cooldown : PREFAB_UNSET;
    monster.categories = text_format(",%s,", categories);
    array_push(monsters, monster);
}

static bool read_monsters_in(const FlareMods *mods, const char *mod, FlareMonsters *monsters, Error *error)
{
    char *folder = path_join(mod, "enemies");
    FsNames names = {0};
    bool ok = !fs_is_folder(folder) || fs_list(folder, &names, error);
    for (size_t i = 0; ok && i < names.count; i++) {
        if (!text_ends_with_nocase(names.items[i], ".txt"))
            continue;
        char *file = path_join("enemies", names.items[i]);
        FlareText text;
        ok = flare_text_load(mods, file, &text, error);
        if (ok) {
            add_monster(file, &text.items[0], monsters);
            flare_text_free(&text);
        }
        free(file);
    }
    fs_names_free(&names);
    free(folder);
    return ok;
}

bool flare_monsters_read(const FlareMods *mods, FlareMonsters *monsters, Error *error)
{
    ARRAY_EACH (char *, mod, &mods->folders) {
        if (!read_monsters_in(mods, *mod, monsters, error))
            return false;
    }
    return true;
}

void flare_monsters_free(FlareMonsters *monsters)
{
    ARRAY_EACH (FlareMonster, monster, monsters)
        free(monster->categories);
    array_free(monsters);
}

FlareMonster *flare_monsters_pick(const FlareMonsters *monsters, const FlareSection *enemy, Random *random)
{
    const char *category = flare_value(enemy, "category");
    const char *level = flare_value(enemy, "level");
    if (!category)
        return NULL;
    int levels[2] = {0, INT32_MAX};
    if (level && flare_integers(level, levels, 2) == 1)
        levels[1] = levels[0];

    char *wanted = text_format(",%s,", category);
    FlareMonster *picked = NULL;
    int candidates = 0;
    ARRAY_EACH (FlareMonster, monster, monsters) {
        bool fits =
            monster->level >= levels[0] && monster->level <= levels[1] && strstr(monster->categories, wanted);
        if (fits && random_below(random, ++candidates) == 0)
            picked = monster;
    }
    free(wanted);
    return picked;
}

bool flare_npc_read(const FlareMods *mods, const char *file, Prefab *prefab, Error *error)
{
    FlareText text;
    if (!flare_text_load(mods, file, &text, error))
        return false;
    *prefab = actor_of(file, &text.items[0], PREFAB_NPC);
    ARRAY_EACH (const FlareSection, section, &text) {
        ARRAY_EACH (const FlareEntry, entry, &section->entries) {
            bool is_speech = text_equal(entry->key, "him") || text_equal(entry->key, "her");
            size_t length = strlen(entry->value);
            if (is_speech && length > 0 && length <= PREFAB_LINE_SIZE_LIMIT &&
                prefab->actor.lines.count < NPC_LINES)
                array_push(&prefab->actor.lines, text_copy(entry->value));
        }
    }
    flare_text_free(&text);
    return true;
}
