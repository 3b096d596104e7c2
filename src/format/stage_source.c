#include "format/stage_source.h"

#include "base/path.h"
#include "format/map.h"

#include <stdio.h>

/* Leaves the name of the file in `entry`. */
static TreeResult read_unlisted(const Tree *tree, const char *stem, IndexScene *entry, Buffer *bytes,
                                Error *error)
{
    TreeResult result = TREE_MISSING;
    for (size_t i = 0; result == TREE_MISSING && i < COUNT_OF(scene_extensions); i++) {
        snprintf(entry->file, sizeof entry->file, "Scene/%s%s", stem, scene_extensions[i]);
        result = tree_read(tree, entry->file, SCENE_FILE_LIMIT, bytes, error);
    }
    if (result == TREE_MISSING)
        error_write(error,
                    "there is no scene \"%s\" (no Scene/%s.xml, .json or .txt, and no other file for it "
                    "in " INDEX_FILE ")",
                    entry->name, stem);
    return result;
}

static bool fail_with_choices(const StageSource *source, Error *error)
{
    Buffer names = {0};
    for (size_t i = 0; i < source->file.scenes.count && names.size < 200; i++) {
        char *name = scene_short_name(&source->file.scenes.items[i]);
        buffer_printf(&names, "%s\"%s\"", i == 0 ? "" : ", ", name);
        free(name);
    }
    error_write(error, "no scene in it is called \"%s\"; it has %s", source->entry.name,
                names.size > 0 ? buffer_text(&names) : "none");
    buffer_free(&names);
    return false;
}

/* A lone scene, or one with no name, goes by whatever its file is called. */
static bool pick_scene(StageSource *source, bool by_name_only, Error *error)
{
    const SceneFile *file = &source->file;
    source->scene = scene_file_find(file, source->entry.name);
    if (!source->scene && !by_name_only)
        source->scene = file->scenes.count == 1 ? &file->scenes.items[0] : scene_file_find(file, "");
    return source->scene || fail_with_choices(source, error);
}

bool stage_source_load(const Tree *tree, const Index *index, const char *name, StageSource *source,
                       Error *error)
{
    *source = (StageSource){0};
    const char *short_name = path_name(name);
    bool names_file = short_name != name;
    char *stem = names_file ? path_folder(name) : text_copy(name);
    bool ok = (index_name_is_valid(short_name) && index_name_is_valid(stem)) ||
              error_set(error, "\"%.100s\" cannot be the name of a scene", name);

    const IndexScene *listed = index_find_scene(index, name);
    if (listed)
        source->entry = *listed;
    IndexScene *entry = &source->entry;
    text_set(entry->name, sizeof entry->name, short_name);

    Buffer bytes = {0};
    if (ok) {
        tree_expect(tree, map_path(entry->name).text, MAP_FILE_LIMIT);
        ok = (entry->file[0] ? tree_read(tree, entry->file, SCENE_FILE_LIMIT, &bytes, error)
                             : read_unlisted(tree, stem, entry, &bytes, error)) == TREE_FOUND;
    }
    if (ok && !(scene_file_parse(buffer_span(&bytes), &source->file, error) &&
                pick_scene(source, names_file, error)))
        ok = error_prefix(error, "%s", entry->file);
    buffer_free(&bytes);
    free(stem);
    return ok;
}
