/* The join screen, the patch screen, and what the player is told of the connection. */
#include "base/text.h"
#include "delivery/fault_host.h"
#include "e2e/player.h"
#include "e2e/seat.h"
#include "e2e/swatch.h"
#include "support/hosts.h"
#include "support/live_world.h"
#include "support/scratch.h"

#include <unistd.h>

static void fill(Seat *seat, const char *field, const char *text)
{
    seat_click(seat, field, 0);
    seat_type(seat, text);
}

static void expect_fault(Seat *seat, const char *field, const char *text, const char *phrase)
{
    fill(seat, field, text);
    seat_press(seat, SDL_SCANCODE_RETURN);
    seat_wait_for(seat, phrase);
}

static void leave_world(Seat *seat)
{
    seat_click(seat, "menu", 0);
    seat_click(seat, "menu.leave", 0);
    seat_wait_for(seat, "join.play");
}

static void wait_for_look(Seat *seat, int look)
{
    seat_until(seat,
               seat_shows(seat, "hud.player") && seat_sees_look_in(seat, (Rect){395, 280, 10, 10}, look));
}

TEST(the_place_and_the_name_are_remembered_also_after_a_visit_to_the_starter_world)
{
    swatch_write(0, (Swatch){.look = 1});
    FaultHost *host = fault_host_start(swatch_tree(), 0);
    Seat *seat = seat_take(NULL);
    seat_type(seat, fault_host_url(host) + strlen("http://"));
    fill(seat, "join.name", " 双刀 ");
    seat_click(seat, "join.play", 0);
    wait_for_look(seat, 1);
    leave_world(seat);
    seat_click(seat, "join.starter", 0);
    seat_until(seat, game_stage(seat_game(seat)) && game_stage(seat_game(seat))->map);
    seat_leave(seat);

    seat = seat_take(NULL);
    seat_press(seat, SDL_SCANCODE_RETURN);
    wait_for_look(seat, 1);
    assert_string_equal(seat_self(seat)->name, "双刀");
    seat_leave(seat);
    fault_host_stop(host);
}

TEST(each_wrong_entry_is_explained_and_none_is_remembered)
{
    FaultHost *host = fault_host_start(swatch_tree(), 0);
    fault_host_add(host, (Fault){FAULT_BODY, .body = "<html><body>Welcome to my home page</body></html>"});
    char *closed = text_format("127.0.0.1:%d", port_free());
    Seat *seat = seat_take(NULL);
    expect_fault(seat, "join.source", "my game", "join.no_folder");
    expect_fault(seat, "join.source", "ftp://127.0.0.1/", "join.bad_source");
    expect_fault(seat, "join.source", closed, "join.unreachable");
    expect_fault(seat, "join.source", fault_host_url(host), "join.no_game");
    fill(seat, "join.source", SEAT_STARTER);
    expect_fault(seat, "join.world", "127.0.0.1:port", "join.bad_world");
    expect_fault(seat, "join.world", closed, "join.needs_name");
    seat_wait_for(seat, "join.down");
    expect_fault(seat, "join.name", "a name that is longer than any may be", "join.bad_name");
    expect_fault(seat, "join.name", "Alice", "parting.unreachable");
    assert_string_equal(seat_preferences(seat)->last_joined.source, "");
    seat_leave(seat);
    fault_host_stop(host);
    free(closed);
}

TEST(a_join_that_hangs_can_be_cancelled)
{
    FaultHost *host = fault_host_start(swatch_tree(), 0);
    fault_host_add(host, (Fault){.kind = FAULT_HANG});
    Seat *seat = seat_take(NULL);
    expect_fault(seat, "join.source", fault_host_url(host), "cancel");
    seat_press(seat, SDL_SCANCODE_ESCAPE);
    assert_true(seat_shows(seat, "join.play") && !seat_game(seat));
    seat_leave(seat);
    fault_host_stop(host);
}

static void publish(const char *required)
{
    process_run_ok(ARGS(THRONG_BIN "/throng-res", "publish", swatch_tree(), scratch_path("release"),
                        "--require", required, "--key", scratch_path("private.key")));
}

static FaultHost *start_studio(void)
{
    swatch_write(0, (Swatch){.look = 1});
    process_run_ok(
        ARGS(THRONG_BIN "/throng-res", "keygen", scratch_path("private.key"), scratch_path("public.key")));
    publish("all");
    return fault_host_start(scratch_path("release"), 0);
}

TEST(a_studios_file_alone_makes_its_own_game)
{
    FaultHost *host = start_studio();
    Image picture = image_create(32, 32);
    image_fill(&picture, image_area(&picture), 0xFF123456U);
    assert_true(image_save_png(&picture, scratch_path("title.png"), NULL));
    char *xml = text_format("<Client><Game Title='Elm' Backdrop='title.png' ChooseServer='false'/>"
                            "<Resources Url='%s' TrustedKeyFile='public.key'/></Client>",
                            fault_host_url(host));
    Seat *seat = seat_take(ARGS("--config", scratch_write_text("client.xml", xml)));
    assert_false(seat_shows(seat, "join.source") || seat_shows(seat, "join.starter"));
    assert_true(seat_sees_in(seat, (Rect){799, 599, 1, 1}, 0xFF123456U));
    seat_type(seat, "Alice");
    seat_press(seat, SDL_SCANCODE_RETURN);
    wait_for_look(seat, 1);
    seat_leave(seat);
    fault_host_stop(host);
    image_free(&picture);
    free(xml);
}

/* The ink above the form, over a black backdrop. */
static uint64_t weigh_title(const char *ending)
{
    char *xml = text_format("<Client><Game Title='The Chronicles of Elmbrook and Wildwood %s' "
                            "Backdrop='black.png'/></Client>",
                            ending);
    Seat *seat = seat_take(ARGS("--config", scratch_write_text("client.xml", xml)));
    seat_wait_for(seat, "join.play");
    const Image *screen = seat_look(seat);
    uint64_t ink = 0;
    for (int y = 60; y < seat_locate(seat, "join.source", 0).y - 45; y++)
        for (int x = 0; x < screen->width; x++)
            ink += image_row(screen, y)[x] & 0xFF;
    seat_leave(seat);
    free(xml);
    return ink;
}

TEST(a_long_title_shows_to_its_last_letter)
{
    Image picture = image_create(32, 32);
    image_fill(&picture, image_area(&picture), 0xFF000000U);
    assert_true(image_save_png(&picture, scratch_path("black.png"), NULL));
    image_free(&picture);
    assert_int_equal(weigh_title("1"), weigh_title("1"));
    assert_int_not_equal(weigh_title("1"), weigh_title("8"));
}

TEST(a_failed_update_offers_retry_and_after_a_whole_release_offline_play)
{
    FaultHost *host = start_studio();
    Fault broken = {FAULT_CORRUPT, .match = ".zip"};
    fault_host_add(host, broken);
    Seat *seat = seat_take(ARGS(fault_host_url(host)));
    seat_wait_for(seat, "patch.failed");
    assert_false(seat_shows(seat, "patch.play_offline"));
    fault_host_heal(host);
    seat_click(seat, "patch.retry", 0);
    wait_for_look(seat, 1);
    seat_leave(seat);

    swatch_write(0, (Swatch){.look = 2});
    publish("all");
    fault_host_add(host, broken);
    seat = seat_take(ARGS(fault_host_url(host)));
    seat_click(seat, "patch.play_offline", 0);
    wait_for_look(seat, 1);
    seat_leave(seat);
    fault_host_stop(host);
}

static void write_long_music(const char *name, size_t size)
{
    assert_int_equal(truncate(scratch_write_text(name, "RIFF....WAVE"), (off_t)size), 0);
}

TEST(a_large_download_is_asked_for_and_a_second_enter_does_not_cancel_it)
{
    FaultHost *host = start_studio();
    write_long_music("tree/Music/First.wav", MIB(DELIVERY_ASK_ABOVE_MIB / 2));
    write_long_music("tree/Music/Second.wav", MIB(DELIVERY_ASK_ABOVE_MIB / 2 + 1));
    scratch_write_text("tree/Scene/Both.xml",
                       "<gameObjects><scenes name='A'/><scenes name='B'/></gameObjects>");
    scratch_write_text("tree/Index.xml",
                       "<Index><Scene Name='A' File='Scene/Both.xml' Music='Music/First.wav'/>"
                       "<Scene Name='B' File='Scene/Both.xml' Music='Music/Second.wav'/></Index>");
    publish("all");
    Seat *seat = seat_take(ARGS(fault_host_url(host)));
    seat_wait_for(seat, "patch.asking");
    fault_host_add(host, (Fault){.kind = FAULT_HANG});
    seat_press(seat, SDL_SCANCODE_RETURN);
    seat_wait_for(seat, "patch.download");
    seat_press(seat, SDL_SCANCODE_RETURN);
    assert_true(seat_shows(seat, "patch.download"));
    seat_press(seat, SDL_SCANCODE_ESCAPE);
    assert_true(seat_shows(seat, "join.play"));
    seat_leave(seat);
    fault_host_stop(host);
}

TEST(a_world_shows_its_status_refuses_a_taken_name_and_is_rejoined_after_a_restart)
{
    swatch_write(0, (Swatch){.look = 1});
    LiveWorld world = live_world_start(swatch_tree(), NULL);
    setenv("XDG_DATA_HOME", scratch_path("somebody else"), 1);
    Player *other =
        player_start(ARGS(swatch_tree(), "--world", world.address, "--name", "双刀 勇士", "--fps=20"));
    player_do(other, "wait ready\nwalk 60 0\nwait still");
    setenv("XDG_DATA_HOME", scratch_path("home/data"), 1);

    Seat *seat = seat_take(NULL);
    seat_type(seat, swatch_tree());
    fill(seat, "join.world", world.address);
    seat_wait_for(seat, "join.up");
    expect_fault(seat, "join.name", "双刀 勇士", "parting.name_taken");
    seat_type(seat, "Alice");
    seat_press(seat, SDL_SCANCODE_RETURN);
    seat_until(seat, seat_shows(seat, "hud.player") && game_summary(seat_game(seat)).players == 2 &&
                         game_summary(seat_game(seat)).placeholders == 0);

    const Figure *figure = &game_figures(seat_game(seat))->items[1];
    seat_click_at(seat, figure->x, figure->y - SWATCH_HEIGHT / 2);
    seat_click(seat, "hud.whisper", 0);
    seat_send(seat, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "psst"}});
    seat_press(seat, SDL_SCANCODE_RETURN);
    seat_until(seat, strstr(process_errors(player_process(other)), "Alice: psst"));
    player_quit(other);

    live_world_stop(&world);
    seat_wait_for(seat, "hud.rejoining");
    live_world_restart(&world);
    seat_until(seat, guest_status(game_guest(seat_game(seat))).phase == GUEST_PLAYING &&
                         !seat_shows(seat, "hud.rejoining"));
    process_run_ok(ARGS(THRONG_WORLD, "kick", "Alice"));
    seat_wait_for(seat, "parting.kicked");
    seat_click(seat, "menu.leave", 0);
    seat_wait_for(seat, "join.play");
    seat_leave(seat);
    live_world_stop(&world);
}

TEST(a_scene_that_only_the_world_has_is_explained_until_it_comes)
{
    static const char town[] = "<gameObjects><scenes name='Town'/></gameObjects>";
    swatch_write(0, (Swatch){.look = 1});
    scratch_write_text("world/Index.xml", "<Index Start='Town'/>");
    scratch_write_text("world/Scene/Town.xml", town);
    LiveWorld world = live_world_start(scratch_path("world"), NULL);
    Seat *seat = seat_take(ARGS(swatch_tree(), "--world", world.address));
    seat_wait_for(seat, "hud.no_scene");
    assert_contains(game_stage_fault(seat_game(seat)), "Town");

    scratch_write_text("tree/Scene/Town.xml", town);
    seat_wait_ready(seat);
    assert_false(seat_shows(seat, "hud.no_scene"));
    seat_leave(seat);
    live_world_stop(&world);
}

TEST(a_script_does_not_wait_for_a_world_that_has_refused_it)
{
    swatch_write(0, (Swatch){.look = 1});
    LiveWorld world = live_world_start(swatch_tree(), NULL);
    char *pin = text_format("sha256:%064d", 0);
    Player *player = player_start(ARGS(swatch_tree(), "--world", world.address, "--pin", pin));
    assert_contains(player_fail(player, "wait ready 3600"), "not in the world");
    free(pin);
    live_world_stop(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_place_and_the_name_are_remembered_also_after_a_visit_to_the_starter_world),
        scratch_test(each_wrong_entry_is_explained_and_none_is_remembered),
        scratch_test(a_join_that_hangs_can_be_cancelled),
        scratch_test(a_studios_file_alone_makes_its_own_game),
        scratch_test(a_long_title_shows_to_its_last_letter),
        scratch_test(a_failed_update_offers_retry_and_after_a_whole_release_offline_play),
        scratch_test(a_large_download_is_asked_for_and_a_second_enter_does_not_cancel_it),
        scratch_test(a_world_shows_its_status_refuses_a_taken_name_and_is_rejoined_after_a_restart),
        scratch_test(a_scene_that_only_the_world_has_is_explained_until_it_comes),
        scratch_test(a_script_does_not_wait_for_a_world_that_has_refused_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
