/*
 * The disk cache as files: CACHE/store-1/<server>/<key>.bytes, both names being hashes, so that nothing a
 * server says becomes a path. Only files that are named in just this way are counted or ever deleted.
 */
#pragma once

#include "base/fs.h"

typedef struct CacheName {
    char text[48];
} CacheName;

/* A lasting file is small, says what the others are, and is never evicted. */
CacheName cache_name(const char *key, bool lasting);
/* The folder for one server's files, which the caller frees. */
char *cache_server_folder(const char *cache, const char *server) ALLOCATES;

typedef struct CacheFile {
    char *path;
    uint64_t size;
    int64_t used_ms; /* since 1970 */
    bool lasting;
} CacheFile;

typedef ARRAY(CacheFile) CacheFiles;

/* The files of all servers beside and in `server_folder`, least recently used first. */
CacheFiles cache_scan(const char *server_folder);
void cache_files_free(CacheFiles *files);

typedef ARRAY(CacheName) CacheNames;

/* Removes one server's files, other than those named. Sorts `kept`. */
void cache_keep_only(const char *server_folder, CacheNames *kept);
