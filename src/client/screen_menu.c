#include "client/screen_menu.h"

#include "client/controls.h"

void menu_draw(InterfaceState *state)
{
    enum { RESUME, WARDROBE, SETTINGS, HELP, LEAVE, QUIT, COUNT };
    static const Button buttons[COUNT] = {
        [RESUME] = {.id = {"menu.resume"}, .icon = ICON_PLAY, .kind = BUTTON_PRIMARY},
        [WARDROBE] = {.id = {"wardrobe"}, .icon = ICON_SHIRT},
        [SETTINGS] = {.id = {"settings"}, .icon = ICON_GEAR},
        [HELP] = {.id = {"help"}, .icon = ICON_HELP},
        [LEAVE] = {.id = {"menu.leave"}, .icon = ICON_SERVER},
        [QUIT] = {.id = {"menu.quit"}, .icon = ICON_EXIT},
    };
    static const Window windows[COUNT] = {
        [WARDROBE] = WINDOW_WARDROBE, [SETTINGS] = WINDOW_SETTINGS, [HELP] = WINDOW_HELP};
    Box box = state_window(state, ICON_GEAR, "menu", (Vec2){290, 356});
    for (int i = 0; i < COUNT; i++) {
        if (!widget_button(state->ui, box_cell(box, 1, COUNT, 8, i), buttons[i]))
            continue;
        state->window = windows[i];
        state->leaving = i == LEAVE;
        state->console->quit |= i == QUIT;
    }
}

/* The caps of `count` actions from `first` on, then one more, which is a phrase if there is such a one. */
typedef struct HelpLine {
    const char *text;
    Action first;
    int count;
    const char *cap;
} HelpLine;

static const HelpLine keyboard[] = {
    {"help.run_to", .cap = "cap.click"},
    {"help.run", ACTION_UP, .count = 4},
    {"help.engage", .cap = "cap.click"},
    {"action.Attack", ACTION_ATTACK, .count = 1},
    {"help.target", .cap = "cap.right_click"},
    {"help.cast", ACTION_SPELL, .count = 3, .cap = "…"},
    {"help.zoom", .cap = "cap.wheel"},
    {"action.Talk", ACTION_TALK, .count = 1},
    {"menu", .cap = "Esc"},
    {"action.Target", ACTION_TARGET, .count = 1},
    {"action.Wardrobe", ACTION_WARDROBE, .count = 1},
    {"action.Chat", ACTION_CHAT, .count = 1},
    {"action.Map", ACTION_MAP, .count = 1},
    {"action.Fullscreen", ACTION_FULLSCREEN, .count = 1},
    {"action.Help", ACTION_HELP, .count = 1},
    {"action.Diagnostics", ACTION_DIAGNOSTICS, .count = 1},
};

static const HelpLine controller[] = {
    {"help.run", .cap = "cap.stick"},
    {"action.Attack", ACTION_ATTACK, .count = 1},
    {"action.Target", ACTION_TARGET, .count = 1},
    {"help.cast", ACTION_SPELL, .count = 3},
    {"action.Talk", ACTION_TALK, .count = 1},
    {"help.cast_more", ACTION_SPELL + 3, .count = 4},
    {"help.zoom", .cap = "LT / RT"},
    {"action.Wardrobe", ACTION_WARDROBE, .count = 1},
    {"menu", .cap = "Start"},
    {"action.Map", ACTION_MAP, .count = 1},
};

static const HelpLine chat[] = {
    {"help.channel", .cap = "Tab"},     {"help.whisper", .cap = "cap.whisper"},
    {"help.reply", .cap = "cap.reply"}, {"help.world", .cap = "cap.world"},
    {"help.history", .cap = "↑ ↓"},     {"help.scroll", .cap = "PgUp PgDn"},
    {"help.commands", .cap = "/help"},
};

static void draw_help_line(const InterfaceState *state, Box row, const HelpLine *line, bool of_controller)
{
    const Ui *ui = state->ui;
    paint_fill(&ui->painter, (Box){row.x, row.y + row.height - 1, row.width, 1},
               color_fade(THEME_BORDER, 0.4F));
    Box caps = box_cut_left(&row, row.width > 300 ? 190 : 112);
    for (Action action = line->first; action < line->first + line->count; action++)
        widget_keycap(&ui->painter, &caps,
                      of_controller ? controls_button_name(action) : state_key_name(state, action).text);
    if (line->cap)
        widget_keycap(&ui->painter, &caps, ui_text(ui, line->cap));
    paint_text(&ui->painter, row, ui_text(ui, line->text), (Type){.size = 12});
}

void menu_draw_help(InterfaceState *state, int *tab)
{
    static const char *const tabs[] = {"help.keyboard", "help.controller", "help.chat"};
    static const struct {
        const HelpLine *lines;
        int count, columns;
    } pages[] = {
        {keyboard, COUNT_OF(keyboard), 2}, {controller, COUNT_OF(controller), 2}, {chat, COUNT_OF(chat), 1}};
    enum { ROWS = 8 };
    Box box = state_window(state, ICON_HELP, "help", (Vec2){610, 430});
    widget_tabs(state->ui, box_cut_top(&box, 36), tabs, COUNT_OF(tabs), tab);
    box_cut_top(&box, 8);
    for (int i = 0; i < pages[*tab].count; i++) {
        Box row = box_inset(box_cell(box_inset(box, -10, 0), pages[*tab].columns, ROWS, 0, i), 10, 0);
        draw_help_line(state, row, &pages[*tab].lines[i], pages[*tab].lines == controller);
    }
}
