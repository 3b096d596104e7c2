#include "client/hud.h"

#include "client/controls.h"
#include "client/hud_map.h"

enum {
    FRAME_WIDTH = 214,
    FRAME_HEIGHT = 60,
    MAP_WIDTH = 167,
    SLOT_SIZE = 46,
    SLOT_GAP = 5,
    CHAT_WIDTH = 400,
    TRAIL_MS = 1500, /* to run down a whole bar */
    READY_FLASH_MS = 350,
};

void hud_free(Hud *hud)
{
    names_free(&hud->names);
    chat_free(&hud->chat);
    *hud = (Hud){0};
}

void hud_notice_events(Hud *hud, InterfaceState *state)
{
    size_t count = 0;
    const GuestEvent *events = game_events(state->game, &count);
    const GuestActor *self = guest_self(game_guest(state->game));
    for (const GuestEvent *event = events; count--; event++) {
        labels_notice(&hud->labels, state, event, state->ui->now_ms);
        chat_notice(&hud->chat, state, event);
        /* With no target, the other side of the player's fight becomes it. */
        bool blow = event->kind == GUEST_EVENT_DAMAGE && event->amount > 0;
        if (blow && self && !state->marks.target && (event->actor == self->id) != (event->other == self->id))
            state->marks.target = event->actor == self->id ? event->other : event->actor;
    }
}

static void draw_health(const Hud *hud, const Ui *ui, Box box, const GuestActor *actor, HealthTrail *trail,
                        Color color)
{
    const Painter *painter = &ui->painter;
    float fraction = (float)actor->health / (float)actor->max_health;
    float lagging = trail->fraction - (float)(ui->now_ms - hud->drawn_ms) / TRAIL_MS;
    *trail = (HealthTrail){actor->id, trail->actor == actor->id ? fmaxf(lagging, fraction) : fraction};

    widget_bar(painter, box, fraction, color_mix(color, THEME_WELL, 0.22F));
    paint_fill(painter,
               (Box){box.x + box.width * fraction, box.y + 2, box.width * (trail->fraction - fraction),
                     box.height - 4},
               0xC0FFF0D2U);
    char *text = text_format("%d / %d", actor->health, actor->max_health);
    paint_text(painter, box, text, (Type){.size = 10, .bold = true, .outlined = true, .align = FONT_CENTER});
    free(text);
}

static void offer_whisper(InterfaceState *state, Box box, const char *name)
{
    if (!widget_button(state->ui, box, (Button){.id = {"hud.whisper"}, "", ICON_CHAT, BUTTON_QUIET}))
        return;
    char *start = text_format(strchr(name, ' ') ? "/w \"%s\" " : "/w %s ", name);
    state_open_chat(state, start);
    free(start);
}

static void draw_frame(Hud *hud, InterfaceState *state, Box box, const GuestActor *actor, bool own)
{
    Ui *ui = state->ui;
    const Painter *painter = &ui->painter;
    Color color = own ? THEME_GOOD : state_actor_color(actor->kind);
    widget_glass(painter, box, 10);
    ui_cover(ui, box);
    ui_name(ui, own ? "hud.player" : "hud.target", box);

    box = box_inset(box, 6, 6);
    Box portrait = box_cut_left(&box, box.height);
    paint_round(painter, portrait, 6, color_mix(THEME_CONTROL_HOVER, color, 0.12F));
    Preview preview = {KIND_SPRITE, actor->code, {.compass = COMPASS_POINTS / 2}, .portrait = true};
    state_paint_preview(state, painter, box_inset(portrait, 1, 1), &preview);
    paint_outline(painter, portrait, 6, 1, color_fade(color, 0.6F));

    box_cut_left(&box, 9);
    box_cut_right(&box, 4);
    const SpriteInfo *info =
        sprites_info(game_resources(state->game)->sprites, KIND_SPRITE, actor->code, PRIORITY_VIEW);
    Box title = box_cut_top(&box, 26);
    if (!own && actor->kind == ACTOR_PLAYER)
        offer_whisper(state, box_centered(box_cut_right(&title, 26), 26, 22), actor->name);
    paint_text(painter, title, *actor->name || !info ? actor->name : info->name, (Type){.bold = true});
    Box bar = box_cut_top(&box, 17);
    if (actor->max_health > 0)
        draw_health(hud, ui, bar, actor, own ? &hud->own_trail : &hud->target_trail, color);
    else
        paint_text(painter, bar, ui_format(ui, "hud.talk", state_key_name(state, ACTION_TALK).text).text,
                   (Type){.size = THEME_TEXT_SMALL, .color = THEME_MUTED});
}

static void draw_cooldown(const Ui *ui, Box face, const GuestSpell *spell)
{
    const Painter *painter = &ui->painter;
    float left = (float)(spell->ready_ms - ui->now_ms);
    if (left > 0) {
        paint_sweep(painter, box_inset(face, 1, 1), left / (float)MAX_OF(spell->cooldown_ms, 1), 0xB8000000U);
        char *seconds = text_format(left < 9950 ? "%.1f" : "%.0f", (double)left / 1000);
        paint_text(painter, face, seconds,
                   (Type){.size = 14, .bold = true, .outlined = true, .align = FONT_CENTER});
        free(seconds);
    } else if (left > -READY_FLASH_MS) {
        paint_round(painter, face, THEME_RADIUS,
                    color_fade(THEME_ACCENT_HOVER, 0.5F + left / READY_FLASH_MS / 2));
    }
}

/* A spell's icon is the middle of its own animation. */
static void draw_spell(InterfaceState *state, Box face, const GuestSpell *spell)
{
    Ui *ui = state->ui;
    Sprites *sprites = game_resources(state->game)->sprites;
    const SpriteInfo *info = sprites_info(sprites, KIND_MAGIC, spell->magic, PRIORITY_NEAR);
    if (info && !*info->prefab) {
        double middle_ms = animation_length_ms(&info->states[STATE_STAND]) * 0.45;
        Preview preview = {KIND_MAGIC, spell->magic, {.compass = 1, .elapsed_ms = middle_ms}, false};
        state_paint_preview(state, &ui->painter, box_inset(face, 2, 2), &preview);
    } else {
        icon_paint(&ui->painter, ICON_SPARK, box_middle(face), 26, info ? THEME_WHISPER : THEME_FAINT);
    }
    draw_cooldown(ui, face, spell);

    char *seconds = text_format("%g", spell->cooldown_ms / 1000.0);
    const char *name = *spell->name          ? spell->name
                       : info && *info->name ? info->name
                                             : ui_text(ui, "hud.spell");
    char *tip = text_format("%s\n%s", name,
                            ui_format(ui, "hud.spell_detail", seconds, state_number(spell->range).text).text);
    ui_tooltip(ui, tip);
    free(tip);
    free(seconds);
}

/* `spell` is NULL for the attack. */
static void draw_slot(InterfaceState *state, Box box, Action action, const GuestSpell *spell)
{
    Ui *ui = state->ui;
    const Painter *painter = &ui->painter;
    const Guest *guest = game_guest(state->game);
    UiState slot = ui_item(ui, (UiId){"hud.slot", (int)action}, box);
    paint_round(painter, box, THEME_RADIUS,
                slot.held      ? THEME_WELL
                : slot.hovered ? THEME_CONTROL_HOVER
                               : THEME_CONTROL_HELD);
    if (spell) {
        draw_spell(state, box, spell);
    } else {
        icon_paint(painter, ICON_SWORD, box_middle(box), 26, THEME_TEXT);
        ui_tooltip(ui, ui_text(ui, "action.Attack"));
    }
    bool striking = !spell && guest_self(guest) && guest_self(guest)->state == STATE_ATTACK;
    paint_outline(painter, box, THEME_RADIUS, 1, slot.hovered || striking ? THEME_ACCENT : THEME_BORDER);

    ShortText key = state_key_name(state, action);
    const char *button = controls_button_name(action);
    Box corner = box_inset(box, 4, 1);
    paint_text(painter, box_cut_bottom(&corner, 14),
               !ui->uses_controller ? key.text
               : button             ? button
                                    : "",
               (Type){9, THEME_ACCENT_HOVER, .bold = true, .outlined = true, .align = FONT_RIGHT});
    if (slot.activated)
        controls_act(state, action);
}

/* Returns the box that it took. */
static Box draw_hotbar(InterfaceState *state, Box room)
{
    size_t count = 0;
    const GuestSpell *spells = guest_hotbar(game_guest(state->game), &count);
    count = MIN_OF(count, HOTBAR_KEYS);
    float width = (float)(count + 1) * (SLOT_SIZE + SLOT_GAP) + SLOT_GAP + 2;
    Box row = box_cut_bottom(&room, SLOT_SIZE + 2 * SLOT_GAP + 2);
    Box bar = box_centered(row, width, row.height);
    widget_glass(&state->ui->painter, bar, THEME_PANEL_RADIUS);
    ui_cover(state->ui, bar);
    for (int i = 0; i <= (int)count; i++) {
        Box slot = box_cell(box_inset(bar, SLOT_GAP + 1, SLOT_GAP + 1), (int)count + 1, 1, SLOT_GAP, i);
        draw_slot(state, slot, i ? (Action)(ACTION_SPELL + i - 1) : ACTION_ATTACK, i ? &spells[i - 1] : NULL);
    }
    return bar;
}

static void draw_map_panel(InterfaceState *state, Box box, const Stage *stage)
{
    Ui *ui = state->ui;
    widget_glass(&ui->painter, box, 10);
    ui_cover(ui, box);
    box = box_inset(box, 6, 6);
    Box title = box_inset(box_cut_top(&box, 21), 3, 0);
    title.y -= 3;
    GuestStatus status = guest_status(game_guest(state->game));
    if (game_is_online(state->game) && status.phase == GUEST_PLAYING) {
        double ping = status.round_trip_ms;
        Phrase text = ui_format(ui, "hud.ping", state_number((int64_t)ping).text);
        Type type = {.size = 10, .color = ping > 250 ? THEME_BAD : THEME_MUTED, .align = FONT_RIGHT};
        paint_text(&ui->painter, box_cut_right(&title, paint_text_width(&ui->painter, text.text, type) + 4),
                   text.text, type);
    }
    paint_text(&ui->painter, title, stage->title, (Type){.size = THEME_TEXT_SMALL, .bold = true});
    minimap_draw(state, box);
}

static void draw_buttons(InterfaceState *state, Box row)
{
    static const struct {
        const char *name;
        Icon icon;
        Action action;
    } buttons[] = {
        {"action.Map", ICON_MAP, ACTION_MAP},
        {"action.Chat", ICON_CHAT, ACTION_CHAT},
        {"wardrobe", ICON_SHIRT, ACTION_WARDROBE},
        {"help", ICON_HELP, ACTION_HELP},
    };
    enum { COUNT = COUNT_OF(buttons), GAP = 3 };
    Ui *ui = state->ui;
    for (int i = 0; i < COUNT; i++) {
        Button button = {.id = {buttons[i].name}, "", buttons[i].icon, BUTTON_GLASS};
        if (widget_button(ui, box_cell(row, COUNT + 1, 1, GAP, i), button))
            controls_act(state, buttons[i].action);
        ShortText key = state_key_name(state, buttons[i].action);
        if (*key.text)
            ui_tooltip(ui, ui_format(ui, "hud.shortcut", ui_text(ui, buttons[i].name), key.text).text);
    }
    Button menu = {.id = {"menu"}, "", ICON_GEAR, BUTTON_GLASS};
    if (widget_button(ui, box_cell(row, COUNT + 1, 1, GAP, COUNT), menu))
        state->window = WINDOW_MENU;
}

static void draw_right_column(Hud *hud, InterfaceState *state, Box column)
{
    const Stage *stage = game_stage(state->game);
    if (stage && !text_equal(stage->name, SCENE_NONE)) {
        draw_map_panel(state, box_cut_top(&column, MAP_WIDTH - 12), stage);
        box_cut_top(&column, 5);
    }
    draw_buttons(state, box_cut_top(&column, 31));
    box_cut_top(&column, 6);
    notices_draw_downloads(&hud->notices, state, box_cut_top(&column, 24));
}

/* Returns the hotbar's box. */
static Box draw_panels(Hud *hud, InterfaceState *state, Box room)
{
    Guest *guest = game_guest(state->game);
    const GuestActor *self = guest_self(guest);
    const GuestActor *target = guest_find(guest, state->marks.target);
    Box hotbar = draw_hotbar(state, room);
    Box middle = box_inset(room, MAP_WIDTH + 8, FRAME_HEIGHT + 10);
    draw_right_column(hud, state, box_cut_right(&room, MAP_WIDTH));

    Box top = box_cut_top(&room, FRAME_HEIGHT);
    if (self)
        draw_frame(hud, state, box_cut_left(&top, FRAME_WIDTH), self, true);
    box_cut_left(&top, 8);
    if (target)
        draw_frame(hud, state, box_cut_left(&top, FRAME_WIDTH), target, false);
    if (state->shows_large_map)
        minimap_draw_large(state, (Box){room.x, middle.y, room.width - 8, middle.height});
    notices_draw(&hud->notices, state, middle);
    return hotbar;
}

void hud_draw(Hud *hud, InterfaceState *state)
{
    Ui *ui = state->ui;
    Box room = box_inset(ui->screen, THEME_MARGIN, THEME_MARGIN);
    float chat_width = fminf(CHAT_WIDTH, room.width * 0.45F); /* stops short of the player */
    if (!hud->chat.line_count)
        chat_add(&hud->chat, state, THEME_MUTED,
                 ui_format(ui, "hud.welcome", state_key_name(state, ACTION_HELP).text).text);
    const GuestActor *hovered = guest_find(game_guest(state->game), state->marks.hovered);
    if (hovered)
        ui->cursor = hovered->kind == ACTOR_MONSTER ? CURSOR_AIM : CURSOR_HAND;
    if (state->console->hud) {
        names_draw(&hud->names, state);
        labels_draw(&hud->labels, state);
        Box hotbar = draw_panels(hud, state, room);
        if (hotbar.x < room.x + chat_width + 8)
            box_cut_bottom(&room, hotbar.height + 8);
    }
    /* The chat box opens even with the HUD off, since that is where it is turned on again. */
    room.width = chat_width;
    chat_draw(&hud->chat, state, box_cut_bottom(&room, fminf(260, room.height * 0.55F)),
              state->console->hud && !state->shows_large_map);
    hud->drawn_ms = ui->now_ms;
}
