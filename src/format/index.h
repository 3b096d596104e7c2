/* Index.xml: what a tree holds, for hosts that list no folders. A tree needs none. */
#pragma once

#include "format/codes.h"
#include "format/sprite_info.h"
#include "format/tree.h"

#define INDEX_FILE "Index.xml"
/* Endless flat ground with nothing in it. Every tree has it. */
#define SCENE_NONE "none"

enum {
    INDEX_LIMIT = 8 << 20,
    INDEX_SCENE_LIMIT = 10000,
    NAME_SIZE = 96,       /* holds the name of a scene, a prefab or an arrival point, with its NUL */
    TREE_PATH_SIZE = 256, /* holds a path in the tree */
};

typedef struct IndexScene {
    char name[NAME_SIZE];
    char file[TREE_PATH_SIZE]; /* may be empty: Scene/<name>.xml, .json or .txt */
    char title[128];           /* may be empty */
    char music[TREE_PATH_SIZE];
} IndexScene;

/* All zeroes is an empty index. */
typedef struct Index {
    char start[NAME_SIZE]; /* use index_start_scene */
    bool has_player_code;
    int player_code;
    ARRAY(IndexScene) scenes;
    Codes codes[KIND_COUNT];
} Index;

/* On failure, these two leave `index` empty. */
bool index_parse(Span bytes, Index *index, Error *error);
/* A tree without an index gives an empty one. Errors name the file. */
bool index_load(const Tree *tree, Index *index, Error *error);
void index_write(const Index *index, Buffer *out);
void index_free(Index *index);
bool index_equal(const Index *a, const Index *b);

/* NULL where it is not listed. */
const IndexScene *index_find_scene(const Index *index, const char *name);
/* The scene that is marked as the start, else the first, else SCENE_NONE. */
const char *index_start_scene(const Index *index);

/* Whether a scene or a prefab can be called this: it fits, and is safe as one part of a path. */
bool index_name_is_valid(const char *name);

/* The index as index_update would leave it. Writes nothing. */
bool index_scan(const char *folder, Index *index, Error *error);
/*
 * Makes the codes and scenes in a folder's index those that the folder holds. What the maker wrote stays: the
 * start, the player's code, titles, music, order and comments. `defaults`, which may be NULL, fills in what
 * is blank. The file is written only if its meaning changes, and never if it cannot be read.
 */
bool index_update(const char *folder, const Index *defaults, Error *error);
