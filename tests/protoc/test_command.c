#include "base/fs.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

static const char PROTOC[] = THRONG_BIN "/throng-protoc";
static const char SCHEMA[] = "<root><proto name='M_A_tos'><attribute name='a' type='int'/></proto></root>";

TEST(a_faulty_schema_gets_file_line_and_cause_and_no_output)
{
    const char *schema = scratch_write_text(
        "game.xml", "<root>\n<proto name='P_A'>\n<attribute name='a' type='itn'/></proto></root>");
    Outcome outcome = process_run(ARGS(PROTOC, schema, "--lang", "java", "--out", scratch_path("out")));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.errors, "game.xml: line 3: a has the unknown type \"itn\"");
    assert_false(fs_is_folder(scratch_path("out")));
}

TEST(only_its_own_files_are_replaced_unasked)
{
    const char *schema = scratch_write_text("game-v2.xml", SCHEMA);
    const char *out = scratch_path("out");
    scratch_write_text("out/game_v2.c", "mine");
    Outcome outcome = process_run(ARGS(PROTOC, schema, "--lang", "c", "--out", out));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.errors, "--force");
    assert_string_equal(scratch_read_text("out/game_v2.c"), "mine");
    assert_false(fs_is_file(scratch_path("out/game_v2.h")));

    process_run_ok(ARGS(PROTOC, schema, "--lang", "c", "--out", out, "--force"));
    Span first = scratch_read("out/game_v2.c");
    process_run_ok(ARGS(PROTOC, schema, "--lang", "c", "--out", out));
    assert_true(span_equal(first, scratch_read("out/game_v2.c")));
}

TEST(a_file_name_that_is_no_identifier_gives_way_to_the_default)
{
    process_run_ok(
        ARGS(PROTOC, scratch_write_text("协议.xml", SCHEMA), "--lang", "csharp", "--out", scratch_path("a")));
    assert_true(fs_is_file(scratch_path("a/Messages.cs")));
    process_run_ok(
        ARGS(PROTOC, scratch_write_text("wire.xml", SCHEMA), "--lang", "c", "--out", scratch_path("b")));
    assert_true(fs_is_file(scratch_path("b/messages.h")));
}

TEST(wrong_calls_exit_with_2)
{
    const char *schema = scratch_write_text("game.xml", SCHEMA), *out = scratch_path("out");
    assert_int_equal(process_run(ARGS(PROTOC, schema, "--out", out)).status, 2);
    assert_int_equal(process_run(ARGS(PROTOC, schema, "--lang", "go", "--out", out)).status, 2);
    assert_int_equal(process_run(ARGS(PROTOC, schema, "--lang", "c", "--out", out, "--name", "../x")).status,
                     2);
    assert_int_equal(
        process_run(ARGS(PROTOC, schema, "--lang", "java", "--out", out, "--package", "a..b")).status, 2);
    assert_int_equal(
        process_run(ARGS(PROTOC, schema, "--lang", "java", "--out", out, "--name", "override")).status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_faulty_schema_gets_file_line_and_cause_and_no_output),
        scratch_test(only_its_own_files_are_replaced_unasked),
        scratch_test(a_file_name_that_is_no_identifier_gives_way_to_the_default),
        scratch_test(wrong_calls_exit_with_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
