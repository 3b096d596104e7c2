#include "ui/ui.h"

#include "base/text.h"

enum { TOOLTIP_DELAY_MS = 350, REPEAT_DELAY_MS = 400, REPEAT_PERIOD_MS = 90, STICK_PUSHED = 20000 };
enum { HUGE_WIDTH = 3200, HUGE_HEIGHT = 1800 };

Ui *ui_create(Display *display, const char *font_path)
{
    Ui *ui = NEW(Ui);
    Textures *textures = display_textures(display);
    ui->display = display;
    ui->painter = (Painter){.textures = textures, .scale = 1, .opacity = 1};
    ui->painter.font = font_create(textures, &(FontDesc){.path = font_path});
    ui->pointer = (Vec2){-1, -1};
    return ui;
}

void ui_destroy(Ui *ui)
{
    cursors_free(&ui->cursors);
    font_destroy(ui->painter.font);
    array_free(&ui->items);
    free(ui);
}

static bool same_id(UiId a, UiId b)
{
    return a.name && b.name && a.index == b.index && text_equal(a.name, b.name);
}

bool ui_has_pointer(const Ui *ui)
{
    ARRAY_EACH (const UiItem, item, &ui->items)
        if (item->takes_pointer && box_contains(item->box, ui->pointer))
            return true;
    return false;
}

static void move_pointer(Ui *ui, int x, int y)
{
    ui->pointer =
        vec2_scale((Vec2){(float)x, (float)y}, display_info(ui->display).density / ui->painter.scale);
    ui->uses_controller = false;
}

static UiUse handle_button(Ui *ui, const SDL_MouseButtonEvent *button)
{
    move_pointer(ui, button->x, button->y);
    if (button->type == SDL_MOUSEBUTTONUP) {
        ui->released = button->button == SDL_BUTTON_LEFT && ui->held.name;
        return ui->released ? UI_TAKEN_FOR_FRAME : UI_IGNORED;
    }
    if (!ui_has_pointer(ui))
        return UI_IGNORED;
    ui->pressed = button->button == SDL_BUTTON_LEFT;
    ui->clicks = button->clicks;
    ui->shows_focus = false;
    return UI_TAKEN_FOR_FRAME;
}

static UiCommand command_of_key(const Ui *ui, const SDL_KeyboardEvent *key)
{
    switch (key->keysym.sym) {
    case SDLK_UP:
        return UI_UP;
    case SDLK_DOWN:
        return UI_DOWN;
    case SDLK_LEFT:
        return UI_LEFT;
    case SDLK_RIGHT:
        return UI_RIGHT;
    case SDLK_TAB:
        return key->keysym.mod & KMOD_SHIFT ? UI_PREVIOUS : UI_NEXT;
    case SDLK_SPACE:
        return ui->editor || key->repeat ? UI_NO_COMMAND : UI_ACCEPT;
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
        return key->repeat ? UI_NO_COMMAND : UI_ACCEPT;
    case SDLK_ESCAPE:
        return key->repeat ? UI_NO_COMMAND : UI_CANCEL;
    case SDLK_PAGEUP:
        return UI_PAGE_BACK;
    case SDLK_PAGEDOWN:
        return UI_PAGE_ON;
    default:
        return UI_NO_COMMAND;
    }
}

static UiCommand command_of_button(int button)
{
    static const UiCommand commands[SDL_CONTROLLER_BUTTON_MAX] = {
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = UI_UP,
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = UI_DOWN,
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = UI_LEFT,
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = UI_RIGHT,
        [SDL_CONTROLLER_BUTTON_A] = UI_ACCEPT,
        [SDL_CONTROLLER_BUTTON_B] = UI_CANCEL,
        [SDL_CONTROLLER_BUTTON_START] = UI_CANCEL,
        [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = UI_PAGE_BACK,
        [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = UI_PAGE_ON,
    };
    return button < SDL_CONTROLLER_BUTTON_MAX ? commands[button] : UI_NO_COMMAND;
}

static UiUse give_command(Ui *ui, UiCommand command)
{
    ui->shows_focus |= ui->uses_controller;
    if (!ui->navigating || !command)
        return UI_IGNORED;
    ui->command = command;
    ui->shows_focus |= command <= UI_PREVIOUS;
    return UI_TAKEN_FOR_FRAME;
}

/* A controller has no key repeat of its own. */
static UiUse give_repeating(Ui *ui, UiCommand command)
{
    ui->uses_controller = true;
    ui->repeating = command == UI_ACCEPT || command == UI_CANCEL ? UI_NO_COMMAND : command;
    ui->repeat_ms = ui->now_ms + REPEAT_DELAY_MS;
    return give_command(ui, command);
}

static UiUse handle_stick(Ui *ui, const SDL_ControllerAxisEvent *axis)
{
    if (axis->axis > SDL_CONTROLLER_AXIS_LEFTY)
        return UI_IGNORED;
    UiCommand low = axis->axis == SDL_CONTROLLER_AXIS_LEFTX ? UI_LEFT : UI_UP;
    UiCommand high = axis->axis == SDL_CONTROLLER_AXIS_LEFTX ? UI_RIGHT : UI_DOWN;
    if (abs(axis->value) >= STICK_PUSHED && !ui->repeating)
        return give_repeating(ui, axis->value < 0 ? low : high);
    if (abs(axis->value) < STICK_PUSHED / 2 && (ui->repeating == low || ui->repeating == high))
        ui->repeating = UI_NO_COMMAND;
    return UI_IGNORED;
}

UiUse ui_event(Ui *ui, const SDL_Event *event)
{
    if (ui->editor && editor_handle(ui->editor, event)) {
        ui->typed_ms = ui->now_ms;
        return UI_TAKEN;
    }
    switch (event->type) {
    case SDL_MOUSEMOTION:
        move_pointer(ui, event->motion.x, event->motion.y);
        return UI_IGNORED;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return handle_button(ui, &event->button);
    case SDL_MOUSEWHEEL:
        ui->wheel += event->wheel.y;
        return ui->navigating || ui_has_pointer(ui) ? UI_TAKEN : UI_IGNORED;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE && !ui->held.name)
            ui->pointer = (Vec2){-1, -1};
        return UI_IGNORED;
    case SDL_KEYDOWN:
        ui->uses_controller = false;
        return give_command(ui, command_of_key(ui, &event->key));
    case SDL_CONTROLLERBUTTONDOWN:
        return give_repeating(ui, command_of_button(event->cbutton.button));
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERDEVICEREMOVED:
        ui->repeating = UI_NO_COMMAND;
        return UI_IGNORED;
    case SDL_CONTROLLERAXISMOTION:
        return handle_stick(ui, &event->caxis);
    default:
        return UI_IGNORED;
    }
}

float ui_scale_for(const DisplayInfo *display, float preference)
{
    /* It grows more slowly than the window, so that a larger one also shows more of the world. */
    float growth = fminf((float)display->width / 1280, (float)display->height / 720);
    float suited = fmaxf(display->density, roundf(powf(growth, 0.8F) * 4) / 4);
    float most =
        fminf((float)display->width / THEME_LEAST_WIDTH, (float)display->height / THEME_LEAST_HEIGHT);
    return fmaxf(fminf(suited * preference, most), 0.25F);
}

float ui_zoom_for(const DisplayInfo *display, float preference)
{
    /* X11 reports no density, so a window as large as 4K is taken to be on a dense monitor. */
    bool huge = display->width >= HUGE_WIDTH && display->height >= HUGE_HEIGHT;
    return fmaxf(roundf(display->density), huge ? 2 : 1) * preference;
}

void ui_begin(Ui *ui, DrawList *list, float scale, double now_ms)
{
    Rect area = draw_area(list);
    ui->pointer = vec2_scale(ui->pointer, ui->painter.scale / scale);
    ui->painter.list = list;
    ui->painter.scale = scale;
    ui->screen = (Box){0, 0, (float)area.width / scale, (float)area.height / scale};
    if (ui->repeating && !ui->command && now_ms >= ui->repeat_ms) {
        give_command(ui, ui->repeating);
        ui->repeat_ms = now_ms + REPEAT_PERIOD_MS;
    }
    ui->now_ms = now_ms;
    ui->first_focus = ui->focus;
    ui->items.count = 0;
    ui->navigating = ui->inert = false;
    ui->cursor = CURSOR_ARROW;
    ui->editor = NULL;
    ui->tooltip.text[0] = '\0';
}

void ui_navigate(Ui *ui)
{
    ui->navigating |= !ui->inert;
}

bool ui_take(Ui *ui, UiCommand command)
{
    if (ui->inert || ui->command != command)
        return false;
    ui->command = UI_NO_COMMAND;
    return true;
}

void ui_focus(Ui *ui, UiId id)
{
    ui->focus = id;
    ui->refocused = true;
    ui->typed_ms = ui->now_ms;
}

const Box *ui_find(const Ui *ui, UiId id)
{
    ARRAY_EACH (const UiItem, item, &ui->items)
        if (same_id(item->id, id))
            return &item->box;
    return NULL;
}

void ui_name(Ui *ui, const char *name, Box box)
{
    array_push(&ui->items, (UiItem){.id = {name}, box});
}

void ui_cover(Ui *ui, Box box)
{
    array_push(&ui->items, (UiItem){.box = box, .takes_pointer = true});
}

UiState ui_item(Ui *ui, UiId id, Box box)
{
    UiState state = {0};
    if (ui->inert)
        return state;
    array_push(&ui->items, (UiItem){id, box, ui->navigating, true});
    state.hovered =
        box_contains(box, ui->pointer) && !ui->uses_controller && (!ui->held.name || same_id(ui->held, id));
    state.pressed = state.hovered && ui->pressed;
    if (state.hovered)
        ui->cursor = CURSOR_HAND;
    if (state.pressed)
        ui->held = id;
    if (ui->navigating && (state.pressed || !ui->focus.name))
        ui_focus(ui, id);
    if (state.hovered && !same_id(ui->hovered, id)) {
        ui->hovered = id;
        ui->hovered_ms = ui->now_ms;
    } else if (!state.hovered && same_id(ui->hovered, id)) {
        ui->hovered = (UiId){0};
    }
    state.held = same_id(ui->held, id);
    state.focused = ui->navigating && same_id(ui->focus, id);
    state.activated =
        (state.held && state.hovered && ui->released) || (state.focused && ui_take(ui, UI_ACCEPT));
    return state;
}

void ui_tooltip(Ui *ui, const char *text)
{
    if (ui->inert || !ui->items.count || !same_id(array_last(&ui->items)->id, ui->hovered) ||
        ui->now_ms - ui->hovered_ms < TOOLTIP_DELAY_MS)
        return;
    text_set(ui->tooltip.text, sizeof ui->tooltip.text, text);
    ui->tooltip_owner = array_last(&ui->items)->box;
}

static void paint_tooltip(const Ui *ui)
{
    const Painter *painter = &ui->painter;
    Type type = {.size = 12};
    Vec2 size = paint_paragraph_size(painter, 280, ui->tooltip.text, type);
    Box owner = ui->tooltip_owner;
    Box box = box_centered(owner, size.x + 20, size.y + 12);
    box.y = owner.y > box.height + THEME_MARGIN ? owner.y - box.height - 8 : owner.y + owner.height + 8;
    box = box_keep_inside(box, box_inset(ui->screen, 4, 4));
    paint_round(painter, box, THEME_RADIUS, THEME_WELL);
    paint_outline(painter, box, THEME_RADIUS, 1, THEME_BORDER);
    paint_paragraph(painter, box_inset(box, 10, 6), ui->tooltip.text, type);
}

static float gap_between(float start, float length, float other_start, float other_length)
{
    return fmaxf(0, fmaxf(other_start - (start + length), start - (other_start + other_length)));
}

/* How far a move in that direction is from one box to another, or INFINITY if it lies elsewhere. */
static float move_cost(Box from, Box to, UiCommand direction)
{
    Vec2 offset = vec2_sub(box_middle(to), box_middle(from));
    float gap_x = gap_between(from.x, from.width, to.x, to.width);
    float gap_y = gap_between(from.y, from.height, to.y, to.height);
    if (direction == UI_LEFT || direction == UI_RIGHT)
        return (offset.x < 0) == (direction == UI_LEFT) && gap_x > 0 ? gap_x + 8 * fabsf(offset.y) : INFINITY;
    if ((offset.y < 0) != (direction == UI_UP) || fabsf(offset.y) < (from.height + to.height) / 2 - 1)
        return INFINITY;
    return gap_y + gap_x / 4 + fabsf(offset.x) / 100;
}

static void move_focus(Ui *ui, const UiItem *current)
{
    size_t count = ui->items.count;
    size_t start = (size_t)(current - ui->items.items);
    float least = INFINITY;
    for (size_t step = 1; step < count; step++) {
        const UiItem *item = &ui->items.items[(start + step) % count];
        float cost = ui->command == UI_NEXT       ? (float)step
                     : ui->command == UI_PREVIOUS ? (float)(count - step)
                                                  : move_cost(current->box, item->box, ui->command);
        if (item->focusable && cost < least) {
            least = cost;
            ui_focus(ui, item->id);
        }
    }
}

static void settle_focus(Ui *ui)
{
    const UiItem *current = NULL;
    ARRAY_EACH (const UiItem, item, &ui->items)
        if (item->focusable && same_id(item->id, ui->focus))
            current = item;
    /* A focus set in this frame may name a widget that only the next one shows. */
    if (!current && !ui->refocused)
        ui->focus = (UiId){0};
    if (!current)
        return;
    if (ui->shows_focus && !ui->editor)
        paint_outline(&ui->painter, box_inset(current->box, -3, -3), THEME_RADIUS + 3, 2, THEME_TEXT);
    if (ui->command >= UI_UP && ui->command <= UI_PREVIOUS)
        move_focus(ui, current);
}

void ui_end(Ui *ui)
{
    settle_focus(ui);
    ui->focus_moved = ui->focus.name && !same_id(ui->focus, ui->first_focus);
    ui->shows_focus &= ui->navigating || ui->uses_controller;
    if (*ui->tooltip.text)
        paint_tooltip(ui);
    cursors_show(&ui->cursors, ui->cursor);
    /* An input method would otherwise swallow the keys that move the player. */
    if (ui->editor && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!ui->editor && SDL_IsTextInputActive())
        SDL_StopTextInput();
    if (ui->released)
        ui->held = (UiId){0};
    ui->pressed = ui->released = ui->refocused = false;
    ui->command = UI_NO_COMMAND;
    ui->wheel = 0;
}
