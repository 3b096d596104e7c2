#include "ui/widgets.h"

enum { ICON_SIZE = 17, ICON_GAP = 8, BUTTON_PADDING = 16, KNOB_SIZE = 16 };

static Color by_state(UiState state, Color resting, Color hovered, Color held)
{
    return state.held ? held : state.hovered ? hovered : resting;
}

static const char *button_text(const Ui *ui, const Button *button)
{
    return button->text ? button->text : ui_text(ui, button->id.name);
}

static Type button_type(const Button *button, UiState state)
{
    Type type = {.bold = button->kind == BUTTON_PRIMARY, .color = THEME_TEXT};
    if (button->kind == BUTTON_PRIMARY)
        type.color = THEME_ON_ACCENT;
    else if (button->selected)
        type.color = THEME_ACCENT;
    else if (button->kind == BUTTON_QUIET && !state.hovered)
        type.color = THEME_MUTED;
    return type;
}

float widget_button_width(const Ui *ui, Button button)
{
    const char *text = button_text(ui, &button);
    float icon = !button.icon ? 0 : *text ? ICON_SIZE + ICON_GAP : ICON_SIZE;
    return icon + paint_text_width(&ui->painter, text, button_type(&button, (UiState){0})) +
           2 * BUTTON_PADDING;
}

static void paint_button_face(const Painter *painter, Box box, const Button *button, UiState state)
{
    static const Color faces[][3] = {
        [BUTTON_PLAIN] = {THEME_CONTROL, THEME_CONTROL_HOVER, THEME_CONTROL_HELD},
        [BUTTON_PRIMARY] = {THEME_ACCENT, THEME_ACCENT_HOVER, THEME_ACCENT_HELD},
        [BUTTON_QUIET] = {0, 0x18FFFFFFU, 0x0CFFFFFFU},
        [BUTTON_GLASS] = {THEME_GLASS, THEME_CONTROL_HOVER, THEME_CONTROL_HELD},
    };
    const Color *face = faces[button->kind];
    paint_round(painter, box, THEME_RADIUS, by_state(state, face[0], face[1], face[2]));
    if (button->kind == BUTTON_PLAIN || button->kind == BUTTON_GLASS)
        paint_outline(painter, box, THEME_RADIUS, 1, button->selected ? THEME_ACCENT : THEME_BORDER);
}

bool widget_button(Ui *ui, Box box, Button button)
{
    UiState state = button.disabled ? (UiState){0} : ui_item(ui, button.id, box);
    Painter painter = paint_faded(&ui->painter, button.disabled ? 0.35F : 1);
    const char *text = button_text(ui, &button);
    Type type = button_type(&button, state);
    paint_button_face(&painter, box, &button, state);

    float width = fminf(widget_button_width(ui, button) - 2 * BUTTON_PADDING, box.width - 8);
    Box content = box_centered(box, width, box.height);
    if (button.icon) {
        icon_paint(&painter, button.icon, box_middle(box_cut_left(&content, ICON_SIZE)), ICON_SIZE,
                   type.color);
        box_cut_left(&content, ICON_GAP);
    }
    if (*text)
        paint_text(&painter, content, text, type);
    else if (!button.disabled)
        ui_tooltip(ui, ui_text(ui, button.id.name));
    return state.activated;
}

bool widget_toggle(Ui *ui, Box box, UiId id, bool *on)
{
    Box track = box_centered(box_cut_right(&box, 42), 42, 24);
    UiState state = ui_item(ui, id, track);
    *on ^= state.activated;
    paint_round(&ui->painter, track, 12,
                *on ? by_state(state, THEME_ACCENT, THEME_ACCENT_HOVER, THEME_ACCENT_HELD)
                    : by_state(state, THEME_CONTROL, THEME_CONTROL_HOVER, THEME_CONTROL_HELD));
    paint_outline(&ui->painter, track, 12, 1, THEME_BORDER);
    Box knob = {track.x + (*on ? 22.0F : 4.0F), track.y + 4, KNOB_SIZE, KNOB_SIZE};
    paint_round(&ui->painter, knob, KNOB_SIZE, *on ? THEME_ON_ACCENT : THEME_MUTED);
    return state.activated;
}

/* -1, 0 or 1 from the keys for left and right, if the widget has the focus. */
static int take_sideways(Ui *ui, UiState state)
{
    return !state.focused ? 0 : ui_take(ui, UI_LEFT) ? -1 : ui_take(ui, UI_RIGHT);
}

bool widget_slider(Ui *ui, Box box, Slider slider, int *value)
{
    UiState state = ui_item(ui, slider.id, box);
    Box track = box_centered(box, box.width - KNOB_SIZE - 4, 6);
    float range = (float)MAX_OF(slider.high - slider.low, 1);
    int wanted = *value + take_sideways(ui, state) * slider.step;
    if (state.held)
        wanted =
            slider.low +
            (int)roundf((ui->pointer.x - track.x) / track.width * range / (float)slider.step) * slider.step;
    int before = *value;
    *value = CLAMP(wanted, slider.low, slider.high);

    float fraction = (float)(*value - slider.low) / range;
    Vec2 knob = {track.x + track.width * fraction, box_middle(track).y};
    paint_round(&ui->painter, track, 3, THEME_CONTROL_HOVER);
    paint_round(&ui->painter, box_cut_left(&track, track.width * fraction), 3, THEME_ACCENT);
    if (state.hovered || state.held)
        paint_round(&ui->painter, box_around(knob, 26, 26), 13, color_fade(THEME_ACCENT, 0.2F));
    paint_round(&ui->painter, box_around(knob, KNOB_SIZE, KNOB_SIZE), KNOB_SIZE, THEME_TEXT);
    return *value != before;
}

bool widget_stepper(Ui *ui, Box box, UiId id, const char *text, int count, int *index)
{
    UiState state = ui_item(ui, id, box);
    paint_button_face(&ui->painter, box, &(Button){.kind = BUTTON_PLAIN}, state);
    Box back = box_cut_left(&box, box.height);
    Box on = box_cut_right(&box, box.height);
    bool backward = state.hovered && box_contains(back, ui->pointer);
    icon_paint(&ui->painter, ICON_LEFT, box_middle(back), 14, backward ? THEME_ACCENT : THEME_MUTED);
    icon_paint(&ui->painter, ICON_RIGHT, box_middle(on), 14,
               state.hovered && !backward ? THEME_ACCENT : THEME_MUTED);
    paint_text(&ui->painter, box, text, (Type){.align = FONT_CENTER});

    int step = !state.activated ? take_sideways(ui, state) : backward ? -1 : 1;
    if (!step || count < 2)
        return false;
    *index = (*index + step + count) % count;
    return true;
}

bool widget_tabs(Ui *ui, Box box, const char *const *names, int count, int *index)
{
    int before = *index;
    if (ui_take(ui, UI_PAGE_BACK))
        *index = (*index + count - 1) % count;
    if (ui_take(ui, UI_PAGE_ON))
        *index = (*index + 1) % count;
    if (*index != before)
        ui_focus(ui, (UiId){.name = names[*index]});
    paint_round(&ui->painter, box, THEME_RADIUS + 3, THEME_WELL);
    for (int i = 0; i < count; i++) {
        Box tab = box_cell(box_inset(box, 3, 3), count, 1, 3, i);
        if (i == *index)
            paint_round(&ui->painter, tab, THEME_RADIUS, THEME_CONTROL);
        if (widget_button(ui, tab, (Button){.id = {names[i]}, .kind = BUTTON_QUIET, .selected = i == *index}))
            *index = i;
    }
    return *index != before;
}

void widget_panel(Ui *ui, Box box)
{
    paint_glow(&ui->painter, box, THEME_PANEL_RADIUS, 28, 0x80000000U);
    paint_round(&ui->painter, box, THEME_PANEL_RADIUS, THEME_PANEL);
    paint_outline(&ui->painter, box, THEME_PANEL_RADIUS, 1, THEME_BORDER);
    ui_cover(ui, box);
}

void widget_glass(const Painter *painter, Box box, float radius)
{
    paint_round(painter, box, radius, THEME_GLASS);
    paint_outline(painter, box, radius, 1, THEME_BORDER);
}

void widget_bar(const Painter *painter, Box box, float fraction, Color color)
{
    float radius = fminf(box.height / 2, 5);
    paint_round(painter, box, radius, 0xFF080B11U);
    /* Clipped, not narrowed, so that a nearly empty bar keeps its shape. */
    Box filled = {box.x, box.y, box.width * CLAMP(fraction, 0.0F, 1.0F), box.height};
    draw_push_clip(painter->list, paint_rect_of(painter, filled));
    paint_round(painter, box, radius, color);
    paint_round(painter, (Box){box.x + 2, box.y + 1, box.width - 4, box.height * 0.4F}, radius, 0x24FFFFFFU);
    draw_pop_clip(painter->list);
    paint_outline(painter, box, radius, 1, 0x18FFFFFFU);
}

enum { SPINNER_STEPS = 24, SPINNER_TURN_MS = 900 };

/* A ring that fades away behind its head. */
static float spinner_coverage(const Mask *mask, Vec2 pixel)
{
    float radius = (float)mask->width / 2;
    Vec2 offset = {pixel.x - radius, pixel.y - radius};
    float behind = (float)mask->key[0] / SPINNER_STEPS - atan2f(offset.x, -offset.y) / TAU;
    float ring = radius * 0.13F - fabsf(vec2_length(offset) - radius * 0.8F) + 0.5F;
    return CLAMP(ring, 0.0F, 1.0F) * (1 - (behind - floorf(behind)) * 0.9F);
}

void widget_spinner(const Painter *painter, Vec2 middle, float size, double now_ms, Color color)
{
    Rect rect = paint_rect_of(painter, box_around(middle, size, size));
    int step = (int)(fmod(now_ms, SPINNER_TURN_MS) * SPINNER_STEPS / SPINNER_TURN_MS);
    Mask mask = {"spinner", {step}, rect.width, rect.width, spinner_coverage};
    paint_mask(painter, &mask, rect.x, rect.y, color);
}

void widget_keycap(const Painter *painter, Box *row, const char *text)
{
    Type type = {.size = THEME_TEXT_SMALL, .bold = true, .align = FONT_CENTER};
    float width = fminf(fmaxf(22, paint_text_width(painter, text, type) + 12), row->width);
    Box cap = box_centered(box_cut_left(row, width), width, 22);
    box_cut_left(row, 4);
    paint_round(painter, cap, 5, THEME_WELL);
    box_cut_bottom(&cap, 2);
    paint_round(painter, cap, 5, THEME_CONTROL_HOVER);
    paint_text(painter, cap, text, type);
}

Box widget_window(Ui *ui, Icon icon, const char *title, Vec2 size, bool *open)
{
    const Painter *painter = &ui->painter;
    Box room = box_inset(ui->screen, 8, 8);
    Box box = box_centered(room, fminf(size.x, room.width), fminf(size.y, room.height));
    paint_fill(painter, ui->screen, THEME_SCRIM);
    ui_cover(ui, ui->screen);
    widget_panel(ui, box);
    bool clicked_outside = ui->pressed && !box_contains(box, ui->pointer);

    Box header = box_cut_top(&box, 52);
    paint_fill(painter, (Box){box.x + 1, box.y - 1, box.width - 2, 1}, THEME_BORDER);
    /* The close button comes before navigation starts, so that the focus begins on the contents. */
    Button close = {.id = {"close"}, "", ICON_CLOSE, .kind = BUTTON_QUIET};
    bool closed = widget_button(ui, box_centered(box_cut_right(&header, 52), 32, 32), close);
    box_cut_left(&header, THEME_PADDING);
    icon_paint(painter, icon, box_middle(box_cut_left(&header, 20)), 20, THEME_ACCENT);
    box_cut_left(&header, 10);
    paint_text(painter, header, title, (Type){.size = THEME_TEXT_HEADING, .bold = true});

    ui_navigate(ui);
    if (closed || clicked_outside || ui_take(ui, UI_CANCEL))
        *open = false;
    return box_inset(box, THEME_PADDING, 16);
}
