/* The real program in a real window, under a window manager, worked with X11's own mouse and key events. */
#include "base/fs.h"
#include "base/text.h"
#include "e2e/player.h"
#include "e2e/swatch.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/xvfb.h"
#include "ui/theme.h"

#include <signal.h>

enum { SCREEN_WIDTH = 1000, SCREEN_HEIGHT = 760, OWN_LOOK = 1, OTHER_LOOK = 2, LANDMARK_LOOK = 3 };

#define xdotool(...) process_run_ok(ARGS("xdotool", __VA_ARGS__))

typedef struct Desktop {
    Xvfb xvfb;
    Process *manager;
    Player *player;
    char window[32];
} Desktop;

static bool has_window_and_focus(Desktop *desktop)
{
    char *active = text_copy(process_run(ARGS("xdotool", "getactivewindow")).output);
    text_set(desktop->window, sizeof desktop->window, text_trim(active));
    free(active);
    return *desktop->window;
}

static int open_desktop(void **state)
{
    scratch_setup(NULL);
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    Desktop *desktop = *state = NEW(Desktop);
    desktop->xvfb = xvfb_start(SCREEN_WIDTH, SCREEN_HEIGHT);
    desktop->manager = process_start(ARGS("openbox", "--sm-disable"));
    wait_until(process_run(ARGS("xdotool", "get_num_desktops")).status == 0);

    swatch_write(0, (Swatch){.look = OWN_LOOK});
    swatch_write(1, (Swatch){.look = OTHER_LOOK});
    swatch_write(2, (Swatch){.look = LANDMARK_LOOK});
    desktop->player = player_start_in_window(ARGS(swatch_tree(), "--scene=none"));
    player_do(desktop->player, "wait ready");
    wait_until(has_window_and_focus(desktop));
    return 0;
}

static int close_desktop(void **state)
{
    Desktop *desktop = *state;
    player_quit(desktop->player);
    process_stop(desktop->manager, SIGTERM);
    xvfb_stop(&desktop->xvfb);
    free(desktop);
    return 0;
}

static Rect find_look(Desktop *desktop, int look)
{
    return screen_find(player_look(desktop->player), swatch_color(look, (FrameId){0}), SWATCH_LOOK_MASK);
}

/* From the window's centre. */
static void click(const Desktop *desktop, int dx, int dy)
{
    char *x = text_format("%d", PLAYER_WIDTH / 2 + dx);
    char *y = text_format("%d", PLAYER_HEIGHT / 2 + dy);
    xdotool("mousemove", "--window", desktop->window, x, y, "click", "1");
    free(x);
    free(y);
}

static bool player_shows(Desktop *desktop, SpriteState state, int direction)
{
    Color pixel = player_pixel(desktop->player, 0, -SWATCH_HEIGHT / 4);
    FrameId frame = swatch_frame(pixel);
    return swatch_look(pixel) == OWN_LOOK && frame.state == (int)state && frame.direction == direction;
}

static bool has_logged(const Desktop *desktop, const char *text)
{
    return strstr(process_errors(player_process(desktop->player)), text);
}

/* Typing is only taken once the field is there. */
static void open_chat(Desktop *desktop)
{
    xdotool("key", "Return");
    wait_until(screen_find(player_look(desktop->player), THEME_WELL, 0xFFFFFFU).width > 100);
}

TEST(the_mouse_and_the_keys_move_the_player)
{
    Desktop *desktop = *state;
    player_do(desktop->player, "spawn 2 0 -100\nwait ready");
    click(desktop, 90, 0);
    wait_until(player_shows(desktop, STATE_STAND, 2) &&
               find_look(desktop, LANDMARK_LOOK).x == -90 - SWATCH_WIDTH / 2);

    xdotool("keydown", "s", "keydown", "a");
    wait_until(player_shows(desktop, STATE_RUN, 5));
    xdotool("keyup", "s");
    wait_until(player_shows(desktop, STATE_RUN, 6));
    xdotool("keyup", "a");
    wait_until(player_shows(desktop, STATE_STAND, 6));
    xdotool("keydown", "space");
    wait_until(player_shows(desktop, STATE_ATTACK, 6));
    xdotool("keyup", "space");
}

TEST(one_click_in_the_wardrobe_wears)
{
    Desktop *desktop = *state;
    xdotool("key", "c");
    wait_until(!rect_is_empty(find_look(desktop, OTHER_LOOK)));
    Rect preview = find_look(desktop, OTHER_LOOK);
    click(desktop, preview.x + preview.width / 2, preview.y + preview.height / 2);
    xdotool("key", "Escape");
    wait_until(swatch_look_at(desktop->player, 0) == OTHER_LOOK);
}

TEST(typing_editing_and_pasting_reach_the_chat)
{
    Desktop *desktop = *state;
    open_chat(desktop);
    xdotool("type", "wasd hello");
    xdotool("key", "ctrl+shift+Left", "ctrl+x", "Home", "ctrl+v", "comma", "End", "BackSpace", "Return");
    wait_until(has_logged(desktop, ": hello,wasd\n"));
    assert_true(player_shows(desktop, STATE_STAND, 4));
}

static bool screen_shows_player_at(const Desktop *desktop, int x, int y)
{
    return swatch_look(xvfb_pixel(&desktop->xvfb, x, y - SWATCH_HEIGHT / 2)) == OWN_LOOK;
}

TEST(resizing_full_screen_and_zoom_reach_the_screen)
{
    Desktop *desktop = *state;
    xdotool("windowsize", desktop->window, "801", "601");
    wait_until(player_look(desktop->player)->width == 801 && swatch_look_at(desktop->player, 0) == OWN_LOOK);
    xdotool("key", "F11");
    wait_until(player_look(desktop->player)->width == SCREEN_WIDTH);
    wait_until(screen_shows_player_at(desktop, SCREEN_WIDTH / 2, SCREEN_HEIGHT / 2));
    assert_false(screen_shows_player_at(desktop, SCREEN_WIDTH / 2, SCREEN_HEIGHT / 2 - SWATCH_HEIGHT));
    xdotool("mousemove", "300", "300", "click", "--repeat", "4", "4");
    wait_until(screen_shows_player_at(desktop, SCREEN_WIDTH / 2, SCREEN_HEIGHT / 2 - SWATCH_HEIGHT));
    wait_until(fs_is_file(scratch_path("home/config/throng/client.xml")));
    assert_contains(scratch_read_text("home/config/throng/client.xml"), "Fullscreen=\"true\"");
}

/* The script's own commands wake the client for a frame or two. */
static bool has_rested(Desktop *desktop)
{
    player_number(desktop->player, "frames");
    system_sleep_ms(400);
    return player_number(desktop->player, "frames") <= 2;
}

TEST(a_minimised_window_draws_nothing_until_it_is_back)
{
    Desktop *desktop = *state;
    xdotool("windowminimize", desktop->window);
    wait_until(has_rested(desktop));
    xdotool("windowactivate", desktop->window);
    wait_until(!has_rested(desktop));
}

#define desktop_test(name) cmocka_unit_test_setup_teardown(name, open_desktop, close_desktop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        desktop_test(the_mouse_and_the_keys_move_the_player),
        desktop_test(one_click_in_the_wardrobe_wears),
        desktop_test(typing_editing_and_pasting_reach_the_chat),
        desktop_test(resizing_full_screen_and_zoom_reach_the_screen),
        desktop_test(a_minimised_window_draws_nothing_until_it_is_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
