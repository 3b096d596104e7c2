/* The client's frames on either back end: their pace, their picture, and the crowd in them. */
#include "e2e/player.h"
#include "e2e/swatch.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/xvfb.h"

/* A slow machine only draws fewer. */
static void assert_keeps_to_60_frames_a_second(Player *player)
{
    double start = system_now_ms();
    player_do(player, "wait ready");
    player_do(player, "wait 700");
    double allowed = (system_now_ms() - start) * 66 / 1000 + 2;
    assert_in_range(player_last_number(player, "frames"), 1, allowed);
    player_quit(player);
}

TEST(every_renderer_keeps_to_the_frame_rate)
{
    static const char *const renderers[] = {"--renderer=cpu", "--renderer=gpu"};
    swatch_write(0, (Swatch){.look = 10});
    Xvfb xvfb = xvfb_start(PLAYER_WIDTH, PLAYER_HEIGHT);
    for (size_t i = 0; i < COUNT_OF(renderers); i++) {
        const char *const *arguments = ARGS(swatch_tree(), "--scene=none", "--size=160x120", renderers[i]);
        assert_keeps_to_60_frames_a_second(player_start(arguments));
        assert_keeps_to_60_frames_a_second(player_start_in_window(arguments));
    }
    xvfb_stop(&xvfb);
}

static Rect find_look(Player *player, int look)
{
    return screen_find(player_look(player), swatch_color(look, (FrameId){0}), SWATCH_LOOK_MASK);
}

TEST(the_lower_feet_are_in_front_on_either_renderer)
{
    static const char *const renderers[] = {"--renderer=cpu", "--renderer=gpu"};
    for (int code = 0; code < 3; code++)
        swatch_write(code, (Swatch){.look = 10 + code});
    for (size_t i = 0; i < COUNT_OF(renderers); i++) {
        Player *player = player_start(ARGS(swatch_tree(), "--scene=none", renderers[i]));
        player_do(player, "hud off\nspawn 1 100 5\nspawn 2 100 0\nwait ready");
        assert_int_equal(find_look(player, 11).height, SWATCH_HEIGHT);
        assert_int_equal(find_look(player, 12).height, 5);
        player_quit(player);
    }
}

TEST(a_crowd_fills_the_view_and_wanders)
{
    swatch_write(0, (Swatch){.look = 10});
    swatch_write(1, (Swatch){.look = 11});
    swatch_write(2, (Swatch){.look = 12});
    Player *player = player_start(ARGS(swatch_tree(), "--scene=none"));
    player_do(player, "hud off\ncrowd 300 1\nwait ready");
    Rect spread = find_look(player, 11);
    assert_true(spread.width > PLAYER_WIDTH * 9 / 10 && spread.height > PLAYER_HEIGHT * 8 / 10);

    player_do(player, "clear\ncrowd 1 2\nwait ready");
    Rect first = find_look(player, 12);
    wait_until(find_look(player, 12).x != first.x);
    player_quit(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_renderer_keeps_to_the_frame_rate),
        scratch_test(the_lower_feet_are_in_front_on_either_renderer),
        scratch_test(a_crowd_fills_the_view_and_wanders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
