/* Mouse, keys and controller, in a small field with a slime and a baker. */
#include "base/text.h"
#include "e2e/seat.h"
#include "e2e/swatch.h"
#include "support/scratch.h"
#include "ui/theme.h"

enum { MIDDLE_X = 400, MIDDLE_Y = 300, SLIME_X = 150 };

#define BUBBLE_COLOR 0xFFF7F8FBU
#define NPC_BUBBLE_COLOR 0xFFFFF1D0U

static const Rect over_heads = {200, 200, 400, 100};

static Seat *enter_field(void)
{
    for (int code = 0; code < 3; code++)
        swatch_write(code, (Swatch){.look = code + 1});
    swatch_write(0, (Swatch){.look = 9, .kind = KIND_MAGIC});
    scratch_write_text("tree/Index.xml", "<Index Start='Field' Sprites='0-2' Magic='0'>"
                                         "<Scene Name='Field' File='Scene/Field.xml'/></Index>");
    scratch_write_text("tree/Game.xml",
                       "<Game><Player Damage='10' Cooldown='100'/>"
                       "<Hotbar><Spell Magic='0' Range='400' Cooldown='600000'/></Hotbar></Game>");
    scratch_write_text(
        "tree/Prefab/Slime.xml",
        "<Prefab><Monster Code='1' Health='100000' Damage='0' Aggression='0' Wander='0'/></Prefab>");
    scratch_write_text("tree/Prefab/Baker.xml",
                       "<Prefab><Npc Code='2' Name='Baker'><Line>Bread!</Line></Npc></Prefab>");
    scratch_write_text(
        "tree/Scene/Field.xml",
        "<gameObjects><scenes name='Field'>"
        "<gameObjects name='Slime'><transform><position><x>1.5</x></position></transform></gameObjects>"
        "<gameObjects name='Baker'><transform><position><x>-1.5</x></position></transform></gameObjects>"
        "</scenes></gameObjects>");
    Seat *seat = seat_take(ARGS(swatch_tree()));
    seat_wait_ready(seat);
    seat_until(seat, game_summary(seat_game(seat)).actors == 3);
    return seat;
}

static bool slime_is_hurt(const Seat *seat)
{
    ARRAY_EACH (const Figure, figure, game_figures(seat_game(seat)))
        if (figure->kind == ACTOR_MONSTER)
            return figure->health < figure->max_health;
    return false;
}

static bool has_cast(const Seat *seat)
{
    size_t count = 0;
    return guest_hotbar(game_guest(seat_game(seat)), &count)->ready_ms > system_now_ms();
}

static void wait_at(Seat *seat, Vec2 place)
{
    seat_until(seat,
               seat_self(seat)->state == STATE_STAND && vec2_distance(seat_self(seat)->position, place) < 2);
}

TEST(a_click_runs_there_at_any_zoom)
{
    Seat *seat = enter_field();
    seat_click_at(seat, MIDDLE_X + 20, MIDDLE_Y + 40);
    wait_at(seat, (Vec2){20, 40});
    for (int notch = 0; notch < 4; notch++)
        seat_send(seat, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = 1}});
    assert_int_equal(seat_preferences(seat)->zoom, 200);
    seat_click_at(seat, MIDDLE_X - 40, MIDDLE_Y + 40);
    wait_at(seat, (Vec2){0, 60});
    seat_leave(seat);
}

TEST(keys_run_for_as_long_as_they_are_held)
{
    Seat *seat = enter_field();
    seat_hold(seat, SDL_SCANCODE_W, true);
    seat_hold(seat, SDL_SCANCODE_RIGHT, true);
    seat_until(seat, seat_self(seat)->state == STATE_RUN && seat_self(seat)->direction == 1);
    seat_hold(seat, SDL_SCANCODE_W, false);
    seat_until(seat, seat_self(seat)->direction == 2);
    seat_press(seat, SDL_SCANCODE_RETURN);
    seat_hold(seat, SDL_SCANCODE_RIGHT, false);
    seat_until(seat, seat_self(seat)->state == STATE_STAND);

    seat_hold(seat, SDL_SCANCODE_S, true);
    seat_press(seat, SDL_SCANCODE_C);
    assert_int_equal(seat_self(seat)->state, STATE_STAND);
    assert_true(seat_shows(seat, "chat.input"));
    seat_leave(seat);
}

TEST(a_click_on_a_monster_fights_it_with_a_target_frame_and_damage_numbers)
{
    Seat *seat = enter_field();
    assert_false(seat_shows(seat, "hud.target"));
    seat_click_at(seat, MIDDLE_X + SLIME_X, MIDDLE_Y - SWATCH_HEIGHT / 2);
    assert_true(seat_shows(seat, "hud.target"));
    seat_until(seat, slime_is_hurt(seat));
    seat_until(seat, seat_sees_in(seat, over_heads, THEME_ACCENT_HOVER));
    seat_leave(seat);
}

TEST(keys_find_their_own_target)
{
    Seat *seat = enter_field();
    seat_press(seat, SDL_SCANCODE_TAB);
    assert_true(seat_shows(seat, "hud.target"));
    seat_press(seat, SDL_SCANCODE_ESCAPE);
    assert_false(seat_shows(seat, "hud.target") || seat_shows(seat, "menu.resume"));
    seat_press(seat, SDL_SCANCODE_E);
    seat_until(seat, seat_sees_in(seat, over_heads, NPC_BUBBLE_COLOR));
    seat_press(seat, SDL_SCANCODE_1);
    seat_until(seat, has_cast(seat) && slime_is_hurt(seat));
    seat_leave(seat);
}

TEST(the_hud_takes_its_own_clicks)
{
    Seat *seat = enter_field();
    seat_click(seat, "hud.player", 0);
    assert_false(guest_is_busy(game_guest(seat_game(seat))));
    seat_click(seat, "hud.slot", ACTION_SPELL);
    seat_until(seat, has_cast(seat));
    seat_click(seat, "menu", 0);
    seat_click(seat, "menu.quit", 0);
    assert_true(seat->has_quit);
    seat_leave(seat);
}

TEST(chat_shows_a_bubble_and_runs_commands_behind_a_slash)
{
    Seat *seat = enter_field();
    assert_false(seat_sees_in(seat, over_heads, BUBBLE_COLOR));
    seat_say(seat, "/code 2");
    assert_int_equal(seat_self(seat)->code, 2);
    seat_say(seat, "/no such command");
    seat_say(seat, "你好");
    seat_until(seat, seat_sees_in(seat, over_heads, BUBBLE_COLOR));
    assert_false(seat->has_quit);

    seat_say(seat, "/code 1");
    seat_press(seat, SDL_SCANCODE_RETURN);
    for (int lines = 0; lines < 4; lines++)
        seat_press(seat, SDL_SCANCODE_UP);
    seat_press(seat, SDL_SCANCODE_RETURN);
    assert_int_equal(seat_self(seat)->code, 2);
    seat_leave(seat);
}

TEST(an_input_method_is_on_only_while_typing_and_keeps_its_enter)
{
    Seat *seat = enter_field();
    assert_false(SDL_IsTextInputActive());
    seat_press(seat, SDL_SCANCODE_RETURN);
    assert_true(SDL_IsTextInputActive());
    seat_send(seat, (SDL_Event){.edit = {SDL_TEXTEDITING, .text = "ni hao", .start = 6}});
    seat_press(seat, SDL_SCANCODE_RETURN);
    assert_true(seat_shows(seat, "chat.input"));
    seat_send(seat, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "你好"}});
    seat_press(seat, SDL_SCANCODE_RETURN);
    seat_until(seat, seat_sees_in(seat, over_heads, BUBBLE_COLOR));
    assert_false(SDL_IsTextInputActive());
    seat_leave(seat);
}

static void tap(Seat *seat, SDL_Joystick *pad, SDL_GameControllerButton button)
{
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        seat_step(seat);
    }
    seat_send(seat, (SDL_Event){.type = SDL_USEREVENT});
}

TEST(a_controller_that_is_plugged_in_plays_and_works_the_menus)
{
    Seat *seat = enter_field();
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                           SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    assert_non_null(pad);
    seat_until(seat, SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(pad)));
    tap(seat, pad, SDL_CONTROLLER_BUTTON_X);
    seat_until(seat, has_cast(seat) && slime_is_hurt(seat));

    tap(seat, pad, SDL_CONTROLLER_BUTTON_BACK);
    tap(seat, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    tap(seat, pad, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(seat_self(seat)->code, 1);
    tap(seat, pad, SDL_CONTROLLER_BUTTON_B);
    assert_false(seat_shows(seat, "wardrobe.cell"));

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    seat_until(seat, seat_self(seat)->state == STATE_RUN && seat_self(seat)->direction == 4);
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    seat_until(seat, seat_self(seat)->state != STATE_RUN);
    seat_leave(seat);
}

TEST(settings_and_keys_take_effect_at_once_and_survive_a_restart)
{
    Seat *seat = enter_field();
    seat_press(seat, SDL_SCANCODE_ESCAPE);
    seat_click(seat, "settings", 0);
    seat_click(seat, "settings.music", 0);
    seat_click(seat, "settings.language", 0);
    int height = seat_locate(seat, "settings.scale", 0).height;
    seat_click(seat, "settings.scale", 0);
    assert_int_equal(seat_locate(seat, "settings.scale", 0).height, height * 5 / 4);
    seat_click(seat, "settings.keys", 0);
    seat_click(seat, "settings.key", ACTION_UP);
    seat_press(seat, SDL_SCANCODE_C);
    seat_click(seat, "settings.key", ACTION_DOWN);
    seat_press(seat, SDL_SCANCODE_ESCAPE);
    assert_true(seat_shows(seat, "settings.keys"));
    seat_leave(seat);

    seat = enter_field();
    const Preferences *preferences = seat_preferences(seat);
    assert_true(preferences->music_volume == 50 && preferences->interface_scale == 125);
    assert_string_equal(preferences->language, "zh-CN");
    assert_int_equal(preferences->keys[ACTION_DOWN], SDL_SCANCODE_S);
    seat_hold(seat, SDL_SCANCODE_C, true);
    seat_until(seat, seat_self(seat)->position.y < -5);
    seat_press(seat, SDL_SCANCODE_W);
    assert_true(seat_shows(seat, "wardrobe.cell"));
    seat_leave(seat);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_click_runs_there_at_any_zoom),
        scratch_test(keys_run_for_as_long_as_they_are_held),
        scratch_test(a_click_on_a_monster_fights_it_with_a_target_frame_and_damage_numbers),
        scratch_test(keys_find_their_own_target),
        scratch_test(the_hud_takes_its_own_clicks),
        scratch_test(chat_shows_a_bubble_and_runs_commands_behind_a_slash),
        scratch_test(an_input_method_is_on_only_while_typing_and_keeps_its_enter),
        scratch_test(a_controller_that_is_plugged_in_plays_and_works_the_menus),
        scratch_test(settings_and_keys_take_effect_at_once_and_survive_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
