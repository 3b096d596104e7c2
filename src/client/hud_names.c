/* This runs for everybody in a crowd, so it works in whole pixels, with plain rectangles. */
#include "client/hud_names.h"

enum { FADE_MS = 200, BAR_WIDTH = 34, BAR_HEIGHT = 3, HEAD_GAP = 4, CELLS_TO_A_LINE = 3 };

/* Among equals, a name that has a place keeps it, so that two do not take turns. */
enum { RANK_MARKED, RANK_PLACED_PLAYER, RANK_PLAYER, RANK_PLACED_OTHER, RANK_OTHER, RANK_NAMELESS };

/* In pixels. */
typedef struct Metrics {
    FontStyle style, dense_style;
    int line, edge, gap;
    Rect bar;
    int cell, columns, rows; /* of the grid */
} Metrics;

void names_free(Names *names)
{
    array_free(&names->plates);
    array_free(&names->earlier);
    array_free(&names->taken);
}

static Metrics metrics_of(const Painter *painter)
{
    Rect screen = draw_area(painter->list);
    Type type = {THEME_TEXT_SMALL, .bold = true, .outlined = true, .align = FONT_CENTER};
    Metrics metrics = {
        .style = paint_style(painter, type),
        .edge = MAX_OF(1, (int)painter->scale),
        .gap = paint_pixels(painter, HEAD_GAP),
        .bar = {.width = paint_pixels(painter, BAR_WIDTH), .height = paint_pixels(painter, BAR_HEIGHT)},
    };
    metrics.style.may_wait = true;
    metrics.dense_style = metrics.style;
    metrics.dense_style.size = paint_pixels(painter, THEME_TEXT_BODY);
    metrics.line = font_line_height(metrics.style);
    metrics.cell = MAX_OF(metrics.line / CELLS_TO_A_LINE, 1);
    metrics.columns = screen.width / metrics.cell + 1;
    metrics.rows = screen.height / metrics.cell + 1;
    return metrics;
}

/* The strokes of Chinese and its neighbours run together at a size that suits an alphabet. */
static FontStyle style_for(const Metrics *metrics, const char *name)
{
    enum { FIRST_DENSE_LEAD = 0xE3 }; /* in UTF-8, of U+3000 */
    for (; *name; name++)
        if ((unsigned char)*name >= FIRST_DENSE_LEAD)
            return metrics->dense_style;
    return metrics->style;
}

/* Actors come first and are few. Extras have no ids, and keep their order behind them. */
static const Nameplate *find_earlier(const Nameplates *earlier, size_t actors, ActorId id, size_t extra)
{
    if (!id)
        return actors + extra < earlier->count ? &earlier->items[actors + extra] : NULL;
    for (size_t i = 0; i < actors; i++)
        if (earlier->items[i].id == id)
            return &earlier->items[i];
    return NULL;
}

static void draw_bar(DrawList *list, const Metrics *metrics, const Figure *figure, Vec2 head, Color color,
                     bool marked)
{
    Rect bar = metrics->bar;
    bar.x = (int)head.x - bar.width / 2;
    bar.y = (int)head.y - metrics->gap - bar.height;
    draw_rect(list, rect_grow(bar, metrics->edge), marked ? THEME_TEXT : 0xFF0A0C10U);
    if (marked)
        draw_rect(list, bar, THEME_WELL);
    bar.width = 1 + (int)((int64_t)(bar.width - 1) * figure->health / figure->max_health);
    draw_rect(list, bar, color);
}

/* Draws the bars on the way. */
static void gather_plates(Names *names, const InterfaceState *state, const Metrics *metrics)
{
    const GuestActor *self = guest_self(game_guest(state->game));
    size_t earlier_actors = 0, extras = 0;
    while (earlier_actors < names->earlier.count && names->earlier.items[earlier_actors].id)
        earlier_actors++;

    ARRAY_EACH (const Figure, figure, game_figures(state->game)) {
        const Nameplate *earlier = find_earlier(&names->earlier, earlier_actors, figure->id, extras);
        extras += !figure->id;
        Vec2 head = state_head_of(state, figure);
        bool is_self = self && figure->id == self->id;
        bool marked = figure->id && (figure->id == state->marks.target || figure->id == state->marks.hovered);
        bool dead = figure->max_health > 0 && figure->health <= 0;
        Nameplate plate = {figure->id, (int)head.x, (int)head.y - metrics->gap - metrics->line,
                           .opacity = earlier ? earlier->opacity : -1};
        if (figure->max_health > 0 && !dead) {
            draw_bar(state->ui->painter.list, metrics, figure, head,
                     is_self ? THEME_GOOD : state_actor_color(figure->kind), marked);
            plate.y -= metrics->bar.height + metrics->edge;
        }
        if (dead || !*figure->name)
            plate.rank = RANK_NAMELESS;
        else if (!is_self && !marked)
            plate.rank =
                (figure->kind == ACTOR_PLAYER ? RANK_PLAYER : RANK_OTHER) - (earlier && earlier->placed);
        array_push(&names->plates, plate);
    }
}

/* Measuring costs more than drawing. A byte is about two thirds of an em, or a third of a Chinese one. */
static int guess_width(const char *name, int em)
{
    int thirds = 0;
    for (; *name; name++)
        thirds += (unsigned char)*name < 0x80 ? 2 : 1;
    return thirds * em / 3;
}

static Rect within_grid(const Metrics *metrics, Rect cells)
{
    return rect_intersect(cells, (Rect){0, 0, metrics->columns, metrics->rows});
}

static bool is_free(const Names *names, const Metrics *metrics, Rect cells)
{
    for (int row = cells.y; cells.width > 0 && row < cells.y + cells.height; row++)
        if (memchr(names->taken.items + row * metrics->columns + cells.x, true, (size_t)cells.width))
            return false;
    return true;
}

/* A newcomer needs more room than it takes, so that it is not put out again by the next step. */
static bool place(Names *names, const Metrics *metrics, const Nameplate *plate, const char *name)
{
    int width = guess_width(name, style_for(metrics, name).size);
    Rect cells = {(plate->x - width / 2) / metrics->cell, plate->y / metrics->cell, width / metrics->cell + 1,
                  CELLS_TO_A_LINE};
    bool newcomer = plate->rank == RANK_PLAYER || plate->rank == RANK_OTHER;
    if (plate->rank != RANK_MARKED &&
        !is_free(names, metrics, within_grid(metrics, rect_grow(cells, newcomer))))
        return false;
    cells = within_grid(metrics, cells);
    for (int row = cells.y; cells.width > 0 && row < cells.y + cells.height; row++)
        memset(names->taken.items + row * metrics->columns + cells.x, true, (size_t)cells.width);
    return true;
}

void names_draw(Names *names, const InterfaceState *state)
{
    static const Color colors[ACTOR_KIND_COUNT] = {
        [ACTOR_PLAYER] = 0xFFB5DCFFU, [ACTOR_NPC] = 0xFFFFE2A6U, [ACTOR_MONSTER] = 0xFFFFB9B0U};
    const Painter *painter = &state->ui->painter;
    const Figure *figures = game_figures(state->game)->items;
    Metrics metrics = metrics_of(painter);
    Nameplates spare = names->earlier;
    names->earlier = names->plates;
    names->plates = (Nameplates){spare.items, 0, spare.capacity};
    gather_plates(names, state, &metrics);

    size_t cells = (size_t)metrics.columns * (size_t)metrics.rows;
    array_reserve(&names->taken, cells);
    memset(names->taken.items, false, cells);
    for (int rank = 0; rank < RANK_NAMELESS; rank++)
        for (size_t i = 0; i < names->plates.count; i++)
            if (names->plates.items[i].rank == rank)
                names->plates.items[i].placed =
                    place(names, &metrics, &names->plates.items[i], figures[i].name);

    float step = (float)(state->ui->now_ms - names->drawn_ms) / FADE_MS;
    names->drawn_ms = state->ui->now_ms;
    /* Backward, so that the player's name lies on top. */
    for (size_t i = names->plates.count; i-- > 0;) {
        Nameplate *plate = &names->plates.items[i];
        float faded = plate->opacity + (plate->placed ? step : -step);
        plate->opacity = plate->opacity < 0 ? (float)plate->placed : CLAMP(faded, 0.0F, 1.0F);
        Color color = plate->rank == RANK_MARKED ? DRAW_PLAIN : colors[figures[i].kind];
        if (plate->opacity <= 0)
            continue;
        FontStyle style = style_for(&metrics, figures[i].name);
        font_draw(painter->font, painter->list, span_of_text(figures[i].name), style, plate->x,
                  plate->y + metrics.line - font_line_height(style), color_fade(color, plate->opacity));
    }
}
