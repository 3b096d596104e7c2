#include "res/publish_list.h"

#include "base/fs.h"
#include "base/path.h"
#include "base/text.h"
#include "format/index.h"
#include "format/stage_check.h"
#include "res/sprite_folder.h"

static void add_file(Manifest *manifest, const char *path)
{
    if (path_is_safe(path))
        array_push(manifest, (ManifestEntry){.path = text_copy(path)});
}

static void sort_without_repeats(Manifest *manifest)
{
    manifest_sort(manifest);
    size_t kept = 0;
    ARRAY_EACH (ManifestEntry, entry, manifest) {
        if (kept > 0 && text_equal(manifest->items[kept - 1].path, entry->path))
            free(entry->path);
        else
            manifest->items[kept++] = *entry;
    }
    manifest->count = kept;
}

static void list_sounds(const char *tree, const char *sprite, SpriteKind kind, Manifest *manifest)
{
    char *path = path_join(tree, sprite);
    SpriteFolder folder;
    if (sprite_folder_open(&folder, path, kind, NULL))
        for (SpriteState state = 0; state < STATE_COUNT; state++)
            add_file(manifest, folder.info.states[state].sound);
    sprite_folder_close(&folder);
    free(path);
}

static void list_sprites(const char *tree, SpriteKind kind, Manifest *manifest)
{
    char *folder = path_join(tree, sprite_kind_name(kind));
    Codes codes = {0};
    codes_add_folders(&codes, folder);
    ARRAY_EACH (const int, code, &codes) {
        char *path = text_format("%s/%d", sprite_kind_name(kind), *code);
        array_push(manifest, (ManifestEntry){.path = path, .is_sprite = true});
        list_sounds(tree, path, kind, manifest);
    }
    array_free(&codes);
    free(folder);
}

static void pass_over_fault(void *context, bool is_error, const char *path, const char *cause)
{
    (void)context, (void)is_error, (void)path, (void)cause; /* the check reports them */
}

static void add_named_file(void *manifest, const StageFile *file)
{
    add_file(manifest, file->path);
}

static void list_named_files(const char *folder, Manifest *manifest)
{
    stage_check_tree(folder, &(StageChecker){pass_over_fault, add_named_file, manifest});
    Tree tree = tree_of_folder(folder);
    Index index;
    if (!index_load(&tree, &index, NULL))
        return;
    ARRAY_EACH (const IndexScene, scene, &index.scenes)
        add_file(manifest, scene->file);
    index_free(&index);
}

bool publish_list_tree(const char *tree, Manifest *manifest, Error *error)
{
    FsNames paths = {0};
    bool ok = fs_walk(tree, &paths, error);
    ARRAY_EACH (char *, path, &paths)
        if (release_role(*path) == ROLE_RESOURCE)
            add_file(manifest, *path);
    fs_names_free(&paths);
    for (SpriteKind kind = 0; kind < KIND_COUNT; kind++)
        list_sprites(tree, kind, manifest);
    list_named_files(tree, manifest);
    sort_without_repeats(manifest);
    return ok;
}

static bool lies_in(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return text_starts_with(path, folder) && (path[length] == '\0' || path[length] == '/');
}

static bool pick_one(const Manifest *manifest, char *pick, bool *picked, Error *error)
{
    size_t length = strlen(pick);
    if (length > 0 && pick[length - 1] == '/')
        pick[length - 1] = '\0';
    char *folder = path_folder(pick);
    Codes codes = {0};
    codes_parse(path_name(pick), &codes, NULL);
    bool found = false;
    for (size_t i = 0; i < manifest->count; i++) {
        const ManifestEntry *entry = &manifest->items[i];
        int code;
        bool is_in_range = entry->is_sprite && lies_in(entry->path, folder) &&
                           sprite_code_parse(path_name(entry->path), &code) && codes_contain(&codes, code);
        if (is_in_range || lies_in(entry->path, pick) || text_equal(pick, "all"))
            found = picked[i] = true;
    }
    array_free(&codes);
    free(folder);
    return found || error_set(error, "'%s' names nothing in the release", pick);
}

bool publish_list_pick(const Manifest *manifest, const char *picks, bool *picked, Error *error)
{
    char *list = text_copy(picks);
    bool ok = true;
    for (char *pick = list, *comma; ok && pick; pick = comma ? comma + 1 : NULL) {
        comma = strchr(pick, ',');
        if (comma)
            *comma = '\0';
        ok = pick_one(manifest, text_trim(pick), picked, error);
    }
    free(list);
    return ok;
}
