#include "art/places.h"
#include "art/sounds.h"
#include "audio/audio.h"
#include "base/fs.h"
#include "base/path.h"
#include "base/text.h"
#include "format/rules.h"
#include "format/stage.h"
#include "shipped.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"
#include "world/path.h"

enum { ASSETS_SIZE_LIMIT = 5000000 };

static const Stage *load_stage(const char *name)
{
    Error error;
    Tree tree = tree_of_folder(STARTER);
    const Stage *stage = stage_load(&tree, name, &error);
    assert_ok(stage, error);
    return stage;
}

static Buffer read_file(const char *path, size_t limit)
{
    Error error;
    Buffer bytes = {0};
    Tree tree = tree_of_folder(STARTER);
    assert_ok(tree_read(&tree, path, limit, &bytes, &error) == TREE_FOUND, error);
    return bytes;
}

TEST(all_of_it_fits_in_five_megabytes)
{
    Error error;
    FsNames names = {0};
    assert_ok(fs_walk(ASSETS, &names, &error), error);
    uint64_t total = 0;
    ARRAY_EACH (char *, name, &names) {
        char *path = path_join(ASSETS, *name);
        total += fs_info(path).size;
        free(path);
    }
    fs_names_free(&names);
    assert_in_range(total, 1, ASSETS_SIZE_LIMIT);
}

TEST(the_starter_tree_and_the_placeholders_check_clean)
{
    static const char *const paths[] = {STARTER, ASSETS "/Model/Sprite/0", ASSETS "/Model/Sprite/1",
                                        ASSETS "/Model/Magic/0"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        assert_contains(process_run_ok(ARGS(THRONG_BIN "/throng-res", "check", paths[i])).output,
                        "0 errors, 0 warnings");
}

static void assert_all_reachable(const Stage *stage, const StageObjects *objects)
{
    PathFinder *finder = path_finder_create();
    Route route = {0};
    Vec2 start = stage_start(stage, NULL).position;
    ARRAY_EACH (const StageObject *, object, objects) {
        if (path_find(finder, &stage->walk, start, (*object)->position, PATH_FULL_EFFORT, &route) !=
            PATH_FOUND)
            fail_msg("%s: no way to the %s at %g, %g", stage->name, (*object)->prefab->name,
                     (*object)->position.x, (*object)->position.y);
    }
    route_free(&route);
    path_finder_destroy(finder);
}

TEST(one_can_walk_to_everyone_and_to_every_gate)
{
    for (int i = 0; i < PLACE_COUNT; i++) {
        const Stage *stage = load_stage(places[i].name);
        assert_int_equal(stage->unknown.count, 0);
        assert_true(stage->actors.count > 0);
        assert_all_reachable(stage, &stage->actors);
        assert_all_reachable(stage, &stage->portals);
        assert_all_reachable(stage, &stage->starts);
        stage_release(stage);
    }
}

TEST(each_gate_sets_one_down_beside_the_way_back)
{
    for (int i = 0; i < PLACE_COUNT; i++) {
        const Stage *here = load_stage(places[i].name);
        assert_int_equal(here->portals.count, 1);
        const PrefabPortal *gate = &here->portals.items[0]->prefab->portal;
        const Stage *there = load_stage(gate->scene);
        const StageObject *back = there->portals.items[0];
        assert_string_not_equal(there->name, here->name);
        assert_string_equal(back->prefab->portal.scene, here->name);

        Vec2 arrival = stage_start(there, gate->arrival).position;
        assert_true(vec2_distance(arrival, back->position) < 100);
        assert_null(stage_portal_at(there, arrival));
        stage_release(there);
        stage_release(here);
    }
}

TEST(players_start_among_villagers_who_speak)
{
    const Stage *stage = load_stage(NULL);
    assert_string_equal(stage->name, VILLAGE_NAME);
    ARRAY_EACH (const StageObject *, actor, &stage->actors) {
        assert_int_equal((*actor)->prefab->kind, PREFAB_NPC);
        assert_true((*actor)->prefab->actor.lines.count > 0);
    }
    stage_release(stage);
}

TEST(the_hotbar_has_a_spell_of_every_kind)
{
    Error error;
    Rules rules;
    Tree tree = tree_of_folder(STARTER);
    assert_ok(rules_load(&tree, &rules, &error), error);
    bool has_place[MAGIC_FLYING + 1] = {0};
    bool has_fractal = false;
    for (int slot = 0; slot < rules.spell_count; slot++) {
        char *path = text_format("Magic/%d/Info.xml", rules.hotbar[slot].magic);
        Buffer xml = read_file(path, SPRITE_INFO_LIMIT);
        SpriteInfo info;
        assert_ok(sprite_info_parse(buffer_span(&xml), KIND_MAGIC, &info, &error), error);
        *(info.prefab[0] ? &has_fractal : &has_place[info.place]) = true;
        buffer_free(&xml);
        free(path);
    }
    rules_free(&rules);
    assert_true(has_place[MAGIC_AT_TARGET] && has_place[MAGIC_AT_CASTER] && has_place[MAGIC_FLYING] &&
                has_fractal);
}

TEST(the_mixer_takes_the_music_and_every_sound)
{
    Error error;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    Audio *audio = audio_create();
    audio_open_device(audio);
    assert_true(audio_has_device(audio));
    Buffer music = read_file(SOUNDS_MUSIC, AUDIO_MUSIC_LIMIT);
    assert_ok(audio_play_music(audio, &music, &error), error);

    FsNames names = {0};
    assert_ok(fs_list(STARTER "/Sound", &names, &error), error);
    assert_true(names.count > 0);
    ARRAY_EACH (char *, name, &names) {
        char *path = path_join("Sound", *name);
        Buffer wav = read_file(path, AUDIO_EFFECT_LIMIT);
        Effect *effect = effect_decode(buffer_span(&wav), &error);
        assert_ok(effect, error);
        assert_true(effect_cost(effect) > wav.size);
        effect_free(effect);
        buffer_free(&wav);
        free(path);
    }
    fs_names_free(&names);
    audio_destroy(audio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_of_it_fits_in_five_megabytes),
        scratch_test(the_starter_tree_and_the_placeholders_check_clean),
        cmocka_unit_test(one_can_walk_to_everyone_and_to_every_gate),
        cmocka_unit_test(each_gate_sets_one_down_beside_the_way_back),
        cmocka_unit_test(players_start_among_villagers_who_speak),
        cmocka_unit_test(the_hotbar_has_a_spell_of_every_kind),
        cmocka_unit_test(the_mixer_takes_the_music_and_every_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
