#include "base/options.h"
#include "support/check.h"
#include "support/process.h"

typedef struct Parsed {
    bool going_on, loud;
    int status, port, mode;
    const char *name, *tree;
} Parsed;

static Parsed parse(const char *const *arguments)
{
    Parsed parsed = {.port = 80};
    const Option options[] = {
        {"loud", .help = "", .flag = &parsed.loud},
        {"port", "N", "", .integer = &parsed.port, .low = 0, .high = 65535},
        {"mode", "on|off|auto", "", .choice = &parsed.mode},
        {"name", "TEXT", "", .text = &parsed.name},
    };
    CommandLine line = {"test", "TREE", "", options, COUNT_OF(options), &parsed.tree, 1, 1};
    int count = 0;
    while (arguments[count])
        count++;
    parsed.going_on = options_parse(&line, count, (char **)arguments, &parsed.status);
    return parsed;
}

TEST(options_come_in_any_order_and_either_spelling)
{
    Parsed parsed = parse(ARGS("test", "--mode=auto", "--name", "--x", "--loud", "--", "--tree"));
    assert_true(parsed.going_on && parsed.loud);
    assert_int_equal(parsed.mode, 2);
    assert_int_equal(parsed.port, 80);
    assert_string_equal(parsed.name, "--x");
    assert_string_equal(parsed.tree, "--tree");
}

TEST(a_wrong_call_has_its_own_status)
{
    static const char *const wrong[] = {"--port",   "--port=65536", "--port=8.000", "--mode=of",
                                        "--loud=1", "--lou",        "more"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        Parsed parsed = parse(ARGS("test", "tree", wrong[i]));
        assert_false(parsed.going_on);
        assert_int_equal(parsed.status, EXIT_WRONG_CALL);
    }
    assert_int_equal(parse(ARGS("test")).status, EXIT_WRONG_CALL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_come_in_any_order_and_either_spelling),
        cmocka_unit_test(a_wrong_call_has_its_own_status),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
