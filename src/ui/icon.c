#include "ui/icon.h"

/* Icons are designed on a square of this side, with round-ended strokes. */
#define GRID 24.0F
#define STROKE 2.0F

typedef enum PartKind { PART_END, PART_PATH, PART_ARC, PART_TRIANGLE } PartKind;

typedef struct Part {
    PartKind kind;
    /* A path or a triangle: x, y pairs, up to the first that is 0, 0. An arc: its centre, its radius, and the
     * hours on a clock's face that it runs between. */
    float at[24];
} Part;

// clang-format off
#define PATH(...) {PART_PATH, {__VA_ARGS__}}
#define ARC(...) {PART_ARC, {__VA_ARGS__}}
#define RING(x, y, radius) ARC(x, y, radius, 0, 12)
#define DOT(x, y) RING(x, y, 0.3F)
#define TRIANGLE(...) {PART_TRIANGLE, {__VA_ARGS__}}

static const Part icons[ICON_COUNT][11] = {
    [ICON_CLOSE] = {PATH(6, 6, 18, 18), PATH(18, 6, 6, 18)},
    [ICON_CHECK] = {PATH(5, 13, 10, 18, 19, 7)},
    [ICON_LEFT] = {PATH(15, 5, 8, 12, 15, 19)},
    [ICON_RIGHT] = {PATH(9, 5, 16, 12, 9, 19)},
    [ICON_PLAY] = {TRIANGLE(7, 4, 21, 12, 7, 20)},
    [ICON_PAUSE] = {PATH(7.5F, 5, 7.5F, 19, 9, 19, 9, 5, 7.5F, 5), PATH(15, 5, 15, 19, 16.5F, 19, 16.5F, 5, 15, 5)},
    [ICON_POINTER] = {TRIANGLE(0.01F, 12, 24, 12, 12, 24)},
    [ICON_GEAR] = {RING(12, 12, 6.6F), RING(12, 12, 2.2F), PATH(11.4F, 5, 11.4F, 2.6F, 12.6F, 2.6F, 12.6F, 5),
                   PATH(11.4F, 19, 11.4F, 21.4F, 12.6F, 21.4F, 12.6F, 19),
                   PATH(17.8F, 8, 19.8F, 6.8F, 20.4F, 7.8F, 18.4F, 9), PATH(6.2F, 8, 4.2F, 6.8F, 3.6F, 7.8F, 5.6F, 9),
                   PATH(17.8F, 16, 19.8F, 17.2F, 20.4F, 16.2F, 18.4F, 15),
                   PATH(6.2F, 16, 4.2F, 17.2F, 3.6F, 16.2F, 5.6F, 15)},
    [ICON_HELP] = {RING(12, 12, 9.5F), ARC(12, 9.6F, 2.8F, 9, 17), PATH(13.4F, 12, 12, 13, 12, 13.6F), DOT(12, 17)},
    [ICON_SHIRT] = {PATH(8.5F, 4, 2.5F, 7, 4.5F, 11.5F, 7, 10.5F, 7, 20, 17, 20, 17, 10.5F, 19.5F, 11.5F, 21.5F, 7,
                         15.5F, 4), ARC(12, 3.5F, 3.5F, 3.3F, 8.7F)},
    [ICON_CHAT] = {PATH(4, 5, 20, 5, 20, 16, 12, 16, 7, 20, 7, 16, 4, 16, 4, 5)},
    [ICON_SWORD] = {PATH(8, 13, 17.5F, 3.5F, 20.5F, 3.5F, 20.5F, 6.5F, 11, 16), PATH(5.5F, 11.5F, 12.5F, 18.5F),
                    PATH(8.5F, 15.5F, 4, 20), DOT(3.8F, 20.2F)},
    [ICON_SPARK] = {PATH(12, 3, 14.3F, 9.7F, 21, 12, 14.3F, 14.3F, 12, 21, 9.7F, 14.3F, 3, 12, 9.7F, 9.7F, 12, 3)},
    [ICON_DOWNLOAD] = {PATH(12, 4, 12, 15), PATH(7, 10.5F, 12, 15.5F, 17, 10.5F), PATH(5, 20, 19, 20)},
    [ICON_WARNING] = {PATH(12, 3.5F, 22, 20.5F, 2, 20.5F, 12, 3.5F), PATH(12, 10, 12, 13.8F), DOT(12, 17.2F)},
    [ICON_GLOBE] = {RING(12, 12, 9), PATH(3, 12, 21, 12), ARC(3.9F, 12, 12.1F, 1.4F, 4.6F),
                    ARC(20.1F, 12, 12.1F, 7.4F, 10.6F)},
    [ICON_SERVER] = {PATH(3.5F, 4.5F, 20.5F, 4.5F, 20.5F, 19.5F, 3.5F, 19.5F, 3.5F, 4.5F), PATH(3.5F, 12, 20.5F, 12),
                     DOT(7.5F, 8.2F), DOT(7.5F, 15.8F)},
    [ICON_PERSON] = {RING(12, 7.5F, 4), ARC(12, 22.5F, 7.8F, 9.4F, 14.6F)},
    [ICON_SEARCH] = {RING(10.5F, 10.5F, 6.5F), PATH(15.5F, 15.5F, 20.5F, 20.5F)},
    [ICON_EXIT] = {PATH(10, 4, 4, 4, 4, 20, 10, 20), PATH(10, 12, 20, 12), PATH(16, 7.5F, 20.5F, 12, 16, 16.5F)},
    [ICON_MAP] = {PATH(3, 6.5F, 9, 4, 15, 6.5F, 21, 4, 21, 17.5F, 15, 20, 9, 17.5F, 3, 20, 3, 6.5F), PATH(9, 4, 9, 17.5F),
                  PATH(15, 6.5F, 15, 20)},
    [ICON_SUN] = {RING(12, 12, 4), PATH(12, 2.5F, 12, 4), PATH(12, 20, 12, 21.5F), PATH(2.5F, 12, 4, 12),
                  PATH(20, 12, 21.5F, 12), PATH(5.2F, 5.2F, 6.3F, 6.3F), PATH(17.7F, 17.7F, 18.8F, 18.8F),
                  PATH(5.2F, 18.8F, 6.3F, 17.7F), PATH(17.7F, 6.3F, 18.8F, 5.2F)},
};
// clang-format on

static Vec2 point_of(const Part *part, int index)
{
    return (Vec2){part->at[2 * index], part->at[2 * index + 1]};
}

static float segment_distance(Vec2 point, Vec2 from, Vec2 to)
{
    Vec2 along = vec2_sub(to, from);
    Vec2 offset = vec2_sub(point, from);
    float t = (offset.x * along.x + offset.y * along.y) / (along.x * along.x + along.y * along.y);
    return vec2_distance(point, vec2_lerp(from, to, CLAMP(t, 0.0F, 1.0F)));
}

static float path_distance(const Part *part, Vec2 point)
{
    float nearest = GRID;
    for (int i = 1; i < (int)COUNT_OF(part->at) / 2 && vec2_length(point_of(part, i)) > 0; i++)
        nearest = fminf(nearest, segment_distance(point, point_of(part, i - 1), point_of(part, i)));
    return nearest;
}

static float arc_distance(const Part *part, Vec2 point)
{
    Vec2 offset = vec2_sub(point, point_of(part, 0));
    float radius = part->at[2];
    float middle = (part->at[3] + part->at[4]) / 24 * TAU;
    float half = (part->at[4] - part->at[3]) / 24 * TAU;
    float away = remainderf(atan2f(offset.x, -offset.y) - middle, TAU);
    float angle = middle + CLAMP(away, -half, half);
    return vec2_distance(offset, (Vec2){sinf(angle) * radius, -cosf(angle) * radius});
}

/* Negative inside. The corners run clockwise. */
static float triangle_distance(const Part *part, Vec2 point)
{
    float distance = -GRID;
    for (int i = 0; i < 3; i++) {
        Vec2 edge = vec2_sub(point_of(part, (i + 1) % 3), point_of(part, i));
        Vec2 offset = vec2_sub(point, point_of(part, i));
        distance = fmaxf(distance, (offset.x * edge.y - offset.y * edge.x) / vec2_length(edge));
    }
    return distance;
}

static float icon_coverage(const Mask *mask, Vec2 pixel)
{
    float pixels_per_step = (float)mask->width / GRID;
    Vec2 point = vec2_scale(pixel, 1 / pixels_per_step);
    float distance = GRID;
    for (const Part *part = icons[mask->key[0]]; part->kind != PART_END; part++) {
        if (part->kind == PART_TRIANGLE)
            distance = fminf(distance, triangle_distance(part, point));
        else if (part->kind == PART_PATH)
            distance = fminf(distance, path_distance(part, point) - STROKE / 2);
        else
            distance = fminf(distance, arc_distance(part, point) - STROKE / 2);
    }
    return 0.5F - distance * pixels_per_step;
}

void icon_paint(const Painter *painter, Icon icon, Vec2 middle, float size, Color color)
{
    int side = paint_pixels(painter, size);
    Mask mask = {"icon", {(int)icon}, side, side, icon_coverage};
    paint_mask(painter, &mask, paint_pixels(painter, middle.x) - side / 2,
               paint_pixels(painter, middle.y) - side / 2, color);
}
