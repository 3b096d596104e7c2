/* A small form on a headless display, worked as a player works it. */
#include "base/text.h"
#include "support/check.h"
#include "ui/widgets.h"

typedef struct Form {
    Display *display;
    Ui *ui;
    Language *language;
    float scale;
    double now_ms;

    int clicks, entered, volume;
    bool on, window_open;
    Editor name;
} Form;

static const Box button_box = {20, 20, 120, 34}, disabled_box = {160, 20, 120, 34};
static const Box slider_box = {20, 70, 220, 34}, toggle_box = {20, 120, 42, 34};
static const Box field_box = {20, 170, 120, 34};

static void draw(Form *form)
{
    Ui *ui = form->ui;
    ui_begin(ui, display_begin(form->display, 1, 0).interface, form->scale, form->now_ms += 16);
    ui->inert = form->window_open;
    ui_navigate(ui);
    form->clicks += widget_button(ui, button_box, (Button){.id.name = "button", .kind = BUTTON_PRIMARY});
    form->clicks += widget_button(ui, disabled_box, (Button){.id.name = "disabled", .disabled = true});
    widget_slider(ui, slider_box, (Slider){{.name = "slider"}, 0, 100, 5}, &form->volume);
    widget_toggle(ui, toggle_box, (UiId){.name = "toggle"}, &form->on);
    form->entered += widget_field(ui, field_box, (TextField){.id.name = "field"}, &form->name);
    ui->inert = false;
    if (form->window_open)
        widget_window(ui, ICON_HELP, "window", (Vec2){200, 120}, &form->window_open);
    ui_end(ui);
    display_present(form->display);
}

static int open_form(void **state)
{
    Form *form = *state = NEW(Form);
    form->display = display_create(&(DisplayDesc){.width = 640, .height = 480, .headless = true}, NULL);
    form->ui = ui_create(form->display, NULL);
    form->ui->language = form->language = language_create();
    form->scale = 1;
    draw(form);
    return 0;
}

static int close_form(void **state)
{
    Form *form = *state;
    editor_free(&form->name);
    ui_destroy(form->ui);
    language_destroy(form->language);
    display_destroy(form->display);
    free(form);
    return 0;
}

static UiUse send(Form *form, SDL_Event event)
{
    UiUse use = ui_event(form->ui, &event);
    do
        draw(form);
    while (form->ui->focus_moved);
    return use;
}

static UiUse mouse(Form *form, Uint32 type, Vec2 point, int clicks)
{
    SDL_MouseButtonEvent button = {type, .button = SDL_BUTTON_LEFT, .clicks = (Uint8)clicks,
                                   .x = (int)(point.x * form->scale), .y = (int)(point.y * form->scale)};
    return send(form, (SDL_Event){.button = button});
}

static void drag(Form *form, Vec2 from, Vec2 to)
{
    mouse(form, SDL_MOUSEBUTTONDOWN, from, 1);
    mouse(form, SDL_MOUSEBUTTONUP, to, 1);
}

static void click(Form *form, Box box)
{
    drag(form, box_middle(box), box_middle(box));
}

static void press(Form *form, SDL_Keycode key)
{
    send(form, (SDL_Event){.key = {SDL_KEYDOWN, .keysym.sym = key}});
}

TEST(a_button_acts_when_pressed_and_released_on_it)
{
    Form *form = *state;
    Vec2 nowhere = {500, 400};
    drag(form, box_middle(button_box), nowhere);
    drag(form, nowhere, box_middle(button_box));
    click(form, disabled_box);
    assert_int_equal(form->clicks, 0);
    click(form, button_box);
    assert_int_equal(form->clicks, 1);
    assert_int_equal(mouse(form, SDL_MOUSEBUTTONDOWN, nowhere, 1), UI_IGNORED);
}

TEST(a_scaled_button_is_clicked_where_it_is_drawn)
{
    Form *form = *state;
    form->scale = 2;
    draw(form);
    Image shot;
    assert_true(display_screenshot(form->display, &shot, NULL));
    assert_int_equal(image_row(&shot, 2 * 37)[2 * 135], THEME_ACCENT);
    assert_int_not_equal(image_row(&shot, 2 * 37)[2 * 145], THEME_ACCENT);
    image_free(&shot);
    drag(form, (Vec2){135, 37}, (Vec2){135, 37});
    drag(form, (Vec2){145, 37}, (Vec2){145, 37});
    assert_int_equal(form->clicks, 1);
}

TEST(a_slider_follows_the_pointer_past_its_ends)
{
    Form *form = *state;
    click(form, slider_box);
    assert_int_equal(form->volume, 50);
    drag(form, box_middle(slider_box), (Vec2){600, 400});
    assert_int_equal(form->volume, 100);
}

TEST(keys_reach_every_widget_and_pass_over_a_disabled_one)
{
    Form *form = *state;
    press(form, SDLK_RETURN);
    press(form, SDLK_TAB);
    press(form, SDLK_RIGHT);
    press(form, SDLK_DOWN);
    press(form, SDLK_SPACE);
    press(form, SDLK_DOWN);
    press(form, SDLK_SPACE);
    assert_int_equal(form->entered, 0);
    press(form, SDLK_RETURN);
    assert_true(form->clicks == 1 && form->volume == 5 && form->on && form->entered == 1);
}

TEST(a_held_controller_button_repeats)
{
    Form *form = *state;
    ui_focus(form->ui, (UiId){.name = "slider"});
    send(form,
         (SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_DPAD_RIGHT}});
    assert_int_equal(form->volume, 5);
    for (int frame = 0; frame < 60; frame++)
        draw(form);
    send(form, (SDL_Event){.type = SDL_CONTROLLERBUTTONUP});
    int reached = form->volume;
    assert_in_range(reached, 25, 50);
    for (int frame = 0; frame < 60; frame++)
        draw(form);
    assert_int_equal(form->volume, reached);
}

TEST(a_field_selects_by_dragging_and_by_clicks)
{
    Form *form = *state;
    Vec2 start = {field_box.x + 12, box_middle(field_box).y};
    editor_set(&form->name, "双刀 hero");
    drag(form, start, (Vec2){start.x + 2 * THEME_TEXT_BODY, start.y});
    assert_true(form->name.anchor == 0 && form->name.cursor == strlen("双刀"));
    mouse(form, SDL_MOUSEBUTTONDOWN, (Vec2){start.x + 45, start.y}, 2);
    assert_string_equal(form->name.text + form->name.anchor, "hero");
    mouse(form, SDL_MOUSEBUTTONUP, start, 2);
    mouse(form, SDL_MOUSEBUTTONDOWN, start, 3);
    assert_true(form->name.anchor == 0 && form->name.cursor == strlen(form->name.text));
}

TEST(a_long_line_scrolls_to_its_cursor_and_stays_in_its_field)
{
    Form *form = *state;
    click(form, field_box);
    editor_set(&form->name, "https://resources.example.com/a/long/way/down/");
    draw(form);
    assert_true(form->name.scroll > 100);
    Image shot;
    assert_true(display_screenshot(form->display, &shot, NULL));
    for (int y = (int)field_box.y; y < (int)(field_box.y + field_box.height); y++)
        for (int x = 0; x < 12; x++)
            assert_int_equal(image_row(&shot, y)[x], 0xFF000000U);
    image_free(&shot);
    press(form, SDLK_HOME);
    assert_int_equal(form->name.scroll, 0);
}

TEST(a_window_takes_all_input_until_it_is_closed)
{
    Form *form = *state;
    form->window_open = true;
    draw(form);
    press(form, SDLK_RETURN);
    click(form, button_box);
    assert_false(form->window_open);
    assert_int_equal(form->clicks, 0);
    form->window_open = true;
    draw(form);
    press(form, SDLK_ESCAPE);
    assert_false(form->window_open);
}

TEST(the_scale_suits_the_display_and_every_screen_still_fits)
{
    assert_float_equal(ui_scale_for(&(DisplayInfo){800, 600, .density = 1}, 1), 1, 0);
    assert_float_equal(ui_scale_for(&(DisplayInfo){1280, 720, .density = 1}, 1), 1, 0);
    assert_float_equal(ui_scale_for(&(DisplayInfo){3840, 2160, .density = 1}, 1), 2.5, 0);
    assert_float_equal(ui_scale_for(&(DisplayInfo){1600, 1200, .density = 2}, 1), 2, 0);
    assert_float_equal(ui_scale_for(&(DisplayInfo){800, 600, .density = 1}, 2), 1.25, 0);
}

#define form_test(name) cmocka_unit_test_setup_teardown(name, open_form, close_form)

int main(void)
{
    const struct CMUnitTest tests[] = {
        form_test(a_button_acts_when_pressed_and_released_on_it),
        form_test(a_scaled_button_is_clicked_where_it_is_drawn),
        form_test(a_slider_follows_the_pointer_past_its_ends),
        form_test(keys_reach_every_widget_and_pass_over_a_disabled_one),
        form_test(a_held_controller_button_repeats),
        form_test(a_field_selects_by_dragging_and_by_clicks),
        form_test(a_long_line_scrolls_to_its_cursor_and_stays_in_its_field),
        form_test(a_window_takes_all_input_until_it_is_closed),
        form_test(the_scale_suits_the_display_and_every_screen_still_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
