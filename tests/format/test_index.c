#include "base/fs.h"
#include "base/random.h"
#include "base/text.h"
#include "format/index.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdio.h>

#define ONE_SCENE "<gameObjects><scenes name='Assets/Whatever.unity'/></gameObjects>"
#define TWO_SCENES \
    "<gameObjects><scenes name='Assets/Cave.unity'/><scenes name='Assets/Keep.unity'/></gameObjects>"

static const char *updated(const Index *defaults)
{
    Error error;
    assert_ok(index_update(scratch_path("tree"), defaults, &error), error);
    return scratch_read_text("tree/Index.xml");
}

TEST(the_start_is_the_marked_scene_else_the_first_else_none)
{
    static const char *const cases[][2] = {
        {"<Index Start='B'><Scene Name='A'/><Scene Name='B'/></Index>", "B"},
        {"<index><scene name='A'/><scene name='B'/></index>", "A"},
        {"<Index/>", SCENE_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Index index;
        assert_true(index_parse(span_of_text(cases[i][0]), &index, NULL));
        assert_string_equal(index_start_scene(&index), cases[i][1]);
        index_free(&index);
    }
}

TEST(faults_give_line_and_cause)
{
    static const char *const cases[][2] = {
        {"<Index>\n<Scene/></Index>", "line 2: Scene needs a Name"},
        {"<Index><Scene Name='../x'/></Index>", "cannot be called"},
        {"<Index><Scene Name='none'/></Index>", "cannot be called"},
        {"<Index><Scene Name='A'/><Scene Name='A'/></Index>", "listed twice"},
        {"<Index><Scene Name='A' Music='/etc/passwd'/></Index>", "not a path inside the tree"},
        {"<Index Sprites='1,x'/>", "Sprites"},
        {"<Index Version='9'/>", "newer Throng"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Index index;
        Error error;
        assert_false(index_parse(span_of_text(cases[i][0]), &index, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

TEST(an_update_lists_what_the_folders_hold)
{
    scratch_write_text("tree/Sprite/3/Info.xml", "");
    scratch_write_text("tree/Sprite/4/Info.xml", "");
    scratch_write_text("tree/Magic/0/Info.xml", "");
    scratch_write_text("tree/Scene/Town.xml", ONE_SCENE);
    scratch_write_text("tree/Scene/export.txt", TWO_SCENES);
    const char *text = updated(NULL);
    assert_contains(text, "Magic=\"0\"");
    assert_contains(text, "<Scene Name=\"Town\" File=\"Scene/Town.xml\"/>");
    assert_contains(text, "<Scene Name=\"Keep\" File=\"Scene/export.txt\"/>");

    assert_true(fs_remove(scratch_path("tree/Scene/export.txt"), NULL));
    assert_true(fs_remove_tree(scratch_path("tree/Sprite/3"), NULL));
    text = updated(NULL);
    assert_contains(text, "Sprites=\"4\"");
    assert_null(strstr(text, "Keep"));
}

TEST(an_update_keeps_what_the_maker_wrote)
{
    static const char mine[] = "<!-- mine -->\n<Index Start='Home' Player='4'>\n"
                               "  <Scene Name='Home' File='Scene/Town.xml' Title='Sweet home'/></Index>";
    scratch_write_text("tree/Index.xml", mine);
    scratch_write_text("tree/Scene/Town.xml", ONE_SCENE);
    assert_string_equal(updated(NULL), mine);

    IndexScene given = {.name = "Home", .title = "Theirs", .music = "Music/a.ogg"};
    const char *text = updated(&(Index){.start = "Other", .scenes = {&given, 1, 1}});
    assert_contains(text, "<!-- mine -->");
    assert_contains(text, "Start=\"Home\" Player=\"4\"");
    assert_contains(text, "Title=\"Sweet home\" Music=\"Music/a.ogg\"");
    assert_null(strstr(text, "Name=\"Town\""));
}

TEST(an_index_that_cannot_be_read_is_left_alone)
{
    scratch_write_text("tree/Index.xml", "<Index");
    Error error;
    assert_false(index_update(scratch_path("tree"), NULL, &error));
    assert_contains(error.text, "Index.xml: line 1");
    assert_string_equal(scratch_read_text("tree/Index.xml"), "<Index");
}

TEST(random_indexes_survive_being_written)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        Random random = {seed};
        Index index = {.has_player_code = seed % 2, .player_code = (int)(seed % 2 * seed)}, again;
        for (int i = random_below(&random, 60); i > 0; i--)
            codes_add(&index.codes[i % KIND_COUNT], random_below(&random, 50));
        for (int i = random_below(&random, 4); i > 0; i--) {
            IndexScene scene = {.title = "\"镇\" & <co>"};
            snprintf(scene.name, sizeof scene.name, "Scene %d", i);
            array_push(&index.scenes, scene);
        }
        Buffer bytes = {0};
        Error error;
        index_write(&index, &bytes);
        assert_ok(index_parse(buffer_span(&bytes), &again, &error), error);
        assert_true(index_equal(&index, &again));
        assert_int_equal(again.codes[KIND_MAGIC].count, index.codes[KIND_MAGIC].count);
        assert_int_equal(again.scenes.count, index.scenes.count);
        index_free(&index);
        index_free(&again);
        buffer_free(&bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_start_is_the_marked_scene_else_the_first_else_none),
        scratch_test(faults_give_line_and_cause),
        scratch_test(an_update_lists_what_the_folders_hold),
        scratch_test(an_update_keeps_what_the_maker_wrote),
        scratch_test(an_index_that_cannot_be_read_is_left_alone),
        scratch_test(random_indexes_survive_being_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
