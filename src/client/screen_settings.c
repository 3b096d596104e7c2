#include "client/screen_settings.h"

#include "client/controls.h"

enum { ROW_HEIGHT = 46, CONTROL_WIDTH = 250, KEY_COLUMNS = 3, KEY_ROWS = HOTBAR_KEYS };

/* A key that another action had is swapped with it, so that none is left without one by accident. */
static void bind(Preferences *preferences, Action action, int key)
{
    for (int other = 0; key && other < ACTION_COUNT; other++)
        if (preferences->keys[other] == key)
            preferences->keys[other] = preferences->keys[action];
    preferences->keys[action] = key;
}

bool settings_screen_event(SettingsScreen *screen, InterfaceState *state, const SDL_Event *event)
{
    screen->rebinding &= state->window == WINDOW_SETTINGS && event->type != SDL_MOUSEBUTTONDOWN &&
                         event->type != SDL_CONTROLLERBUTTONDOWN;
    if (!screen->rebinding || event->type != SDL_KEYDOWN)
        return false;
    SDL_Scancode key = event->key.keysym.scancode;
    if (event->key.repeat || SDL_GetScancodeFromName(SDL_GetScancodeName(key)) != key)
        return true;
    if (key != SDL_SCANCODE_ESCAPE)
        bind(&state->settings->preferences, screen->action, key == SDL_SCANCODE_BACKSPACE ? 0 : (int)key);
    screen->rebinding = false;
    return true;
}

/* Cuts a labelled row off the box, and returns the place for its control. */
static Box take_row(const Ui *ui, Box *box, const char *label)
{
    Box row = box_cut_top(box, ROW_HEIGHT);
    if (box->height >= ROW_HEIGHT)
        paint_fill(&ui->painter, (Box){box->x, box->y, box->width, 1}, color_fade(THEME_BORDER, 0.4F));
    Box control = box_cut_right(&row, CONTROL_WIDTH);
    paint_text(&ui->painter, row, ui_text(ui, label), (Type){0});
    return box_centered(control, control.width, 32);
}

static void draw_volume(Ui *ui, Box *box, const char *label, int *volume)
{
    Box control = take_row(ui, box, label);
    Box figure = box_cut_right(&control, 46);
    widget_slider(ui, control, (Slider){{.name = label}, 0, 100, 5}, volume);
    paint_text(&ui->painter, figure, ui_format(ui, "percent", state_number(*volume).text).text,
               (Type){.color = THEME_MUTED, .align = FONT_RIGHT});
}

static void draw_percent(Ui *ui, Box *box, const char *label, int *percent, int lowest, int highest)
{
    int middle = 1; /* of three choices: less, the same and more */
    Phrase text = ui_format(ui, "percent", state_number(*percent).text);
    if (widget_stepper(ui, take_row(ui, box, label), (UiId){.name = label}, text.text, 3, &middle))
        *percent = controls_step_percent(*percent, middle - 1, lowest, highest);
}

static void draw_general(InterfaceState *state, Box box)
{
    Ui *ui = state->ui;
    Preferences *preferences = &state->settings->preferences;
    state_choose_language(state, take_row(ui, &box, "settings.language"));
    draw_percent(ui, &box, "settings.scale", &preferences->interface_scale, INTERFACE_SCALE_LOWEST,
                 INTERFACE_SCALE_HIGHEST);
    draw_percent(ui, &box, "settings.zoom", &preferences->zoom, ZOOM_LOWEST, ZOOM_HIGHEST);
    widget_toggle(ui, take_row(ui, &box, "action.Fullscreen"), (UiId){.name = "action.Fullscreen"},
                  &preferences->fullscreen);
    draw_volume(ui, &box, "settings.master", &preferences->master_volume);
    draw_volume(ui, &box, "settings.music", &preferences->music_volume);
    draw_volume(ui, &box, "settings.effects", &preferences->effects_volume);
}

static Phrase action_label(const Ui *ui, Action action)
{
    bool spell = action >= ACTION_SPELL && action < ACTION_SPELL + HOTBAR_KEYS;
    char *id = text_format("action.%s", spell ? "Spell" : action_name(action));
    Phrase label = ui_format(ui, id, state_number((int)action - ACTION_SPELL + 1).text);
    free(id);
    return label;
}

/* A column each for what is done in the world, for the hotbar, and for the interface. */
static int key_cell(Action action)
{
    static const Action firsts[KEY_COLUMNS] = {ACTION_UP, ACTION_SPELL, ACTION_WARDROBE};
    int column = (action >= firsts[1]) + (action >= firsts[2]);
    return (int)(action - firsts[column]) * KEY_COLUMNS + column;
}

static void draw_keys(SettingsScreen *screen, InterfaceState *state, Box box)
{
    Ui *ui = state->ui;
    Box footer = box_cut_bottom(&box, 30);
    box_cut_bottom(&box, 8);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Box row = box_cell(box, KEY_COLUMNS, KEY_ROWS, 4, key_cell(action));
        bool waits = screen->rebinding && screen->action == action;
        ShortText key = state_key_name(state, action);
        Button button = {{"settings.key", (int)action},
                         waits       ? "…"
                         : *key.text ? key.text
                                     : "–",
                         .selected = waits};
        if (widget_button(ui, box_cut_left(&row, 72), button)) {
            screen->rebinding = true;
            screen->action = action;
        }
        paint_text(&ui->painter, box_inset(row, 9, 0), action_label(ui, action).text, (Type){.size = 12});
    }

    Button reset = {.id = {"settings.reset_keys"}};
    if (widget_button(ui, box_cut_right(&footer, widget_button_width(ui, reset)), reset))
        for (Action action = 0; action < ACTION_COUNT; action++)
            state->settings->preferences.keys[action] = action_default_key(action);
    paint_text(&ui->painter, footer,
               ui_text(ui, screen->rebinding ? "settings.press_key" : "settings.keys_hint"),
               (Type){.size = 12, .color = screen->rebinding ? THEME_ACCENT : THEME_MUTED});
}

void settings_screen_draw(SettingsScreen *screen, InterfaceState *state)
{
    static const char *const tabs[] = {"settings.general", "settings.keys"};
    Box box = state_window(state, ICON_GEAR, "settings", (Vec2){610, 464});
    widget_tabs(state->ui, box_cut_top(&box, 36), tabs, COUNT_OF(tabs), &screen->tab);
    box_cut_top(&box, 12);
    if (screen->tab == 0)
        draw_general(state, box);
    else
        draw_keys(screen, state, box);
}
