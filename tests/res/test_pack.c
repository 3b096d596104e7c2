/* `pack` from folders of frames, and where it puts what it makes. */
#include "base/fs.h"
#include "base/text.h"
#include "workshop.h"

#define SPRITE "tree/Sprite/0"

static const char *const compass[COMPASS_POINTS] = {"n", "ne", "e", "se", "s", "sw", "w", "nw"};

/* Drawings are numbered 100 x state + 10 x direction + frame + 1. */
static void draw_knight(int directions)
{
    static const char *const states[] = {"Idle", "Walk", "Attack"};
    for (int state = 0; state < (int)COUNT_OF(states); state++)
        for (int direction = 0; direction < directions; direction++)
            for (int frame = 0; frame < state + 2; frame++)
                drawing_save(100 * state + 10 * direction + frame + 1, "Knight/%s_%s_%d.png", states[state],
                             compass[direction], frame + 8); /* 10 sorts before 9 as text */
}

TEST(a_folder_of_frames_becomes_a_sprite_that_passes_the_check)
{
    draw_knight(8);
    scratch_write_text("Knight/notes.txt", "not a frame");
    scratch_write_text("Knight/._Idle_n_8.png", "Finder's");
    Outcome outcome = RES_OK("pack", "Knight", "tree");
    assert_contains(outcome.output, SPRITE ": Knight, 16 x 24, feet at 8,20, 8 directions");
    assert_string_equal(outcome.errors, "");

    SpriteInfo info = packed_info(SPRITE);
    assert_int_equal(info.states[STATE_ATTACK].effect_frame, 2);
    assert_int_equal(info.states[STATE_CAST].frames, 0);
    for (int each = 0; each < 3; each++) {
        assert_int_equal(info.states[each].frames, each + 2);
        for (int i = 0; i < 8 * (each + 2); i++)
            assert_shows(SPRITE, (FrameId){each, i % 8, i / 8}, 100 * each + 10 * (i % 8) + i / 8 + 1);
    }
    assert_string_equal(RES_OK("check", "tree").output, "0 errors, 0 warnings\n");
}

TEST(five_directions_are_mirrored_into_eight_when_asked)
{
    draw_knight(5);
    assert_refusal(RES("pack", "Knight", "tree"), 1, "no frames facing north-west; --mirror makes them");
    assert_false(fs_is_folder("tree"));

    RES_OK("pack", "Knight", "tree", "--mirror");
    assert_shows(SPRITE, (FrameId){STATE_RUN, 4, 1}, 142);
    assert_shows(SPRITE, (FrameId){STATE_RUN, 5, 1}, -132);
    assert_shows(SPRITE, (FrameId){STATE_RUN, 6, 1}, -122);
    assert_shows(SPRITE, (FrameId){STATE_RUN, 7, 1}, -112);
}

TEST(a_mirror_image_keeps_its_feet_when_they_are_off_centre)
{
    Image wide = image_create(40, 24);
    drawing_paste(1, &wide, 0, 0);
    sheet_save(wide, "side/run_right.png");
    RES_OK("pack", "side", "tree", "--mirror", "--feet", "8,20");
    assert_int_equal(packed_info(SPRITE).directions, 4);
    assert_shows(SPRITE, (FrameId){STATE_RUN, 1, 0}, 1);
    assert_shows(SPRITE, (FrameId){STATE_RUN, 3, 0}, -1);
    assert_shows(SPRITE, (FrameId){STATE_STAND, 3, 0}, -1);

    assert_contains(RES_OK("pack", "side", "tree").output, "feet at 10,20");
    assert_contains(RES_OK("pack", "side", SPRITE, "--force").output, "feet at 8,20");
    drawing_save(1, "side/run_right.png");
    assert_contains(RES_OK("pack", "side", SPRITE, "--force").errors, "worked out anew");
}

TEST(numbered_directions_go_clockwise_from_north_unless_told)
{
    for (int view = 0; view < 5; view++) {
        drawing_save(view + 1, "ours/0-%d-0.png", view);
        drawing_save(view + 1, "degrees/stand_%03d_0.png", 45 * view);
    }
    RES_OK("pack", "ours", "tree", "--mirror", "--name", "A");
    assert_shows(SPRITE, (FrameId){0, 7, 0}, -2);
    RES_OK("pack", "degrees", "tree", "--mirror", "--name", "A");
    assert_same_files(SPRITE "/Body.zip", "tree/Sprite/1/Body.zip");

    RES_OK("pack", "ours", "tree", "--mirror", "--directions", "s,sw,w,nw,n");
    assert_shows("tree/Sprite/2", (FrameId){0, 4, 0}, 1);
    assert_shows("tree/Sprite/2", (FrameId){0, 2, 0}, -3);
    assert_refusal(RES("pack", "ours", "tree", "--directions", "s,n"), 1, "names 2, and the frames have 5");
}

TEST(frames_with_only_numbers_are_one_standing_view)
{
    drawing_save(1, "flag/flag1.png");
    drawing_save(2, "flag/flag2.png");
    RES_OK("pack", "flag", "tree");
    SpriteInfo info = packed_info(SPRITE);
    assert_true(info.directions == 1 && info.states[STATE_STAND].frames == 2);
    assert_shows(SPRITE, (FrameId){0, 0, 1}, 2);
}

TEST(what_is_left_out_or_guessed_is_reported)
{
    drawing_save(1, "orc/run_0.png");
    drawing_save(2, "orc/walk_0.png");
    drawing_save(3, "orc/portrait.png");
    Image tall = image_create(32, 40);
    drawing_paste(4, &tall, 8, 16);
    sheet_save(tall, "orc/run_1.png");
    const char *warnings = RES_OK("pack", "orc", "tree").errors;
    assert_contains(warnings, "portrait.png: warning: left out");
    assert_contains(warnings, "walk_0.png: warning: left out");
    assert_contains(warnings, "run_1.png: warning: frames differ in size");
    assert_shows(SPRITE, (FrameId){STATE_RUN, 0, 0}, 1);
    assert_shows(SPRITE, (FrameId){STATE_RUN, 0, 1}, 4);
}

TEST(the_same_input_gives_the_same_bytes)
{
    draw_knight(5);
    RES_OK("pack", "Knight", "tree", "--mirror");
    fs_touch("Knight/Idle_n_8.png");
    process_run_ok(ARGS("env", "TZ=EAST-13", "LC_ALL=C.UTF-8", res_program, "pack", scratch_path("Knight/"),
                        "other", "--mirror"));
    assert_same_files(SPRITE "/Body.zip", "other/Sprite/0/Body.zip");
    assert_same_files(SPRITE "/Info.xml", "other/Sprite/0/Info.xml");
}

TEST(options_go_into_the_info)
{
    drawing_save(1, "a/idle.png");
    RES_OK("pack", "a", "tree", "--name", "双刀 <1>", "--speed", "4,5", "--interval", "90", "--model", "1",
           "--feet", "3,22");
    SpriteInfo info = packed_info(SPRITE);
    assert_string_equal(info.name, "双刀 <1>");
    assert_true(info.speed == 4.5F && info.model_code == 1 && info.states[STATE_STAND].interval_ms == 90);
    assert_true(info.center_x == 3 && info.center_y == 22);

    RES_OK("pack", "a", "tree", "--magic", "flying");
    info = packed_info("tree/Magic/0");
    assert_true(info.kind == KIND_MAGIC && info.place == MAGIC_FLYING && info.center_y == 12);
}

TEST(a_sprite_is_replaced_only_when_forced_and_keeps_its_tuning)
{
    drawing_save(1, "a/idle.png");
    RES_OK("pack", "a", "tree/Sprite/7", "--name", "Tuned", "--speed", "3", "--interval", "77");
    scratch_write_text("tree/Sprite/7/source.psd", "mine");
    drawing_save(2, "a/idle.png");
    assert_refusal(RES("pack", "a", "tree/Sprite/7"), 1, "has a sprite already; --force");
    assert_shows("tree/Sprite/7", (FrameId){0}, 1);

    RES_OK("pack", "a", "tree/Sprite/7/", "--force");
    assert_shows("tree/Sprite/7", (FrameId){0}, 2);
    SpriteInfo info = packed_info("tree/Sprite/7");
    assert_true(text_equal(info.name, "Tuned") && info.speed == 3 && info.states[0].interval_ms == 77);
    assert_true(fs_is_file("tree/Sprite/7/source.psd") && fs_is_file("a/idle.png"));

    scratch_write_text("tree/Sprite/7/Info.xml", "<Sprite half-edited");
    assert_refusal(RES("pack", "a", "tree/Sprite/7", "--force"), 1, "tree/Sprite/7/Info.xml: line 1");
    assert_string_equal(scratch_read_text("tree/Sprite/7/Info.xml"), "<Sprite half-edited");
}

TEST(a_tree_gives_the_next_code_and_its_index_follows)
{
    drawing_save(1, "a/idle.png");
    RES_OK("pack", "a", "2027/Sprite/7");
    assert_contains(RES_OK("pack", "a", "2027").output, "2027/Sprite/8:");
    assert_contains(RES_OK("pack", "a", "2027/Sprite/").output, "2027/Sprite/9:");
    assert_contains(scratch_read_text("2027/Index.xml"), "Sprites=\"7-9\"");

    RES_OK("pack", "a", "loose/12");
    assert_true(fs_is_file("loose/12/Body.zip") && !fs_is_file("loose/Index.xml"));
    assert_refusal(RES("pack", "a", "2027/Sprite/knight"), 2, "a code is a whole number");
    assert_refusal(RES("pack", "a", "2027/Sprite/20", "--magic", "target"), 2,
                   "a spell belongs under Magic/");
}

TEST(runs_at_the_same_time_each_get_a_code)
{
    draw_knight(5);
    Process *runs[4];
    for (size_t i = 0; i < COUNT_OF(runs); i++)
        runs[i] = process_start(ARGS(res_program, "pack", "Knight", "tree", "--mirror"));
    for (size_t i = 0; i < COUNT_OF(runs); i++)
        assert_int_equal(process_wait(runs[i]), 0);
    assert_contains(scratch_read_text("tree/Index.xml"), "Sprites=\"0-3\"");
}

TEST(faulty_frames_are_named_and_nothing_is_written)
{
    assert_refusal(RES("pack", "absent", "tree"), 1, "absent: No such file");
    scratch_write_text("empty/notes.txt", "");
    assert_refusal(RES("pack", "empty", "tree"), 1, "empty has no PNG files");
    scratch_write_text("broken/run_1.png", "GIF89a");
    assert_refusal(RES("pack", "broken", "tree"), 1, "broken/run_1.png: not a PNG");
    drawing_save(1, "twice/a_run_1.png");
    drawing_save(1, "twice/b_run_1.png");
    assert_refusal(RES("pack", "twice", "tree"), 1, "a_run_1.png and b_run_1.png read as the same frame");
    draw_knight(8);
    assert_refusal(RES("pack", "Knight", "tree", "--speed", "5000"), 2, "--speed takes");
    fs_remove("Knight/Walk_e_9.png", NULL);
    assert_refusal(RES("pack", "Knight", "tree"), 1, "run has 3 frames facing north, but 2 facing east");
    assert_false(fs_is_folder("tree"));
}

TEST(a_gap_in_the_numbering_is_reported)
{
    drawing_save(1, "a/run_1.png");
    drawing_save(2, "a/run_2.png");
    drawing_save(4, "a/run_4.png");
    assert_contains(RES_OK("pack", "a", "tree").errors,
                    "run_4.png: warning: it follows run_2.png; is a frame missing?");
    assert_shows(SPRITE, (FrameId){STATE_RUN, 0, 2}, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        workshop_test(a_folder_of_frames_becomes_a_sprite_that_passes_the_check),
        workshop_test(five_directions_are_mirrored_into_eight_when_asked),
        workshop_test(a_mirror_image_keeps_its_feet_when_they_are_off_centre),
        workshop_test(numbered_directions_go_clockwise_from_north_unless_told),
        workshop_test(frames_with_only_numbers_are_one_standing_view),
        workshop_test(what_is_left_out_or_guessed_is_reported),
        workshop_test(the_same_input_gives_the_same_bytes),
        workshop_test(options_go_into_the_info),
        workshop_test(a_sprite_is_replaced_only_when_forced_and_keeps_its_tuning),
        workshop_test(a_tree_gives_the_next_code_and_its_index_follows),
        workshop_test(runs_at_the_same_time_each_get_a_code),
        workshop_test(faulty_frames_are_named_and_nothing_is_written),
        workshop_test(a_gap_in_the_numbering_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
