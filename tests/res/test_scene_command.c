#include "base/fs.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

#define RES(...) ARGS(THRONG_BIN "/throng-res", __VA_ARGS__)
#define SCENE(x)                                                                                            \
    "<gameObjects><scenes name='Assets/Town.unity'><gameObjects name='Oak&#9;2'><transform><position><x>" x \
    "</x><z>-2</z>"                                                                                         \
    "</position><rotation><y>333.93</y></rotation></transform></gameObjects></scenes></gameObjects>"

TEST(a_list_has_eleven_columns_through_every_conversion)
{
    static const char *const formats[] = {"json", "binary", "xml"};
    const char *path = scratch_write_text("town.xml", SCENE("1,5"));
    for (int i = 0; i < 3; i++) {
        const char *next = scratch_path("%d.txt", i);
        assert_string_equal(process_run_ok(RES("scene", "convert", path, next, "--to", formats[i])).output,
                            "");
        assert_string_equal(process_run_ok(RES("scene", "list", next)).output,
                            "Assets/Town.unity\tOak?2\t1.5\t0\t-2\t0\t333.93\t0\t1\t1\t1\n");
        path = next;
    }
}

TEST(a_conversion_that_fails_leaves_its_output_alone)
{
    const char *far = scratch_write_text("far.xml", SCENE("400")), *out = scratch_path("out.txt");
    Outcome outcome = process_run(RES("scene", "convert", far, out, "--to", "binary"));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.errors, "position x is 400");
    assert_false(fs_is_file(out));

    scratch_write_text("out.txt", "mine");
    assert_int_equal(process_run(RES("scene", "convert", far, out, "--to", "json")).status, 1);
    assert_int_equal(process_run(RES("scene", "convert", far, out, "--to", "binary", "--force")).status, 1);
    assert_int_equal(process_run(RES("scene", "convert", far, out)).status, 2);
    assert_string_equal(scratch_read_text("out.txt"), "mine");
    process_run_ok(RES("scene", "convert", far, out, "--to", "json", "--force"));
    assert_contains(scratch_read_text("out.txt"), "\"x\":\"400.00000\"");
}

TEST(a_broken_file_lists_nothing)
{
    Outcome outcome = process_run(RES("scene", "list", scratch_write_text("town.xml", SCENE("x"))));
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.output, "");
    assert_contains(outcome.errors, "town.xml: line 1: position x");
}

TEST(the_index_command_lists_a_scene_that_was_dropped_in)
{
    scratch_write_text("tree/Scene/Town.xml", SCENE("0"));
    process_run_ok(RES("index", scratch_path("tree")));
    assert_contains(scratch_read_text("tree/Index.xml"), "Name=\"Town\"");
    assert_int_equal(process_run(RES("index", scratch_path("nowhere"))).status, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_list_has_eleven_columns_through_every_conversion),
        scratch_test(a_conversion_that_fails_leaves_its_output_alone),
        scratch_test(a_broken_file_lists_nothing),
        scratch_test(the_index_command_lists_a_scene_that_was_dropped_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
