#include "format/stage.h"

#include "format/stage_boxes.h"
#include "format/stage_cast.h"
#include "format/stage_place.h"

#include <stdatomic.h>

/* The stage comes first, so a pointer to it is a pointer to this. */
typedef struct SharedStage {
    Stage stage;
    atomic_int references;
    Map map;
    StageBoxes *boxes;
} SharedStage;

static SharedStage *create(const char *name)
{
    SharedStage *shared = NEW(SharedStage);
    atomic_init(&shared->references, 1);
    text_set(shared->stage.name, sizeof shared->stage.name, name);
    return shared;
}

const Stage *stage_retain(const Stage *stage)
{
    if (stage)
        atomic_fetch_add(&((SharedStage *)stage)->references, 1);
    return stage;
}

void stage_release(const Stage *stage)
{
    SharedStage *shared = (SharedStage *)stage;
    if (!shared || atomic_fetch_sub(&shared->references, 1) > 1)
        return;
    ARRAY_EACH (Prefab *, prefab, &stage->prefabs) {
        prefab_free(*prefab);
        free(*prefab);
    }
    ARRAY_EACH (char *, name, &stage->unknown)
        free(*name);
    free(stage->prefabs.items);
    free(stage->unknown.items);
    free(stage->objects.items);
    free(stage->actors.items);
    free(stage->portals.items);
    free(stage->starts.items);
    walk_grid_free(&shared->stage.walk);
    map_free(&shared->map);
    stage_boxes_destroy(shared->boxes);
    free(shared);
}

static bool sort_by_kind(Stage *stage, Error *error)
{
    ARRAY_EACH (const StageObject, object, &stage->objects) {
        PrefabKind kind = object->prefab->kind;
        if (kind == PREFAB_NPC || kind == PREFAB_MONSTER)
            array_push(&stage->actors, object);
        else if (kind == PREFAB_PORTAL)
            array_push(&stage->portals, object);
        else if (kind == PREFAB_START)
            array_push(&stage->starts, object);
    }
    if (stage->actors.count > STAGE_ACTOR_LIMIT)
        return error_set(error, "more than %d NPCs and monsters", STAGE_ACTOR_LIMIT);
    if (stage->portals.count > STAGE_PORTAL_LIMIT)
        return error_set(error, "more than %d portals", STAGE_PORTAL_LIMIT);
    return true;
}

static void put_number(Buffer *out, float number)
{
    buffer_put_le(out, (uint64_t)scene_hundredths(number), 8);
}

static void put_placements(Buffer *out, const StageObjects *objects)
{
    buffer_put_le(out, objects->count, 4);
    for (size_t i = 0; i < objects->count; i++) {
        const StageObject *object = objects->items[i];
        buffer_append(out, object->prefab->name, strlen(object->prefab->name) + 1);
        put_number(out, object->position.x);
        put_number(out, object->position.y);
        put_number(out, object->scale.x);
        put_number(out, object->scale.y);
        put_number(out, object->turn);
        buffer_put_le(out, (uint64_t)object->facing, 1);
    }
}

static Digest digest_rules(const Stage *stage)
{
    const WalkGrid *walk = &stage->walk;
    Buffer rules = {0};
    buffer_printf(&rules, "%.0f %.0f %d %d %d %d\n", walk->origin.x, walk->origin.y, walk->cell_size,
                  walk->columns, walk->rows, walk->endless);
    walk_grid_put_cells(walk, &rules);
    put_placements(&rules, &stage->actors);
    put_placements(&rules, &stage->portals);
    put_placements(&rules, &stage->starts);
    ARRAY_EACH (Prefab *, prefab, &stage->prefabs) {
        Prefab without_art = **prefab;
        without_art.picture.file[0] = '\0';
        PrefabKind kind = without_art.kind;
        if (kind != PREFAB_PICTURE && kind != PREFAB_FRACTAL && kind != PREFAB_OBSTACLE)
            prefab_write(&without_art, &rules);
    }
    Digest digest = digest_of(buffer_span(&rules));
    buffer_free(&rules);
    return digest;
}

/* Works out all that follows from the objects and the map. */
static bool finish(SharedStage *shared, Error *error)
{
    Stage *stage = &shared->stage;
    if (!sort_by_kind(stage, error) || !stage_block_ground(stage, error))
        return false;
    shared->boxes = stage_boxes_create(stage->objects.items, stage->objects.count);
    stage->digest = digest_rules(stage);
    return true;
}

const Stage *stage_create_empty(void)
{
    SharedStage *shared = create(SCENE_NONE);
    text_set(shared->stage.title, sizeof shared->stage.title, SCENE_NONE);
    finish(shared, NULL);
    return &shared->stage;
}

static bool fill(SharedStage *shared, const Tree *tree, const StageSource *source, Error *error)
{
    Stage *stage = &shared->stage;
    const IndexScene *entry = &source->entry;
    text_set(stage->title, sizeof stage->title, entry->title[0] ? entry->title : entry->name);
    text_set(stage->music, sizeof stage->music, entry->music);

    TreeResult result = map_load(tree, entry->name, &shared->map, error);
    if (result == TREE_FOUND)
        stage->map = &shared->map;
    if (stage->map && stage->map->cell_size > 0)
        tree_expect(tree, map_walk_path(entry->name).text, WALK_FILE_LIMIT);
    return result != TREE_FAILED && stage_cast(stage, tree, source, error) &&
           (!stage->map || map_load_grid(tree, stage->map, &stage->walk, error)) &&
           (finish(shared, error) || error_prefix(error, "%s", entry->file));
}

const Stage *stage_load_listed(const Tree *tree, const Index *index, const char *name, Error *error)
{
    if (text_equal(name, SCENE_NONE))
        return stage_create_empty();
    SharedStage *shared = create(name);
    StageSource source;
    bool ok = stage_source_load(tree, index, name, &source, error) && fill(shared, tree, &source, error);
    scene_file_free(&source.file);
    if (!ok)
        stage_release(&shared->stage);
    return ok ? &shared->stage : NULL;
}

const Stage *stage_load(const Tree *tree, const char *name, Error *error)
{
    Index index = {0};
    bool needs_index = !name || !text_equal(name, SCENE_NONE);
    if (needs_index && !index_load(tree, &index, error))
        return NULL;
    const Stage *stage =
        stage_load_listed(tree, &index, name && name[0] ? name : index_start_scene(&index), error);
    index_free(&index);
    return stage;
}

void stage_find(const Stage *stage, Rect area, StageObjects *found)
{
    found->count = 0;
    stage_boxes_find(((const SharedStage *)stage)->boxes, area, found);
}

const StageObject *stage_portal_at(const Stage *stage, Vec2 point)
{
    for (size_t i = 0; i < stage->portals.count; i++) {
        const StageObject *portal = stage->portals.items[i];
        Rect near = portal->bounds;
        if (point.x >= (float)near.x && point.x <= (float)(near.x + near.width) && point.y >= (float)near.y &&
            point.y <= (float)(near.y + near.height) &&
            stage_object_covers(portal, &portal->prefab->portal.area, point))
            return portal;
    }
    return NULL;
}

const StageObject *stage_find_start(const Stage *stage, const char *name)
{
    for (size_t i = 0; i < stage->starts.count; i++) {
        if (text_equal(stage->starts.items[i]->prefab->start, name))
            return stage->starts.items[i];
    }
    return NULL;
}

StageStart stage_start(const Stage *stage, const char *arrival)
{
    enum { SOUTH = COMPASS_POINTS / 2, SEARCH_CELLS = 1024 };
    const StageObject *point = arrival ? stage_find_start(stage, arrival) : NULL;
    if (!point)
        point = stage_find_start(stage, "");
    if (!point && stage->starts.count > 0)
        point = stage->starts.items[0];

    StageStart start = {.facing = SOUTH};
    if (point) {
        start = (StageStart){point->position, point->facing};
    } else if (stage->map) {
        Rect area = stage->map->area;
        start.position =
            (Vec2){(float)area.x + (float)area.width / 2, (float)area.y + (float)area.height / 2};
    }
    walk_grid_find_open(&stage->walk, &start.position, (float)(SEARCH_CELLS * stage->walk.cell_size));
    return start;
}
