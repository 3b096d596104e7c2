/* The folder of a sprite or a spell on disk, read as the client reads it. For one thread at a time. */
#pragma once

#include "base/file.h"
#include "format/pack.h"
#include "format/sprite_info.h"
#include "image/image.h"

typedef struct SpriteFolder {
    char *path;
    SpriteInfo info;
    Pack *pack; /* NULL where the frames are loose */
    File *zip;
    Buffer png;
} SpriteFolder;

/* Errors of these two do not name the file, which is Info.xml for the first and Body.zip for the second. */
bool sprite_folder_open(SpriteFolder *folder, const char *path, SpriteKind kind, Error *error);
bool sprite_folder_open_pack(SpriteFolder *folder, Error *error);
/* Also after a failure to open. */
void sprite_folder_close(SpriteFolder *folder);

bool sprite_folder_has(const SpriteFolder *folder, FrameId id);
bool sprite_folder_decode(SpriteFolder *folder, FrameId id, Image *image, Error *error);

/* What a folder holds, going by the name of the one above it, else by its Info.xml. */
SpriteKind sprite_folder_kind(const char *path);
/* The tree that `path` is TREE/Sprite/<code> or TREE/Magic/<code> of, or NULL. The caller frees it. */
char *sprite_folder_tree(const char *path);

/* Both go by the names in the folder, in any letter case. At most one of them holds. */
bool folder_is_tree(const char *path);
bool folder_is_sprite(const char *path);
