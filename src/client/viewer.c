#include "client/viewer.h"

enum {
    RELOAD_MS = 1000,
    LABEL_WIDTH = 132,
    CELL_GAP = 4,
    FAULTS_SEARCHED = 32,
    ZOOM_LIMIT = 8,
    STRIP_COLUMNS = 12
};

/* What is shown, and how large. */
typedef struct Sheet {
    const SpriteInfo *info;
    SpriteState states[STATE_COUNT];
    int rows, columns;
    Box reach; /* of every frame, from the feet */
} Sheet;

static int compass_of(const Sheet *sheet, int column)
{
    return column * COMPASS_POINTS / sheet->columns;
}

static Appearance show(const Viewer *viewer, const InterfaceState *state, const Sheet *sheet, int cell,
                       int frame)
{
    SpriteState shown = sheet->states[cell / sheet->columns];
    Pose pose = {shown, compass_of(sheet, cell % sheet->columns),
                 (frame + 0.5) * sheet->info->states[shown].interval_ms, false};
    return sprites_show(game_resources(state->game)->sprites, KIND_SPRITE, viewer->code, &pose,
                        PRIORITY_PLAYER);
}

static Sheet plan_sheet(const Viewer *viewer, const InterfaceState *state, const SpriteInfo *info)
{
    Sheet sheet = {.info = info, .columns = MIN_OF(info->directions, COMPASS_POINTS)};
    for (SpriteState each = 0; each < STATE_COUNT; each++)
        if (info->states[each].frames)
            sheet.states[sheet.rows++] = each;
    Rect reach = {-8, -8, 16, 16};
    for (int cell = 0; cell < sheet.rows * sheet.columns; cell++) {
        for (int frame = 0; frame < info->states[sheet.states[cell / sheet.columns]].frames; frame++) {
            Appearance shown = show(viewer, state, &sheet, cell, frame);
            if (shown.picture && !shown.placeholder)
                reach = rect_union(reach, picture_bounds(shown.picture));
        }
    }
    sheet.reach = (Box){(float)reach.x, (float)reach.y, (float)reach.width, (float)reach.height};
    return sheet;
}

static int frame_of(const Viewer *viewer, const Animation *animation)
{
    return viewer->paused ? (viewer->step % animation->frames + animation->frames) % animation->frames
                          : animation_frame_at(animation, viewer->clock_ms, true);
}

/* A pip for each frame: the one on show is tall, and the effect frame is gold. */
static void draw_label(const Viewer *viewer, const Ui *ui, Box box, SpriteState state,
                       const Animation *animation)
{
    const Painter *painter = &ui->painter;
    int frame = frame_of(viewer, animation);
    char *id = text_format("state.%s", sprite_state_name(state));
    box = box_centered(box, box.width - 8, 54);
    Box title = box_cut_top(&box, 20);
    paint_text(painter, title, ui_text(ui, id), (Type){.bold = true});
    paint_text(painter, title, state_number(frame).text, (Type){.color = THEME_MUTED, .align = FONT_RIGHT});
    Phrase timing = ui_format(ui, "viewer.timing", state_number(animation->frames).text,
                              state_number(animation->interval_ms).text);
    paint_text(painter, box_cut_top(&box, 18), timing.text,
               (Type){.size = THEME_TEXT_SMALL, .color = THEME_MUTED});
    for (int i = 0; i < animation->frames; i++) {
        Box pip = box_cell(box, animation->frames, 1, animation->frames < 24 ? 2 : 0, i);
        paint_round(painter, box_inset(pip, 0, i == frame ? 3 : 6), 2,
                    i == animation->effect_frame ? THEME_ACCENT
                    : i == frame                 ? THEME_TEXT
                                                 : THEME_FAINT);
    }
    free(id);
}

static const Animation *animation_of(const Sheet *sheet, int cell)
{
    return &sheet->info->states[sheet->states[cell / sheet->columns]];
}

static void draw_frame(const Viewer *viewer, const InterfaceState *state, const Sheet *sheet, Box box,
                       int cell, int frame)
{
    const Painter *painter = &state->ui->painter;
    Appearance shown = show(viewer, state, sheet, cell, frame);
    /* Whole zooms where there is room, so that pixels are shown as they are. */
    float zoom =
        fminf((box.width - 4) / sheet->reach.width, (box.height - 4) / sheet->reach.height) * painter->scale;
    zoom = zoom >= 1 ? fminf(floorf(zoom), ZOOM_LIMIT * painter->scale) : fmaxf(zoom, 0.01F);
    Vec2 feet = vec2_sub(box_middle(box), vec2_scale(box_middle(sheet->reach), zoom / painter->scale));

    paint_round(painter, box, 5, viewer->light ? 0xFFCDD3C4U : 0xFF394253U);
    draw_push_clip(painter->list, paint_rect_of(painter, box));
    draw_scaled(painter->list, shown.picture, paint_pixels(painter, feet.x), paint_pixels(painter, feet.y),
                (Vec2){zoom, zoom}, shown.placeholder ? color_fade(DRAW_PLAIN, 0.3F) : DRAW_PLAIN);
    paint_fill(painter, (Box){feet.x - 6, feet.y, 13, 1}, VIEWER_FEET_COLOR);
    paint_fill(painter, (Box){feet.x, feet.y - 6, 1, 13}, VIEWER_FEET_COLOR);
    draw_pop_clip(painter->list);
    if (frame == animation_of(sheet, cell)->effect_frame)
        paint_outline(painter, box, 5, 2, THEME_ACCENT);
}

/* A click goes from the sheet to its close-up, and back. */
static void draw_cell(Viewer *viewer, const InterfaceState *state, const Sheet *sheet, Box box, int cell)
{
    UiState item = ui_item(state->ui, (UiId){"viewer.cell", cell}, box);
    draw_frame(viewer, state, sheet, box, cell, frame_of(viewer, animation_of(sheet, cell)));
    if (item.hovered && !viewer->close_up)
        paint_outline(&state->ui->painter, box, 5, 1, THEME_TEXT);
    if (item.activated) {
        viewer->close_up ^= true;
        viewer->cell = cell;
    }
}

static void draw_direction(const Ui *ui, const Sheet *sheet, Box box, int column)
{
    static const char *const points[COMPASS_POINTS] = {"compass.n", "compass.ne", "compass.e", "compass.se",
                                                       "compass.s", "compass.sw", "compass.w", "compass.nw"};
    int compass = compass_of(sheet, column);
    Phrase head =
        ui_format(ui, "viewer.direction", state_number(sprite_shown_direction(sheet->info, compass)).text,
                  ui_text(ui, points[compass]));
    paint_text(&ui->painter, box, head.text, (Type){THEME_TEXT_SMALL, THEME_MUTED, .align = FONT_CENTER});
}

/* The clip playing, over its frames. A click on a frame stops there. */
static void draw_close_up(Viewer *viewer, const InterfaceState *state, const Sheet *sheet, Box box)
{
    Ui *ui = state->ui;
    int cell = MIN_OF(viewer->cell, sheet->rows * sheet->columns - 1);
    const Animation *animation = animation_of(sheet, cell);
    int columns = MIN_OF(animation->frames, STRIP_COLUMNS);
    int rows = (animation->frames + columns - 1) / columns;
    Box strip = box_cut_bottom(&box, box.height * (rows > 1 ? 0.45F : 0.28F));
    box_cut_bottom(&box, CELL_GAP);
    for (int frame = 0; frame < animation->frames; frame++) {
        Box place = box_cell(strip, columns, rows, CELL_GAP, frame);
        draw_frame(viewer, state, sheet, place, cell, frame);
        if (frame == frame_of(viewer, animation))
            paint_outline(&ui->painter, box_inset(place, 2, 2), 4, 1, THEME_INFO);
        paint_text(&ui->painter, (Box){place.x + 7, place.y + 4, place.width, 16}, state_number(frame).text,
                   (Type){THEME_TEXT_SMALL, .outlined = true});
        if (ui_item(ui, (UiId){"viewer.frame", frame}, place).pressed) {
            viewer->paused = true;
            viewer->step = frame;
        }
    }
    Box label = box_cut_left(&box, LABEL_WIDTH);
    box_cut_left(&box, 8);
    draw_label(viewer, ui, label, sheet->states[cell / sheet->columns], animation);
    draw_direction(ui, sheet, box_cut_top(&box, 24), cell % sheet->columns);
    draw_cell(viewer, state, sheet, box, cell);
}

static void draw_sheet(Viewer *viewer, const InterfaceState *state, const Sheet *sheet, Box box)
{
    const Ui *ui = state->ui;
    Box heads = box_cut_top(&box, 24);
    Box labels = box_cut_left(&box, LABEL_WIDTH + 8);
    box_cut_left(&heads, labels.width);
    labels.width = LABEL_WIDTH;
    for (int column = 0; column < sheet->columns; column++)
        draw_direction(ui, sheet, box_cell(heads, sheet->columns, 1, CELL_GAP, column), column);
    for (int row = 0; row < sheet->rows; row++)
        draw_label(viewer, ui, box_cell(labels, 1, sheet->rows, CELL_GAP, row), sheet->states[row],
                   animation_of(sheet, row * sheet->columns));
    for (int cell = 0; cell < sheet->rows * sheet->columns; cell++)
        draw_cell(viewer, state, sheet, box_cell(box, sheet->columns, sheet->rows, CELL_GAP, cell), cell);
}

/* The nearest known code on that side, or the same one. */
static int neighbour(const Codes *codes, int code, int side)
{
    for (size_t i = 0; i < codes->count; i++) {
        int other = codes->items[side > 0 ? i : codes->count - 1 - i];
        if (side > 0 ? other > code : other < code)
            return other;
    }
    return code;
}

static bool tool(Ui *ui, Box *row, const char *name, Icon icon)
{
    box_cut_right(row, 4);
    return widget_button(ui, box_cut_right(row, 34), (Button){.id = {name}, "", icon});
}

static void draw_tools(Viewer *viewer, const InterfaceState *state, Box *row)
{
    Ui *ui = state->ui;
    const Codes *codes = game_codes(state->game);
    viewer->light ^= tool(ui, row, "viewer.ground", ICON_SUN);
    box_cut_right(row, 10);
    if (tool(ui, row, "viewer.next", ICON_RIGHT) || ui_take(ui, UI_PAGE_ON))
        viewer->code = neighbour(codes, viewer->code, 1);
    if (tool(ui, row, "viewer.previous", ICON_LEFT) || ui_take(ui, UI_PAGE_BACK))
        viewer->code = neighbour(codes, viewer->code, -1);
    box_cut_right(row, 10);
    viewer->paused ^=
        tool(ui, row, "viewer.pause", viewer->paused ? ICON_PLAY : ICON_PAUSE) || ui_take(ui, UI_ACCEPT);
}

/* The keys act on the sheet, so they are taken after all widgets, which then never have the focus. */
static void take_keys(Viewer *viewer, const InterfaceState *state)
{
    Ui *ui = state->ui;
    ui_navigate(ui);
    int step = ui_take(ui, UI_RIGHT) - ui_take(ui, UI_LEFT);
    viewer->step += viewer->paused ? step : 0;
    viewer->paused |= step != 0;
    if (ui_take(ui, UI_CANCEL)) {
        state->console->quit |= !viewer->close_up;
        viewer->close_up = false;
    }
}

static void draw_header(const Viewer *viewer, const Ui *ui, Box row, const SpriteInfo *info)
{
    Phrase title = ui_format(ui, info && *info->name ? "viewer.title" : "viewer.untitled",
                             state_number(viewer->code).text, info ? info->name : "");
    paint_text(&ui->painter, box_cut_top(&row, 18), title.text, (Type){.size = 15, .bold = true});
    if (!info)
        return;
    Phrase facts = ui_format(ui, "viewer.facts", state_number(info->width).text,
                             state_number(info->height).text, state_number(info->center_x).text,
                             state_number(info->center_y).text, state_number(info->directions).text,
                             state_number(lroundf(sprite_pixels_per_ms(info) * 1000)).text);
    paint_text(&ui->painter, box_cut_top(&row, 20), facts.text,
               (Type){.size = THEME_TEXT_SMALL, .color = THEME_MUTED});
}

/* What is wrong with the sprite's files, else the key to the marks. */
static void draw_footer(const Viewer *viewer, const InterfaceState *state, Box *box)
{
    Ui *ui = state->ui;
    DeliveryItem items[FAULTS_SEARCHED];
    size_t count = delivery_list(game_resources(state->game)->delivery, items, FAULTS_SEARCHED);
    char *folder = text_format("Sprite/%d/", viewer->code);
    const char *text = ui_text(ui, "viewer.legend");
    Type type = {.size = THEME_TEXT_SMALL, .color = THEME_MUTED};
    for (size_t i = count; i-- > 0;) {
        if (items[i].failed &&
            (text_starts_with(items[i].path, folder) || strstr(items[i].error.text, folder))) {
            text = items[i].error.text;
            type = (Type){.color = THEME_BAD};
            ui_name(ui, "viewer.fault", *box);
        }
    }
    paint_paragraph(&ui->painter,
                    box_cut_bottom(box, paint_paragraph_size(&ui->painter, box->width, text, type).y), text,
                    type);
    box_cut_bottom(box, 8);
    free(folder);
}

void viewer_draw(Viewer *viewer, InterfaceState *state)
{
    Ui *ui = state->ui;
    Resources *resources = game_resources(state->game);
    if (!viewer->paused && viewer->drawn_ms > 0)
        viewer->clock_ms += ui->now_ms - viewer->drawn_ms;
    viewer->drawn_ms = ui->now_ms;
    if (delivery_is_reloading(resources->delivery) || viewer->reloaded_ms <= 0)
        viewer->reloaded_ms = ui->now_ms;
    else if (ui->now_ms - viewer->reloaded_ms > RELOAD_MS) {
        delivery_reload(resources->delivery);
        viewer->reloaded_ms = ui->now_ms;
    }

    paint_fill(&ui->painter, ui->screen, THEME_PANEL);
    ui_cover(ui, ui->screen);
    Box box = box_inset(ui->screen, 16, THEME_MARGIN);
    Box header = box_cut_top(&box, THEME_CONTROL_HEIGHT);
    box_cut_top(&box, 10);
    draw_tools(viewer, state, &header);
    const SpriteInfo *known = sprites_info(resources->sprites, KIND_SPRITE, viewer->code, PRIORITY_PLAYER);
    SpriteInfo info = known ? *known : sprite_info_default(KIND_SPRITE);
    draw_header(viewer, ui, header, known);
    draw_footer(viewer, state, &box);
    if (known) {
        Sheet sheet = plan_sheet(viewer, state, &info);
        (viewer->close_up ? draw_close_up : draw_sheet)(viewer, state, &sheet, box);
    } else {
        paint_text(&ui->painter, box, ui_format(ui, "viewer.waiting", state_number(viewer->code).text).text,
                   (Type){.color = THEME_MUTED, .align = FONT_CENTER});
    }
    take_keys(viewer, state);
}
