#include "ui/paint.h"

#include "base/text.h"

Color color_fade(Color color, float opacity)
{
    return (color & 0xFFFFFFU) | (Color)((float)(color >> 24) * CLAMP(opacity, 0.0F, 1.0F) + 0.5F) << 24;
}

Color color_mix(Color from, Color to, float t)
{
    Color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float a = (float)(from >> shift & 0xFFU);
        float b = (float)(to >> shift & 0xFFU);
        mixed |= (Color)(a + (b - a) * CLAMP(t, 0.0F, 1.0F) + 0.5F) << shift;
    }
    return mixed;
}

Painter paint_faded(const Painter *painter, float opacity)
{
    Painter faded = *painter;
    faded.opacity *= CLAMP(opacity, 0.0F, 1.0F);
    return faded;
}

int paint_pixels(const Painter *painter, float units)
{
    return (int)floorf(units * painter->scale + 0.5F);
}

Rect paint_rect_of(const Painter *painter, Box box)
{
    int x = paint_pixels(painter, box.x);
    int y = paint_pixels(painter, box.y);
    return (Rect){x, y, paint_pixels(painter, box.x + box.width) - x,
                  paint_pixels(painter, box.y + box.height) - y};
}

static void fill(const Painter *painter, Rect rect, Color color)
{
    if (!rect_is_empty(rect))
        draw_rect(painter->list, rect, color_fade(color, painter->opacity));
}

void paint_fill(const Painter *painter, Box box, Color color)
{
    fill(painter, paint_rect_of(painter, box), color);
}

void paint_gradient(const Painter *painter, Box box, Color top, Color bottom)
{
    Rect rect = paint_rect_of(painter, box);
    int bands = MIN_OF(rect.height, 128);
    for (int band = 0; band < bands; band++) {
        int from = rect.height * band / bands;
        int to = rect.height * (band + 1) / bands;
        fill(painter, (Rect){rect.x, rect.y + from, rect.width, to - from},
             color_mix(top, bottom, ((float)band + 0.5F) / (float)bands));
    }
}

void paint_mask(const Painter *painter, const Mask *mask, int x, int y, Color color)
{
    if (mask->width <= 0 || mask->height <= 0)
        return;
    struct {
        char name[16];
        int numbers[6];
    } key = {{0}, {mask->width, mask->height, mask->key[0], mask->key[1], mask->key[2], mask->key[3]}};
    text_set(key.name, sizeof key.name, mask->name);
    Span bytes = {(const uint8_t *)&key, sizeof key};

    const Picture *picture = textures_find(painter->textures, bytes);
    size_t cost = (size_t)mask->width * (size_t)mask->height * sizeof(Color);
    if (!picture && textures_have_room(painter->textures, cost, TEXTURE_ESSENTIAL)) {
        Image image = image_create(mask->width, mask->height);
        Color *pixel = image.pixels;
        for (int row = 0; row < image.height; row++)
            for (int column = 0; column < image.width; column++)
                *pixel++ = color_fade(DRAW_PLAIN,
                                      mask->coverage(mask, (Vec2){(float)column + 0.5F, (float)row + 0.5F}));
        picture = textures_keep(painter->textures, bytes, (PictureSource){.image = &image});
        image_free(&image);
    }
    draw_picture(painter->list, picture, x, y, color_fade(color, painter->opacity));
}

/* A rounded shape is four cached corners and plain rectangles, so its size costs no memory. */
enum { CORNER_INDEX, CORNER_INNER_RADIUS };

static float corner_distance(const Mask *mask, Vec2 pixel)
{
    float side = (float)mask->width;
    int corner = mask->key[CORNER_INDEX];
    return vec2_distance(pixel, (Vec2){corner & 1 ? 0 : side, corner & 2 ? 0 : side});
}

static float ring_coverage(const Mask *mask, Vec2 pixel)
{
    float distance = corner_distance(mask, pixel);
    float inner = (float)mask->key[CORNER_INNER_RADIUS];
    return fminf((float)mask->width - distance + 0.5F, inner > 0 ? distance - inner + 0.5F : 1);
}

static float glow_falloff(float t)
{
    return t < 1 ? (1 - t) * (1 - t) * (1 - t) : 0;
}

static float glow_coverage(const Mask *mask, Vec2 pixel)
{
    float inner = (float)mask->key[CORNER_INNER_RADIUS];
    float beyond = corner_distance(mask, pixel) - inner;
    return CLAMP(beyond + 0.5F, 0.0F, 1.0F) * glow_falloff(fmaxf(beyond, 0) / ((float)mask->width - inner));
}

static void paint_corners(const Painter *painter, Rect rect, Mask mask, Color color)
{
    mask.height = mask.width;
    for (int corner = 0; corner < 4; corner++) {
        mask.key[CORNER_INDEX] = corner;
        paint_mask(painter, &mask, corner & 1 ? rect.x + rect.width - mask.width : rect.x,
                   corner & 2 ? rect.y + rect.height - mask.width : rect.y, color);
    }
}

/* The four straight edges between corners of that size. */
static void paint_edges(const Painter *painter, Rect rect, int corner, int thickness, Color color)
{
    int across = rect.width - 2 * corner;
    int down = rect.height - 2 * corner;
    fill(painter, (Rect){rect.x + corner, rect.y, across, thickness}, color);
    fill(painter, (Rect){rect.x + corner, rect.y + rect.height - thickness, across, thickness}, color);
    fill(painter, (Rect){rect.x, rect.y + corner, thickness, down}, color);
    fill(painter, (Rect){rect.x + rect.width - thickness, rect.y + corner, thickness, down}, color);
}

static int corner_size(const Painter *painter, Rect rect, float radius)
{
    int most = MIN_OF(rect.width, rect.height) / 2;
    int wanted = paint_pixels(painter, radius);
    return MIN_OF(wanted, most);
}

void paint_round(const Painter *painter, Box box, float radius, Color color)
{
    Rect rect = paint_rect_of(painter, box);
    if (rect_is_empty(rect))
        return;
    int corner = corner_size(painter, rect, radius);
    int across = rect.width - 2 * corner;
    paint_corners(painter, rect, (Mask){"corner", .width = corner, .coverage = ring_coverage}, color);
    fill(painter, (Rect){rect.x + corner, rect.y, across, corner}, color);
    fill(painter, (Rect){rect.x, rect.y + corner, rect.width, rect.height - 2 * corner}, color);
    fill(painter, (Rect){rect.x + corner, rect.y + rect.height - corner, across, corner}, color);
}

void paint_outline(const Painter *painter, Box box, float radius, float thickness, Color color)
{
    Rect rect = paint_rect_of(painter, box);
    if (rect_is_empty(rect))
        return;
    int line = (int)fmaxf(1, thickness * painter->scale);
    int corner = corner_size(painter, rect, fmaxf(radius, thickness));
    Mask mask = {"corner", {0, MAX_OF(corner - line, 0)}, .width = corner, .coverage = ring_coverage};
    paint_corners(painter, rect, mask, color);
    paint_edges(painter, rect, corner, line, color);
}

void paint_glow(const Painter *painter, Box box, float radius, float spread, Color color)
{
    Rect rect = paint_rect_of(painter, box);
    int reach = paint_pixels(painter, spread);
    if (rect_is_empty(rect) || reach <= 0)
        return;
    int corner = corner_size(painter, rect, radius);
    Mask mask = {"glow", {0, corner}, .width = corner + reach, .coverage = glow_coverage};
    paint_corners(painter, rect_grow(rect, reach), mask, color);
    for (int step = 1; step <= reach; step++)
        paint_edges(painter, rect_grow(rect, step), corner + step, 1,
                    color_fade(color, glow_falloff(((float)step - 0.5F) / (float)reach)));
}

/* Where a clock's hand meets the edge of the rectangle. */
static Vec2 hand_at(Rect rect, float turns)
{
    Vec2 hand = {sinf(turns * TAU), -cosf(turns * TAU)};
    hand = vec2_scale(hand, 0.5F / fmaxf(fabsf(hand.x), fabsf(hand.y)));
    return (Vec2){(float)rect.x + (0.5F + hand.x) * (float)rect.width,
                  (float)rect.y + (0.5F + hand.y) * (float)rect.height};
}

void paint_sweep(const Painter *painter, Box box, float fraction, Color color)
{
    Rect rect = paint_rect_of(painter, box);
    Vec2 middle = vec2_lerp(hand_at(rect, 0), hand_at(rect, 0.5F), 0.5F);
    for (int eighth = 0; eighth < 8; eighth++) {
        float from = fmaxf((float)eighth / 8, 1 - fraction);
        float to = (float)(eighth + 1) / 8;
        if (from < to)
            draw_triangle(painter->list, middle, hand_at(rect, from), hand_at(rect, to),
                          color_fade(color, painter->opacity));
    }
}

FontStyle paint_style(const Painter *painter, Type type)
{
    return (FontStyle){
        .size = paint_pixels(painter, type.size > 0 ? type.size : THEME_TEXT_BODY),
        .outline = type.outlined ? (int)fmaxf(1, painter->scale * fmaxf(1, type.size / 14)) : 0,
        .bold = type.bold,
        .align = type.align,
    };
}

float paint_text_width(const Painter *painter, const char *text, Type type)
{
    return (float)font_width(painter->font, span_of_text(text), paint_style(painter, type)) / painter->scale;
}

Type paint_shrunk_to_fit(const Painter *painter, float width, const char *text, Type type)
{
    /* Few sizes, since each has its own glyphs. */
    while (type.size > THEME_TEXT_HEADING && paint_text_width(painter, text, type) > width)
        type.size = floorf(type.size * 0.88F);
    return type;
}

float paint_line_height(const Painter *painter, Type type)
{
    return (float)font_line_height(paint_style(painter, type)) / painter->scale;
}

static void paint_line(const Painter *painter, Rect rect, Span line, Type type)
{
    int x = rect.x + (type.align == FONT_CENTER ? rect.width / 2 : type.align == FONT_RIGHT ? rect.width : 0);
    font_draw(painter->font, painter->list, line, paint_style(painter, type), x, rect.y,
              color_fade(type.color ? type.color : THEME_TEXT, painter->opacity));
}

/* Rounding may take a pixel off a box that was made to fit its text. */
enum { SLACK = 1 };

void paint_text(const Painter *painter, Box box, const char *text, Type type)
{
    Rect rect = paint_rect_of(painter, box);
    FontStyle style = paint_style(painter, type);
    Span line = span_of_text(text);
    rect.y += (rect.height - font_line_height(style)) / 2;
    if (font_width(painter->font, line, style) <= rect.width + SLACK) {
        paint_line(painter, rect, line, type);
        return;
    }
    int room = rect.width - font_width(painter->font, span_of_text("…"), style);
    char *shortened = text_format("%.*s…", (int)font_fit(painter->font, line, style, MAX_OF(room, 0)), text);
    paint_line(painter, rect, span_of_text(shortened), type);
    free(shortened);
}

Vec2 paint_paragraph_size(const Painter *painter, float width, const char *text, Type type)
{
    FontStyle style = paint_style(painter, type);
    Vec2 size = {0};
    for (Span rest = span_of_text(text); rest.size;) {
        Span line = font_wrap(painter->font, &rest, style, paint_pixels(painter, width) + SLACK);
        size.x = fmaxf(size.x, (float)font_width(painter->font, line, style));
        size.y += (float)font_line_height(style);
    }
    return vec2_scale(size, 1 / painter->scale);
}

void paint_paragraph(const Painter *painter, Box box, const char *text, Type type)
{
    Rect rect = paint_rect_of(painter, box);
    FontStyle style = paint_style(painter, type);
    int step = font_line_height(style);
    int bottom = rect.y + rect.height + SLACK;
    for (Span rest = span_of_text(text); rest.size && rect.y + step <= bottom; rect.y += step) {
        Span line = font_wrap(painter->font, &rest, style, paint_pixels(painter, box.width) + SLACK);
        paint_line(painter, rect, line, type);
    }
}
