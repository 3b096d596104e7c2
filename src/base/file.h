/* An open file, read and written at offsets. Several threads may read and write one at once. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct File File;

typedef enum FileMode {
    FILE_READ,
    FILE_UPDATE,         /* read and write; made if missing */
    FILE_CREATE,         /* read and write; must not exist yet */
    FILE_CREATE_PRIVATE, /* the same, for its owner's eyes only */
} FileMode;

/* Opens regular files only, so that a pipe in a tree cannot hang its reader. */
File *file_open(const char *path, FileMode mode, Error *error);
void file_close(File *file);

uint64_t file_size(const File *file);
/* All of the bytes, or an error. */
bool file_read(File *file, uint64_t offset, void *data, size_t size, Error *error);
bool file_write(File *file, uint64_t offset, Span bytes, Error *error);
bool file_sync(File *file, Error *error);

typedef enum FileLock { FILE_UNLOCKED, FILE_SHARED, FILE_EXCLUSIVE } FileLock;

/* An advisory lock that ends when the file is closed or the process dies. */
bool file_lock(File *file, FileLock lock, bool wait);
