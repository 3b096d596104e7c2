/* Sprites that are dropped in, replaced, broken or gone while the client runs. */
#include "base/fs.h"
#include "e2e/player.h"
#include "e2e/swatch.h"
#include "support/check.h"
#include "support/hosts.h"
#include "support/scratch.h"

enum { ASIDE = 150 };

static int count_in(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(a_missing_code_appears_when_it_is_dropped_in)
{
    WebHost host = web_host_nginx(swatch_tree(), "");
    Player *player = player_start_bare(host.url);
    wait_until(strstr(process_errors(player_process(player)), "Sprite/1/Info.xml"));
    assert_true(player_number(player, "placeholders") >= 1);
    swatch_write(1, (Swatch){.look = 11});
    wait_until(swatch_look_at(player, 0) == 11);
    const char *log = player_quit(player);
    assert_contains(log, host.url);
    assert_int_equal(count_in(log, "Sprite/1/"), 1);
    web_host_stop(&host);
}

TEST(a_pack_that_is_copied_slowly_appears_when_it_is_whole)
{
    swatch_write(1, (Swatch){.look = 11});
    Span pack = scratch_read("tree/Sprite/1/Body.zip");
    scratch_write("tree/Sprite/1/Body.zip", (Span){pack.data, pack.size / 2});
    WebHost host = web_host_throng(swatch_tree(), NULL);
    Player *player = player_start_bare(host.url);
    wait_until(strstr(process_errors(player_process(player)), "Sprite/1/Body.zip"));
    assert_true(player_number(player, "placeholders") >= 1);
    scratch_write("tree/Sprite/1/Body.zip", pack);
    wait_until(swatch_look_at(player, 0) == 11);
    player_quit(player);
    web_host_stop(&host);
}

static bool shows(Player *player, int look)
{
    return !rect_is_empty(
        screen_find(player_look(player), swatch_color(look, (FrameId){0}), SWATCH_LOOK_MASK));
}

TEST(a_tree_without_scenes_parades_its_codes_and_newcomers)
{
    swatch_write(5, (Swatch){.look = 15});
    swatch_write(9, (Swatch){.look = 19});
    WebHost host = web_host_python(swatch_tree());
    Player *player = player_start(ARGS(host.url));
    player_do(player, "hud off\nwait ready");
    assert_int_equal(player_last_number(player, "player.code"), 5);
    assert_int_equal(player_last_number(player, "actors"), 3);
    wait_until(shows(player, 19));
    swatch_write(70, (Swatch){.look = 70});
    wait_until(shows(player, 70));
    player_quit(player);
    web_host_stop(&host);
}

TEST(reload_takes_up_a_replaced_sprite)
{
    swatch_write(1, (Swatch){.look = 11});
    WebHost host = web_host_throng(swatch_tree(), NULL);
    Player *player = player_start_bare(host.url);
    player_do(player, "wait ready");
    swatch_write(1, (Swatch){.look = 21, .side = 60});
    player_do(player, "reload\nwait ready");
    Rect box = screen_find(player_look(player), swatch_color(21, (FrameId){0}), SWATCH_LOOK_MASK);
    assert_memory_equal(&box, (&(Rect){-30, -60, 60, 60}), sizeof box);
    player_quit(player);
    web_host_stop(&host);
}

TEST(what_is_cached_plays_with_the_host_gone)
{
    swatch_write(1, (Swatch){.look = 11});
    WebHost host = web_host_throng(swatch_tree(), NULL);
    Player *player = player_start_bare(host.url);
    player_do(player, "wait ready");
    player_quit(player);

    web_host_stop(&host);
    player = player_start_bare(host.url);
    player_do(player, "wait ready");
    assert_int_equal(swatch_look_at(player, 0), 11);
    player_quit(player);
}

TEST(broken_sprites_keep_their_placeholders_and_are_named)
{
    swatch_write(1, (Swatch){.look = 11});
    scratch_write_text("tree/Sprite/1/Info.xml", "<Sprite Speed=\"fast\"/>");
    swatch_write(2, (Swatch){.look = 12, .loose = true});
    scratch_write_text("tree/Sprite/2/0-4-1.png", "not a picture");
    WebHost host = web_host_throng(swatch_tree(), NULL);
    Player *player = player_start_bare(host.url);
    player_do(player, "spawn 2 %d 0", ASIDE);
    wait_until(player_number(player, "failing") == 2);
    assert_true(player_number(player, "placeholders") >= 1);
    const char *log = player_quit(player);
    assert_int_equal(count_in(log, "Sprite/1/Info.xml"), 1);
    assert_int_equal(count_in(log, "0-4-1.png"), 1);
    web_host_stop(&host);
}

TEST(a_missing_frame_shows_its_neighbour_and_is_reported)
{
    swatch_write(1, (Swatch){.look = 11, .loose = true, .interval_ms = 60000});
    assert_true(fs_remove(scratch_path("tree/Sprite/1/0-4-0.png"), NULL));
    Player *player = player_start_bare(swatch_tree());
    player_do(player, "spawn 1 %d 0\nwait ready", ASIDE);
    assert_int_equal(player_pixel(player, ASIDE, SWATCH_CHEST),
                     swatch_color(11, (FrameId){STATE_STAND, 4, 1}));
    assert_contains(player_quit(player), "0-4-0.png");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_missing_code_appears_when_it_is_dropped_in),
        scratch_test(a_pack_that_is_copied_slowly_appears_when_it_is_whole),
        scratch_test(a_tree_without_scenes_parades_its_codes_and_newcomers),
        scratch_test(reload_takes_up_a_replaced_sprite),
        scratch_test(what_is_cached_plays_with_the_host_gone),
        scratch_test(broken_sprites_keep_their_placeholders_and_are_named),
        scratch_test(a_missing_frame_shows_its_neighbour_and_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
