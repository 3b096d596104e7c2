#include "client/hud_notices.h"

enum {
    TITLE_MS = 3500,
    TITLE_FADE_MS = 600,
    PATIENCE_MS = 400, /* what is over sooner than this is not worth a notice */
    LINGER_MS = 900,
    SAMPLE_MS = 400,
    BANNER_WIDTH = 420,
};

const char *notices_parting_phrase(Parting parting)
{
    static const char *const phrases[PARTING_COUNT] = {
        [PARTING_UNREACHABLE] = "parting.unreachable", [PARTING_LOST] = "parting.lost",
        [PARTING_SHUTDOWN] = "parting.shutdown",       [PARTING_FULL] = "parting.full",
        [PARTING_UNTRUSTED] = "parting.untrusted",     [PARTING_VERSION] = "parting.version",
        [PARTING_BAD_NAME] = "parting.bad_name",       [PARTING_NAME_TAKEN] = "parting.name_taken",
        [PARTING_BANNED] = "parting.banned",           [PARTING_KICKED] = "parting.kicked",
        [PARTING_REPLACED] = "parting.replaced",       [PARTING_NONSENSE] = "parting.nonsense",
    };
    return phrases[parting] ? phrases[parting] : terms_parting_text(parting);
}

static void draw_title(Notices *notices, const Ui *ui, const Stage *stage, Box room)
{
    if (!text_equal(notices->scene, stage->name)) {
        text_set(notices->scene, sizeof notices->scene, stage->name);
        notices->arrived_ms = ui->now_ms;
    }
    float age = (float)(ui->now_ms - notices->arrived_ms);
    if (age > TITLE_MS || text_equal(stage->name, SCENE_NONE))
        return;
    Painter painter = paint_faded(&ui->painter, fminf(age, TITLE_MS - age) / TITLE_FADE_MS);
    Type type = {28, 0xFFFFF0D2U, .bold = true, .outlined = true, .align = FONT_CENTER};
    type = paint_shrunk_to_fit(&painter, room.width, stage->title, type);
    box_cut_top(&room, room.height * 0.08F);
    paint_text(&painter, box_cut_top(&room, 44), stage->title, type);
    float width = fminf(paint_text_width(&painter, stage->title, type), room.width);
    paint_round(&painter, box_centered(box_cut_top(&room, 6), width * 0.6F, 2), 1, THEME_ACCENT);
}

typedef struct Banner {
    const char *phrase, *argument, *detail;
    bool final; /* nothing more will happen by itself, so there is a way out */
} Banner;

static void draw_banner(InterfaceState *state, Box room, Banner banner)
{
    Ui *ui = state->ui;
    const Painter *painter = &ui->painter;
    Type strong = {.bold = true};
    Type small = {.size = 12, .color = THEME_MUTED};
    Phrase headline = ui_format(ui, banner.phrase, banner.argument);
    float most = fminf(room.width, BANNER_WIDTH) - 60;
    Vec2 text = paint_paragraph_size(painter, most, headline.text, strong);
    Vec2 detail = paint_paragraph_size(painter, most, banner.detail, small);
    float height = text.y + detail.y + (detail.y > 0 ? 28.0F : 24.0F) + (banner.final ? 44.0F : 0.0F);
    float width = banner.final ? most : fmaxf(text.x, detail.x);

    Box box = box_centered(box_cut_top(&room, height), width + 60, height);
    widget_panel(ui, box);
    ui_name(ui, banner.phrase, box);
    box = box_inset(box, 16, 12);
    Vec2 mark = {box.x + 9, box.y + paint_line_height(painter, strong) / 2};
    if (banner.final)
        icon_paint(painter, ICON_WARNING, mark, 18, THEME_BAD);
    else
        widget_spinner(painter, mark, 18, ui->now_ms, THEME_ACCENT);
    box = (Box){box.x + 28, box.y, most, box.height};
    paint_paragraph(painter, box_cut_top(&box, text.y + 4), headline.text, strong);
    paint_paragraph(painter, box_cut_top(&box, detail.y), banner.detail, small);

    Button leave = {.id = {"menu.leave"}};
    Box row = box_cut_bottom(&box, 32);
    if (banner.final && widget_button(ui, box_cut_right(&row, widget_button_width(ui, leave)), leave))
        state->leaving = true;
}

void notices_draw(Notices *notices, InterfaceState *state, Box room)
{
    Ui *ui = state->ui;
    Guest *guest = game_guest(state->game);
    GuestStatus status = guest_status(guest);
    const Stage *stage = game_stage(state->game);
    const char *cause = notices_parting_phrase(status.parting);
    if ((status.phase == GUEST_PLAYING && stage) || notices->playing_ms <= 0)
        notices->playing_ms = ui->now_ms;

    if (status.phase == GUEST_REFUSED)
        draw_banner(state, room, (Banner){cause, "", status.detail, true});
    else if (status.phase == GUEST_RETRYING)
        draw_banner(state, room, (Banner){"hud.rejoining", ui_text(ui, cause), status.detail, false});
    else if (game_stage_fault(state->game))
        draw_banner(state, room,
                    (Banner){"hud.no_scene", guest_scene(guest), game_stage_fault(state->game), false});
    else if (ui->now_ms - notices->playing_ms > PATIENCE_MS)
        draw_banner(state, room,
                    (Banner){status.phase == GUEST_JOINING ? "hud.joining" : "hud.loading", "", "", false});
    else if (guest_self(guest) && guest_self(guest)->health <= 0)
        draw_banner(state, room, (Banner){"hud.fallen", "", ui_text(ui, "hud.fallen_detail"), false});
    else if (stage && !state->shows_large_map)
        draw_title(notices, ui, stage, room);
}

void notices_draw_downloads(Notices *notices, InterfaceState *state, Box row)
{
    Ui *ui = state->ui;
    DeliveryStatus now = delivery_status(game_resources(state->game)->delivery);
    bool busy = now.transferring + now.queued > 0;
    bool lingers = ui->now_ms - notices->busy_ms < LINGER_MS;
    if (busy && (lingers || ui->now_ms - notices->idle_ms > PATIENCE_MS) && notices->idle_ms > 0)
        notices->busy_ms = ui->now_ms;
    if (!busy || notices->idle_ms <= 0)
        notices->idle_ms = ui->now_ms;
    if (busy && ui->now_ms - notices->sampled_ms > SAMPLE_MS) {
        notices->downloads = now;
        notices->sampled_ms = ui->now_ms;
    }
    if (!lingers && !now.unreachable)
        return;

    float opacity = now.unreachable ? 1 : 2 * (1 - (float)(ui->now_ms - notices->busy_ms) / LINGER_MS);
    Painter painter = paint_faded(&ui->painter, opacity);
    Type type = {.size = THEME_TEXT_SMALL, .color = THEME_MUTED};
    ShortText speed = text_of_size((uint64_t)notices->downloads.bytes_per_second);
    Phrase text = ui_format(ui, now.unreachable ? "hud.offline" : "hud.speed", speed.text);
    Box box = box_cut_right(&row, fmaxf(paint_text_width(&painter, text.text, type), 56) + 40);
    widget_glass(&painter, box, box.height);
    ui_item(ui, (UiId){.name = now.unreachable ? "hud.offline" : "hud.downloads"}, box);
    ui_tooltip(ui, ui_text(ui, now.unreachable ? "hud.offline_detail" : "hud.downloads"));
    Vec2 mark = box_middle(box_cut_left(&box, 29));
    if (now.unreachable)
        icon_paint(&painter, ICON_WARNING, mark, 13, THEME_ACCENT);
    else
        widget_spinner(&painter, mark, 13, ui->now_ms, THEME_INFO);
    paint_text(&painter, box, text.text, type);
}
