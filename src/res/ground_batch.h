/*
 * The files of one import. They gather in a hidden folder of the tree and move into place only when all are
 * made, so an import that fails or is refused changes nothing.
 */
#pragma once

#include "format/prefab.h"
#include "format/scene.h"
#include "image/image.h"

typedef struct Batch Batch;

/* `tree` must outlive the batch. Without `force`, no file is replaced by a different one. */
Batch *batch_open(const char *tree, bool force, Error *error);
/* Moves the files in, then updates the index with `defaults`, which may be NULL. */
bool batch_commit(Batch *batch, const Index *defaults, Error *error);
/* Discards whatever has not been committed. Takes NULL. */
void batch_close(Batch *batch);

const char *batch_tree(const Batch *batch);
/* Has the commit delete a file of the tree, unless the batch replaces it. */
void batch_retire(Batch *batch, const char *path);

/* Paths are in the tree. This one may be called from any thread. */
bool batch_put(Batch *batch, const char *path, Span bytes, Error *error);
bool batch_put_prefab(Batch *batch, const Prefab *prefab, Error *error);
/* Prefab/<name>.png, less its clear edges, with the prefab that shows it. */
bool batch_put_prop(Batch *batch, const char *name, const Image *image, Vec2 anchor, bool flat, Error *error);
/* The file's first scene gives it its name. */
bool batch_put_scene(Batch *batch, const SceneFile *file, SceneFormat format, Error *error);
