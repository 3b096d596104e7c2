/* The texture budget, as seen on screen. */
#include "e2e/player.h"
#include "e2e/swatch.h"
#include "support/check.h"
#include "support/hosts.h"
#include "support/scratch.h"

/* A clip of these is 4 frames of 144 KB. */
enum { BUDGET_MIB = 8, SIDE = 192, CODES = 24, PLACE = 200 };

static Player *play_with_large_sprites(WebHost *host, const char *renderer)
{
    swatch_write(0, (Swatch){.look = 0});
    for (int code = 1; code <= CODES; code++)
        swatch_write(code, (Swatch){.look = code, .side = SIDE, .directions = 1});
    *host = web_host_throng(swatch_tree(), NULL);
    Player *player =
        player_start(ARGS(host->url, "--scene", "none", "--texture-budget", "8", "--renderer", renderer));
    player_do(player, "hud off\nwait ready");
    return player;
}

static void pass_codes_through(const char *renderer)
{
    WebHost host;
    Player *player = play_with_large_sprites(&host, renderer);
    for (int i = 0; i <= CODES; i++) { /* and the first once more, after its eviction */
        int code = 1 + i % CODES;
        player_do(player, "clear\nspawn %d %d 0\nwait ready", code, PLACE);
        const Image *screen = player_look(player);
        assert_int_equal(swatch_look(screen_pixel(screen, PLACE, -SIDE / 2)), code);
        assert_int_equal(swatch_look(screen_pixel(screen, 0, -1)), 0);
    }
    assert_true(player_last_number(player, "evictions") > 0);
    assert_in_range(player_last_number(player, "texture_peak_bytes"), MIB(BUDGET_MIB) / 2, MIB(BUDGET_MIB));
    player_quit(player);
    web_host_stop(&host);
}

TEST(old_sprites_are_evicted_and_come_back)
{
    pass_codes_through("cpu");
}

TEST(the_same_holds_for_atlas_pages)
{
    pass_codes_through("gpu");
}

/* Whether many frames went by with nothing evicted. */
static bool is_calm(Player *player)
{
    double evictions = player_number(player, "evictions");
    for (int frames = 0; frames < 60; frames += (int)player_last_number(player, "frames"))
        player_do(player, "wait 100");
    return player_last_number(player, "evictions") == evictions;
}

TEST(a_view_over_the_budget_loses_frames_and_does_not_thrash)
{
    WebHost host;
    Player *player = play_with_large_sprites(&host, "cpu");
    for (int code = 1; code <= CODES; code++)
        player_do(player, "spawn %d %d -60", code, 20 * code - 240);
    player_do(player, "wait ready");
    wait_until(is_calm(player));
    assert_true(player_last_number(player, "frame_stride") > 1);
    assert_int_equal(player_last_number(player, "placeholders"), 0);
    assert_true(player_last_number(player, "texture_peak_bytes") <= MIB(BUDGET_MIB));

    player_do(player, "clear");
    wait_until(player_number(player, "frame_stride") == 1);
    player_quit(player);
    web_host_stop(&host);
}

TEST(far_over_the_budget_some_are_placeholders_but_never_the_player)
{
    swatch_write(0, (Swatch){.look = 0});
    for (int code = 1; code <= CODES; code++)
        swatch_write(code, (Swatch){.look = code, .side = SIDE, .directions = 1});
    Player *player = player_start(ARGS(swatch_tree(), "--scene", "none", "--texture-budget", "2"));
    for (int code = 1; code <= CODES; code++)
        player_do(player, "hud off\nspawn %d %d -60", code, 20 * code - 240);
    wait_until(player_number(player, "placeholders") < CODES - 3 && is_calm(player));
    assert_true(player_last_number(player, "placeholders") > 0);
    assert_true(player_last_number(player, "texture_peak_bytes") <= MIB(2));
    assert_int_equal(swatch_look(player_pixel(player, 0, -1)), 0);
    player_quit(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(old_sprites_are_evicted_and_come_back),
        scratch_test(the_same_holds_for_atlas_pages),
        scratch_test(a_view_over_the_budget_loses_frames_and_does_not_thrash),
        scratch_test(far_over_the_budget_some_are_placeholders_but_never_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
