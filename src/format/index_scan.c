/* Brings an index up to date with the folders of its tree. */
#include "base/fs.h"
#include "base/path.h"
#include "base/utf16.h"
#include "format/index.h"
#include "format/scene.h"

static void fill_blank(char *field, size_t size, const char *text)
{
    if (!field[0])
        text_set(field, size, text);
}

/* The first to claim a name keeps it. */
static void add_scene(Index *index, const char *name, const char *file)
{
    if (!index_name_is_valid(name) || text_equal(name, SCENE_NONE) || index_find_scene(index, name) ||
        index->scenes.count == INDEX_SCENE_LIMIT)
        return;
    IndexScene scene = {0};
    text_set(scene.name, sizeof scene.name, name);
    text_set(scene.file, sizeof scene.file, file);
    array_push(&index->scenes, scene);
}

/* A file of one scene gives it its own name. So does a broken file, which is reported where it is used. */
static void find_scenes_in(const char *folder, const char *file, Index *found)
{
    char *path = path_join(folder, file);
    char *stem = path_stem(file);
    SceneFile contents;
    if (!scene_file_load(path, &contents, NULL) || contents.scenes.count == 1)
        add_scene(found, stem, file);
    for (size_t i = 0; contents.scenes.count > 1 && i < contents.scenes.count; i++) {
        char *name = scene_short_name(&contents.scenes.items[i]);
        add_scene(found, name[0] ? name : stem, file);
        free(name);
    }
    scene_file_free(&contents);
    free(stem);
    free(path);
}

static bool find_scenes(const char *folder, Index *found, Error *error)
{
    char *scene_folder = path_join(folder, "Scene");
    FsNames names = {0};
    bool ok = !fs_is_folder(scene_folder) || fs_walk(scene_folder, &names, error);
    for (size_t i = 0; i < COUNT_OF(scene_extensions); i++) {
        ARRAY_EACH (char *, name, &names) {
            char *file = path_join("Scene", *name);
            if (text_ends_with_nocase(file, scene_extensions[i]) && path_is_safe(file) &&
                strlen(file) < TREE_PATH_SIZE)
                find_scenes_in(folder, file, found);
            free(file);
        }
    }
    fs_names_free(&names);
    free(scene_folder);
    return ok;
}

static bool has_file(const char *folder, const char *file)
{
    char *path = path_join(folder, file);
    bool found = fs_is_file(path);
    free(path);
    return found;
}

static bool lists_file(const Index *index, const char *file)
{
    ARRAY_EACH (const IndexScene, scene, &index->scenes) {
        if (text_equal(scene->file, file))
            return true;
    }
    return false;
}

static size_t scenes_in_file(const Index *found, const char *file)
{
    size_t count = 0;
    ARRAY_EACH (const IndexScene, scene, &found->scenes)
        count += text_equal(scene->file, file);
    return count;
}

static void merge_scenes(const char *folder, const Index *found, Index *index)
{
    for (size_t i = index->scenes.count; i-- > 0;) {
        IndexScene *scene = &index->scenes.items[i];
        const IndexScene *present = index_find_scene(found, scene->name);
        bool file_is_there = scene->file[0] && has_file(folder, scene->file);
        bool left_its_file = !present && scenes_in_file(found, scene->file) > 1;
        if (present && !file_is_there)
            text_set(scene->file, sizeof scene->file, present->file);
        /* One that has a title or music stays even so, for the check of the tree to point out. */
        else if ((!file_is_there || left_its_file) && !scene->title[0] && !scene->music[0])
            array_remove(&index->scenes, i);
    }
    ARRAY_EACH (const IndexScene, scene, &found->scenes) {
        bool renamed_by_maker = lists_file(index, scene->file) && scenes_in_file(found, scene->file) == 1;
        if (!renamed_by_maker)
            add_scene(index, scene->name, scene->file);
    }
}

bool index_scan(const char *folder, Index *index, Error *error)
{
    Tree tree = tree_of_folder(folder);
    Index found = {0};
    bool ok = index_load(&tree, index, error) && find_scenes(folder, &found, error);
    if (ok)
        merge_scenes(folder, &found, index);
    index_free(&found);

    for (int kind = 0; ok && kind < KIND_COUNT; kind++) {
        char *codes_folder = path_join(folder, sprite_kind_name((SpriteKind)kind));
        index->codes[kind].count = 0;
        codes_add_folders(&index->codes[kind], codes_folder);
        free(codes_folder);
    }
    if (!ok)
        index_free(index);
    return ok;
}

static void apply_defaults(Index *index, const Index *defaults)
{
    fill_blank(index->start, sizeof index->start, defaults->start);
    if (!index->has_player_code) {
        index->has_player_code = defaults->has_player_code;
        index->player_code = defaults->player_code;
    }
    ARRAY_EACH (IndexScene, scene, &index->scenes) {
        const IndexScene *given = index_find_scene(defaults, scene->name);
        if (given) {
            fill_blank(scene->title, sizeof scene->title, given->title);
            fill_blank(scene->music, sizeof scene->music, given->music);
        }
    }
}

/* The reader drops comments, so they are lifted from the text. In a legacy encoding only ASCII is safe. */
static void copy_comments(Buffer *old_file, Buffer *out)
{
    Buffer converted = {0};
    Span bytes = buffer_span(old_file);
    const char *text =
        buffer_text(utf16_is_likely(bytes) && utf16_to_utf8(bytes, &converted) ? &converted : old_file);
    for (const char *start = strstr(text, "<!--"); start; start = strstr(text, "<!--")) {
        const char *end = strstr(start + strlen("<!--"), "--");
        if (!end || end[2] != '>')
            break;
        text = end + strlen("-->");
        char *comment = text_from_span((Span){(const uint8_t *)start, (size_t)(text - start)});
        if (!text_is_utf8(span_of_text(comment)))
            text_make_printable(comment);
        buffer_printf(out, "%s\n", comment);
        free(comment);
    }
    buffer_free(&converted);
}

static bool save(const char *folder, const Index *index, Error *error)
{
    char *path = path_join(folder, INDEX_FILE);
    Buffer old_file = {0};
    Buffer new_file = {0};
    Index old = {0};
    bool existed = fs_is_file(path);
    bool ok = !existed || (fs_read(path, INDEX_LIMIT, &old_file, error) &&
                           index_parse(buffer_span(&old_file), &old, error));
    if (ok && !(existed && index_equal(&old, index))) {
        copy_comments(&old_file, &new_file);
        index_write(index, &new_file);
        ok = fs_write(path, buffer_span(&new_file), 0, error);
    }
    index_free(&old);
    buffer_free(&old_file);
    buffer_free(&new_file);
    free(path);
    return ok;
}

bool index_update(const char *folder, const Index *defaults, Error *error)
{
    Index index;
    if (!index_scan(folder, &index, error))
        return false;
    if (defaults)
        apply_defaults(&index, defaults);
    bool ok = save(folder, &index, error);
    index_free(&index);
    return ok;
}
