/* The text field: an editor's line, scrolled to its cursor. */
#include "ui/widgets.h"

#include "base/text.h"

enum { BLINK_MS = 530 };

static int width_of(const Painter *painter, const char *text, size_t size)
{
    return font_width(painter->font, (Span){(const uint8_t *)text, size}, paint_style(painter, (Type){0}));
}

static void follow_pointer(const Ui *ui, Rect line, UiState state, Editor *editor)
{
    const Painter *painter = &ui->painter;
    if (!state.held || *editor->composition || (!state.pressed && ui->clicks > 1))
        return;
    int x = paint_pixels(painter, ui->pointer.x) - line.x + editor->scroll;
    size_t offset =
        font_offset_at(painter->font, span_of_text(editor->text), paint_style(painter, (Type){0}), x);
    editor_move(editor, offset, !state.pressed || SDL_GetModState() & KMOD_SHIFT);
    if (ui->clicks == 2) {
        editor_select_word(editor);
    } else if (ui->clicks > 2) {
        editor_move(editor, 0, false);
        editor_move(editor, strlen(editor->text), true);
    }
}

static void paint_editing(Ui *ui, Rect line, Editor *editor)
{
    const Painter *painter = &ui->painter;
    char *shown = text_format("%.*s%s%s", (int)editor->cursor, editor->text, editor->composition,
                              editor->text + editor->cursor);
    int thin = MAX_OF(1, (int)painter->scale);
    int cursor = width_of(painter, shown, editor->cursor);
    int caret =
        width_of(painter, shown, editor->cursor + (*editor->composition ? editor->composition_cursor : 0));
    int overhang = width_of(painter, shown, strlen(shown)) + thin - line.width;
    editor->scroll = MIN_OF(editor->scroll, MAX_OF(overhang, 0));
    editor->scroll = CLAMP(editor->scroll, caret + thin - line.width, caret);
    int left = line.x - editor->scroll;

    draw_push_clip(painter->list, line);
    int anchor = width_of(painter, shown, editor->anchor);
    draw_rect(painter->list, (Rect){left + MIN_OF(anchor, cursor), line.y, abs(anchor - cursor), line.height},
              color_fade(THEME_INFO, 0.4F));
    font_draw(painter->font, painter->list, span_of_text(shown), paint_style(painter, (Type){0}), left,
              line.y, THEME_TEXT);
    int composed = width_of(painter, shown, editor->cursor + strlen(editor->composition));
    draw_rect(painter->list, (Rect){left + cursor, line.y + line.height - thin, composed - cursor, thin},
              THEME_ACCENT);
    if (fmod(ui->now_ms - ui->typed_ms, 2 * BLINK_MS) < BLINK_MS)
        draw_rect(painter->list, (Rect){left + caret, line.y, thin, line.height}, THEME_ACCENT);
    draw_pop_clip(painter->list);

    display_set_typing_area(ui->display,
                            (Rect){left + cursor, line.y, composed - cursor + thin, line.height});
    free(shown);
}

bool widget_field(Ui *ui, Box box, TextField field, Editor *editor)
{
    const Painter *painter = &ui->painter;
    UiState state = ui_item(ui, field.id, box);
    Color border = field.wrong     ? THEME_BAD
                   : state.focused ? THEME_ACCENT
                   : state.hovered ? THEME_FAINT
                                   : THEME_BORDER;
    if (state.hovered)
        ui->cursor = CURSOR_TEXT;
    if (state.focused)
        paint_glow(painter, box, THEME_RADIUS, 6, color_fade(border, 0.4F));
    paint_round(painter, box, THEME_RADIUS, THEME_WELL);
    paint_outline(painter, box, THEME_RADIUS, 1, border);

    Box inside = box_inset(box, 11, 0);
    if (field.icon) {
        icon_paint(painter, field.icon, box_middle(box_cut_left(&inside, 16)), 16,
                   state.focused ? THEME_ACCENT : THEME_FAINT);
        box_cut_left(&inside, 9);
    }
    if (field.hint && !*editor->text && !*editor->composition)
        paint_text(painter, inside, field.hint, (Type){.color = THEME_FAINT});
    if (!state.focused) {
        editor->composition[0] = '\0';
        editor->scroll = 0;
        paint_text(painter, inside, editor->text, (Type){0});
        return false;
    }

    Rect line = paint_rect_of(painter, inside);
    int height = font_line_height(paint_style(painter, (Type){0}));
    line = (Rect){line.x, line.y + (line.height - height) / 2, line.width, height};
    ui->editor = editor;
    follow_pointer(ui, line, state, editor);
    paint_editing(ui, line, editor);
    return state.activated && !state.held;
}
