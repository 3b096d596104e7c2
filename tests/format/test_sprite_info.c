#include "base/random.h"
#include "base/text.h"
#include "format/sprite_info.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

#include <iconv.h>
#include <locale.h>

#define GEOMETRY "BodyWidth='150' BodyHeight='140' CenterX='75' CenterY='125' "
#define STATES                                                                                       \
    "StandEndFrame='3' StandEffectFrame='-1' StandInterval='300' RunEndFrame='5' RunInterval='120' " \
    "AttackEndFrame='4' AttackEffectFrame='2' AttackInterval='180' "
/* The second bytes of 功 in Big5 and of 誠 in GBK are backslashes. */
#define NAME "大刀功誠"
#define ATTRIBUTES "FullName='" NAME "' Speed='6.5' " GEOMETRY STATES
#define CLEAN "<Sprite " ATTRIBUTES "/>"
#define DECLARED(encoding) "<?xml version='1.0' encoding='" encoding "'?>\r\n" CLEAN
#define MARK "\xEF\xBB\xBF"

static SpriteInfo parse(Span bytes, SpriteKind kind)
{
    SpriteInfo info;
    Error error;
    assert_ok(sprite_info_parse(bytes, kind, &info, &error), error);
    return info;
}

static void assert_same(const SpriteInfo *a, const SpriteInfo *b)
{
    assert_string_equal(a->name, b->name);
    assert_true(a->kind == b->kind && a->speed == b->speed && a->place == b->place);
    assert_true(a->width == b->width && a->height == b->height);
    assert_true(a->center_x == b->center_x && a->center_y == b->center_y);
    assert_true(a->model_code == b->model_code && a->directions == b->directions);
    for (const Animation *x = a->states, *y = b->states; x < a->states + STATE_COUNT; x++, y++) {
        assert_true(x->frames == y->frames && x->effect_frame == y->effect_frame);
        assert_int_equal(x->interval_ms, y->interval_ms);
        assert_string_equal(x->sound, y->sound);
    }
}

/* Valid until the test ends. */
static Span saved_as(const char *encoding, const char *text)
{
    char bytes[4096];
    char *from = (char *)text, *to = bytes;
    size_t left = strlen(text), room = sizeof bytes;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    assert_int_equal(iconv(converter, &from, &left, &to, &room), 0);
    iconv_close(converter);
    scratch_write("Info.xml", (Span){(uint8_t *)bytes, sizeof bytes - room});
    return scratch_read("Info.xml");
}

static void assert_reads_as_clean(const char *encoding, const char *text)
{
    SpriteInfo clean = parse(span_of_text(CLEAN), KIND_SPRITE);
    SpriteInfo other = parse(saved_as(encoding, text), KIND_SPRITE);
    assert_same(&clean, &other);
}

static void assert_refused(Span bytes, const char *message)
{
    SpriteInfo info = {.width = 42};
    Error error;
    assert_false(sprite_info_parse(bytes, KIND_SPRITE, &info, &error));
    assert_contains(error.text, message);
    assert_int_equal(info.width, 42);
}

TEST(a_clean_file_means_what_the_format_says)
{
    SpriteInfo info = parse(span_of_text(CLEAN), KIND_SPRITE);
    assert_string_equal(info.name, NAME);
    assert_true(info.width == 150 && info.height == 140 && info.center_x == 75 && info.center_y == 125);
    assert_float_equal(sprite_pixels_per_ms(&info), 1 / 6.5F, 1e-6F);
    assert_true(info.directions == 8 && info.model_code == 0);
    assert_int_equal(info.states[STATE_STAND].frames, 4);
    assert_int_equal(info.states[STATE_RUN].effect_frame, -1);
    assert_int_equal(animation_effect_ms(&info.states[STATE_ATTACK]), 360);
    assert_int_equal(sprite_shown_state(&info, STATE_ATTACK), STATE_ATTACK);
    assert_int_equal(sprite_shown_state(&info, STATE_CAST), STATE_STAND);
}

TEST(every_encoding_gives_the_same)
{
    assert_reads_as_clean("UTF-8", MARK CLEAN);
    assert_reads_as_clean("UTF-8", MARK DECLARED("utf-8"));
    assert_reads_as_clean("UTF-16LE", MARK DECLARED("utf-16"));
    assert_reads_as_clean("UTF-16BE", MARK CLEAN);
    assert_reads_as_clean("UTF-16LE", DECLARED("UTF-16"));
    assert_reads_as_clean("UTF-16BE", CLEAN);
    assert_reads_as_clean("GBK", DECLARED("GBK"));
    assert_reads_as_clean("GBK", DECLARED("gb2312"));
    assert_reads_as_clean("GBK", DECLARED("GB18030"));
    assert_reads_as_clean("BIG5", DECLARED("Big5"));
}

TEST(a_declaration_that_an_editor_left_behind_does_no_harm)
{
    assert_reads_as_clean("UTF-8", MARK DECLARED("gb2312"));
    assert_reads_as_clean("UTF-16LE", MARK DECLARED("utf-8"));
    assert_reads_as_clean("UTF-16BE", MARK DECLARED("GBK"));
    assert_reads_as_clean("UTF-8", DECLARED("utf-16"));
    assert_reads_as_clean("UTF-8", DECLARED("utf8"));
    assert_reads_as_clean("GBK", "\r\n  " DECLARED("GBK"));
}

TEST(an_encoding_that_cannot_be_known_is_explained)
{
    assert_refused(saved_as("GBK", CLEAN), "line 1: the text is not UTF-8: save it as UTF-8, or declare");
    assert_refused(saved_as("BIG5", DECLARED("utf-8")), "line 2: the text is not UTF-8");
    assert_refused(saved_as("GBK", DECLARED("ANSI")), "the encoding ANSI is not supported");
    assert_refused(span_of_text("<?xml version='1.0' encoding='GBK'?><Sprite FullName='\xff'/>"),
                   "the text is not GBK, which the first line declares");
}

TEST(every_habit_of_writing_gives_the_same)
{
    static const char *const habits[] = {
        "<Sprite\r\n" ATTRIBUTES "\r\n>\r\n</Sprite>\r\n",
        "<!-- <Sprite Speed='1'/> -->" CLEAN "<!-- end -->",
        "<Root><Editor/><Sprites>" CLEAN "</Sprites></Root>",
        "<Sprite xmlns='urn:game' Code='7' Life='many' " ATTRIBUTES "><Notes/></Sprite>",
        "<SPRITE fullname='" NAME "' SPEED='6.5' " GEOMETRY STATES "/>",
        "<Sprite FullName='" NAME "' Speed=' 6,5 ' BodyWidth='150.0' BodyHeight='\t140,0' CenterX='75.5' "
        "CenterY='0125' " STATES "/>",
        "<Sprite " ATTRIBUTES "ModelCode='0' StateNum='4' DirectionNum='8' RunEffectFrame='-1'/>",
        "<Sprite " ATTRIBUTES "ModelCode='-1' DirectionNum='' CastingEndFrame='-1'/>",
        "<Sprite " ATTRIBUTES "StateNum='3' CastingEndFrame='0'/>",
    };
    for (size_t i = 0; i < COUNT_OF(habits); i++)
        assert_reads_as_clean("UTF-8", habits[i]);
}

TEST(only_the_size_and_stand_are_needed)
{
    SpriteInfo info =
        parse(span_of_text("<Sprite BodyWidth='40' BodyHeight='60' StandEndFrame='0'/>"), KIND_SPRITE);
    assert_true(info.center_x == 20 && info.center_y == 60 && info.speed == 6);
    assert_true(info.states[STATE_STAND].frames == 1 && info.states[STATE_STAND].interval_ms > 0);
    assert_int_equal(info.states[STATE_RUN].frames, 0);
}

TEST(a_name_is_cut_between_characters_and_made_printable)
{
    Buffer xml = {0};
    buffer_printf(&xml, "<Sprite " GEOMETRY STATES "FullName='&#10;&#x202E;");
    for (int i = 0; i < 100; i++)
        buffer_printf(&xml, NAME);
    buffer_printf(&xml, "'/>");
    SpriteInfo info = parse(buffer_span(&xml), KIND_SPRITE);
    assert_true(text_starts_with(info.name, "?\?" NAME) && text_is_printable(span_of_text(info.name)));
    buffer_free(&xml);
}

TEST(a_fault_names_its_attribute)
{
    static const char *const faults[][2] = {
        {"<Item/>", "expected a <Sprite> element, found <Item>"},
        {"<a>" CLEAN "\n" CLEAN "</a>", "line 2: a second <Sprite>"},
        {"<Sprite BodyWidth='' BodyHeight='9' " STATES "/>", "BodyWidth is missing"},
        {"<Sprite BodyWidth='9' BodyHeight='4097' " STATES "/>", "BodyHeight=\"4097\" is not a whole number"},
        {"<Sprite " GEOMETRY "/>", "StandEndFrame is missing"},
        {"<Sprite " GEOMETRY "StandEndFrame='256'/>", "from -1 to 255"},
        {"<Sprite " GEOMETRY STATES "Speed='0'/>", "Speed=\"0\" is not a number from"},
        {"<Sprite " ATTRIBUTES "RunEffectFrame='6'/>", "RunEffectFrame=\"6\""},
        {"<Sprite " ATTRIBUTES "DirectionNum='0'/>", "DirectionNum"},
        {"<Sprite " GEOMETRY "StandEndFrame='1' StandInterval='1,000'/>",
         "StandInterval=\"1,000\" is ambiguous"},
        {"<Sprite " ATTRIBUTES "RunSound='../a.ogg'/>", "not a path inside the tree"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        assert_refused(span_of_text(faults[i][0]), faults[i][1]);
}

static SpriteInfo random_info(Random *random)
{
    SpriteInfo info = {.kind = (SpriteKind)random_below(random, KIND_COUNT),
                       .name = "<\"双刀\" & co>",
                       .speed = (float)(1 + random_below(random, 9999)) / 10,
                       .width = 1 + random_below(random, SPRITE_SIDE_LIMIT),
                       .height = 1 + random_below(random, SPRITE_SIDE_LIMIT),
                       .center_x = random_below(random, 600) - 100,
                       .center_y = random_below(random, 600) - 100,
                       .directions = 1 + random_below(random, SPRITE_DIRECTION_LIMIT)};
    if (info.kind == KIND_MAGIC)
        info.place = (MagicPlace)random_below(random, 3);
    else
        info.model_code = random_below(random, 5);
    for (int each = 0; each < (info.kind == KIND_MAGIC ? 1 : STATE_COUNT); each++) {
        int frames = 1 + random_below(random, SPRITE_FRAME_LIMIT);
        if (each == STATE_STAND || random_below(random, 2))
            info.states[each] = (Animation){frames, random_below(random, frames + 1) - 1,
                                            1 + random_below(random, 5000), "Sound/刀 & a.ogg"};
    }
    return info;
}

static void assert_round_trips(uint64_t seed)
{
    Random random = {seed};
    for (int i = 0; i < 500; i++) {
        SpriteInfo info = random_info(&random);
        Buffer xml = {0};
        sprite_info_write(&info, &xml);
        assert_null(strchr(buffer_text(&xml), ','));
        SpriteInfo read = parse(buffer_span(&xml), info.kind);
        assert_same(&info, &read);
        buffer_free(&xml);
    }
}

TEST(what_is_written_reads_back)
{
    assert_round_trips(1);
}

/* The test compiles its own locale, since a bare system has none with a decimal comma. */
TEST(a_locale_with_a_decimal_comma_changes_nothing)
{
    const char *charmap = scratch_write_text(
        "charmap",
        "<code_set_name> ANSI_X3.4-1968\n<escape_char> /\nCHARMAP\n<U0000>..<U007F> /x00\nEND CHARMAP\n");
    const char *source = scratch_write_text(
        "source", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
    process_run(ARGS("localedef", "--force", "-f", charmap, "-i", source, scratch_path("comma")));
    setenv("LOCPATH", scratch_path("."), 1);
    assert_non_null(setlocale(LC_NUMERIC, "comma"));
    assert_string_equal(localeconv()->decimal_point, ",");

    assert_true(parse(span_of_text(CLEAN), KIND_SPRITE).speed == 6.5F);
    assert_round_trips(2);
    setlocale(LC_NUMERIC, "C");
}

TEST(fewer_directions_show_the_nearest)
{
    static const int of_four[COMPASS_POINTS] = {0, 1, 1, 1, 2, 3, 3, 3};
    for (int compass = 0; compass < COMPASS_POINTS; compass++) {
        assert_int_equal(sprite_shown_direction(&(SpriteInfo){.directions = 1}, compass), 0);
        assert_int_equal(sprite_shown_direction(&(SpriteInfo){.directions = 4}, compass), of_four[compass]);
        assert_int_equal(sprite_shown_direction(&(SpriteInfo){.directions = 16}, compass), 2 * compass);
        assert_int_equal(compass_toward(compass_vector(compass)), compass);
    }
    assert_int_equal(compass_toward((Vec2){0, -1}), 0);
    assert_int_equal(compass_toward((Vec2){5, 1}), 2);
}

TEST(frames_follow_the_clock)
{
    Animation animation = {.frames = 4, .interval_ms = 100};
    assert_int_equal(animation_frame_at(&animation, -5, true), 0);
    assert_int_equal(animation_frame_at(&animation, 399, true), 3);
    assert_int_equal(animation_frame_at(&animation, 500, true), 1);
    assert_int_equal(animation_frame_at(&animation, 500, false), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_clean_file_means_what_the_format_says),
        scratch_test(every_encoding_gives_the_same),
        scratch_test(a_declaration_that_an_editor_left_behind_does_no_harm),
        scratch_test(an_encoding_that_cannot_be_known_is_explained),
        scratch_test(every_habit_of_writing_gives_the_same),
        scratch_test(only_the_size_and_stand_are_needed),
        scratch_test(a_name_is_cut_between_characters_and_made_printable),
        scratch_test(a_fault_names_its_attribute),
        scratch_test(what_is_written_reads_back),
        scratch_test(a_locale_with_a_decimal_comma_changes_nothing),
        scratch_test(fewer_directions_show_the_nearest),
        scratch_test(frames_follow_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
