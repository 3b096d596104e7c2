/* The way of a sprite from a URL to the pixels on screen. */
#include "delivery/fault_host.h"
#include "e2e/player.h"
#include "e2e/swatch.h"
#include "support/check.h"
#include "support/hosts.h"
#include "support/scratch.h"

enum { ASIDE = 150 };

static FrameId frame_at(Player *player, int dx)
{
    return swatch_frame(player_pixel(player, dx, SWATCH_CHEST));
}

/* How many pixels round the player are not the bare ground's. */
static int count_figure(const Image *screen)
{
    int count = 0;
    for (int dy = -100; dy < 20; dy++)
        for (int dx = -60; dx < 60; dx++)
            count += screen_pixel(screen, dx, dy) != screen->pixels[0];
    return count;
}

static void assert_placeholder(Player *player)
{
    const Image *screen = player_look(player);
    assert_int_equal(swatch_look(screen_pixel(screen, 0, SWATCH_CHEST)), -1);
    assert_true(count_figure(screen) > 300);
    assert_true(player_last_number(player, "placeholders") >= 1);
}

TEST(a_placeholder_turns_into_the_real_frame)
{
    swatch_write(1, (Swatch){.look = 11});
    FaultHost *host = fault_host_start(swatch_tree(), 0);
    fault_host_add(host, (Fault){.kind = FAULT_HANG});
    Player *player = player_start_bare(fault_host_url(host));
    assert_placeholder(player);

    fault_host_heal(host);
    player_do(player, "wait ready");
    assert_int_equal(swatch_look_at(player, 0), 11);
    assert_int_equal(player_last_number(player, "placeholders"), 0);
    player_quit(player);
    fault_host_stop(host);
}

TEST(a_placeholder_animates_and_runs_while_the_host_hangs)
{
    FaultHost *host = fault_host_start(swatch_tree(), 0);
    fault_host_add(host, (Fault){.kind = FAULT_HANG});
    Player *player = player_start_bare(fault_host_url(host));
    double x = player_number(player, "player.x");
    player_do(player, "walk 40 0\nwait still");
    assert_int_equal(player_last_number(player, "player.x"), x + 40);
    assert_int_equal(player_last_number(player, "player.direction"), 2);

    player_do(player, "walk 100000 0");
    int first = count_figure(player_look(player));
    wait_until(count_figure(player_look(player)) != first);
    player_quit(player);
    fault_host_stop(host);
}

/* The beast is longer than it is tall, and the humanoid is not. */
static bool is_beast(const Image *screen)
{
    Rect box = {0};
    for (int dy = -100; dy < 20; dy++)
        for (int dx = ASIDE - 70; dx < ASIDE + 70; dx++)
            if (screen_pixel(screen, dx, dy) != screen->pixels[0])
                box = rect_union(box, (Rect){dx, dy, 1, 1});
    return box.width > box.height;
}

TEST(the_model_code_chooses_the_placeholder)
{
    swatch_write(2, (Swatch){.look = 12, .model_code = 1});
    swatch_write(3, (Swatch){.look = 13, .model_code = 777});
    FaultHost *host = fault_host_start(swatch_tree(), 0);
    fault_host_add(host, (Fault){.kind = FAULT_HANG, .match = "Body.zip"});
    Player *player = player_start_bare(fault_host_url(host));
    player_do(player, "spawn 2 %d 0 stand 2", ASIDE);
    wait_until(is_beast(player_look(player)));
    assert_int_equal(swatch_look_at(player, ASIDE), -1);

    player_do(player, "clear\nspawn 3 %d 0 stand 2", ASIDE);
    wait_until(fault_host_traffic(host, "3/Info.xml").bytes > 0);
    assert_false(is_beast(player_look(player)));
    player_quit(player);
    fault_host_stop(host);
}

TEST(the_feet_are_where_the_sprite_is_placed)
{
    swatch_write(1, (Swatch){.look = 11});
    swatch_write(2, (Swatch){.look = 12});
    WebHost host = web_host_nginx(swatch_tree(), "");
    Player *player = player_start_bare(host.url);
    player_do(player, "spawn 2 -101 57\nwait ready");
    const Image *screen = player_look(player);
    Rect own = screen_find(screen, swatch_color(11, (FrameId){0}), SWATCH_LOOK_MASK);
    Rect extra = screen_find(screen, swatch_color(12, (FrameId){0}), SWATCH_LOOK_MASK);
    Rect expected = {-SWATCH_WIDTH / 2, -SWATCH_HEIGHT, SWATCH_WIDTH, SWATCH_HEIGHT};
    assert_memory_equal(&own, &expected, sizeof own);
    expected.x -= 101;
    expected.y += 57;
    assert_memory_equal(&extra, &expected, sizeof extra);
    player_quit(player);
    web_host_stop(&host);
}

TEST(every_state_and_direction_shows_its_own_clip)
{
    swatch_write(1, (Swatch){.look = 11});
    WebHost host = web_host_python(swatch_tree());
    Player *player = player_start_bare(host.url);
    for (int i = 0; i < 4 * COMPASS_POINTS; i++)
        player_do(player, "spawn 1 %d %d %s %d", 40 + 30 * (i % 8), 50 * (i / 8), sprite_state_name(i / 8),
                  i % 8);
    player_do(player, "wait ready");
    const Image *screen = player_look(player);
    for (int i = 0; i < 4 * COMPASS_POINTS; i++) {
        FrameId shown = swatch_frame(screen_pixel(screen, 40 + 30 * (i % 8), 50 * (i / 8) + SWATCH_CHEST));
        assert_int_equal(shown.state, i / 8);
        assert_int_equal(shown.direction, i % 8);
    }
    unsigned seen = 0;
    wait_until((seen |= 1U << frame_at(player, 0).frame) == (1U << SWATCH_FRAMES) - 1);
    player_quit(player);
    web_host_stop(&host);
}

TEST(whoever_stands_lower_is_in_front)
{
    swatch_write(1, (Swatch){.look = 11});
    swatch_write(2, (Swatch){.look = 12, .loose = true});
    Player *player = player_start_bare(swatch_tree());
    player_do(player, "spawn 2 0 -1\nwait ready");
    assert_int_equal(swatch_look_at(player, 0), 11);
    player_do(player, "clear\nspawn 2 0 1\nwait ready");
    assert_int_equal(swatch_look_at(player, 0), 12);
    player_quit(player);
}

TEST(once_real_it_stays_real_when_it_turns)
{
    swatch_write(1, (Swatch){.look = 11, .loose = true});
    FaultHost *host = fault_host_start(swatch_tree(), 0);
    fault_host_add(host, (Fault){.kind = FAULT_HANG, .match = "-2-"});
    Player *player = player_start_bare(fault_host_url(host));
    player_do(player, "wait ready\nwalk 100000 0");
    wait_until(fault_host_traffic(host, "1-2-").hanging > 0);
    assert_int_equal(swatch_look_at(player, 0), 11);
    assert_int_not_equal(frame_at(player, 0).direction, 2);

    fault_host_heal(host);
    wait_until(frame_at(player, 0).direction == 2 && frame_at(player, 0).state == STATE_RUN);
    player_quit(player);
    fault_host_stop(host);
}

/* An extra keeps the earlier code wanted, so that it really does arrive late. */
static void race_outfits(const char *late_file)
{
    for (int code = 1; code <= 3; code++)
        swatch_write(code, (Swatch){.look = 10 + code});
    FaultHost *host = fault_host_start(swatch_tree(), 0);
    fault_host_add(host, (Fault){.kind = FAULT_HANG, .match = late_file});
    Player *player = player_start_bare(fault_host_url(host));
    player_do(player, "wait ready\ncode 2\nspawn 2 %d 0", ASIDE);
    wait_until(fault_host_traffic(host, late_file).hanging > 0);
    player_do(player, "code 3");
    wait_until(swatch_look_at(player, 0) == 13);

    fault_host_heal(host);
    player_do(player, "wait ready");
    assert_int_equal(swatch_look_at(player, ASIDE), 12);
    assert_int_equal(swatch_look_at(player, 0), 13);
    player_quit(player);
    fault_host_stop(host);
}

TEST(the_last_outfit_wins_over_a_late_info)
{
    race_outfits("Sprite/2/Info.xml");
}

TEST(the_last_outfit_wins_over_a_late_pack)
{
    race_outfits("Sprite/2/Body.zip");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_placeholder_turns_into_the_real_frame),
        scratch_test(a_placeholder_animates_and_runs_while_the_host_hangs),
        scratch_test(the_model_code_chooses_the_placeholder),
        scratch_test(the_feet_are_where_the_sprite_is_placed),
        scratch_test(every_state_and_direction_shows_its_own_clip),
        scratch_test(whoever_stands_lower_is_in_front),
        scratch_test(once_real_it_stays_real_when_it_turns),
        scratch_test(the_last_outfit_wins_over_a_late_info),
        scratch_test(the_last_outfit_wins_over_a_late_pack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
