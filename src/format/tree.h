/*
 * A resource tree as something to read files from, so that one loader serves the world server and the tools
 * (a folder) and the client (the download queue). Reading blocks.
 */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef enum TreeResult { TREE_FOUND, TREE_MISSING, TREE_FAILED } TreeResult;

typedef struct Tree {
    /* Replaces the contents of `bytes`. Anything but TREE_FOUND sets an error that names the file. */
    TreeResult (*read)(void *context, const char *path, size_t limit, Buffer *bytes, Error *error);
    /* Says that `path` will be read soon, so that downloads overlap. May be NULL. */
    void (*expect)(void *context, const char *path, size_t limit);
    void *context;
} Tree;

/* `folder` must outlive the tree. Any number of threads may read it. */
Tree tree_of_folder(const char *folder);

/* Both refuse a path that leaves the tree. */
TreeResult tree_read(const Tree *tree, const char *path, size_t limit, Buffer *bytes, Error *error);
void tree_expect(const Tree *tree, const char *path, size_t limit);
