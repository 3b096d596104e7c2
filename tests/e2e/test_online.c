/* Two real clients in a real world. */
#include "e2e/player.h"
#include "e2e/swatch.h"
#include "support/check.h"
#include "support/hosts.h"
#include "support/live_world.h"
#include "support/scratch.h"

enum { ASIDE = 50 };

typedef struct Meeting {
    WebHost host;
    LiveWorld world;
    Player *ann, *bob; /* she wears look 11 at the origin, and he look 12 east of her */
} Meeting;

static Player *enter(const Meeting *meeting, const char *name, const char *code)
{
    Player *player = player_start(ARGS(meeting->host.url, "--world", meeting->world.address, "--name", name,
                                       "--code", code, "--fps", "30"));
    player_do(player, "hud off\nwait ready 60");
    return player;
}

static Meeting meet(void)
{
    swatch_write(1, (Swatch){.look = 11});
    swatch_write(2, (Swatch){.look = 12});
    scratch_write_text(
        "tree/Game.xml",
        "<Game PlayersFight='true' DamageSpread='0'>"
        "<Player Health='100' Damage='60' Cooldown='0' Respawn='1000' Regeneration='0'/></Game>");
    Meeting meeting = {web_host_throng(swatch_tree(), NULL), .world = live_world_start(swatch_tree(), NULL)};
    meeting.ann = enter(&meeting, "Ann", "1");
    meeting.bob = enter(&meeting, "小波", "2");
    player_do(meeting.bob, "walk %d 0\nwait still", ASIDE);
    wait_until(swatch_look_at(meeting.ann, ASIDE) == 12 && swatch_look_at(meeting.bob, -ASIDE) == 11);
    return meeting;
}

static void part(Meeting *meeting)
{
    player_quit(meeting->ann);
    if (meeting->bob)
        player_quit(meeting->bob);
    live_world_stop(&meeting->world);
    web_host_stop(&meeting->host);
}

static bool has_logged(Player *player, const char *text)
{
    return strstr(process_errors(player_process(player)), text);
}

TEST(two_players_see_each_other_talk_and_change_outfit)
{
    Meeting meeting = meet();
    assert_int_equal(player_number(meeting.ann, "players"), 2);
    player_do(meeting.ann, "say 你好, /quit");
    wait_until(has_logged(meeting.bob, "Ann: 你好, /quit"));

    swatch_write(30, (Swatch){.look = 13});
    player_do(meeting.bob, "code 30");
    wait_until(swatch_look_at(meeting.ann, ASIDE) == 13 && swatch_look_at(meeting.bob, 0) == 13);

    assert_contains(player_fail(meeting.bob, "scene Elsewhere"), "only portals");
    meeting.bob = NULL;
    wait_until(player_number(meeting.ann, "players") == 1);
    assert_int_equal(swatch_look_at(meeting.ann, ASIDE), -1);
    part(&meeting);
}

TEST(they_fight_and_the_loser_comes_back)
{
    Meeting meeting = meet();
    player_do(meeting.ann, "walk 10 0\nwait still\nattack\nwait still");
    wait_until(player_number(meeting.bob, "player.health") == 40);
    player_do(meeting.ann, "attack");
    wait_until(player_number(meeting.bob, "player.health") == 100);
    assert_int_equal(player_last_number(meeting.bob, "player.x"), 0);
    assert_int_equal(player_number(meeting.ann, "player.health"), 100);
    part(&meeting);
}

TEST(after_a_restart_they_rejoin_by_themselves_where_they_were)
{
    Meeting meeting = meet();
    wait_until(strstr(process_run_ok(ARGS(THRONG_WORLD, "list")).output, "\t50\t0\t"));
    live_world_stop(&meeting.world);
    wait_until(has_logged(meeting.ann, "shut down") && player_number(meeting.ann, "players") == 1);
    live_world_restart(&meeting.world);
    wait_until(swatch_look_at(meeting.ann, ASIDE) == 12 && player_number(meeting.bob, "players") == 2);

    live_world_kill(&meeting.world);
    wait_until(has_logged(meeting.ann, "was lost") && has_logged(meeting.bob, "was lost"));
    live_world_restart(&meeting.world);
    player_do(meeting.bob, "say back again");
    wait_until(swatch_look_at(meeting.ann, ASIDE) == 12 && has_logged(meeting.bob, "小波: back again"));
    part(&meeting);
}

TEST(a_taken_name_and_a_changed_key_are_explained)
{
    Meeting meeting = meet();
    setenv("XDG_DATA_HOME", scratch_path("another computer"), 1);
    Player *thief = player_start(ARGS(meeting.host.url, "--world", meeting.world.address, "--name", "ann"));
    assert_contains(player_fail(thief, "say hello"), "belongs to somebody else");

    live_world_stop(&meeting.world);
    live_world_restart(&meeting.world); /* with that computer's data, and so with another key */
    wait_until(has_logged(meeting.ann, "key has changed"));
    assert_true(has_logged(meeting.ann, "trust.xml"));
    assert_false(live_world_has_logged(&meeting.world, "Ann"));
    part(&meeting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(two_players_see_each_other_talk_and_change_outfit),
        scratch_test(they_fight_and_the_loser_comes_back),
        scratch_test(after_a_restart_they_rejoin_by_themselves_where_they_were),
        scratch_test(a_taken_name_and_a_changed_key_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
