/* The way from nothing to playing: `init`, and `pack --play`. */
#include "base/fs.h"
#include "support/xvfb.h"
#include "workshop.h"

#include <signal.h>

TEST(a_new_tree_is_sound_and_plays)
{
    scratch_write_text("my game/.git/HEAD", "a fresh clone");
    assert_contains(RES_OK("init", "my game").output, "throng 'my game'");
    assert_string_equal(RES_OK("check", "my game").output, "0 errors, 0 warnings\n");
    const char *client = THRONG_BIN "/throng";
    const char *script = scratch_write_text("script", "wait ready 120\nstats\n");
    assert_contains(process_run_ok(ARGS(client, "my game", "--headless", "--script", script)).output,
                    "\"placeholders\":0");
}

TEST(a_folder_in_use_is_written_to_only_when_forced)
{
    scratch_write_text("game/Index.xml", "mine");
    scratch_write_text("game/notes.txt", "mine");
    assert_refusal(RES("init", "game"), 1, "game is not empty; --force");
    assert_string_equal(scratch_read_text("game/Index.xml"), "mine");
    assert_false(fs_is_folder("game/Sprite"));
    assert_refusal(RES("init", "game/notes.txt", "--force"), 1, "not a folder");

    RES_OK("init", "game", "--force");
    RES_OK("check", "game");
    assert_string_equal(scratch_read_text("game/notes.txt"), "mine");
}

static bool shows_color(const Xvfb *xvfb, Color color)
{
    for (int y = 0; y < 600; y += 4)
        for (int x = 0; x < 800; x += 2)
            if (xvfb_pixel(xvfb, x, y) == color)
                return true;
    return false;
}

TEST(one_command_leads_from_pngs_to_a_window_in_which_they_walk)
{
    drawing_save(0x00FE, "frames/idle.png");
    scratch_write_text("home/config/throng/client.xml",
                       "<Client><Display Width='800' Height='600'/></Client>");
    Xvfb xvfb = xvfb_start(800, 600);
    Process *game = process_start(ARGS(res_program, "pack", "frames", "game", "--play"));
    wait_until(shows_color(&xvfb, 0xFF8000FE) || !process_is_running(game));
    if (!process_is_running(game))
        fail_msg("%s", process_errors(game));
    assert_contains(process_output(game), "game/Sprite/0: frames");
    assert_int_equal(process_stop(game, SIGTERM), 0);
    xvfb_stop(&xvfb);

    assert_refusal(RES("pack", "frames", "loose/3", "--play"), 2, "--play needs a sprite in a tree");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        workshop_test(a_new_tree_is_sound_and_plays),
        workshop_test(a_folder_in_use_is_written_to_only_when_forced),
        workshop_test(one_command_leads_from_pngs_to_a_window_in_which_they_walk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
