/* Game.xml: the numbers that make a game. Lengths are in pixels and times in milliseconds. */
#pragma once

#include "format/codes.h"
#include "format/tree.h"

#define RULES_FILE "Game.xml"

enum {
    RULES_FILE_LIMIT = 256 * 1024,
    RULES_HEALTH_LIMIT = 1000000000, /* also of damage and healing */
    RULES_RANGE_LIMIT = 10000,
    RULES_TIME_LIMIT = 24 * 60 * 60 * 1000,
    RULES_SHORTEST_RESPAWN_MS = 500, /* so that a death and its end are never news at once */
    HOTBAR_SLOTS = 10,
    SPELL_NAME_SIZE = 64,
};

/* What players and monsters have in common. */
typedef struct FighterRules {
    int health;
    int damage, range, cooldown_ms; /* of a blow */
    int respawn_ms;
    float regeneration; /* percent of full health a second, while out of combat */
} FighterRules;

typedef struct MonsterRules {
    FighterRules fighter;
    int aggression; /* how near a player may come before it attacks; at 0 it only fights back */
    int wander;     /* how far from its place it strolls */
    int leash;      /* how far beyond that it gives up a chase */
} MonsterRules;

typedef struct Spell {
    int magic;                  /* a code under Magic/ */
    char name[SPELL_NAME_SIZE]; /* empty for the magic's own */
    int damage;
    int heal; /* the caster */
    int range, cooldown_ms;
    int radius; /* of the area that it hurts; at 0 it hurts one target */
} Spell;

typedef struct Rules {
    FighterRules player;
    MonsterRules monster; /* where a prefab does not say */
    bool players_fight;   /* each other */
    float damage_spread;  /* percent by which damage varies either way */
    int view_range, chat_range, talk_range;

    Spell hotbar[HOTBAR_SLOTS];
    int spell_count;

    Codes wearable; /* empty for any code */
} Rules;

/* A Rules owns its `wearable`: release any that these functions fill in with rules_free. */
Rules rules_default(void);
Rules rules_copy(const Rules *rules);
void rules_free(Rules *rules);

/* On failure, these two give the defaults. Errors of the first do not name the file. */
bool rules_parse(Span bytes, Rules *rules, Error *error);
/* A tree without the file gives the defaults. */
bool rules_load(const Tree *tree, Rules *rules, Error *error);
void rules_write(const Rules *rules, Buffer *out);

/* With every default, to be filled in. */
Spell rules_default_spell(int magic);
bool rules_allow_code(const Rules *rules, int code);
