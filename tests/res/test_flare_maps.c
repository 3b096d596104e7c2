/* The maps of the installed Flare, imported once, are a world that can be played through. */
#include "base/fs.h"
#include "base/text.h"
#include "imported.h"
#include "res/flare_map.h"
#include "support/check.h"
#include "support/scratch.h"

typedef struct Campaign {
    Index index;
    ARRAY(const Stage *) stages;
} Campaign;

static int import(void **state)
{
    scratch_setup(state);
    Campaign *campaign = *state = NEW(Campaign);
    FlareMods mods;
    Error error;
    Tree tree = tree_of_folder(scratch_path("tree"));
    assert_ok(flare_mods_open(FLARE_MODS_FOLDER, &mods, &error), error);
    assert_ok(flare_import_maps(&mods, scratch_path("tree"), &error), error);
    assert_ok(index_load(&tree, &campaign->index, &error), error);
    ARRAY_EACH (const IndexScene, scene, &campaign->index.scenes)
        array_push(&campaign->stages, imported_stage(scene->name));
    flare_mods_free(&mods);
    return 0;
}

static int release(void **state)
{
    Campaign *campaign = *state;
    ARRAY_EACH (const Stage *, stage, &campaign->stages)
        stage_release(*stage);
    array_free(&campaign->stages);
    index_free(&campaign->index);
    free(campaign);
    return 0;
}

static size_t number_of(const Campaign *campaign, const char *name)
{
    const IndexScene *scene = index_find_scene(&campaign->index, name);
    assert_non_null(scene);
    return (size_t)(scene - campaign->index.scenes.items);
}

static size_t count_of_kind(const Stage *stage, PrefabKind kind)
{
    size_t count = 0;
    ARRAY_EACH (const StageObject, object, &stage->objects)
        count += object->prefab->kind == kind;
    return count;
}

TEST(the_town_has_people_and_the_other_maps_monsters)
{
    const Campaign *campaign = *state;
    assert_true(campaign->stages.count >= 4);
    for (size_t i = 0; i < campaign->stages.count; i++) {
        const Stage *stage = campaign->stages.items[i];
        bool is_town = text_equal(stage->name, index_start_scene(&campaign->index));
        assert_int_equal(count_of_kind(stage, PREFAB_MONSTER) == 0, is_town);
        assert_true(!is_town || count_of_kind(stage, PREFAB_NPC) >= 3);
        assert_true(count_of_kind(stage, PREFAB_PICTURE) > 100);
        assert_int_equal(stage->unknown.count, 0);
        assert_in_range(100 * walk_grid_open_share(&stage->walk), 5, 60);
        assert_true(fs_is_file(scratch_path("tree/%s", stage->music)));
    }
}

TEST(every_map_can_be_reached_from_the_town_and_leads_back)
{
    const Campaign *campaign = *state;
    bool *reached = NEW_ARRAY(bool, campaign->stages.count);
    reached[number_of(campaign, index_start_scene(&campaign->index))] = true;
    for (size_t turn = 0; turn < campaign->stages.count * campaign->stages.count; turn++) {
        size_t from = turn % campaign->stages.count;
        const Stage *stage = campaign->stages.items[from];
        for (size_t i = 0; reached[from] && i < stage->portals.count; i++) {
            const PrefabPortal *portal = &stage->portals.items[i]->prefab->portal;
            size_t to = number_of(campaign, portal->scene);
            reached[to] = true;
            /* A scene has such a start point for each of its portals. */
            assert_non_null(stage_find_start(campaign->stages.items[to], portal->arrival));
        }
    }
    assert_null(memchr(reached, false, campaign->stages.count));
    free(reached);
}

/* A grid in which the cells that one can walk to from the start are the blocked ones. */
static WalkGrid flood(const WalkGrid *walk, Vec2 start)
{
    WalkGrid wet = walk_grid_create(walk->origin, walk->cell_size, walk->columns, walk->rows);
    ARRAY(Rect) pending = {0};
    array_push(&pending, (Rect){.x = walk_grid_column(walk, start.x), .y = walk_grid_row(walk, start.y)});
    while (pending.count > 0) {
        Rect at = pending.items[--pending.count];
        if (!walk_grid_cell_is_open(walk, at.x, at.y) || !walk_grid_cell_is_open(&wet, at.x, at.y))
            continue;
        walk_grid_set(&wet, at.x, at.y, true);
        for (int step = -1; step <= 1; step += 2) {
            array_push(&pending, (Rect){.x = at.x + step, .y = at.y});
            array_push(&pending, (Rect){.x = at.x, .y = at.y + step});
        }
    }
    array_free(&pending);
    return wet;
}

TEST(portals_starts_and_monsters_can_be_walked_to)
{
    const Campaign *campaign = *state;
    ARRAY_EACH (const Stage *, each, &campaign->stages) {
        const Stage *stage = *each;
        WalkGrid wet = flood(&stage->walk, stage_start(stage, NULL).position);
        ARRAY_EACH (const StageObject, object, &stage->objects) {
            PrefabKind kind = object->prefab->kind;
            if ((kind == PREFAB_PORTAL || kind == PREFAB_START || kind == PREFAB_MONSTER) &&
                walk_grid_is_open(&wet, object->position))
                fail_msg("nobody gets to %s in %s", object->prefab->name, stage->name);
            if (kind == PREFAB_START)
                assert_null(stage_portal_at(stage, object->position));
        }
        walk_grid_free(&wet);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_town_has_people_and_the_other_maps_monsters),
        cmocka_unit_test(every_map_can_be_reached_from_the_town_and_leads_back),
        cmocka_unit_test(portals_starts_and_monsters_can_be_walked_to),
    };
    return cmocka_run_group_tests(tests, import, release);
}
