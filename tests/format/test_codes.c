#include "base/random.h"
#include "format/codes.h"
#include "support/check.h"
#include "support/scratch.h"

static void assert_written(const Codes *codes, const char *expected)
{
    Buffer text = {0};
    codes_write(codes, &text);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

TEST(a_list_is_sorted_and_merged)
{
    Codes codes = {0};
    Error error;
    assert_ok(codes_parse(" 10 - 29, 4,,1,20-30,4", &codes, &error), error);
    assert_written(&codes, "1,4,10-30");
    assert_true(codes_contain(&codes, 30) && !codes_contain(&codes, 9) && !codes_contain(&codes, -1));
    array_free(&codes);
}

TEST(a_faulty_list_adds_nothing)
{
    static const char *const faulty[] = {"1,x", "1,-2", "5-3", "1-2-3", "1.5", "1000000000", "1 2"};
    Codes codes = {0};
    codes_add(&codes, 7);
    for (size_t i = 0; i < COUNT_OF(faulty); i++) {
        Error error;
        assert_false(codes_parse(faulty[i], &codes, &error));
        assert_contains(error.text, "is neither a code nor a range");
        assert_written(&codes, "7");
    }
    array_free(&codes);
}

TEST(what_is_written_reads_back)
{
    Random random = {3};
    for (int round = 0; round < 200; round++) {
        Codes codes = {0}, read = {0};
        for (int i = 0; i <= round; i++)
            codes_add(&codes, random_below(&random, 150));
        Buffer text = {0};
        codes_write(&codes, &text);
        assert_true(codes_parse(buffer_text(&text), &read, NULL));
        assert_int_equal(read.count, codes.count);
        assert_memory_equal(read.items, codes.items, codes.count * sizeof(int));
        buffer_free(&text);
        array_free(&read);
        array_free(&codes);
    }
}

TEST(only_folders_that_a_client_would_ask_for_are_codes)
{
    static const char *const files[] = {"0/a",  "12/a",  "3/a", "007/a",       "knight/a",
                                        "-1/a", "1.0/a", "5",   "9999999999/a"};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        scratch_write_text(files[i], "");
    Codes codes = {0};
    codes_add_folders(&codes, scratch_path("."));
    codes_add_folders(&codes, scratch_path("absent"));
    assert_written(&codes, "0,3,12");
    array_free(&codes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_list_is_sorted_and_merged),
        scratch_test(a_faulty_list_adds_nothing),
        scratch_test(what_is_written_reads_back),
        scratch_test(only_folders_that_a_client_would_ask_for_are_codes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
