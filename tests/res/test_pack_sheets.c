/* `pack` from grids, and from the JSON of Aseprite and TexturePacker. */
#include "base/text.h"
#include "workshop.h"

#define SPRITE "tree/Sprite/0"

/* Drawings are numbered 10 x row + column + 1. */
static Image grid_of(int columns, int rows)
{
    Image sheet = image_create(columns * DRAWING_WIDTH, rows * DRAWING_HEIGHT);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            drawing_paste(10 * row + column + 1, &sheet, column * DRAWING_WIDTH, row * DRAWING_HEIGHT);
    return sheet;
}

TEST(a_plain_grid_is_one_run_with_a_row_a_direction)
{
    sheet_save(grid_of(3, 4), "hero.png");
    RES_OK("pack", "hero.png", "tree", "--grid", "16x24", "--directions", "down,left,right,up");
    SpriteInfo info = packed_info(SPRITE);
    assert_string_equal(info.name, "hero");
    assert_true(info.directions == 4 && info.states[STATE_RUN].frames == 3);
    assert_shows(SPRITE, (FrameId){STATE_RUN, 0, 2}, 33);
    assert_shows(SPRITE, (FrameId){STATE_RUN, 3, 1}, 12);
    assert_shows(SPRITE, (FrameId){STATE_STAND, 2, 0}, 1);
    RES_OK("check", "tree");
}

TEST(states_stand_side_by_side)
{
    sheet_save(grid_of(7, 5), "hero.png");
    RES_OK("pack", "hero.png", "tree", "--grid", "16x24", "--states", "idle:2,skip:1,attack:3", "--mirror");
    SpriteInfo info = packed_info(SPRITE);
    assert_true(info.directions == 8 && info.states[STATE_RUN].frames == 0);
    assert_shows(SPRITE, (FrameId){STATE_STAND, 1, 1}, 12);
    assert_shows(SPRITE, (FrameId){STATE_ATTACK, 6, 2}, -26);
}

TEST(states_in_blocks_of_rows_count_their_own_frames)
{
    Image sheet = grid_of(5, 8);
    image_fill(&sheet, (Rect){2 * DRAWING_WIDTH, 0, 3 * DRAWING_WIDTH, 4 * DRAWING_HEIGHT}, 0);
    sheet_save(sheet, "hero.png");
    RES_OK("pack", "hero.png", "tree", "--grid", "16x24", "--states", "stand,run");
    SpriteInfo info = packed_info(SPRITE);
    assert_true(info.states[STATE_STAND].frames == 2 && info.states[STATE_RUN].frames == 5);
    assert_shows(SPRITE, (FrameId){STATE_RUN, 1, 4}, 55);
}

TEST(a_grid_that_does_not_fit_is_explained)
{
    sheet_save(grid_of(3, 4), "hero.png");
    assert_refusal(RES("pack", "hero.png", "tree"), 1, "give a sheet's cell size with --grid");
    assert_refusal(RES("pack", "hero.png", "tree", "--grid", "16x25"), 1, "48 x 96 pixels do not divide");
    assert_refusal(RES("pack", "hero.png", "tree", "--grid", "16x24", "--states", "run:4"), 1,
                   "it has 3 columns");
    assert_refusal(RES("pack", "hero.png", "tree", "--grid", "16x24", "--states", "stand,run,cast"), 1,
                   "4 rows do not divide");
    assert_refusal(RES("pack", "hero.png", "tree", "--grid", "1x1"), 1, "more than 32 directions");
    assert_refusal(RES("pack", "hero.png", "tree", "--grid", "16"), 2, "such as 64x96");
    assert_refusal(RES("pack", "hero.png", "tree", "--grid", "16x24", "--states", "dance"), 2,
                   "\"dance\" is not one of");
    assert_refusal(RES("pack", "hero.png", "tree", "--grid", "16x24", "--directions", "n,up"), 2,
                   "north is there twice");
}

/* Written with apostrophes, for the eye's sake. */
static void save_json(const char *name, const char *text)
{
    char *json = text_copy(text);
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    scratch_write_text(name, json);
    free(json);
}

/* A row of `count` frames, as Aseprite exports it. */
static void save_aseprite(int count, bool as_array, const char *meta)
{
    sheet_save(grid_of(count, 1), "art/hero.png");
    Buffer json = {0};
    buffer_printf(&json, "\xEF\xBB\xBF{'frames': %c", as_array ? '[' : '{');
    for (int i = 0; i < count; i++) {
        buffer_printf(&json, "%s", i ? "," : "");
        buffer_printf(&json, as_array ? "{'filename': 'hero %d.aseprite'," : "'hero %d.aseprite': {", i);
        buffer_printf(&json,
                      "'frame': {'x': %d, 'y': 0, 'w': 16, 'h': 24}, 'rotated': false, 'trimmed': false,"
                      "'spriteSourceSize': {'x': 0, 'y': 0, 'w': 16, 'h': 24},"
                      "'sourceSize': {'w': 16, 'h': 24}, 'duration': %d}",
                      i * DRAWING_WIDTH, i < 2 ? 400 : 70);
    }
    buffer_printf(&json, "%c, 'meta': {'image': 'C:\\\\Art\\\\hero.png', %s}}", as_array ? ']' : '}', meta);
    save_json("art/hero.json", buffer_text(&json));
    buffer_free(&json);
}

TEST(aseprites_tags_give_states_order_and_timing)
{
    const char *tags = "'frameTags': [{'name': 'Idle', 'from': 0, 'to': 1, 'direction': 'reverse'},"
                       "{'name': 'Walk', 'from': 2, 'to': 4, 'direction': 'pingpong'},"
                       "{'name': 'Slash', 'from': 5, 'to': 11, 'direction': 'forward'}]";
    save_aseprite(12, false, tags);
    assert_string_equal(RES_OK("pack", "art/hero.json", "tree").errors, "");
    SpriteInfo info = packed_info(SPRITE);
    assert_true(info.states[STATE_STAND].interval_ms == 400 && info.states[STATE_RUN].interval_ms == 70);
    assert_int_equal(info.states[STATE_RUN].frames, 4);
    assert_shows(SPRITE, (FrameId){STATE_STAND, 0, 0}, 2);
    assert_shows(SPRITE, (FrameId){STATE_RUN, 0, 2}, 5);
    assert_shows(SPRITE, (FrameId){STATE_RUN, 0, 3}, 4);
    assert_shows(SPRITE, (FrameId){STATE_ATTACK, 0, 6}, 12);

    save_aseprite(12, true, tags);
    RES_OK("pack", "art/hero.json", "tree");
    assert_same_files(SPRITE "/Body.zip", "tree/Sprite/1/Body.zip");
    assert_same_files(SPRITE "/Info.xml", "tree/Sprite/1/Info.xml");
}

TEST(aseprites_tags_give_directions_and_a_slice_gives_the_feet)
{
    save_aseprite(
        3, true,
        "'frameTags': [{'name': 'walk_down', 'from': 0, 'to': 0}, {'name': 'walk_up', 'from': 1, 'to': 1},"
        "{'name': 'walk_left', 'from': 2, 'to': 2}],"
        "'slices': [{'keys': [{'bounds': {'x': 6, 'y': 16, 'w': 4, 'h': 4}, 'pivot': {'x': 2, 'y': 4}}]}]");
    const char *warnings = RES_OK("pack", "art/hero.json", "tree", "--mirror").errors;
    assert_contains(warnings, "run: warning: its frames differ in duration");
    assert_shows(SPRITE, (FrameId){STATE_RUN, 0, 0}, 2);
    assert_shows(SPRITE, (FrameId){STATE_RUN, 1, 0}, -3);

    save_aseprite(
        1, true,
        "'slices': [{'keys': [{'bounds': {'x': 1, 'y': 2, 'w': 4, 'h': 4}, 'pivot': {'x': 2, 'y': 3}}]}]");
    assert_contains(RES_OK("pack", "art/hero.json", "tree").output, "feet at 3,5");
}

/* The visible part of a drawing, a quarter clockwise if `turned`. */
static void save_trimmed(int number, bool turned, const char *name)
{
    Image drawing = drawing_create(number);
    Rect part = image_visible_bounds(&drawing);
    Image sheet = image_create(32, 32);
    for (int y = 0; y < part.height; y++)
        for (int x = 0; x < part.width; x++)
            image_row(&sheet, 2 + (turned ? x : y))[2 + (turned ? part.height - 1 - y : x)] =
                image_row(&drawing, part.y + y)[part.x + x];
    sheet_save(sheet, name);
    image_free(&drawing);
}

#define TRIMMED                                                     \
    "'frame': {'x': 2, 'y': 2, 'w': 11, 'h': 18}, 'trimmed': true," \
    "'spriteSourceSize': {'x': 4, 'y': 4, 'w': 11, 'h': 18}, 'sourceSize': {'w': 16, 'h': 24}"

TEST(texturepackers_frames_are_turned_back_and_untrimmed_across_sheets)
{
    save_trimmed(1, false, "one.png");
    save_trimmed(2, true, "two.png");
    save_json(
        "hero.json",
        "{'textures': ["
        "{'image': 'one.png', 'frames': [{'filename': 'run/0.png', 'pivot': {'x': 0.5, 'y': 0.5}," TRIMMED
        "}]},"
        "{'image': 'two.png', 'frames': [{'filename': 'run/1.png', 'rotated': true," TRIMMED "}]}]}");
    RES_OK("pack", "hero.json", "tree");
    assert_shows(SPRITE, (FrameId){STATE_RUN, 0, 0}, 1);
    assert_shows(SPRITE, (FrameId){STATE_RUN, 0, 1}, 2);

    save_json("part-1.json",
              "{'frames': {'run/1.png': {'rotated': true," TRIMMED "}}, 'meta': {'image': 'two.png'}}");
    save_json("part-0.json", "{'frames': {'run/0.png': {" TRIMMED "}},"
                             "'meta': {'image': 'one.png', 'related_multi_packs': ['part-1.json']}}");
    RES_OK("pack", "part-0.json", "other");
    assert_same_files(SPRITE "/Body.zip", "other/Sprite/0/Body.zip");

    save_json("pivot.json", "{'frames': {'idle.png': {'pivot': {'x': 0.25, 'y': 0.75}," TRIMMED "}},"
                            "'meta': {'image': 'one.png'}}");
    assert_contains(RES_OK("pack", "pivot.json", "tree").output, "16 x 24, feet at 4,18");
}

TEST(faulty_json_is_named_with_its_cause)
{
    static const char *const faults[][2] = {
        {"", "a.json: it is empty"},
        {"{'frames':\n[", "a.json: line 2"},
        {"[1]", "it has no \"frames\""},
        {"{'frames': {'a': {" TRIMMED "}}}", "it names no image"},
        {"{'frames': {'a': {" TRIMMED "}}, 'meta': {'image': 'absent.png'}}", "absent.png: No such file"},
        {"{'frames': {'a': {'frame': {'x': 30, 'y': 0, 'w': 9, 'h': 9}}}, 'meta': {'image': 'one.png'}}",
         "frame \"a\" is not within its image of 32 x 32"},
        {"{'frames': {'a': {" TRIMMED
         "}}, 'meta': {'image': 'one.png', 'frameTags': [{'name': 'run', 'from': 0, 'to': 1}]}}",
         "tag \"run\" is not within the 1 frames"},
    };
    save_trimmed(1, false, "one.png");
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        save_json("a.json", faults[i][0]);
        assert_refusal(RES("pack", "a.json", "tree"), 1, faults[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        workshop_test(a_plain_grid_is_one_run_with_a_row_a_direction),
        workshop_test(states_stand_side_by_side),
        workshop_test(states_in_blocks_of_rows_count_their_own_frames),
        workshop_test(a_grid_that_does_not_fit_is_explained),
        workshop_test(aseprites_tags_give_states_order_and_timing),
        workshop_test(aseprites_tags_give_directions_and_a_slice_gives_the_feet),
        workshop_test(texturepackers_frames_are_turned_back_and_untrimmed_across_sheets),
        workshop_test(faulty_json_is_named_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
