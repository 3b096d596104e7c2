#include "res/ground_batch.h"

#include "base/crypto.h"
#include "base/fs.h"
#include "base/path.h"
#include "res/output.h"

#include <stdio.h>

struct Batch {
    const char *tree;
    char *folder;
    bool force, made_tree;
    FsNames retired;
};

Batch *batch_open(const char *tree, bool force, Error *error)
{
    uint32_t unique;
    crypto_random(&unique, sizeof unique);
    Batch *batch = NEW(Batch);
    *batch = (Batch){.tree = tree,
                     .folder = text_format("%s/.import-%08x", tree, unique),
                     .force = force,
                     .made_tree = !fs_is_folder(tree)};
    if (fs_make_folders(batch->folder, error))
        return batch;
    batch_close(batch);
    return NULL;
}

void batch_close(Batch *batch)
{
    if (!batch)
        return;
    fs_remove_tree(batch->folder, NULL);
    if (batch->made_tree && fs_is_folder(batch->tree))
        fs_remove(batch->tree, NULL); /* which leaves it unless it is empty */
    fs_names_free(&batch->retired);
    free(batch->folder);
    free(batch);
}

const char *batch_tree(const Batch *batch)
{
    return batch->tree;
}

void batch_retire(Batch *batch, const char *path)
{
    array_push(&batch->retired, text_copy(path));
}

static bool have_same_bytes(const char *path_a, const char *path_b)
{
    Buffer a = {0};
    Buffer b = {0};
    bool same = fs_read(path_a, SCENE_FILE_LIMIT, &a, NULL) && fs_read(path_b, a.size, &b, NULL) &&
                span_equal(buffer_span(&a), buffer_span(&b));
    buffer_free(&a);
    buffer_free(&b);
    return same;
}

typedef bool Step(const char *staged, const char *target, Error *error);

static bool refuse_to_replace(const char *staged, const char *target, Error *error)
{
    return fs_info(target).kind == FS_NONE || have_same_bytes(staged, target) ||
           error_set(error, "%s already exists, and the import would change it: --force allows that", target);
}

static bool remove_unless_replaced(const char *staged, const char *target, Error *error)
{
    return fs_is_file(staged) || fs_remove(target, error);
}

static bool move_in(const char *staged, const char *target, Error *error)
{
    char *folder = path_folder(target);
    bool moved = fs_make_folders(folder, error) && fs_rename(staged, target, error);
    free(folder);
    return moved;
}

static bool apply(const Batch *batch, const FsNames *paths, Step *step, Error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < paths->count; i++) {
        char *staged = path_join(batch->folder, paths->items[i]);
        char *target = path_join(batch->tree, paths->items[i]);
        ok = step(staged, target, error);
        free(staged);
        free(target);
    }
    return ok;
}

bool batch_commit(Batch *batch, const Index *defaults, Error *error)
{
    Tree tree = tree_of_folder(batch->tree);
    Index index;
    if (!index_load(&tree, &index, error))
        return false;
    index_free(&index);

    /* In the order of their names, maps and prefabs arrive before the scenes that use them. */
    FsNames paths = {0};
    bool ok = fs_walk(batch->folder, &paths, error) &&
              (batch->force ? apply(batch, &batch->retired, remove_unless_replaced, error)
                            : apply(batch, &paths, refuse_to_replace, error)) &&
              apply(batch, &paths, move_in, error) && index_update(batch->tree, defaults, error);
    fs_names_free(&paths);
    return ok;
}

bool batch_put(Batch *batch, const char *path, Span bytes, Error *error)
{
    return output_write(batch->folder, path, bytes, error);
}

bool batch_put_prefab(Batch *batch, const Prefab *prefab, Error *error)
{
    Buffer xml = {0};
    prefab_write(prefab, &xml);
    char *path = prefab_path(prefab->name);
    bool ok = batch_put(batch, path, buffer_span(&xml), error);
    free(path);
    buffer_free(&xml);
    return ok;
}

bool batch_put_prop(Batch *batch, const char *name, const Image *image, Vec2 anchor, bool flat, Error *error)
{
    Rect visible = image_visible_bounds(image);
    if (rect_is_empty(visible))
        visible = (Rect){0, 0, 1, 1};
    if (MAX_OF(image->width, image->height) > PREFAB_SIDE_LIMIT)
        return error_set(error, "the picture of %s is more than %d pixels a side", name, PREFAB_SIDE_LIMIT);

    Prefab prefab = prefab_default(name, PREFAB_PICTURE);
    prefab.picture = (PrefabPicture){.width = visible.width,
                                     .height = visible.height,
                                     .has_anchor = true,
                                     .anchor = vec2_sub(anchor, (Vec2){(float)visible.x, (float)visible.y}),
                                     .flat = flat};
    snprintf(prefab.picture.file, sizeof prefab.picture.file, "Prefab/%s.png", name);

    Image trimmed = image_crop(image, visible);
    Buffer png = {0};
    image_encode_png(&trimmed, &png);
    bool ok = batch_put(batch, prefab.picture.file, buffer_span(&png), error) &&
              batch_put_prefab(batch, &prefab, error);
    buffer_free(&png);
    image_free(&trimmed);
    return ok;
}

bool batch_put_scene(Batch *batch, const SceneFile *file, SceneFormat format, Error *error)
{
    Buffer bytes = {0};
    char *path = text_format("Scene/%s%s", file->scenes.items[0].name, scene_extensions[format]);
    bool ok =
        scene_file_write(file, format, &bytes, error) && batch_put(batch, path, buffer_span(&bytes), error);
    free(path);
    buffer_free(&bytes);
    return ok;
}
