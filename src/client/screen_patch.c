#include "client/screen_patch.h"

#include "client/screen_backdrop.h"

enum { PANEL_WIDTH = 480, CAUSE_HEIGHT_LIMIT = 130 };

static const char *const steps[] = {
    [PATCH_INITIALISE] = "patch.initialise",
    [PATCH_REQUEST_VERSION] = "patch.request_version",
    [PATCH_UPDATE_MANIFEST] = "patch.update_manifest",
    [PATCH_PLAN_DOWNLOADS] = "patch.plan_downloads",
    [PATCH_DOWNLOAD] = "patch.download",
    [PATCH_FINISH] = "patch.finish",
    [PATCH_CLEAR_CACHE] = "patch.clear_cache",
    [PATCH_START] = "patch.start",
};

static uint64_t bytes_left(const PatchStatus *status)
{
    return status->total_bytes - MIN_OF(status->done_bytes, status->total_bytes);
}

static Phrase pace_of(const Ui *ui, const PatchStatus *status)
{
    if (status->step != PATCH_DOWNLOAD || status->bytes_per_second < 1)
        return (Phrase){0};
    int64_t seconds = (int64_t)ceil((double)bytes_left(status) / status->bytes_per_second);
    ShortText speed = text_of_size((uint64_t)status->bytes_per_second);
    return seconds < 90
               ? ui_format(ui, "patch.seconds_left", speed.text, state_number(seconds).text)
               : ui_format(ui, "patch.minutes_left", speed.text, state_number((seconds + 30) / 60).text);
}

static void draw_progress(const Ui *ui, Box box, const PatchStatus *status)
{
    const Painter *painter = &ui->painter;
    float fraction = status->total_bytes ? (float)status->done_bytes / (float)status->total_bytes : 0;
    Type type = {.size = 12, .color = THEME_MUTED};
    widget_bar(painter, box_cut_top(&box, 12), fraction, THEME_ACCENT);
    box_cut_top(&box, 6);
    if (status->total_bytes)
        paint_text(painter, box,
                   ui_format(ui, "patch.size", text_of_size(status->done_bytes).text,
                             text_of_size(status->total_bytes).text)
                       .text,
                   type);
    type.align = FONT_RIGHT;
    paint_text(painter, box, pace_of(ui, status).text, type);
}

static void draw_heading(Ui *ui, Box *box, const PatchStatus *status)
{
    const Painter *painter = &ui->painter;
    Box row = box_cut_top(box, 26);
    Vec2 mark = box_middle(box_cut_left(&row, 22));
    box_cut_left(&row, 10);
    if (status->failed || status->asking)
        icon_paint(painter, status->failed ? ICON_WARNING : ICON_DOWNLOAD, mark, 22,
                   status->failed ? THEME_BAD : THEME_ACCENT);
    else
        widget_spinner(painter, mark, 20, ui->now_ms, THEME_ACCENT);
    Phrase step =
        ui_format(ui, "patch.step", state_number(status->step + 1).text, state_number(COUNT_OF(steps)).text);
    paint_text(painter, box_cut_right(&row, 90), step.text, (Type){12, THEME_FAINT, .align = FONT_RIGHT});
    const char *title = status->failed   ? "patch.failed"
                        : status->asking ? "patch.asking"
                                         : steps[status->step];
    paint_text(painter, row, ui_text(ui, title), (Type){.size = THEME_TEXT_HEADING, .bold = true});
    ui_name(ui, title, row);
    box_cut_top(box, 14);
}

static bool offer(Ui *ui, Box *row, const char *name, ButtonKind kind)
{
    Button button = {.id = {name}, .kind = kind};
    bool chosen = widget_button(ui, box_cut_right(row, fmaxf(widget_button_width(ui, button), 96)), button);
    box_cut_right(row, 8);
    return chosen;
}

static bool draw_answers(InterfaceState *state, Box row, const PatchStatus *status, PatchAnswer *answer)
{
    Ui *ui = state->ui;
    bool waits = status->failed || status->asking;
    bool answered = false;
    if (waits)
        ui_navigate(ui);
    if (waits && offer(ui, &row, status->failed ? "patch.retry" : "patch.accept", BUTTON_PRIMARY)) {
        *answer = status->failed ? PATCH_RETRY : PATCH_ACCEPT;
        answered = true;
    }
    if (waits && status->can_play_offline && offer(ui, &row, "patch.play_offline", BUTTON_PLAIN)) {
        *answer = PATCH_PLAY_OFFLINE;
        answered = true;
    }
    /* Alone it takes no focus, so that a second Enter does not cancel what the first has started. */
    Button leave = {{"cancel", waits}, .kind = waits ? BUTTON_QUIET : BUTTON_PLAIN};
    float width = widget_button_width(ui, leave);
    if (widget_button(ui, waits ? box_cut_left(&row, width) : box_cut_right(&row, width), leave))
        state->leaving = true;
    ui_navigate(ui);
    state->leaving |= ui_take(ui, UI_CANCEL);
    return answered;
}

bool patch_screen_draw(InterfaceState *state, const PatchStatus *status, PatchAnswer *answer)
{
    Ui *ui = state->ui;
    Phrase question = ui_format(ui, "patch.question", text_of_size(bytes_left(status)).text);
    const char *text = status->failed ? status->error.text : status->asking ? question.text : NULL;
    Type type = {.size = status->failed ? 12 : THEME_TEXT_BODY, .color = THEME_MUTED};
    float width = PANEL_WIDTH - 2 * THEME_PADDING;
    float body =
        text ? fminf(paint_paragraph_size(&ui->painter, width, text, type).y, CAUSE_HEIGHT_LIMIT) : 38;
    /* A cause is in English and for experts, so the commonest one is also put plainly. */
    const char *advice = ui_text(ui, "patch.unreachable");
    bool advises = status->failed && delivery_status(game_resources(state->game)->delivery).unreachable;
    float advice_height = advises ? paint_paragraph_size(&ui->painter, width, advice, (Type){0}).y + 8 : 0;

    Box box = backdrop_draw(
        state, (Vec2){PANEL_WIDTH, advice_height + body + 58 + THEME_CONTROL_HEIGHT + 2 * THEME_PADDING});
    widget_panel(ui, box);
    box = box_inset(box, THEME_PADDING, THEME_PADDING);
    draw_heading(ui, &box, status);
    paint_paragraph(&ui->painter, box_cut_top(&box, advice_height), advice, (Type){0});
    if (text)
        paint_paragraph(&ui->painter, box_cut_top(&box, body), text, type);
    else
        draw_progress(ui, box_cut_top(&box, body), status);
    return draw_answers(state, box_cut_bottom(&box, THEME_CONTROL_HEIGHT), status, answer);
}
