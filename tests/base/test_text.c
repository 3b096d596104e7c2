#include "base/path.h"
#include "base/random.h"
#include "base/text.h"
#include "support/check.h"

#include <math.h>
#include <stdio.h>

TEST(numbers_are_read_as_people_write_them)
{
    static const struct {
        const char *text;
        double value;
    } cases[] = {{"6", 6}, {" 150.0\r\n", 150}, {"1,5", 1.5}, {"-1.2E-06", -1.2e-6}, {"+.5", 0.5}, {"7.", 7}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        double number = NAN;
        assert_true(text_to_number(cases[i].text, &number));
        assert_true(number == cases[i].value);
    }
    static const char *const wrong[] = {"",     " ",  "-",     ".",       "nan", "inf",
                                        "0x10", "1e", "1e999", "1,000.5", "1 2", "6px"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(text_to_number(wrong[i], &(double){0}));
}

TEST(any_float_survives_being_printed)
{
    Random random = {1};
    for (int i = 0; i < 100000; i++) {
        float value = ldexpf(random_between(&random, -1, 1), random_below(&random, 120) - 60);
        char text[32];
        snprintf(text, sizeof text, "%.9g", value);
        double number;
        assert_true(text_to_number(text, &number));
        assert_true((float)number == value);
    }
}

TEST(a_whole_number_is_never_guessed_at)
{
    int64_t number = 0;
    assert_true(text_to_integer("150,0", 0, 150, &number));
    assert_int_equal(number, 150);
    assert_false(text_to_integer("151", 0, 150, &number));
    assert_false(text_to_integer("1.5", 0, 150, &number));
    assert_false(text_to_integer("1,000", 0, 5000, &number));
    assert_false(text_to_integer("9007199254740993", 0, INT64_MAX, &number));
}

TEST(a_field_is_cut_between_characters)
{
    char field[6];
    assert_true(text_set(field, sizeof field, "12345"));
    assert_false(text_set(field, sizeof field, "双刀"));
    assert_string_equal(field, "双");
}

TEST(broken_utf8_is_told_from_whole)
{
    assert_true(text_is_utf8(span_of_text("aé双😀")));
    static const char *const broken[] = {"\x80",         "\xc0\xaf",         "\xe5\x8f",
                                         "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xff"};
    for (size_t i = 0; i < COUNT_OF(broken); i++)
        assert_false(text_is_utf8(span_of_text(broken[i])));
}

TEST(text_cannot_forge_a_line_or_drive_a_terminal)
{
    char text[] = "双\n\033[2J\xc2\x9b\xff!";
    assert_false(text_is_printable(span_of_text(text)));
    text_make_printable(text);
    assert_string_equal(text, "双??[2J??"
                              "!");
}

TEST(no_safe_path_leaves_its_folder)
{
    assert_true(path_is_safe("Prefab/橡树 (2).xml"));
    static const char *const unsafe[] = {"",     "/etc", "a/../b", "..",  "a/.git/x",
                                         "a//b", "a/",   "a\\b",   "C:x", "a\nb"};
    for (size_t i = 0; i < COUNT_OF(unsafe); i++)
        assert_false(path_is_safe(unsafe[i]));
}

TEST(sizes_read_well_at_their_edges)
{
    assert_string_equal(text_of_size(999).text, "999 B");
    assert_string_equal(text_of_size(KIB(1023)).text, "1023 KiB");
    assert_string_equal(text_of_size(MIB(1) - 1).text, "1.0 MiB");
    assert_string_equal(text_of_size(MIB(256)).text, "256 MiB");
    assert_string_equal(text_of_size(MIB(2560)).text, "2.5 GiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_read_as_people_write_them),
        cmocka_unit_test(any_float_survives_being_printed),
        cmocka_unit_test(a_whole_number_is_never_guessed_at),
        cmocka_unit_test(a_field_is_cut_between_characters),
        cmocka_unit_test(broken_utf8_is_told_from_whole),
        cmocka_unit_test(text_cannot_forge_a_line_or_drive_a_terminal),
        cmocka_unit_test(no_safe_path_leaves_its_folder),
        cmocka_unit_test(sizes_read_well_at_their_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
