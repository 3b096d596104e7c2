/* The wardrobe, the diagnostics and the viewer, and that every window fits. */
#include "client/viewer.h"
#include "delivery/fault_host.h"
#include "e2e/seat.h"
#include "e2e/swatch.h"
#include "support/scratch.h"

static Seat *take_bare(const char *source)
{
    Seat *seat = seat_take(ARGS(source, "--scene=none"));
    seat_wait_ready(seat);
    return seat;
}

static bool cell_shows(Seat *seat, const char *name, int cell, int look)
{
    return seat_sees_look_in(seat, seat_locate(seat, name, cell), look);
}

/* Thin strokes have no pixel of their exact colour. */
static bool has_bright_pixel(const Image *image, Rect part)
{
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++)
            if ((image_row(image, y)[x] & 0xFF) > 0x80)
                return true;
    return false;
}

TEST(the_wardrobe_fetches_only_its_page_of_five_thousand_and_one_click_wears)
{
    swatch_write(0, (Swatch){.look = 1});
    swatch_write(2, (Swatch){.look = 2});
    swatch_write(4999, (Swatch){.look = 3});
    scratch_write_text("tree/Index.xml", "<Index Sprites='0-4999'/>");
    FaultHost *host = fault_host_start(swatch_tree(), 0);
    Seat *seat = take_bare(fault_host_url(host));
    seat_press(seat, SDL_SCANCODE_C);
    seat_until(seat, cell_shows(seat, "wardrobe.cell", 2, 2));
    Color first = image_row(seat_look(seat), seat_locate(seat, "wardrobe.cell", 2).y +
                                                 50)[seat_locate(seat, "wardrobe.cell", 2).x + 55];
    assert_int_equal(swatch_look(first), 2);
    seat_until(seat, !seat_sees_in(seat, seat_locate(seat, "wardrobe.cell", 2), first));
    seat_click(seat, "wardrobe.cell", 2);
    assert_int_equal(seat_self(seat)->code, 2);
    assert_int_equal(fault_host_traffic(host, "Sprite/30/").requests, 0);

    Rect pages = seat_locate(seat, "wardrobe.pages", 0);
    seat_click_at(seat, pages.x + pages.width - 1, pages.y + pages.height / 2);
    int last = 0;
    while (!rect_is_empty(seat_locate(seat, "wardrobe.cell", last + 1)))
        last++;
    seat_until(seat, cell_shows(seat, "wardrobe.cell", last, 3));
    assert_false(seat_shows(seat, "wardrobe.on"));
    seat_leave(seat);
    fault_host_stop(host);
}

TEST(the_wardrobe_finds_a_code_that_nothing_lists)
{
    swatch_write(0, (Swatch){.look = 1});
    swatch_write(77, (Swatch){.look = 2});
    FaultHost *host = fault_host_start(swatch_tree(), 0);
    fault_host_add(host, (Fault){FAULT_STATUS, "Sprite/ ", .status = 403});
    Seat *seat = take_bare(fault_host_url(host));
    seat_press(seat, SDL_SCANCODE_C);
    seat_click(seat, "wardrobe.search", 0);
    seat_type(seat, "77");
    seat_until(seat, cell_shows(seat, "wardrobe.cell", 0, 2));
    seat_click(seat, "wardrobe.cell", 0);
    assert_int_equal(seat_self(seat)->code, 77);
    seat_leave(seat);
    fault_host_stop(host);
}

TEST(the_diagnostics_and_the_indicator_follow_downloads_and_failures)
{
    swatch_write(0, (Swatch){.look = 1});
    swatch_write(1, (Swatch){.look = 2});
    FaultHost *host = fault_host_start(swatch_tree(), 0);
    Seat *seat = take_bare(fault_host_url(host));
    fault_host_add(host, (Fault){FAULT_HANG, .match = "Sprite/1/"});
    seat_say(seat, "/spawn 1");
    seat_say(seat, "/spawn 2");
    seat_wait_for(seat, "hud.downloads");
    seat_press(seat, SDL_SCANCODE_F3);
    seat_wait_for(seat, "diagnostics.download");
    seat_wait_for(seat, "diagnostics.failure");

    swatch_write(2, (Swatch){.look = 3});
    fault_host_heal(host);
    seat_say(seat, "/reload");
    seat_until(seat, !seat_shows(seat, "diagnostics.failure") && !seat_shows(seat, "hud.downloads"));
    fault_host_stop(host);
    seat_say(seat, "/reload");
    seat_wait_for(seat, "hud.offline");
    seat_leave(seat);
}

TEST(the_viewer_shows_every_clip_with_its_feet_and_effect_frame)
{
    enum { CAST_SOUTH = STATE_CAST * COMPASS_POINTS + 4 };
    Swatch swatch = {.look = 5};
    SpriteInfo info = swatch_info(swatch);
    info.states[STATE_CAST].effect_frame = 1;
    swatch_write_frames(7, swatch);
    swatch_write_info(7, &info);
    Seat *seat = seat_take(ARGS(swatch_tree(), "--view=7", "--size=1280x720"));
    seat_press(seat, SDL_SCANCODE_SPACE);
    for (int cell = 0; cell < (STATE_CAST + 1) * COMPASS_POINTS; cell++) {
        Color first = swatch_color(5, (FrameId){cell / COMPASS_POINTS, cell % COMPASS_POINTS, 0});
        seat_until(seat, seat_sees_in(seat, seat_locate(seat, "viewer.cell", cell), first));
    }
    Rect cast = seat_locate(seat, "viewer.cell", CAST_SOUTH);
    assert_true(seat_sees_in(seat, cast, VIEWER_FEET_COLOR));
    assert_false(seat_sees_in(seat, cast, THEME_ACCENT));
    seat_press(seat, SDL_SCANCODE_RIGHT);
    assert_true(seat_sees_in(seat, cast, THEME_ACCENT));

    seat_click(seat, "viewer.cell", CAST_SOUTH);
    assert_true(seat_sees_in(seat, seat_locate(seat, "viewer.frame", 3),
                             swatch_color(5, (FrameId){STATE_CAST, 4, 3})));
    seat_press(seat, SDL_SCANCODE_ESCAPE);
    assert_false(seat->has_quit || seat_shows(seat, "viewer.frame"));
    seat_press(seat, SDL_SCANCODE_ESCAPE);
    assert_true(seat->has_quit);
    seat_leave(seat);
}

TEST(the_viewer_follows_edits_and_outlives_a_broken_one)
{
    swatch_write(7, (Swatch){.look = 5, .loose = true});
    swatch_write(9, (Swatch){.look = 8});
    Seat *seat = seat_take(ARGS(swatch_tree(), "--view=7"));
    seat_until(seat, cell_shows(seat, "viewer.cell", 0, 5));
    scratch_write_text("tree/Sprite/7/Info.xml", "<Sprite Speed='fast'/>");
    seat_wait_for(seat, "viewer.fault");
    swatch_write(7, (Swatch){.look = 6, .loose = true});
    seat_until(seat, cell_shows(seat, "viewer.cell", 0, 6) && !seat_shows(seat, "viewer.fault"));
    seat_press(seat, SDL_SCANCODE_PAGEDOWN);
    seat_until(seat, cell_shows(seat, "viewer.cell", 0, 8));
    seat_leave(seat);
}

TEST(a_name_gives_way_to_the_players_and_comes_back)
{
    enum { NPC_NAME_COLOR = 0xFFE2A6 };
    Rect over_heads = {300, 200, 200, 100};
    SpriteInfo info = swatch_info((Swatch){0});
    text_set(info.name, sizeof info.name, "HELEN HELEN HELEN");
    swatch_write(0, (Swatch){.look = 1});
    swatch_write_frames(1, (Swatch){.look = 2});
    swatch_write_info(1, &info);
    Seat *seat = take_bare(swatch_tree());
    seat_say(seat, "/spawn 1 0 -40");
    seat_until(seat, seat_sees_in(seat, over_heads, NPC_NAME_COLOR));
    seat_say(seat, "/walk 0 -40");
    seat_until(seat, seat_self(seat)->position.y < -39 && !seat_sees_in(seat, over_heads, NPC_NAME_COLOR));
    assert_true(seat_sees_in(seat, over_heads, DRAW_PLAIN));
    seat_say(seat, "/walk 0 40");
    seat_until(seat, seat_sees_in(seat, over_heads, NPC_NAME_COLOR));
    seat_leave(seat);
}

TEST(chinese_names_are_as_large_as_the_chat)
{
    enum { CHARACTERS = 12, LEFT = 400 - CHARACTERS * THEME_TEXT_BODY / 2 };
    swatch_write(0, (Swatch){.look = 1});
    Seat *seat = seat_take(ARGS(swatch_tree(), "--scene=none", "--name=国国国国国国国国国国国国"));
    seat_wait_ready(seat);
    seat_until(seat, has_bright_pixel(seat_look(seat), (Rect){LEFT, 200, 4, 100}));
    seat_leave(seat);
}

TEST(help_ends_with_how_to_chat)
{
    Seat *seat = take_bare(SEAT_STARTER);
    seat_say(seat, "/Help");
    seat_until(seat, has_bright_pixel(seat_look(seat), (Rect){100, 500, 60, 20}));
    seat_leave(seat);
}

TEST(the_large_map_fills_a_small_window_and_the_log_keeps_off_it)
{
    Seat *seat = seat_take(ARGS(SEAT_STARTER));
    seat_wait_ready(seat);
    seat_say(seat, "hello");
    seat_wait_for(seat, "chat.log");
    seat_press(seat, SDL_SCANCODE_M);
    Rect map = seat_locate(seat, "map", 0);
    assert_true(map.width > 550);
    assert_true(rect_is_empty(rect_intersect(map, seat_locate(seat, "minimap", 0))));
    assert_false(seat_shows(seat, "chat.log"));
    seat_leave(seat);
}

TEST(a_scene_with_no_map_opens_none_for_escape_to_close)
{
    Seat *seat = take_bare(SEAT_STARTER);
    seat_press(seat, SDL_SCANCODE_M);
    seat_press(seat, SDL_SCANCODE_ESCAPE);
    assert_true(seat_shows(seat, "menu.resume"));
    seat_leave(seat);
}

static void assert_on_screen(Seat *seat, const char *name, int index)
{
    Rect rect = seat_locate(seat, name, index);
    DisplayInfo display = display_info(client_target(seat->client)->display);
    if (rect_is_empty(rect) || rect.x < 0 || rect.y < 0 || rect.x + rect.width > display.width ||
        rect.y + rect.height > display.height)
        fail_msg("%s is not on a screen of %d x %d", name, display.width, display.height);
}

TEST(everything_stays_on_the_screen_at_any_size)
{
    static const int sizes[][2] = {{3840, 2160}, {640, 480}, {2000, 300}, {300, 900}, {160, 120}};
    Seat *seat = take_bare(SEAT_STARTER);
    seat_preferences(seat)->interface_scale = INTERFACE_SCALE_HIGHEST;
    seat_press(seat, SDL_SCANCODE_F3);
    seat_press(seat, SDL_SCANCODE_ESCAPE);
    seat_click(seat, "settings", 0);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        display_resize(client_target(seat->client)->display, sizes[i][0], sizes[i][1]);
        seat_step(seat);
        seat_step(seat);
        assert_int_equal(seat_look(seat)->width, sizes[i][0]);
        assert_on_screen(seat, "close", 0);
        assert_on_screen(seat, "settings.effects", 0);
        assert_on_screen(seat, "hud.player", 0);
    }
    seat_leave(seat);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_wardrobe_fetches_only_its_page_of_five_thousand_and_one_click_wears),
        scratch_test(the_wardrobe_finds_a_code_that_nothing_lists),
        scratch_test(the_diagnostics_and_the_indicator_follow_downloads_and_failures),
        scratch_test(the_viewer_shows_every_clip_with_its_feet_and_effect_frame),
        scratch_test(the_viewer_follows_edits_and_outlives_a_broken_one),
        scratch_test(a_name_gives_way_to_the_players_and_comes_back),
        scratch_test(chinese_names_are_as_large_as_the_chat),
        scratch_test(help_ends_with_how_to_chat),
        scratch_test(the_large_map_fills_a_small_window_and_the_log_keeps_off_it),
        scratch_test(a_scene_with_no_map_opens_none_for_escape_to_close),
        scratch_test(everything_stays_on_the_screen_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
