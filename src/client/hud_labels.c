#include "client/hud_labels.h"

enum {
    NUMBER_MS = 1100,
    BUBBLE_MS = 4000,
    BUBBLE_MS_PER_BYTE = 45,
    BUBBLE_WIDTH = 220,
    BUBBLE_LINES = 6,
    FADE_MS = 300,
    NAMEPLATE_HEIGHT = 26,
    PANELS_HEIGHT = 78, /* along the top and the bottom, which would hide a sign */
};

static const Figure *find_figure(const InterfaceState *state, ActorId id)
{
    ARRAY_EACH (const Figure, figure, game_figures(state->game))
        if (figure->id == id)
            return figure;
    return NULL;
}

static void add_bubble(Labels *labels, const GuestEvent *event, double now_ms)
{
    Bubble *bubble = &labels->bubbles[0];
    for (Bubble *other = bubble; other < labels->bubbles + BUBBLE_LIMIT && bubble->actor != event->actor;
         other++)
        if (other->actor == event->actor || other->until_ms < bubble->until_ms)
            bubble = other;
    bubble->actor = event->actor;
    bubble->until_ms = now_ms + BUBBLE_MS + (double)strlen(event->text) * BUBBLE_MS_PER_BYTE;
    text_set(bubble->text, sizeof bubble->text, event->text);
}

static void add_number(Labels *labels, const InterfaceState *state, const GuestEvent *event, double now_ms)
{
    const GuestActor *self = guest_self(game_guest(state->game));
    const Figure *figure = find_figure(state, event->actor);
    if (!self || !figure || !event->amount)
        return;
    /* Blows that land together are fanned out, so that each can be read. */
    Vec2 offset = {(float)(labels->numbers_shown % 3) * 14 - 14, (float)figure->height * -0.7F};
    labels->numbers[labels->numbers_shown++ % NUMBER_LIMIT] = (DamageNumber){
        .position = vec2_add(event->position, offset),
        .amount = event->amount,
        .color = event->amount < 0          ? THEME_GOOD
                 : event->actor == self->id ? THEME_BAD
                 : event->other == self->id ? THEME_ACCENT_HOVER
                                            : THEME_MUTED,
        .until_ms = now_ms + NUMBER_MS,
    };
}

void labels_notice(Labels *labels, const InterfaceState *state, const GuestEvent *event, double now_ms)
{
    bool aloud = event->channel == CHAT_NEAR || event->channel == CHAT_NPC;
    if (event->kind == GUEST_EVENT_CHAT && event->actor && aloud)
        add_bubble(labels, event, now_ms);
    else if (event->kind == GUEST_EVENT_DAMAGE)
        add_number(labels, state, event, now_ms);
    else if (event->kind == GUEST_EVENT_SCENE)
        *labels = (Labels){0};
}

static void draw_bubble(const InterfaceState *state, const Bubble *bubble)
{
    const Ui *ui = state->ui;
    const Figure *figure = bubble->until_ms > ui->now_ms ? find_figure(state, bubble->actor) : NULL;
    if (!figure)
        return;
    Painter painter = paint_faded(&ui->painter, (float)(bubble->until_ms - ui->now_ms) / FADE_MS);
    Type type = {.size = 12, .color = THEME_PANEL};
    Color paper = figure->kind == ACTOR_NPC ? 0xFFFFF1D0U : 0xFFF7F8FBU;
    Vec2 size = paint_paragraph_size(&painter, BUBBLE_WIDTH, bubble->text, type);
    size.y = fminf(size.y, BUBBLE_LINES * paint_line_height(&painter, type));

    Vec2 tip = vec2_scale(state_head_of(state, figure), 1 / painter.scale);
    Box box = box_around(tip, fmaxf(size.x, 12) + 20, size.y + 12);
    box.y = tip.y - NAMEPLATE_HEIGHT - 6 - box.height;
    box = box_keep_inside(box, box_inset(ui->screen, 4, 4));
    paint_glow(&painter, box, 9, 6, 0x60000000U);
    paint_round(&painter, box, 9, paper);
    tip = (Vec2){CLAMP(tip.x, box.x + 16, box.x + box.width - 16), box.y + box.height};
    icon_paint(&painter, ICON_POINTER, tip, 14, paper);
    paint_paragraph(&painter, (Box){box.x + 10, box.y + 6, BUBBLE_WIDTH, size.y}, bubble->text, type);
}

static void draw_number(const InterfaceState *state, const DamageNumber *number)
{
    float left = (float)(number->until_ms - state->ui->now_ms) / NUMBER_MS;
    if (left <= 0)
        return;
    Painter painter = paint_faded(&state->ui->painter, left * 3);
    Vec2 middle = state_from_world(state, number->position);
    middle.y -= 54 * (1 - left * left * left);
    char *text = text_format(number->amount < 0 ? "+%d" : "%d", abs(number->amount));
    Type type = {number->color == THEME_MUTED ? 14 : 19, number->color, true, true, FONT_CENTER};
    paint_text(&painter, box_around(middle, 200, 24), text, type);
    free(text);
}

static void draw_portal_signs(const InterfaceState *state, const Stage *stage)
{
    const Ui *ui = state->ui;
    Type type = {.size = THEME_TEXT_SMALL, .color = 0xFFBFF3FFU, .align = FONT_CENTER};
    for (size_t i = 0; i < stage->portals.count; i++) {
        const StageObject *object = stage->portals.items[i];
        if (!box_contains(ui->screen, state_from_world(state, object->position)))
            continue;
        Vec2 top = state_from_world(state, (Vec2){object->position.x, (float)object->bounds.y});
        const char *text = state_portal_name(object);
        Box box = box_around((Vec2){top.x, top.y - 16}, paint_text_width(&ui->painter, text, type) + 20, 22);
        box = box_keep_inside(box, box_inset(ui->screen, 4, PANELS_HEIGHT));
        widget_glass(&ui->painter, box, 11);
        paint_text(&ui->painter, box, text, type);
    }
}

void labels_draw(const Labels *labels, const InterfaceState *state)
{
    const Stage *stage = game_stage(state->game);
    if (stage)
        draw_portal_signs(state, stage);
    for (size_t i = 0; i < NUMBER_LIMIT; i++)
        draw_number(state, &labels->numbers[i]);
    for (size_t i = 0; i < BUBBLE_LIMIT; i++)
        draw_bubble(state, &labels->bubbles[i]);
}
