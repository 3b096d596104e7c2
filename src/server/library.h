/*
 * What a world has read of its tree, and which files each piece came from, so that a piece is read again only
 * when one of them changes. Everything here blocks, and one thread at a time may use a library.
 */
#pragma once

#include "format/rules.h"
#include "format/stage.h"
#include "world/need.h"

typedef enum PieceKind { PIECE_RULES, PIECE_START, PIECE_STAGE, PIECE_SPRITE } PieceKind;

/* A file that breaks or goes away leaves its piece as it last was, but for `error`. */
typedef struct Piece {
    PieceKind kind;
    char scene[SCENE_NAME_SIZE]; /* that a stage was asked for by, or where players start */
    SpriteKind sprite_kind;
    int code; /* of a sprite, or that players start in */

    bool has_value;
    Rules rules;
    const Stage *stage;
    SpriteInfo sprite;
    Error error; /* empty unless the last reading failed. It names files from the tree's root */
} Piece;

typedef ARRAY(const Piece *) Pieces;

typedef struct Library Library;

Library *library_create(const char *folder);
void library_destroy(Library *library);

/* Pieces are valid until library_forget_unused. The rules and the start are never forgotten. */
const Piece *library_rules(Library *library);
const Piece *library_start(Library *library);
const Piece *library_answer(Library *library, const Need *need);

/* Reads the pieces whose files have changed, and appends them. Logs those that are broken. */
void library_reread(Library *library, Pieces *changed);
/* Forgets the stages and sprites that were not asked for since the last call. */
void library_forget_unused(Library *library);
