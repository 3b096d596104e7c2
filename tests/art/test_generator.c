#include "art/cast.h"
#include "base/fs.h"
#include "base/path.h"
#include "base/text.h"
#include "shipped.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

static const char generator[] = THRONG_BIN "/throng-art";

static void draw(const char *folder, const char *only)
{
    process_run_ok(ARGS(generator, scratch_path("%s", folder), "--only", only));
}

static FsNames files_below(const char *folder)
{
    Error error;
    FsNames paths = {0};
    assert_ok(fs_walk(folder, &paths, &error), error);
    return paths;
}

/* Characters take most of the time, so one is drawn and the others are copied. test_cast poses them all. */
static void draw_starter_tree(void)
{
    static const char *const parts[] = {"Prefab", "Map",   "Scene",     "Magic",
                                        "Sound",  "Music", "Index.xml", "Game.xml"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        char *only = path_join("starter", parts[i]);
        draw("out", only);
        free(only);
    }
    for (int code = 0; code < ROLE_COUNT; code++) {
        char *folder = text_format("starter/Sprite/%d", code);
        char *shipped = path_join(ASSETS, folder);
        if (code == 0)
            draw("out", folder);
        else
            process_run_ok(ARGS("cp", "-r", shipped, scratch_path("out/%s", folder)));
        free(shipped);
        free(folder);
    }
}

static void assert_as_shipped(const char *name)
{
    char *shipped = path_join(STARTER, name);
    process_run_ok(ARGS("diff", "-r", scratch_path("out/starter/%s", name), shipped));
    free(shipped);
}

TEST(it_draws_a_tree_that_checks_clean_and_is_the_one_that_ships)
{
    draw_starter_tree();
    const char *tree = scratch_path("out/starter");
    assert_contains(process_run_ok(ARGS(THRONG_BIN "/throng-res", "check", tree)).output,
                    "0 errors, 0 warnings");

    FsNames drawn = files_below(tree);
    FsNames shipped = files_below(STARTER);
    assert_int_equal(drawn.count, shipped.count);
    for (size_t i = 0; i < drawn.count; i++)
        assert_string_equal(drawn.items[i], shipped.items[i]);
    fs_names_free(&drawn);
    fs_names_free(&shipped);

    /* Only these: another libm or zlib may change the last bit of a picture. */
    assert_as_shipped("Index.xml");
    assert_as_shipped("Game.xml");
    assert_as_shipped("Scene");
}

TEST(it_gives_the_same_bytes_every_time)
{
    static const char *const parts[] = {"icon.png", "Model/Magic", "starter/Magic", "starter/Sound",
                                        "starter/Scene"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        draw("first", parts[i]);
        draw("second", parts[i]);
    }
    assert_true(scratch_read("first/icon.png").size > 0);
    process_run_ok(ARGS("diff", "-r", scratch_path("first"), scratch_path("second")));
}

TEST(it_replaces_a_file_only_when_asked)
{
    scratch_write_text("out/starter/Game.xml", "mine");
    Outcome outcome = process_run(ARGS(generator, scratch_path("out"), "--only", "starter/Game.xml"));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.errors, "starter/Game.xml");
    assert_string_equal(scratch_read_text("out/starter/Game.xml"), "mine");

    process_run_ok(ARGS(generator, scratch_path("out"), "--only", "starter/Game.xml", "--overwrite"));
    assert_contains(scratch_read_text("out/starter/Game.xml"), "<Hotbar>");
}

TEST(part_of_a_name_picks_nothing)
{
    Outcome outcome = process_run(ARGS(generator, scratch_path("out"), "--only", "starter/Sp"));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.errors, "starter/Sp: no piece");
    assert_false(fs_is_folder(scratch_path("out")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(it_draws_a_tree_that_checks_clean_and_is_the_one_that_ships),
        scratch_test(it_gives_the_same_bytes_every_time),
        scratch_test(it_replaces_a_file_only_when_asked),
        scratch_test(part_of_a_name_picks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
