#include "client/screen_diagnostics.h"

#include <stdio.h>

enum {
    SAMPLE_MS = 250,
    PANEL_WIDTH = 370,
    LINE_HEIGHT = 18,
    GRAPH_HEIGHT = 54,
    BUDGET_HEIGHT = 34,
    FIGURES_HEIGHT = 212
};

static const Type small = {.size = THEME_TEXT_SMALL, .color = THEME_MUTED};

static int compare_floats(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static void sample(Diagnostics *diagnostics, const InterfaceState *state)
{
    const FrameTimes *times = state->console->frame_times;
    Delivery *delivery = game_resources(state->game)->delivery;
    double elapsed_ms = state->ui->now_ms - diagnostics->sampled_ms;
    if (elapsed_ms < SAMPLE_MS)
        return;
    diagnostics->frames_per_second = (double)(times->total - diagnostics->sampled_frames) * 1000 / elapsed_ms;
    diagnostics->sampled_ms = state->ui->now_ms;
    diagnostics->sampled_frames = times->total;

    float sorted[FRAME_HISTORY];
    size_t count = CLAMP(times->total, 1, FRAME_HISTORY);
    memcpy(sorted, times->history, sizeof sorted);
    qsort(sorted, count, sizeof *sorted, compare_floats);
    diagnostics->median_ms = sorted[count / 2];
    diagnostics->worst_ms = sorted[count - 1];

    diagnostics->display = display_info(state->console->display);
    diagnostics->textures = textures_stats(state->ui->painter.textures);
    diagnostics->game = game_summary(state->game);
    diagnostics->delivery = delivery_status(delivery);
    diagnostics->item_count = (int)delivery_list(delivery, diagnostics->items, DIAGNOSTICS_ITEM_LIMIT);
}

static ShortText tenths(double number)
{
    ShortText text;
    snprintf(text.text, sizeof text.text, "%.1f", number);
    return text;
}

static void draw_heading(const Ui *ui, Box *box, const char *title, const char *figures)
{
    Box row = box_cut_top(box, LINE_HEIGHT + 2);
    paint_text(&ui->painter, row, ui_text(ui, title), (Type){THEME_TEXT_SMALL, THEME_ACCENT, .bold = true});
    paint_text(&ui->painter, row, figures, (Type){THEME_TEXT_SMALL, .align = FONT_RIGHT});
}

/* Budgets are given in these. */
static ShortText mebibytes(uint64_t bytes)
{
    ShortText text;
    snprintf(text.text, sizeof text.text, bytes < MIB(100) ? "%.1f MiB" : "%.0f MiB", (double)bytes / MIB(1));
    return text;
}

/* Colours go by the time that a frame may take at 60 a second, and the scale by the worst frame. */
static void draw_graph(const Painter *painter, Box box, const FrameTimes *times, float worst_ms)
{
    const float allowed_ms = 1000.0F / 60;
    float top_ms = allowed_ms / 4;
    while (top_ms < worst_ms && top_ms < 4 * allowed_ms)
        top_ms *= 2;
    paint_round(painter, box, 3, THEME_WELL);
    for (int i = 0; i < FRAME_HISTORY; i++) {
        float duration = times->history[(times->total + (uint64_t)i) % FRAME_HISTORY];
        Box column = box_cell(box, FRAME_HISTORY, 1, 0, i);
        paint_fill(painter, box_cut_bottom(&column, box.height * fminf(duration / top_ms, 1)),
                   duration > allowed_ms       ? THEME_BAD
                   : duration > allowed_ms / 2 ? THEME_ACCENT
                                               : THEME_GOOD);
    }
    paint_fill(painter, (Box){box.x, box.y + box.height / 2, box.width, 1}, THEME_BORDER);
    char *middle = text_format("%.1f ms", (double)top_ms / 2);
    paint_text(painter, (Box){box.x + 4, box.y + box.height / 2 - 14, 80, 14}, middle,
               (Type){.size = 9, .color = THEME_MUTED, .outlined = true});
    free(middle);
}

static void draw_budget(const Ui *ui, Box *box, const char *title, uint64_t held, uint64_t budget)
{
    Box room = box_cut_top(box, BUDGET_HEIGHT);
    Box bar = box_cut_bottom(&room, 8);
    box_cut_top(&room, 6);
    draw_heading(ui, &room, title,
                 ui_format(ui, "patch.size", mebibytes(held).text, mebibytes(budget).text).text);
    widget_bar(&ui->painter, bar, (float)held / (float)budget, THEME_INFO);
}

static void draw_figures(const Diagnostics *now, const InterfaceState *state, Box box)
{
    const Ui *ui = state->ui;
    const Painter *painter = &ui->painter;
    const TextureStats *cache = &now->textures;
    const DeliveryStatus *delivery = &now->delivery;
    draw_heading(ui, &box, "diagnostics.frames",
                 ui_format(ui, "diagnostics.times", state_number(llround(now->frames_per_second)).text,
                           tenths(now->median_ms).text, tenths(now->worst_ms).text)
                     .text);
    draw_graph(painter, box_cut_top(&box, GRAPH_HEIGHT), state->console->frame_times, now->worst_ms);
    Phrase line = ui_format(ui, "diagnostics.drawing", now->display.renderer == RENDERER_GPU ? "gpu" : "cpu",
                            state_number(now->display.draw_calls).text, state_number(now->game.actors).text,
                            state_number(now->game.placeholders).text);
    paint_text(painter, box_cut_top(&box, LINE_HEIGHT + 2), line.text, small);

    draw_budget(ui, &box, "diagnostics.textures", cache->held, cache->budget);
    line = ui_format(ui, "diagnostics.cache", mebibytes(cache->recent).text, mebibytes(cache->peak).text,
                     state_number((int64_t)cache->evictions).text);
    paint_text(painter, box_cut_top(&box, LINE_HEIGHT + 2), line.text, small);

    if (delivery->store_budget)
        draw_budget(ui, &box, "diagnostics.store", delivery->stored_bytes, delivery->store_budget);

    box_cut_top(&box, 6);
    draw_heading(ui, &box, "diagnostics.downloads",
                 ui_format(ui, "diagnostics.queue", state_number(delivery->transferring).text,
                           state_number(delivery->queued).text, state_number(delivery->failing).text)
                     .text);
    line = ui_format(ui, "diagnostics.traffic", text_of_size(delivery->downloaded_bytes).text,
                     state_number((int64_t)delivery->requests).text,
                     text_of_size((uint64_t)delivery->bytes_per_second).text);
    paint_text(painter, box_cut_top(&box, LINE_HEIGHT), line.text, small);
    paint_text(
        painter, box_cut_top(&box, LINE_HEIGHT),
        ui_format(ui, *delivery->release ? "diagnostics.release" : "diagnostics.plain", delivery->release)
            .text,
        small);
}

static float item_height(const Painter *painter, const DeliveryItem *item, float width)
{
    return LINE_HEIGHT +
           (item->failed ? paint_paragraph_size(painter, width - 18, item->error.text, small).y + 4 : 0);
}

static void draw_item(Ui *ui, Box box, const DeliveryItem *item)
{
    const Painter *painter = &ui->painter;
    ui_name(ui, item->failed ? "diagnostics.failure" : "diagnostics.download", box);
    Color color = item->failed ? THEME_BAD : item->transferring ? THEME_INFO : THEME_FAINT;
    Vec2 mark = {box_cut_left(&box, 18).x + 6, box.y + LINE_HEIGHT / 2.0F};
    Box row = box_cut_top(&box, LINE_HEIGHT);
    icon_paint(painter, item->failed ? ICON_WARNING : ICON_DOWNLOAD, mark, 12, color);
    if (item->failed)
        paint_paragraph(painter, box, item->error.text, small);
    else if (item->total_bytes)
        widget_bar(painter, box_inset(box_cut_right(&row, 70), 0, 6),
                   (float)item->done_bytes / (float)item->total_bytes, color);
    paint_text(painter, row, item->path,
               (Type){.size = THEME_TEXT_SMALL, .color = item->failed ? THEME_BAD : THEME_TEXT});
}

void diagnostics_draw(Diagnostics *diagnostics, InterfaceState *state)
{
    Ui *ui = state->ui;
    const Painter *painter = &ui->painter;
    const float width = PANEL_WIDTH - 24;
    sample(diagnostics, state);

    float figures = diagnostics->delivery.store_budget ? FIGURES_HEIGHT + BUDGET_HEIGHT : FIGURES_HEIGHT;
    /* As many items as fit between the player's frame and the hotbar; the wheel shows the rest. */
    Box box = {THEME_MARGIN, 80, PANEL_WIDTH, figures + 18};
    int first = MAX_OF(MIN_OF(diagnostics->first_shown, diagnostics->item_count - 1), 0);
    int end = first;
    for (; end < diagnostics->item_count; end++) {
        float height = item_height(painter, &diagnostics->items[end], width);
        if (end > first && box.y + box.height + height > ui->screen.height - 100)
            break;
        box.height += height;
    }
    int hidden = diagnostics->item_count - (end - first);
    box.height += hidden ? LINE_HEIGHT : 0;
    diagnostics->first_shown = first - (box_contains(box, ui->pointer) && hidden ? ui->wheel : 0);

    paint_round(painter, box, 10, color_fade(THEME_PANEL, 0.6F));
    widget_glass(painter, box, 10);
    ui_cover(ui, box);
    box = box_inset(box, 12, 8);
    draw_figures(diagnostics, state, box_cut_top(&box, figures));
    for (int i = first; i < end; i++)
        draw_item(ui, box_cut_top(&box, item_height(painter, &diagnostics->items[i], width)),
                  &diagnostics->items[i]);
    if (hidden)
        paint_text(painter, box, ui_format(ui, "diagnostics.more", state_number(hidden).text).text, small);
}
