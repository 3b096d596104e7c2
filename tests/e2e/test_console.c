/* The console and --script, and playing alone. */
#include "e2e/player.h"
#include "e2e/swatch.h"
#include "support/check.h"
#include "support/scratch.h"

#include <signal.h>

#define STARTER THRONG_SOURCE "/assets/starter"

static const char *const throng = THRONG_BIN "/throng";

static Player *play_bare(void)
{
    swatch_write(0, (Swatch){.look = 10});
    return player_start(ARGS(swatch_tree(), "--scene", "none"));
}

static Outcome run_script(const char *text)
{
    return process_run(
        ARGS(throng, STARTER, "--headless", "--script", scratch_write_text("script.txt", text)));
}

TEST(stats_has_every_key_of_the_interface)
{
    static const char *const keys[] = {"frames",
                                       "p50",
                                       "p99",
                                       "max",
                                       "actors",
                                       "placeholders",
                                       "players",
                                       "draw_calls",
                                       "texture_bytes",
                                       "texture_peak_bytes",
                                       "evictions",
                                       "requests",
                                       "downloaded_bytes"};
    Outcome outcome = run_script("wait ready\nstats\nquit\nnonsense\n");
    assert_int_equal(outcome.status, 0);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        assert_contains(outcome.output, keys[i]);
    assert_contains(outcome.output, "\"release\":null");
    assert_ptr_equal(strchr(outcome.output, '\n'), outcome.output + strlen(outcome.output) - 1);
}

TEST(a_script_from_notepad_runs)
{
    Outcome outcome = run_script("\xef\xbb\xbf# A comment\r\n\r\n  SAY 你好, world  \r\nwait 100\r\nstats");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.errors, "你好, world\n");
    assert_contains(outcome.output, "frame_ms");
}

TEST(a_failed_command_ends_the_script_and_says_why)
{
    static const char *const cases[][2] = {
        {"\ndance\n", "script.txt: line 2: 'dance' is not a command"},
        {"spawn", "expected CODE"},
        {"spawn -1", "'-1' is not a whole number"},
        {"spawn 1 5", "DX needs a DY"},
        {"spawn 1 0 0 fly", "'fly' is not stand"},
        {"spawn 1 0 0 run 8", "from 0 to 7"},
        {"crowd 10,000 1", "'10,000' is not a whole number"},
        {"crowd 5 9-x", "9-x"},
        {"hud maybe", "neither on nor off"},
        {"clear all", "nothing after it"},
        {"screenshot /dev/null/picture.png", "/dev/null"},
        {"spawn 999\nwait ready 0.2", "still waiting after 0.2 s"},
        {"scene Nowhere", "Nowhere"},
        {"say \xff", "not UTF-8"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = run_script(cases[i][0]);
        assert_contains(outcome.errors, cases[i][1]);
        assert_int_equal(outcome.status, 1);
    }
}

TEST(a_crowd_stays_in_view_until_it_is_cleared)
{
    Player *player = play_bare();
    swatch_write(1, (Swatch){.look = 11});
    player_do(player, "hud off\ncrowd 200 0-1\nwait ready\nwalk 150 100\nwait still");
    assert_int_equal(player_last_number(player, "actors"), 201);
    assert_int_equal(player_last_number(player, "players"), 1);
    assert_int_equal(swatch_look(player_pixel(player, 0, -1)) / 2, 5);
    player_do(player, "clear");
    assert_int_equal(player_last_number(player, "actors"), 1);
    player_quit(player);
}

TEST(the_camera_follows_the_player)
{
    Player *player = play_bare();
    swatch_write(1, (Swatch){.look = 11});
    player_do(player, "hud off\nspawn 1 100 0\nwait ready\nwalk -30 50\nwait still");
    const Image *screen = player_look(player);
    Rect extra = screen_find(screen, swatch_color(11, (FrameId){0}), SWATCH_LOOK_MASK);
    assert_int_equal(extra.x, 130 - SWATCH_WIDTH / 2);
    assert_int_equal(extra.y, -50 - SWATCH_HEIGHT);
    assert_int_equal(swatch_look(screen_pixel(screen, 0, -1)), 10);
    player_quit(player);
}

TEST(hud_off_leaves_only_the_world)
{
    Player *player = play_bare();
    player_do(player, "wait ready");
    Color ground = player_pixel(player, -200, 0);
    assert_int_not_equal(player_pixel(player, 0, PLAYER_HEIGHT / 2 - 30), ground);
    player_do(player, "hud off");
    const Image *screen = player_look(player);
    int others = 0;
    for (int i = 0; i < screen->width * screen->height; i++)
        others += screen->pixels[i] != ground;
    assert_int_equal(others, SWATCH_WIDTH * SWATCH_HEIGHT);
    player_quit(player);
}

TEST(playing_alone_resumes_where_it_ended)
{
    Player *player = player_start(ARGS(STARTER));
    player_do(player, "wait ready\ncode 2\nscene Wildwood\nwait ready\nwalk 20 0\nwait still");
    double x = player_last_number(player, "player.x"), y = player_last_number(player, "player.y");
    assert_int_equal(process_stop(player_process(player), SIGTERM), 0);
    player_quit(player);

    player = player_start(ARGS(STARTER "/"));
    player_do(player, "wait ready");
    assert_string_equal(player_text(player, "scene"), "Wildwood");
    assert_int_equal(player_last_number(player, "player.code"), 2);
    assert_int_equal(player_last_number(player, "player.x"), x);
    assert_int_equal(player_last_number(player, "player.y"), y);
    player_quit(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(stats_has_every_key_of_the_interface),
        scratch_test(a_script_from_notepad_runs),
        scratch_test(a_failed_command_ends_the_script_and_says_why),
        scratch_test(a_crowd_stays_in_view_until_it_is_cleared),
        scratch_test(the_camera_follows_the_player),
        scratch_test(hud_off_leaves_only_the_world),
        scratch_test(playing_alone_resumes_where_it_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
