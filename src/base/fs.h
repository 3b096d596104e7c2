/* Files and folders. Errors name the path. Everything here may block, so keep it off the render thread. */
#pragma once

#include "base/array.h"
#include "base/bytes.h"
#include "base/error.h"

typedef enum FsKind { FS_NONE, FS_FILE, FS_FOLDER, FS_OTHER } FsKind;

typedef struct FsInfo {
    FsKind kind; /* of what a link points to */
    bool is_link;
    uint64_t size;
    uint64_t size_on_disk; /* less than `size` for a file with holes */
    int64_t modified_ns;   /* since 1970 */
    uint64_t identity;     /* changes whenever the file is written or replaced */
} FsInfo;

FsInfo fs_info(const char *path);
bool fs_is_file(const char *path);
bool fs_is_folder(const char *path);
/* The absolute path with links resolved, which the caller frees, or NULL if nothing is there. */
char *fs_resolve(const char *path);

/* Replaces the contents of `bytes`. A file of more than `limit` bytes is refused unread. */
bool fs_read(const char *path, size_t limit, Buffer *bytes, Error *error);

typedef enum FsWriteFlags {
    FS_DURABLE = 1, /* survives a power cut, not only a kill */
    FS_PRIVATE = 2, /* only its owner can read it */
    FS_NEW = 4,     /* fails rather than replace a file */
} FsWriteFlags;

/* Makes the folders, then writes whole or not at all: a reader sees the old file or the new one. */
bool fs_write(const char *path, Span bytes, unsigned flags, Error *error);

bool fs_make_folders(const char *path, Error *error);
/* A new private folder in the system's temporary one. The caller frees the name. */
char *fs_make_temporary_folder(Error *error);
bool fs_rename(const char *from, const char *to, Error *error);
/* A file or an empty folder. One that is already gone is no error. */
bool fs_remove(const char *path, Error *error);
/* A folder with all that it holds. Links are removed, never followed. */
bool fs_remove_tree(const char *path, Error *error);
/* Sets the time of modification to now. */
void fs_touch(const char *path);

typedef ARRAY(char *) FsNames;

/* Appends a folder's entries, dotfiles included, sorted by their bytes. */
bool fs_list(const char *folder, FsNames *names, Error *error);
/* Appends the relative path of every file below `root`, sorted, passing over dotfiles and dot folders. */
bool fs_walk(const char *root, FsNames *paths, Error *error);
void fs_names_free(FsNames *names);
