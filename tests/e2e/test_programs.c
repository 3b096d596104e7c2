/* What all four programs, and each of their commands, have in common. */
#include "base/text.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

#include <unistd.h>

static const char *const programs[] = {"throng", "throng-res", "throng-world", "throng-protoc"};

/* `call` is a program's name with the words that follow it. */
static Outcome run(const char *call, const char *last)
{
    char *line = text_format("%s %s", call, last);
    char *rest = line;
    char *program = text_format(THRONG_BIN "/%s", strsep(&rest, " "));
    const char *arguments[8] = {program};
    for (size_t count = 1; rest && *rest && count + 1 < COUNT_OF(arguments); count++)
        arguments[count] = strsep(&rest, " ");
    Outcome outcome = process_run(arguments);
    free(program);
    free(line);
    return outcome;
}

static void assert_explained(Outcome outcome, int status, const char *message)
{
    assert_contains(outcome.errors, message);
    assert_string_equal(outcome.output, "");
    assert_int_equal(outcome.status, status);
}

/* Goes through the commands that the help lists too, and returns how many calls that makes. */
static int check_help(const char *call, const char *manual)
{
    Outcome help = run(call, "--help");
    assert_true(help.status == 0 && !help.errors[0]);
    assert_true(text_starts_with(help.output, "Usage: ") &&
                text_starts_with(help.output + strlen("Usage: "), call));
    assert_explained(run(call, "--no-such-option"), 2, "unknown option '--no-such-option'\nTry '");

    int calls = 1;
    char *copy = text_copy(help.output);
    for (char *rest = copy, *line; (line = strsep(&rest, "\n"));) {
        if (!text_starts_with(line, "  ") || line[2] == ' ')
            continue;
        char *word = line + 2;
        word[strcspn(word, " ")] = '\0';
        assert_contains(manual, word);
        if (word[0] != '-') {
            char *command = text_format("%s %s", call, word);
            calls += check_help(command, manual);
            free(command);
        }
    }
    free(copy);
    return calls;
}

TEST(every_command_has_help_which_its_manual_page_repeats)
{
    int calls = 0;
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        int section = i == 0 ? 6 : 1;
        char *page = text_format(THRONG_BIN "/../share/man/man%d/%s.%d.gz", section, programs[i], section);
        Outcome manual =
            process_run_ok(ARGS("sh", "-c", "gzip -dc \"$0\" | groff -man -ww -Tascii -P-cbou", page));
        assert_string_equal(manual.errors, "");
        assert_contains(manual.output, "EXIT STATUS");
        calls += check_help(programs[i], manual.output);
        free(page);
    }
    assert_true(calls > 20);
}

TEST(each_tells_its_version)
{
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        Outcome outcome = run(programs[i], "--version");
        char *expected = text_format("%s " THRONG_VERSION "\n", programs[i]);
        assert_string_equal(outcome.output, expected);
        assert_int_equal(outcome.status, 0);
        free(expected);
    }
}

TEST(a_wrong_call_exits_with_2)
{
    assert_explained(run("throng", "--fps many"), 2, "--fps takes a whole number");
    assert_explained(run("throng", "one two"), 2, "unexpected argument 'two'");
    assert_explained(run("throng-res", ""), 2, "expected COMMAND");
    assert_explained(run("throng-res", "dance"), 2, "there is no command \"dance\"");
    assert_explained(run("throng-res", "serve tree --port 70000"), 2, "from 0 to 65535");
    assert_explained(run("throng-world", ""), 2, "expected TREE");
    assert_explained(run("throng-protoc", "a.xml --lang cobol"), 2, "--lang takes c|java|csharp");
}

TEST(a_failure_exits_with_1)
{
    assert_int_equal(chdir(scratch_path(".")), 0);
    assert_explained(run("throng", "--headless --script absent"), 1, "absent");
    assert_explained(run("throng-res", "scene list absent"), 1, "absent");
    assert_explained(run("throng-world", "absent --port 0"), 1, "absent");
    assert_explained(run("throng-protoc", "absent --lang c --out out"), 1, "absent");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_command_has_help_which_its_manual_page_repeats),
        scratch_test(each_tells_its_version),
        scratch_test(a_wrong_call_exits_with_2),
        scratch_test(a_failure_exits_with_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
