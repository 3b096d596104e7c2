#include "format/stage_check.h"

#include "base/fs.h"
#include "base/path.h"
#include "format/scene.h"
#include "format/stage.h"

#include <stdarg.h>
#include <stdio.h>

/* A start point that a scene has. */
typedef struct Arrival {
    char scene[NAME_SIZE], name[NAME_SIZE];
} Arrival;

typedef struct Check {
    const char *folder;
    Tree tree;
    const StageChecker *checker;
    Index index; /* as it should be */
    ARRAY(Arrival) arrivals;
    FsNames broken_scenes;
    FsNames reported; /* the errors of readers, which come up again in each scene that uses the file */
} Check;

PRINTF_LIKE(4, 5)
static void report(const Check *check, bool is_error, const char *path, const char *format, ...)
{
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    check->checker->fault(check->checker->context, is_error, path, cause.text);
}

static bool names_contain(const FsNames *names, const char *name)
{
    ARRAY_EACH (char *, each, names) {
        if (text_equal(*each, name))
            return true;
    }
    return false;
}

/* A reader's error starts with its file, unless it is about none; then it is charged to `path`. */
static void report_error(Check *check, const char *path, Error *error)
{
    if (names_contain(&check->reported, error->text))
        return;
    array_push(&check->reported, text_copy(error->text));
    char *colon = strstr(error->text, ": ");
    if (!colon) {
        report(check, true, path, "%s", error->text);
        return;
    }
    *colon = '\0';
    char *inside = path_join(check->folder, "");
    size_t skip = text_starts_with(error->text, inside) ? strlen(inside) : 0;
    report(check, true, error->text + skip, "%s", colon + 2);
    free(inside);
}

static void name_file(const Check *check, StageFile file)
{
    check->checker->file(check->checker->context, &file);
}

static FsNames list_folder(Check *check, const char *name)
{
    FsNames names = {0};
    Error error;
    char *folder = path_join(check->folder, name);
    if (fs_is_folder(folder) && !fs_list(folder, &names, &error))
        report_error(check, name, &error);
    free(folder);
    return names;
}

static void check_footing(const Check *check, const Stage *stage, const char *file,
                          const StageObjects *objects)
{
    for (size_t i = 0; i < objects->count; i++) {
        const StageObject *object = objects->items[i];
        Vec2 place = object->position;
        /* An NPC may stand in a stall, and a portal needs only its edge on open ground. */
        float reach =
            object->prefab->kind == PREFAB_PORTAL ? vec2_length(object->prefab->portal.area.size) / 2 : 0;
        if (object->prefab->kind != PREFAB_NPC && !walk_grid_find_open(&stage->walk, &place, reach))
            report(check, false, file, "%s at pixel %.0f, %.0f is on blocked ground", object->prefab->name,
                   place.x, place.y);
    }
}

static void check_scene(Check *check, const IndexScene *entry)
{
    const char *file = entry->file[0] ? entry->file : INDEX_FILE;
    if (entry->music[0])
        name_file(check, (StageFile){.kind = STAGE_FILE_MUSIC, .path = entry->music, .named_by = INDEX_FILE});
    Error error;
    const Stage *stage = stage_load_listed(&check->tree, &check->index, entry->name, &error);
    if (!stage) {
        array_push(&check->broken_scenes, text_copy(entry->name));
        report_error(check, file, &error);
        return;
    }
    ARRAY_EACH (char *, name, &stage->unknown)
        report(check, false, file, "\"%s\" in scene %s has no Prefab/%s.xml and is passed over", *name,
               entry->name, *name);
    for (size_t i = 0; i < stage->starts.count; i++) {
        Arrival arrival = {0};
        text_set(arrival.scene, sizeof arrival.scene, entry->name);
        text_set(arrival.name, sizeof arrival.name, stage->starts.items[i]->prefab->start);
        array_push(&check->arrivals, arrival);
    }
    check_footing(check, stage, file, &stage->starts);
    check_footing(check, stage, file, &stage->actors);
    check_footing(check, stage, file, &stage->portals);
    stage_release(stage);
}

/* Whether a name that the index does not list still loads, as "none" and "file/scene" do. */
static bool loads_unlisted(const Check *check, const char *scene)
{
    const Stage *stage = stage_load_listed(&check->tree, &check->index, scene, NULL);
    stage_release(stage);
    return stage != NULL;
}

static void check_portal(const Check *check, const char *path, const PrefabPortal *portal)
{
    if (!index_find_scene(&check->index, portal->scene)) {
        if (!loads_unlisted(check, portal->scene))
            report(check, true, path, "the portal leads to the scene \"%s\", which the tree lacks",
                   portal->scene);
        return;
    }
    if (!portal->arrival[0] || names_contain(&check->broken_scenes, portal->scene))
        return;
    ARRAY_EACH (const Arrival, arrival, &check->arrivals) {
        if (text_equal(arrival->scene, portal->scene) && text_equal(arrival->name, portal->arrival))
            return;
    }
    report(check, true, path, "the portal leads to the start point \"%s\", which the scene %s lacks",
           portal->arrival, portal->scene);
}

static void check_code(const Check *check, const char *path, SpriteKind kind, int code)
{
    if (!codes_contain(&check->index.codes[kind], code))
        report(check, true, path, "it names %s/%d, which the tree lacks", sprite_kind_name(kind), code);
}

static void check_prefab(Check *check, const char *name)
{
    char *path = prefab_path(name);
    Prefab prefab;
    Error error;
    if (prefab_load(&check->tree, name, &prefab, &error) != TREE_FOUND) {
        report_error(check, path, &error);
        free(path);
        return;
    }
    const PrefabPicture *picture = &prefab.picture;
    if (picture->file[0]) {
        int side_limit = picture->width > 0 && picture->height > 0 ? PREFAB_SIDE_LIMIT : PREFAB_ASSUMED_SIDE;
        name_file(check, (StageFile){STAGE_FILE_PICTURE, picture->file, path, picture->width, picture->height,
                                     side_limit});
    }
    if (prefab.kind == PREFAB_PORTAL)
        check_portal(check, path, &prefab.portal);
    if (prefab.kind == PREFAB_NPC || prefab.kind == PREFAB_MONSTER)
        check_code(check, path, KIND_SPRITE, prefab.actor.code);
    if (prefab.actor.spell != PREFAB_UNSET)
        check_code(check, path, KIND_MAGIC, prefab.actor.spell);
    prefab_free(&prefab);
    free(path);
}

static void check_prefabs(Check *check)
{
    FsNames files = list_folder(check, "Prefab");
    ARRAY_EACH (char *, file, &files) {
        if (**file == '.' || !text_ends_with_nocase(*file, ".xml"))
            continue;
        char *name = path_stem(*file);
        char *path = path_join("Prefab", *file);
        if (!text_equal(*file + strlen(name), ".xml"))
            report(check, true, path, "its extension must be .xml, in lower case");
        else if (!index_name_is_valid(name) || prefab_name_length(name) != strlen(name))
            report(check, false, path, "no object's name can lead to this prefab");
        else
            check_prefab(check, name);
        free(path);
        free(name);
    }
    fs_names_free(&files);
}

static void name_map_pictures(const Check *check, const Map *map, const char *path)
{
    name_file(check, (StageFile){STAGE_FILE_PICTURE, map_preview_path(map).text, path, 0, 0,
                                 MAP_PREVIEW_SIDE_LIMIT});
    Rect slices = map_slices_in(map, map->area);
    for (int row = 0; row < slices.height; row++) {
        for (int column = 0; column < slices.width; column++) {
            Rect area = map_slice_area(map, column, row);
            if (!map_slice_is_void(map, column, row))
                name_file(check, (StageFile){STAGE_FILE_PICTURE, map_slice_path(map, column, row).text, path,
                                             area.width, area.height, MAP_SLICE_SIZE_LIMIT});
        }
    }
}

static void check_map(Check *check, const char *name)
{
    MapPath path = map_path(name);
    Map map;
    Error error;
    if (map_load(&check->tree, name, &map, &error) != TREE_FOUND) {
        report_error(check, path.text, &error);
        return;
    }
    WalkGrid grid;
    if (map_load_grid(&check->tree, &map, &grid, &error))
        walk_grid_free(&grid);
    else
        report_error(check, path.text, &error);
    if (!index_find_scene(&check->index, name))
        report(check, false, path.text, "no scene is called \"%s\", so this map is never shown", name);
    name_map_pictures(check, &map, path.text);
    map_free(&map);
}

static void check_maps(Check *check)
{
    FsNames names = list_folder(check, "Map");
    ARRAY_EACH (char *, name, &names) {
        char *folder = text_format("%s/Map/%s", check->folder, *name);
        if (index_name_is_valid(*name) && fs_is_folder(folder))
            check_map(check, *name);
        free(folder);
    }
    fs_names_free(&names);
}

static void check_index(const Check *check)
{
    const Index *index = &check->index;
    char *path = path_join(check->folder, INDEX_FILE);
    Index written;
    if (index_load(&check->tree, &written, NULL) && !index_equal(&written, index) &&
        (fs_is_file(path) || index->scenes.count > 0))
        report(check, false, INDEX_FILE, "it does not list what the tree holds: run \"throng-res index\"");
    index_free(&written);
    free(path);

    if (index->start[0] && !index_find_scene(index, index->start) && !loads_unlisted(check, index->start))
        report(check, true, INDEX_FILE, "Start is the scene \"%s\", which the tree lacks", index->start);
    if (index->has_player_code)
        check_code(check, INDEX_FILE, KIND_SPRITE, index->player_code);
}

void stage_check_tree(const char *folder, const StageChecker *checker)
{
    Check check = {.folder = folder, .tree = tree_of_folder(folder), .checker = checker};
    Error error;
    if (index_scan(folder, &check.index, &error)) {
        check_index(&check);
        ARRAY_EACH (const IndexScene, scene, &check.index.scenes)
            check_scene(&check, scene);
        check_prefabs(&check);
        check_maps(&check);
    } else {
        report_error(&check, INDEX_FILE, &error);
    }
    index_free(&check.index);
    array_free(&check.arrivals);
    fs_names_free(&check.broken_scenes);
    fs_names_free(&check.reported);
}
