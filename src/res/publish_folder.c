#include "res/publish_folder.h"

#include "base/fs.h"
#include "base/path.h"
#include "base/text.h"
#include "format/release_table.h"

typedef ARRAY(ObjectPath) ObjectPaths;

static bool read_object(const char *folder, const ReleaseObject *object, bool is_pack, Buffer *bytes)
{
    char *path = path_join(folder, release_object_path(object, is_pack).text);
    bool ok = fs_read(path, object->size, bytes, NULL);
    free(path);
    return ok;
}

static bool read_page(const char *folder, const ReleaseObject *object, Manifest *manifest)
{
    Buffer page = {0};
    bool ok = read_object(folder, object, false, &page);
    Digest digest = digest_of(buffer_span(&page));
    ok = ok && digest_equal(&digest, &object->digest) &&
         manifest_read_page(manifest, buffer_span(&page), NULL);
    buffer_free(&page);
    return ok;
}

static void read_manifest(const char *folder, FolderRelease *found)
{
    bool ok = true;
    ARRAY_EACH (const ReleaseObject, object, &found->release.pages)
        ok = ok && read_page(folder, object, &found->manifest);
    if (!ok)
        manifest_free(&found->manifest);
}

bool publish_folder_read(const char *folder, FolderRelease *found, Error *error)
{
    *found = (FolderRelease){0};
    char *path = path_join(folder, RELEASE_FILE);
    Buffer text = {0};
    found->exists = fs_info(path).kind != FS_NONE;
    bool ok =
        !found->exists ||
        (fs_read(path, RELEASE_FILE_LIMIT, &text, error) &&
         (release_parse(buffer_span(&text), &found->release, error) || error_prefix(error, "%s", path)));
    read_manifest(folder, found);
    buffer_free(&text);
    free(path);
    return ok;
}

void folder_release_free(FolderRelease *found)
{
    release_free(&found->release);
    manifest_free(&found->manifest);
}

static bool has_object(const char *folder, const ReleaseObject *object, bool is_pack, Span bytes)
{
    Buffer found = {0};
    bool has = read_object(folder, object, is_pack, &found) && span_equal(buffer_span(&found), bytes);
    buffer_free(&found);
    return has;
}

bool publish_folder_put(const char *folder, const ReleaseObject *object, bool is_pack, Span bytes,
                        uint64_t *written, Error *error)
{
    if (has_object(folder, object, is_pack, bytes))
        return true;
    char *path = path_join(folder, release_object_path(object, is_pack).text);
    bool ok = fs_write(path, bytes, 0, error);
    *written += bytes.size;
    free(path);
    return ok;
}

bool publish_folder_find_pack(const char *folder, const ManifestEntry *entry, ReleaseObject *pack)
{
    Buffer bytes = {0};
    PackTable table;
    bool found = entry->is_sprite && read_object(folder, &entry->object, false, &bytes) &&
                 pack_table_parse(buffer_span(&bytes), &table, NULL);
    if (found) {
        *pack = table.pack;
        pack_table_free(&table);
    }
    buffer_free(&bytes);
    return found;
}

static void list_used(const char *folder, const Release *release, const Manifest *manifest, ObjectPaths *used)
{
    ARRAY_EACH (const ReleaseObject, page, &release->pages)
        array_push(used, release_object_path(page, false));
    ARRAY_EACH (const ManifestEntry, entry, manifest) {
        ReleaseObject pack;
        array_push(used, release_object_path(&entry->object, false));
        if (publish_folder_find_pack(folder, entry, &pack))
            array_push(used, release_object_path(&pack, true));
    }
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(a, b);
}

static bool is_object_path(const char *path)
{
    ReleaseObject object = {0};
    char *stem = path_stem(path);
    bool is_object = digest_from_text(stem, &object.digest) &&
                     text_equal(release_object_path(&object, text_ends_with_nocase(path, ".zip")).text, path);
    free(stem);
    return is_object;
}

size_t publish_folder_prune(const char *folder, const Release *release, const Manifest *manifest,
                            const FolderRelease *previous)
{
    ObjectPaths used = {0};
    list_used(folder, release, manifest, &used);
    if (previous)
        list_used(folder, &previous->release, &previous->manifest, &used);
    array_sort(&used, compare_paths);

    FsNames paths = {0};
    size_t removed = 0;
    fs_walk(folder, &paths, NULL);
    for (size_t i = 0; used.count > 0 && i < paths.count; i++) {
        char *path = path_join(folder, paths.items[i]);
        if (is_object_path(paths.items[i]) &&
            !bsearch(paths.items[i], used.items, used.count, sizeof(ObjectPath), compare_paths))
            removed += fs_remove(path, NULL);
        free(path);
    }
    fs_names_free(&paths);
    array_free(&used);
    return removed;
}
