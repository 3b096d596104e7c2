#include "client/screen_wardrobe.h"

enum { CELL_WIDTH = 108, CELL_HEIGHT = 132, CELL_GAP = 8, TURN_MS = 500, SLIDER_PAGES = 5 };

void wardrobe_free(Wardrobe *wardrobe)
{
    editor_free(&wardrobe->search);
    array_free(&wardrobe->matches);
    *wardrobe = (Wardrobe){0};
}

/* The number itself, known or not, since any code that is asked for loads; then those that start with it. */
static const Codes *find_matches(Wardrobe *wardrobe, const Codes *known)
{
    if (!text_equal(wardrobe->searched, wardrobe->search.text)) {
        text_set(wardrobe->searched, sizeof wardrobe->searched, wardrobe->search.text);
        wardrobe->matches.count = wardrobe->first = 0;
        int wanted = 0;
        if (sprite_code_parse(wardrobe->searched, &wanted))
            array_push(&wardrobe->matches, wanted);
        for (size_t i = 0; wanted && i < known->count; i++) {
            int start = known->items[i];
            while (start > wanted)
                start /= 10;
            if (start == wanted && known->items[i] != wanted)
                array_push(&wardrobe->matches, known->items[i]);
        }
    }
    return *wardrobe->searched ? &wardrobe->matches : known;
}

static void draw_cell(InterfaceState *state, Box box, int place, int code)
{
    Ui *ui = state->ui;
    Guest *guest = game_guest(state->game);
    bool worn = guest_self(guest) && guest_self(guest)->code == code;
    bool allowed = guest_may_wear(guest, code);
    UiState cell = ui_item(ui, (UiId){"wardrobe.cell", place}, box);
    Painter painter = paint_faded(&ui->painter, allowed ? 1 : 0.4F);
    if (!allowed)
        ui_tooltip(ui, ui_text(ui, "wardrobe.forbidden"));
    paint_round(&painter, box, THEME_RADIUS,
                cell.held      ? THEME_CONTROL_HELD
                : cell.hovered ? 0xFF46526CU
                               : 0xFF333C50U);

    Box inside = box_inset(box, 6, 4);
    Box number = box_cut_bottom(&inside, 15);
    const SpriteInfo *info =
        sprites_info(game_resources(state->game)->sprites, KIND_SPRITE, code, PRIORITY_VIEW);
    paint_text(&painter, number, state_number(code).text, (Type){10, THEME_MUTED, .align = FONT_CENTER});
    paint_text(&painter, box_cut_bottom(&inside, 16), info ? info->name : "…",
               (Type){THEME_TEXT_SMALL, worn ? THEME_ACCENT : THEME_TEXT, .align = FONT_CENTER});

    Preview preview = {
        KIND_SPRITE, code, {STATE_STAND, COMPASS_POINTS / 2, ui->now_ms + code % 97 * 131, true}, false};
    if (cell.hovered || (cell.focused && ui->shows_focus)) {
        preview.pose.state = STATE_RUN;
        preview.pose.compass = (int)fmod(ui->now_ms / TURN_MS, COMPASS_POINTS);
    }
    state_paint_preview(state, &painter, box_inset(inside, 0, 3), &preview);
    paint_outline(&painter, box, THEME_RADIUS, worn ? 2 : 1, worn ? THEME_ACCENT : THEME_BORDER);
    if (worn) {
        Vec2 badge = {box.x + box.width - 15, box.y + 15};
        paint_round(&painter, box_around(badge, 18, 18), 9, THEME_ACCENT);
        icon_paint(&painter, ICON_CHECK, badge, 12, THEME_ON_ACCENT);
    }
    if (cell.activated && allowed)
        game_wear(state->game, code);
}

static void open_at_worn(Wardrobe *wardrobe, const InterfaceState *state, const Codes *codes,
                         size_t page_size)
{
    const GuestActor *self = guest_self(game_guest(state->game));
    wardrobe->placed = codes->count > 0;
    wardrobe->search.limit = 9;
    for (size_t i = 0; self && i < codes->count; i++) {
        if (codes->items[i] == self->code) {
            wardrobe->first = i;
            ui_focus(state->ui, (UiId){"wardrobe.cell", (int)(i % page_size)});
        }
    }
}

static void draw_footer(Wardrobe *wardrobe, Ui *ui, Box row, size_t count, size_t page_size)
{
    int page = (int)(wardrobe->first / page_size);
    int last = count ? (int)((count - 1) / page_size) : 0;
    TextField search = {.id = {"wardrobe.search"}, ui_text(ui, "wardrobe.search"), ICON_SEARCH};
    widget_field(ui, box_cut_left(&row, 160), search, &wardrobe->search);

    Box pager = box_cut_right(&row, 170);
    Button back = {.id = {"wardrobe.back"}, "", ICON_LEFT, .disabled = page == 0};
    Button on = {.id = {"wardrobe.on"}, "", ICON_RIGHT, .disabled = page == last};
    int step = -ui->wheel;
    step -= widget_button(ui, box_cut_left(&pager, 38), back) || ui_take(ui, UI_PAGE_BACK);
    step += widget_button(ui, box_cut_right(&pager, 38), on) || ui_take(ui, UI_PAGE_ON);
    paint_text(&ui->painter, pager,
               ui_format(ui, "wardrobe.page", state_number(page + 1).text, state_number(last + 1).text).text,
               (Type){.align = FONT_CENTER});

    Phrase total = ui_format(ui, "wardrobe.count", state_number((int64_t)count).text);
    Type type = {.size = 12, .color = THEME_MUTED};
    row = box_inset(row, 12, 0);
    paint_text(&ui->painter, box_cut_left(&row, paint_text_width(&ui->painter, total.text, type) + 12),
               total.text, type);
    if (last >= SLIDER_PAGES)
        widget_slider(ui, row, (Slider){{.name = "wardrobe.pages"}, 0, last, 1}, &page);
    wardrobe->first = (size_t)CLAMP(page + step, 0, last) * page_size;
}

void wardrobe_draw(Wardrobe *wardrobe, InterfaceState *state)
{
    Ui *ui = state->ui;
    Box box = state_window(state, ICON_SHIRT, "wardrobe", (Vec2){744, 560});
    Box footer = box_cut_bottom(&box, THEME_CONTROL_HEIGHT);
    box_cut_bottom(&box, 14);
    int columns = (int)fmaxf(1, (box.width + CELL_GAP) / (CELL_WIDTH + CELL_GAP));
    int rows = (int)fmaxf(1, (box.height + CELL_GAP) / (CELL_HEIGHT + CELL_GAP));
    size_t page_size = (size_t)columns * (size_t)rows;

    const Codes *codes = find_matches(wardrobe, game_codes(state->game));
    if (!wardrobe->placed)
        open_at_worn(wardrobe, state, codes, page_size);
    wardrobe->first -= wardrobe->first % page_size;
    for (size_t place = 0; place < page_size && wardrobe->first + place < codes->count; place++)
        draw_cell(state, box_cell(box, columns, rows, CELL_GAP, (int)place), (int)place,
                  codes->items[wardrobe->first + place]);
    if (!codes->count)
        paint_text(&ui->painter, box, ui_text(ui, "wardrobe.empty"),
                   (Type){.color = THEME_MUTED, .align = FONT_CENTER});
    draw_footer(wardrobe, ui, footer, codes->count, page_size);
}
