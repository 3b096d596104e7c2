#include "base/fs.h"
#include "base/text.h"
#include "format/codes.h"
#include "res/flare_sprite.h"
#include "res/sprite_folder.h"
#include "workshop.h"

#include <fcntl.h>
#include <unistd.h>

/* A stance of 3 frames, back and forth. Drawings are numbered `first` + 10 x Flare's direction + frame. */
static void write_animation(const char *name, int first)
{
    Image sheet = image_create(3 * DRAWING_WIDTH, COMPASS_POINTS * DRAWING_HEIGHT);
    Buffer text = {0};
    buffer_printf(&text, "image=%s.png\r\n\r\n[stance]\r\nframes=3\r\nduration=600ms\r\ntype=back_forth\r\n",
                  name);
    for (int i = 0; i < 3 * COMPASS_POINTS; i++) {
        int frame = i % 3, direction = i / 3, x = frame * DRAWING_WIDTH, y = direction * DRAWING_HEIGHT;
        drawing_paste(first + 10 * direction + frame, &sheet, x, y);
        buffer_printf(&text, "frame=%d,%d,%d,%d,16,24,8,20\r\n", frame, direction, x, y);
    }
    char *image = text_format("mods/core/%s.png", name);
    sheet_save(sheet, image);
    assert_true(fs_write(scratch_path("mods/core/animations/%s.txt", name), buffer_span(&text), 0, NULL));
    scratch_write_text("mods/mods.txt", "core\n");
    free(image);
    buffer_free(&text);
}

static bool import_into(const char *folder, const FlareCharacter *character, Error *error)
{
    FlareMods mods;
    Artwork artwork;
    assert_ok(flare_mods_open("mods", &mods, error), *error);
    bool imported =
        flare_sprite_draw(&mods, character, &artwork, error) && artwork_write(&artwork, folder, NULL, error);
    artwork_free(&artwork);
    flare_mods_free(&mods);
    return imported;
}

TEST(directions_are_turned_and_back_and_forth_is_unrolled)
{
    write_animation("rat", 100);
    Error error;
    assert_ok(import_into("0", &(FlareCharacter){.name = "Rat", .art = "rat", .speed = 5}, &error), error);
    Animation stand = packed_info("0").states[STATE_STAND];
    assert_true(stand.frames == 4 && stand.interval_ms == 200);
    assert_shows("0", (FrameId){STATE_STAND, 0, 2}, 122);
    assert_shows("0", (FrameId){STATE_STAND, 0, 3}, 121);
    assert_shows("0", (FrameId){STATE_STAND, 7, 0}, 110);

    fs_remove("mods/core/rat.png", NULL);
    assert_false(import_into("1", &(FlareCharacter){.name = "Rat", .art = "rat", .speed = 5}, &error));
    assert_string_equal(error.text, "animations/rat.txt: rat.png: none of Flare's mods has this file");
}

static int drawing_on_top(int direction)
{
    SpriteFolder sprite;
    Image frame;
    assert_true(sprite_folder_open(&sprite, "0", KIND_SPRITE, NULL) &&
                sprite_folder_open_pack(&sprite, NULL) &&
                sprite_folder_decode(&sprite, (FrameId){STATE_STAND, direction, 0}, &frame, NULL));
    int number = (int)(image_row(&frame, sprite.info.center_y - 1)[sprite.info.center_x] & 0xFFFF);
    image_free(&frame);
    sprite_folder_close(&sprite);
    return number;
}

TEST(a_heros_layers_are_stacked_anew_for_each_direction)
{
    write_animation("hero/face", 100);
    write_animation("hero/sword", 200);
    scratch_write_text("mods/core/engine/hero_layers.txt", "layer=2,main,feet,legs,hands,chest,off,head\n"
                                                           "layer=6,head,feet,legs,hands,chest,off,main\n");
    FlareCharacter hero = {
        .name = "Hero", .art = "hero", .speed = 5, .outfit = {[SLOT_HEAD] = "face", [SLOT_MAIN] = "sword"}};
    Error error;
    assert_ok(import_into("0", &hero, &error), error);
    assert_int_equal(drawing_on_top(0), 120);
    assert_int_equal(drawing_on_top(4), 260);
}

TEST(an_import_that_cannot_start_writes_nothing)
{
    assert_refusal(RES("import", "flare", "tree", "--mods", "absent"), 1, "install the package flare-game");
    assert_false(fs_is_folder("tree"));
    scratch_write_text("tree/CREDITS.txt", "mine");
    assert_refusal(RES("import", "flare", "tree"), 1, "tree is not empty; --force");
    assert_string_equal(scratch_read_text("tree/CREDITS.txt"), "mine");
}

/* Returns what a command wrote to a terminal, as its standard error. The caller frees it. */
static Buffer run_on_terminal(const char *command)
{
    int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    char *line = text_format("exec \"$0\" %s 2>%s", command, ptsname(terminal));
    Process *process = process_start(ARGS("sh", "-c", line, res_program));
    Buffer shown = {0};
    for (bool running = true; running; system_sleep_ms(5)) {
        running = process_is_running(process);
        char chunk[4096];
        for (ssize_t size; (size = read(terminal, chunk, sizeof chunk)) > 0;)
            buffer_append(&shown, chunk, (size_t)size);
    }
    if (process_wait(process) != 0)
        fail_msg("%s", buffer_text(&shown));
    close(terminal);
    free(line);
    return shown;
}

/* One test, since the import is the long job that a progress bar needs. */
TEST(the_real_art_gives_a_sound_tree_with_progress_on_a_terminal_only)
{
    if (!fs_is_folder(FLARE_MODS_FOLDER))
        skip();
    Buffer shown = run_on_terminal("import flare tree --no-maps");
    assert_contains(buffer_text(&shown), "\rSprites [#");
    assert_true(text_ends_with_nocase(buffer_text(&shown), "\r\033[K"));
    buffer_free(&shown);

    Outcome checked = RES_OK("check", "tree");
    assert_string_equal(checked.output, "0 errors, 0 warnings\n");
    assert_string_equal(checked.errors, "");

    Codes codes = {0};
    codes_add_folders(&codes, "tree/Sprite");
    assert_true(codes.count >= 24);
    array_free(&codes);
    SpriteInfo knight = packed_info("tree/Sprite/0");
    for (int each = 0; each < STATE_COUNT; each++)
        assert_true(knight.directions == COMPASS_POINTS && knight.states[each].frames > 0);
    const char *credits = scratch_read_text("tree/CREDITS.txt");
    assert_contains(credits, "Clint Bellanger");
    assert_contains(credits, "creativecommons.org/licenses/by-sa/3.0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        workshop_test(directions_are_turned_and_back_and_forth_is_unrolled),
        workshop_test(a_heros_layers_are_stacked_anew_for_each_direction),
        workshop_test(an_import_that_cannot_start_writes_nothing),
        workshop_test(the_real_art_gives_a_sound_tree_with_progress_on_a_terminal_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
