/* The people and the monsters of Flare's maps, as prefabs. */
#pragma once

#include "base/random.h"
#include "res/flare_text.h"
#include "res/ground_batch.h"

typedef struct FlareMonster {
    Prefab prefab;
    char *categories; /* ",goblin,dungeon," */
    int level;
    bool written;
} FlareMonster;

/* Release with flare_monsters_free, whatever the outcome of reading. */
typedef ARRAY(FlareMonster) FlareMonsters;

/* Those whose art is imported. */
bool flare_monsters_read(const FlareMods *mods, FlareMonsters *monsters, Error *error);
void flare_monsters_free(FlareMonsters *monsters);
/* One that an [enemy] section may stand for, or NULL. */
FlareMonster *flare_monsters_pick(const FlareMonsters *monsters, const FlareSection *enemy, Random *random);

/* Fills in a prefab from a file such as "npcs/udana.txt". Its code is -1 where its art is not imported. */
bool flare_npc_read(const FlareMods *mods, const char *file, Prefab *prefab, Error *error);

/* "GoblinCamp" for "maps/goblin_camp.txt". */
void flare_name_of(const char *file, char name[NAME_SIZE]);
