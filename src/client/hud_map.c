#include "client/hud_map.h"

#include "client/controls.h"

#define MINIMAP_UNITS_PER_PIXEL (1.0F / 12)

/* How the world lies in a box. */
typedef struct Chart {
    Box box;
    Vec2 middle; /* of the box, in the world */
    float scale; /* units to one of the world's pixels */
    bool named;  /* portals have their names beside them */
} Chart;

static Vec2 chart_point(const Chart *chart, Vec2 world)
{
    return vec2_add(box_middle(chart->box), vec2_scale(vec2_sub(world, chart->middle), chart->scale));
}

static void draw_ground(const InterfaceState *state, const Chart *chart, const Map *map)
{
    const Painter *painter = &state->ui->painter;
    Stills *stills = game_resources(state->game)->stills;
    MapPath path = map_preview_path(map);
    StillRequest request = {.path = path.text, .priority = PRIORITY_VIEW};
    const Picture *preview = stills_show(stills, &request).picture;
    paint_fill(painter, chart->box, map->background);
    if (!preview || rect_is_empty(picture_bounds(preview)))
        return;

    Vec2 corner = chart_point(chart, (Vec2){(float)map->area.x, (float)map->area.y});
    int x = paint_pixels(painter, corner.x);
    int y = paint_pixels(painter, corner.y);
    float zoom =
        (float)map->area.width * chart->scale * painter->scale / (float)picture_bounds(preview).width;
    /* Shrinking needs a better filter than drawing has, so a worker does it once. */
    request.scale = (Vec2){zoom, zoom};
    const Picture *shrunk = zoom < 1 ? stills_show(stills, &request).picture : NULL;
    if (shrunk)
        draw_picture(painter->list, shrunk, x, y, DRAW_PLAIN);
    else
        draw_scaled(painter->list, preview, x, y, request.scale, DRAW_PLAIN);
}

/* A disc inside a dark rim, in one cached piece each, since there may be hundreds. */
static float dot_coverage(const Mask *mask, Vec2 pixel)
{
    float middle = (float)mask->width / 2;
    return middle - (float)mask->key[0] - vec2_distance(pixel, (Vec2){middle, middle}) + 0.5F;
}

static void draw_dot(const Painter *painter, const Chart *chart, Vec2 world, float size, Color color)
{
    Vec2 point = chart_point(chart, world);
    if (!box_contains(chart->box, point))
        return;
    int side = paint_pixels(painter, size);
    int x = paint_pixels(painter, point.x) - side / 2;
    int y = paint_pixels(painter, point.y) - side / 2;
    Mask mask = {"dot", {0}, side, side, dot_coverage};
    paint_mask(painter, &mask, x, y, 0xE0000000U);
    mask.key[0] = paint_pixels(painter, 1);
    paint_mask(painter, &mask, x, y, color);
}

static void draw_portal(const Painter *painter, const Chart *chart, const StageObject *portal)
{
    draw_dot(painter, chart, portal->position, 10, THEME_WHISPER);
    if (!chart->named)
        return;
    Type type = {THEME_TEXT_SMALL, THEME_WHISPER, .bold = true, .outlined = true, .align = FONT_CENTER};
    const char *name = state_portal_name(portal);
    Box box = box_around(chart_point(chart, portal->position), paint_text_width(painter, name, type) + 8, 16);
    box.y -= 15;
    paint_text(painter, box_keep_inside(box, chart->box), name, type);
}

static void draw_chart(InterfaceState *state, const Chart *chart, const char *name)
{
    Ui *ui = state->ui;
    const Painter *painter = &ui->painter;
    const Stage *stage = game_stage(state->game);
    size_t count = 0;
    const GuestActor *actors = guest_actors(game_guest(state->game), &count);

    paint_fill(painter, chart->box, THEME_WELL);
    draw_push_clip(painter->list, paint_rect_of(painter, chart->box));
    if (stage && stage->map)
        draw_ground(state, chart, stage->map);
    for (size_t i = 0; stage && i < stage->portals.count; i++)
        draw_portal(painter, chart, stage->portals.items[i]);
    for (size_t i = 1; i < count; i++)
        if (actors[i].state != STATE_DEATH)
            draw_dot(painter, chart, actors[i].position, actors[i].id == state->marks.target ? 9 : 6,
                     state_actor_color(actors[i].kind));
    if (count) {
        Vec2 ahead = vec2_scale(compass_vector(actors[0].direction), 5 / chart->scale);
        draw_dot(painter, chart, vec2_add(actors[0].position, ahead), 5, DRAW_PLAIN);
        draw_dot(painter, chart, actors[0].position, 9, DRAW_PLAIN);
    }
    draw_pop_clip(painter->list);
    paint_outline(painter, box_inset(chart->box, -1, -1), 3, 1, THEME_BORDER);

    if (ui_item(ui, (UiId){.name = name}, chart->box).pressed) {
        Vec2 offset = vec2_scale(vec2_sub(ui->pointer, box_middle(chart->box)), 1 / chart->scale);
        controls_walk_to(state, vec2_add(chart->middle, offset));
    }
}

void minimap_draw(InterfaceState *state, Box box)
{
    const GuestActor *self = guest_self(game_guest(state->game));
    Chart chart = {box, self ? self->position : (Vec2){0}, MINIMAP_UNITS_PER_PIXEL, false};
    draw_chart(state, &chart, "minimap");
}

void minimap_draw_large(InterfaceState *state, Box room)
{
    enum { RIM = 8, TITLE_HEIGHT = 30 };
    const Stage *stage = game_stage(state->game);
    /* While a scene loads, the map stays open for it. */
    if (stage && !stage->map)
        state->shows_large_map = false;
    if (!stage || !stage->map)
        return;
    Rect whole = stage->map->area;
    Box area = {(float)whole.x, (float)whole.y, (float)whole.width, (float)whole.height};
    float scale =
        fminf((room.width - 2 * RIM) / area.width, (room.height - 2 * RIM - TITLE_HEIGHT) / area.height);
    Box box = box_centered(room, area.width * scale + 2 * RIM, area.height * scale + 2 * RIM + TITLE_HEIGHT);
    box.x = (state->ui->screen.width - box.width) / 2;
    box = box_keep_inside(box, room);
    widget_panel(state->ui, box);
    box = box_inset(box, RIM, RIM);
    Box title = box_cut_top(&box, TITLE_HEIGHT);
    title.y -= RIM / 2.0F;
    Button close = {.id = {"close"}, "", ICON_CLOSE, BUTTON_QUIET};
    if (widget_button(state->ui, box_cut_right(&title, TITLE_HEIGHT), close))
        state->shows_large_map = false;
    box_cut_left(&title, TITLE_HEIGHT);
    paint_text(&state->ui->painter, title, stage->title,
               (Type){.size = 15, .bold = true, .align = FONT_CENTER});
    draw_chart(state, &(Chart){box, box_middle(area), scale, true}, "map");
}
