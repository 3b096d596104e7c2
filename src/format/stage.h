/*
 * One scene, loaded: its objects with their prefabs, its map, and where one can walk. A stage never changes,
 * so any number of threads may read it. Everything that it points to lives as long as it does.
 */
#pragma once

#include "base/crypto.h"
#include "format/map.h"
#include "format/prefab.h"

enum {
    STAGE_PREFAB_LIMIT = 10000, /* names in one scene, known or not */
    STAGE_ACTOR_LIMIT = 100000,
    STAGE_PORTAL_LIMIT = 10000,
    STAGE_SCALE_LIMIT = 1000,
};

typedef struct StageObject {
    const Prefab *prefab;
    Vec2 position; /* whole pixels */
    Vec2 scale;    /* negative mirrors */
    float turn;    /* degrees clockwise, 0 to 360, applied after the scale */
    int facing;    /* a compass point */
    Rect bounds;   /* in the world, around all that it shows */
} StageObject;

typedef ARRAY(const StageObject *) StageObjects;

typedef struct Stage {
    char name[2 * NAME_SIZE];   /* what stage_load takes to load it again */
    char title[128];            /* the name, where the index gives none */
    char music[TREE_PATH_SIZE]; /* may be empty */

    const Map *map; /* NULL on endless flat ground */
    WalkGrid walk;  /* with what the objects block. Without a map it is endless, and may have no cells */

    ARRAY(StageObject) objects;           /* in the scene's order */
    StageObjects actors, portals, starts; /* actors are NPCs and monsters */
    ARRAY(Prefab *) prefabs;
    ARRAY(char *) unknown; /* names that have no prefab, once each, for the caller to report */

    /* Of what the rules depend on: the walk grid, actors, portals and start points. Art does not count. */
    Digest digest;
} Stage;

/*
 * Blocks. `name` is a scene of the index, a file in Scene/ without its extension, "file/scene" for one of
 * several in a file that the index does not list, or SCENE_NONE; NULL or "" is the tree's start scene.
 * Errors name file, place and cause. The caller holds one reference.
 */
const Stage *stage_load(const Tree *tree, const char *name, Error *error);
/* The same for a name that is not blank, by an index that the caller has read. */
const Stage *stage_load_listed(const Tree *tree, const Index *index, const char *name, Error *error);
/* The scene SCENE_NONE, with no tree. */
const Stage *stage_create_empty(void);
/* From any thread. Both take NULL. */
const Stage *stage_retain(const Stage *stage);
void stage_release(const Stage *stage);

/*
 * Replaces the contents of `found` with the pictures, portals and fractals whose bounds meet `area`, at a
 * cost that depends only on what is near it. They come in no order; by address, they are in the scene's.
 */
void stage_find(const Stage *stage, Rect area, StageObjects *found);

/* The portal whose area holds the point, or NULL. */
const StageObject *stage_portal_at(const Stage *stage, Vec2 point);

/* The start point of that name, "" for the main one, or NULL. */
const StageObject *stage_find_start(const Stage *stage, const char *name);

typedef struct StageStart {
    Vec2 position;
    int facing;
} StageStart;

/*
 * Where one arrives, on open ground: the start point of that name, else the main one, else the first, else
 * the middle of the map or the origin. `arrival` may be NULL.
 */
StageStart stage_start(const Stage *stage, const char *arrival);
