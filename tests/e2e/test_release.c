/* The real client with releases, and with hosts that fail it. */
#include "base/fs.h"
#include "base/text.h"
#include "delivery/fault_host.h"
#include "e2e/swatch.h"
#include "support/check.h"
#include "support/hosts.h"
#include "support/scratch.h"

#include <signal.h>

static const char client[] = THRONG_BIN "/throng";
static const char tool[] = THRONG_BIN "/throng-res";

#define OUT scratch_path("out")
#define PRIVATE_KEY scratch_path("private.pem")
#define PUBLIC_KEY scratch_path("public.pem")
#define PUBLISH(...) process_run_ok(ARGS(tool, "publish", swatch_tree(), __VA_ARGS__))
#define PLAY(...) play(ARGS("--scene=none", "--code=1", __VA_ARGS__))

static Player *play(const char *const *arguments)
{
    Player *player = player_start(arguments);
    player_do(player, "hud off");
    return player;
}

static FaultHost *host_with(const char *folder, Fault fault)
{
    FaultHost *host = fault_host_start(folder, 0);
    fault_host_add(host, fault);
    return host;
}

/* Returns what it logged. */
static const char *expect_look(Player *player, int look)
{
    wait_until(swatch_look_at(player, 0) == look);
    return player_quit(player);
}

static void await_log(Player *player, const char *part)
{
    wait_until(strstr(process_errors(player_process(player)), part));
}

TEST(a_running_client_takes_up_a_new_release)
{
    swatch_write(1, (Swatch){.look = 11});
    const char *summary = PUBLISH(OUT).output;
    WebHost host = web_host_nginx(OUT, NULL);
    Player *player = PLAY(host.url);
    player_do(player, "wait ready");
    assert_int_equal(swatch_look_at(player, 0), 11);
    assert_int_equal(strlen(player_text(player, "release")), 16);
    assert_contains(summary, player_text(player, "release"));

    swatch_write(1, (Swatch){.look = 12});
    summary = PUBLISH(OUT).output;
    player_do(player, "reload\nwait ready");
    assert_int_equal(swatch_look_at(player, 0), 12);
    assert_contains(summary, player_text(player, "release"));
    player_quit(player);
    web_host_stop(&host);
}

static void check_refusal(const char *url, const char *cause)
{
    Player *player = PLAY(url, "--trust", PUBLIC_KEY, "--mode=web");
    await_log(player, cause);
    assert_string_equal(player_text(player, "release"), "");
    assert_int_equal(swatch_look_at(player, 0), -1);
    assert_contains(player_fail(player, "wait ready 0.1"), "wait:");
}

TEST(trust_refuses_what_is_unsigned_or_older)
{
    process_run_ok(ARGS(tool, "keygen", PRIVATE_KEY, PUBLIC_KEY));
    swatch_write(1, (Swatch){.look = 11});
    PUBLISH(OUT);
    WebHost host = web_host_throng(scratch_path("."), NULL);
    char *plain = text_format("%stree", host.url), *url = text_format("%sout", host.url);
    check_refusal(plain, "no signed release");
    check_refusal(url, "not signed");

    PUBLISH(OUT, "--key", PRIVATE_KEY);
    assert_true(fs_rename(OUT, scratch_path("old"), NULL));
    swatch_write(1, (Swatch){.look = 12});
    PUBLISH(OUT, "--key", PRIVATE_KEY);
    expect_look(PLAY(url, "--trust", PUBLIC_KEY), 12);
    assert_true(fs_remove_tree(OUT, NULL) && fs_rename(scratch_path("old"), OUT, NULL));
    check_refusal(url, "is older than");
    expect_look(PLAY(url, "--trust", PUBLIC_KEY), 12);
    free(url);
    free(plain);
    web_host_stop(&host);
}

static void check_download_all(const char *folder)
{
    FaultHost *host = host_with(folder, (Fault){FAULT_STATUS, ".zip", .times = 1, .status = 500});
    char *url = text_copy(fault_host_url(host));
    assert_contains(process_run_ok(ARGS(client, url, "--headless", "--download-all")).errors,
                    "everything is cached");
    fault_host_stop(host);

    Player *player = player_start(ARGS(url, "--mode=offline"));
    player_do(player, "wait ready\nscene Wildwood\ncrowd 9 0-8\nwait ready");
    assert_int_equal(player_last_number(player, "placeholders") + player_last_number(player, "requests"), 0);
    assert_null(strstr(player_quit(player), "offline"));
    free(url);
}

TEST(download_all_outlasts_a_fault_and_leaves_a_game_to_play_offline)
{
    static const char starter[] = THRONG_SOURCE "/assets/starter";
    check_download_all(starter);
    process_run_ok(ARGS(tool, "publish", starter, OUT));
    check_download_all(OUT);
}

TEST(download_all_fails_where_trying_again_cannot_help)
{
    swatch_write(1, (Swatch){.look = 11});
    PUBLISH(OUT, "--minimum-client", "999");
    WebHost host = web_host_python(OUT);
    Outcome outcome = process_run(ARGS(client, host.url, "--headless", "--download-all"));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.errors, "needs version 999");
    web_host_stop(&host);
}

TEST(required_files_come_first_and_a_killed_update_leaves_the_last_release)
{
    swatch_write(1, (Swatch){.look = 11});
    swatch_write(2, (Swatch){.look = 21});
    PUBLISH(OUT, "--require", "Sprite");
    FaultHost *host = fault_host_start(OUT, 0);
    const char *url = fault_host_url(host);
    expect_look(PLAY(url), 11);

    swatch_write(1, (Swatch){.look = 12});
    swatch_write(2, (Swatch){.look = 22});
    PUBLISH(OUT, "--require", "Sprite");
    fault_host_add(host, (Fault){FAULT_HANG_HALFWAY, .match = ".zip"});
    Process *killed = process_start(ARGS(client, url, "--headless", "--scene=none"));
    wait_until(fault_host_traffic(host, ".zip").hanging == 2);
    process_stop(killed, SIGKILL);
    expect_look(PLAY(url, "--mode=offline", "--code=2"), 21);

    Player *player = player_start(ARGS(url, "--scene=none", "--code=1"));
    wait_until(swatch_look_at(player, 0) == -1 && fault_host_traffic(host, ".zip").hanging == 2);
    fault_host_heal(host);
    expect_look(player, 12);
    expect_look(PLAY(url, "--mode=offline", "--code=2"), 22);
    fault_host_stop(host);
}

TEST(the_player_walks_while_the_version_is_asked_for_and_quits_without_it)
{
    FaultHost *host = host_with(swatch_tree(), (Fault){.kind = FAULT_HANG});
    Player *player = player_start(ARGS(fault_host_url(host)));
    wait_until(fault_host_traffic(host, "Release.xml").hanging == 1);
    player_do(player, "walk 30 0\nwait still");
    assert_in_range(player_last_number(player, "player.x"), 25, 35);
    assert_null(strstr(player_quit(player), "nothing came")); /* as it would say, had it waited */
    fault_host_stop(host);
}

TEST(the_fallback_serves_while_the_host_is_down)
{
    swatch_write(1, (Swatch){.look = 11});
    PUBLISH(OUT);
    WebHost fallback = web_host_python(OUT);
    char *url = text_format("http://127.0.0.1:%d/", port_free());
    assert_contains(expect_look(PLAY(url, "--fallback", fallback.url), 11), "trying the fallback");
    free(url);
    web_host_stop(&fallback);
}

TEST(a_studios_client_plays_its_bundle_before_the_host_answers)
{
    const char *shared = scratch_path("game/share/throng"), *program = scratch_path("game/bin/throng");
    assert_true(fs_make_folders(shared, NULL) && fs_make_folders(scratch_path("game/bin"), NULL));
    process_run_ok(ARGS("cp", client, program));
    process_run_ok(ARGS("cp", "-rs", THRONG_SOURCE "/assets", THRONG_SOURCE "/config", shared));
    swatch_write(1, (Swatch){.look = 11});
    PUBLISH(OUT, "--bundle", "all", "--bundle-out", scratch_path("game/share/throng/assets/bundle"));
    FaultHost *host = host_with(OUT, (Fault){.kind = FAULT_HANG});
    const char *script = scratch_write_text("script", "wait ready 60\nstats\n");
    Outcome outcome = process_run_ok(
        ARGS(program, fault_host_url(host), "--headless", "--scene=none", "--code=1", "--script", script));
    assert_contains(outcome.output, "\"placeholders\":0");
    assert_null(strstr(outcome.errors, "nothing came"));
    fault_host_stop(host);
}

TEST(web_mode_writes_nothing)
{
    swatch_write(1, (Swatch){.look = 11});
    process_run_ok(ARGS(tool, "keygen", PRIVATE_KEY, PUBLIC_KEY));
    PUBLISH(OUT, "--key", PRIVATE_KEY);
    fs_remove_tree(scratch_path("home"), NULL);
    WebHost host = web_host_throng(OUT, NULL);
    expect_look(PLAY(host.url, "--mode=web", "--trust", PUBLIC_KEY), 11);
    assert_false(fs_is_folder(scratch_path("home")));
    web_host_stop(&host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_running_client_takes_up_a_new_release),
        scratch_test(trust_refuses_what_is_unsigned_or_older),
        scratch_test(download_all_outlasts_a_fault_and_leaves_a_game_to_play_offline),
        scratch_test(download_all_fails_where_trying_again_cannot_help),
        scratch_test(required_files_come_first_and_a_killed_update_leaves_the_last_release),
        scratch_test(the_player_walks_while_the_version_is_asked_for_and_quits_without_it),
        scratch_test(the_fallback_serves_while_the_host_is_down),
        scratch_test(a_studios_client_plays_its_bundle_before_the_host_answers),
        scratch_test(web_mode_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
