/* Prefab/<name>.xml: what an object of that name is. Lengths are in pixels. Errors do not name the file. */
#pragma once

#include "format/index.h"

enum {
    PREFAB_FILE_LIMIT = 256 * 1024,
    PREFAB_SIDE_LIMIT = 4096,  /* of a picture, a portal or a footprint */
    PREFAB_ASSUMED_SIDE = 512, /* of a picture whose size is not given */
    PREFAB_BLOCK_LIMIT = 64,
    PREFAB_LINE_LIMIT = 256,
    PREFAB_LINE_SIZE_LIMIT = 500, /* bytes */
    FRACTAL_DEPTH_LIMIT = 7,
    PREFAB_UNSET = -1,
};

typedef enum PrefabKind {
    PREFAB_PICTURE,
    PREFAB_NPC,
    PREFAB_MONSTER,
    PREFAB_PORTAL,
    PREFAB_START,
    PREFAB_FRACTAL,
    PREFAB_OBSTACLE, /* nothing to see: only blocks */
} PrefabKind;

typedef enum FootprintShape { FOOTPRINT_BOX, FOOTPRINT_ELLIPSE, FOOTPRINT_DIAMOND } FootprintShape;

/* A patch of ground, which is stretched and turned with its object. */
typedef struct Footprint {
    FootprintShape shape;
    Vec2 center; /* from the object's position */
    Vec2 size;
} Footprint;

typedef struct PrefabPicture {
    char file[TREE_PATH_SIZE]; /* empty for none */
    int width, height;         /* 0 where not given. They only tell when it is in view */
    bool has_anchor;           /* use prefab_anchor */
    Vec2 anchor;
    bool flat; /* lies on the ground, below everything that stands */
} PrefabPicture;

typedef struct PrefabActor {
    int code;
    char name[128];      /* empty for the sprite's own */
    ARRAY(char *) lines; /* what an NPC says, in turn */

    /* A monster's. Each is PREFAB_UNSET where the game's rules decide. */
    int health, damage, range, cooldown_ms, respawn_ms;
    int aggression; /* how near a player may come before it attacks; at 0 it only fights back */
    int wander;     /* how far it strays from its place */
    int spell;      /* the code of the magic that it casts, in place of blows */
} PrefabActor;

typedef struct PrefabPortal {
    char scene[NAME_SIZE];
    char arrival[NAME_SIZE]; /* a start point of that scene; empty for its main one */
    char label[128];         /* may be empty */
    Footprint area;
} PrefabPortal;

typedef struct PrefabFractal {
    int max_depth; /* the root is at depth 0 */
    float child_scale, spawn_probability;
    float max_twist;          /* degrees */
    float max_rotation_speed; /* degrees a second */
    float size;               /* of the root */
    int seed;
} PrefabFractal;

typedef struct Prefab {
    char name[NAME_SIZE];
    PrefabKind kind;
    PrefabPicture picture; /* a portal or a start point may have one too */
    PrefabActor actor;
    PrefabPortal portal;
    char start[NAME_SIZE]; /* the name of a start point; empty for the scene's main one */
    PrefabFractal fractal;
    ARRAY(Footprint) blocks;
} Prefab;

/* With every default, to be filled in. It owns its arrays and its lines. */
Prefab prefab_default(const char *name, PrefabKind kind);
/* On failure there is nothing to free. */
bool prefab_parse(Span bytes, const char *name, Prefab *prefab, Error *error);
/* Reads Prefab/<name>.xml. Errors name the file. */
TreeResult prefab_load(const Tree *tree, const char *name, Prefab *prefab, Error *error);
void prefab_write(const Prefab *prefab, Buffer *out);
void prefab_free(Prefab *prefab);

/* "Prefab/Oak.xml", which the caller frees. */
char *prefab_path(const char *name) ALLOCATES;
/* How much of an object's name is its prefab's: 3 for "Oak", "Oak (2)" and "Oak(Clone)". */
size_t prefab_name_length(const char *object_name);

/*
 * The point of a picture of that size that stands on the object's position. Unless it is given, that is the
 * middle of the bottom edge, or the centre of a flat picture.
 */
Vec2 prefab_anchor(const PrefabPicture *picture, int width, int height);
/* A box around all that it can show, from the object's position. Empty for actors, which move. */
Rect prefab_bounds(const Prefab *prefab);

/* `point` is from the object's position, before stretching and turning. */
bool footprint_contains(const Footprint *footprint, Vec2 point);
