/* Where `pack` puts a sprite. */
#pragma once

#include "base/file.h"
#include "format/sprite_info.h"

typedef struct Destination {
    char *folder; /* the sprite's own */
    char *tree;   /* NULL where the folder lies in none */
    int code;
    SpriteKind kind;
    File *turn; /* keeps the user's other runs waiting, so that no two choose one code; may be NULL */
} Destination;

/*
 * `path` is the sprite's own folder if it ends in a code or holds a sprite. Any other is a tree, or its
 * Sprite/, in which the sprite gets the code after the highest. Neither need exist yet. The caller frees
 * `destination` even after a failure.
 */
bool destination_choose(const char *path, SpriteKind kind, Destination *destination, Error *error);
void destination_free(Destination *destination);

/* Whether the folder has an Info.xml or a Body.zip already. */
bool destination_is_taken(const Destination *destination);
