#include "studio.h"

#include "base/text.h"
#include "gfx/font.h"
#include "support/check.h"
#include "support/scratch.h"

typedef struct Desk {
    Display *display;
    Font *font;
} Desk;

static int open_desk(void **state)
{
    scratch_setup(state);
    Desk *desk = NEW(Desk);
    desk->display =
        studio_open((DisplayDesc){.width = 300, .height = 100, .threads = 1, .texture_budget = MIB(1)});
    desk->font = font_create(display_textures(desk->display), &(FontDesc){0});
    *state = desk;
    return 0;
}

static int close_desk(void **state)
{
    Desk *desk = *state;
    font_destroy(desk->font);
    display_destroy(desk->display);
    free(desk);
    return 0;
}

/* At 150, 20, with the background made clear. */
static Image shoot_text(Desk *desk, const char *text, FontStyle style, Color color)
{
    Frame frame = display_begin(desk->display, 1, BLUE);
    font_draw(desk->font, frame.interface, span_of_text(text), style, 150, 20, color);
    Image shot = studio_shoot(desk->display);
    for (int i = 0; i < shot.width * shot.height; i++)
        shot.pixels[i] = shot.pixels[i] == BLUE ? 0 : shot.pixels[i];
    return shot;
}

static Rect ink_of(Desk *desk, const char *text, FontStyle style)
{
    Image shot = shoot_text(desk, text, style, RED);
    Rect ink = image_visible_bounds(&shot);
    image_free(&shot);
    return ink;
}

static int count_of(const Image *image, Color color)
{
    int count = 0;
    for (int i = 0; i < image->width * image->height; i++)
        count += image->pixels[i] == color;
    return count;
}

static int width_of(Desk *desk, const char *text, FontStyle style)
{
    return font_width(desk->font, span_of_text(text), style);
}

TEST(text_lies_where_it_is_measured_and_aligned)
{
    static const char *const texts[] = {"HELEN", "双刀勇士", "H双H"};
    for (size_t i = 0; i < COUNT_OF(texts) * 3; i++) {
        FontStyle style = {.size = 12 + 2 * (int)i, .align = (FontAlign)(i % 3), .bold = i % 2};
        int width = width_of(*state, texts[i / 3], style);
        int left = 150 - width * (int)style.align / 2;
        Rect ink = ink_of(*state, texts[i / 3], style);
        assert_in_range(ink.x, left - 1, left + 3);
        assert_in_range(ink.x + ink.width, left + width - 3, left + width + 1);
        assert_in_range(2 * ink.y + ink.height, 2 * 20 + font_line_height(style) - 3,
                        2 * 20 + font_line_height(style) + 3);
    }
}

TEST(chinese_has_glyphs_of_its_own)
{
    FontStyle style = {.size = 32};
    assert_int_equal(width_of(*state, "一双", style), 64);
    assert_in_range(ink_of(*state, "一", style).height, 1, 6);
    assert_in_range(ink_of(*state, "双", style).height, 24, 32);
}

TEST(an_outline_is_black_and_a_colour_costs_no_picture)
{
    Desk *desk = *state;
    FontStyle plain = {.size = 30, .bold = true};
    FontStyle outlined = {.size = 30, .bold = true, .outline = 2};
    Image red = shoot_text(desk, "Hi", outlined, RED);
    Image green = shoot_text(desk, "Hi", outlined, GREEN);
    assert_int_equal(textures_stats(display_textures(desk->display)).count, 1);
    assert_true(count_of(&red, RED) > 100 && count_of(&red, 0xFF000000) > 100);
    assert_int_equal(count_of(&green, GREEN), count_of(&red, RED));
    Rect grown = rect_grow(ink_of(desk, "Hi", plain), 2);
    Rect ink = image_visible_bounds(&red);
    assert_memory_equal(&ink, &grown, sizeof ink);
    image_free(&red);
    image_free(&green);
}

TEST(carets_fall_between_characters)
{
    Desk *desk = *state;
    FontStyle style = {.size = 20};
    Span text = span_of_text("aé双W");
    static const size_t offsets[] = {0, 1, 3, 6, 7};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        int x = font_width(desk->font, (Span){text.data, offsets[i]}, style);
        assert_int_equal(font_offset_at(desk->font, text, style, x - 2), offsets[i]);
        assert_int_equal(font_offset_at(desk->font, text, style, x + 2), offsets[i]);
        assert_int_equal(font_fit(desk->font, text, style, x + 2), offsets[i]);
    }
    assert_true(width_of(desk, "AV", style) < width_of(desk, "A", style) + width_of(desk, "V", style));
}

/* `expected` has a bar after every line. */
static void assert_wraps(Desk *desk, const char *whole, const char *as_wide_as, const char *expected)
{
    FontStyle style = {0};
    Buffer lines = {0};
    for (Span text = span_of_text(whole); text.size;) {
        Span line = font_wrap(desk->font, &text, style, width_of(desk, as_wide_as, style));
        buffer_printf(&lines, "%.*s|", (int)line.size, line.data);
    }
    assert_string_equal(buffer_text(&lines), expected);
    buffer_free(&lines);
}

TEST(lines_break_where_readers_expect)
{
    assert_wraps(*state, "one two   three four", "one two t", "one two|three|four|");
    assert_wraps(*state, "one two three", "one two", "one two|three|");
    assert_wraps(*state, "a\r\n\n  b\n", "wide enough", "a||  b|");
    assert_wraps(*state, "well-known", "well-know", "well-|known|");
    assert_wraps(*state, "mmmmmmm", "mmm", "mmm|mmm|m|");
    assert_wraps(*state, "双刀", "", "双|刀|");
    assert_wraps(*state, "你好世界你好", "你好世界", "你好世界|你好|");
    assert_wraps(*state, "你好世界，你（好）", "你好世界", "你好世|界，你|（好）|");
}

TEST(long_broken_and_huge_text_does_no_harm)
{
    Desk *desk = *state;
    Buffer text = {0};
    for (int i = 0; i < 3000; i++)
        buffer_printf(&text, "双");
    size_t wrapped = 0;
    for (Span rest = buffer_span(&text); rest.size;) {
        Span line = font_wrap(desk->font, &rest, (FontStyle){0}, INT32_MAX);
        assert_true(text_is_utf8(line));
        wrapped += line.size;
    }
    assert_int_equal(wrapped, text.size);
    assert_int_equal(ink_of(desk, buffer_text(&text), (FontStyle){0}).width, 150);
    assert_true(rect_is_empty(ink_of(desk, buffer_text(&text), (FontStyle){.size = 100000, .outline = 99})));
    assert_false(rect_is_empty(ink_of(desk, "\xFF\x01\xE5\x8F", (FontStyle){0})));
    assert_true(rect_is_empty(ink_of(desk, "  \t", (FontStyle){.outline = 1})));
    buffer_free(&text);
}

TEST(glyphs_are_the_same_after_they_were_forgotten)
{
    Image before = shoot_text(*state, "Throng", (FontStyle){0}, RED);
    for (int size = 400; size < 420; size++)
        assert_true(width_of(*state, "MW", (FontStyle){.size = size}) > size);
    studio_assert_alike(shoot_text(*state, "Throng ", (FontStyle){0}, RED), before, 0, 0);
}

TEST(a_crowd_of_new_labels_is_spread_over_frames)
{
    Desk *desk = *state;
    for (int frames = 1; frames <= 2; frames++) {
        Frame frame = display_begin(desk->display, 1, BLUE);
        for (int letter = '!'; letter <= '~'; letter++)
            font_draw(desk->font, frame.world, (Span){&(uint8_t){(uint8_t)letter}, 1},
                      (FontStyle){.may_wait = true}, 9, 9, RED);
        display_present(desk->display);
        assert_int_equal(display_info(desk->display).draw_calls,
                         MIN_OF(frames * FONT_NEW_LABELS_A_FRAME, 94));
    }
}

static void change_font(Desk *desk, FontDesc desc)
{
    font_destroy(desk->font);
    desk->font = font_create(display_textures(desk->display), &desc);
}

TEST(a_bad_font_falls_back_and_none_shows_nothing)
{
    FontStyle style = {0};
    int width = width_of(*state, "Throng", style);
    const char *broken = scratch_write_text("broken.ttf", "not a font");
    change_font(*state, (FontDesc){.path = broken});
    assert_int_equal(width_of(*state, "Throng", style), width);
    assert_false(rect_is_empty(ink_of(*state, "Throng", style)));

    change_font(*state, (FontDesc){.path = broken, .no_system_fonts = true});
    assert_int_equal(width_of(*state, "Throng", style), 0);
    assert_true(rect_is_empty(ink_of(*state, "Throng", style)));
}

#define desk_test(name) cmocka_unit_test_setup_teardown(name, open_desk, close_desk)

int main(void)
{
    const struct CMUnitTest tests[] = {
        desk_test(text_lies_where_it_is_measured_and_aligned),
        desk_test(chinese_has_glyphs_of_its_own),
        desk_test(an_outline_is_black_and_a_colour_costs_no_picture),
        desk_test(carets_fall_between_characters),
        desk_test(lines_break_where_readers_expect),
        desk_test(long_broken_and_huge_text_does_no_harm),
        desk_test(glyphs_are_the_same_after_they_were_forgotten),
        desk_test(a_crowd_of_new_labels_is_spread_over_frames),
        desk_test(a_bad_font_falls_back_and_none_shows_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
