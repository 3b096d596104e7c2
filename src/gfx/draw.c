#include "gfx/chunks.h"
#include "gfx/items.h"

#include <assert.h>

/* Far beyond any screen, and small enough that sums fit 32 bits and products 64. */
#define COORDINATE_LIMIT 0x1p24F

enum { RADIX_BITS = 11, RADIX = 1 << RADIX_BITS };

static void start_run(DrawList *list, int depth)
{
    if (list->runs.count > 0 && array_last(&list->runs)->count == 0)
        list->runs.count--;
    array_push(&list->runs, (Run){(uint32_t)list->items.count, 0, depth});
}

void draw_list_reset(DrawList *list, int width, int height)
{
    assert(width <= UINT16_MAX && height <= UINT16_MAX);
    list->items.count = list->rows.count = list->runs.count = list->clips.count = 0;
    list->clip = (Rect){0, 0, width, height};
    array_push(&list->clips, list->clip);
    list->clip_depth = 0;
    list->sorting = false;
    start_run(list, 0);
}

void draw_list_free(DrawList *list)
{
    array_free(&list->items);
    array_free(&list->rows);
    array_free(&list->runs);
    array_free(&list->clips);
    array_free(&list->spare_runs);
}

Rect draw_area(const DrawList *list)
{
    return list->clips.items[0];
}

/* A new item for the caller to finish, or NULL where nothing of it would show. */
static inline Item *add_item(DrawList *list, ItemKind kind, Rect box, Color color)
{
    Rect shown = rect_intersect(box, list->clip);
    if (rect_is_empty(shown) || color_alpha(color) == 0)
        return NULL;
    array_push(&list->rows, (ItemRows){(uint16_t)shown.y, (uint16_t)(shown.y + shown.height)});
    array_last(&list->runs)->count++;
    array_reserve(&list->items, list->items.count + 1);
    Item *item = &list->items.items[list->items.count++];
    item->kind = kind & 3U;
    item->clip = list->clip_stack[list->clip_depth] & 0x3FFFFFFFU;
    item->color = color;
    return item;
}

static inline void add_box(DrawList *list, ItemKind kind, const Picture *picture, Rect box, Color color)
{
    Item *item = add_item(list, kind, box, color);
    if (item) {
        item->picture = picture;
        item->box = box;
    }
}

void draw_picture(DrawList *list, const Picture *picture, int x, int y, Color tint)
{
    if (!picture)
        return;
    Rect bounds = picture->bounds;
    add_box(list, ITEM_PICTURE, picture, (Rect){x + bounds.x, y + bounds.y, bounds.width, bounds.height},
            tint);
}

/* Rounds to the nearest. What is not a number comes out at the limit. */
static inline int32_t whole(float value)
{
    value = value > -COORDINATE_LIMIT ? value : -COORDINATE_LIMIT;
    value = value < COORDINATE_LIMIT ? value : COORDINATE_LIMIT;
    return (int32_t)lrintf(value);
}

void draw_scaled(DrawList *list, const Picture *picture, int x, int y, Vec2 scale, Color tint)
{
    if (!picture)
        return;
    Rect bounds = picture->bounds;
    int left = whole((float)bounds.x * scale.x);
    int top = whole((float)bounds.y * scale.y);
    Rect box = {x + left, y + top, whole((float)(bounds.x + bounds.width) * scale.x) - left,
                whole((float)(bounds.y + bounds.height) * scale.y) - top};
    bool same_size = box.width == bounds.width && box.height == bounds.height;
    add_box(list, same_size ? ITEM_PICTURE : ITEM_SCALED, picture, box, tint);
}

void draw_rect(DrawList *list, Rect rect, Color color)
{
    add_box(list, ITEM_RECT, NULL, rect, color);
}

static inline Corner corner_of(Vec2 point)
{
    return (Corner){whole(point.x * SUBPIXELS), whole(point.y * SUBPIXELS)};
}

void draw_triangle(DrawList *list, Vec2 a, Vec2 b, Vec2 c, Color color)
{
    Corner corners[3] = {corner_of(a), corner_of(b), corner_of(c)};
    int64_t turn = (int64_t)(corners[1].x - corners[0].x) * (corners[2].y - corners[0].y) -
                   (int64_t)(corners[1].y - corners[0].y) * (corners[2].x - corners[0].x);
    Item *item = turn != 0 ? add_item(list, ITEM_TRIANGLE, triangle_box(corners), color) : NULL;
    if (item) {
        item->corners[0] = corners[0];
        item->corners[1] = corners[1 + (turn < 0)];
        item->corners[2] = corners[2 - (turn < 0)];
    }
}

void draw_push_clip(DrawList *list, Rect rect)
{
    assert(list->clip_depth < DRAW_CLIP_DEPTH_LIMIT);
    list->clip = rect_intersect(list->clip, rect);
    list->clip_stack[++list->clip_depth] = (uint32_t)list->clips.count;
    array_push(&list->clips, list->clip);
}

void draw_pop_clip(DrawList *list)
{
    assert(list->clip_depth > 0);
    list->clip = list->clips.items[list->clip_stack[--list->clip_depth]];
}

void draw_begin_sorted(DrawList *list)
{
    assert(!list->sorting);
    start_run(list, 0);
    list->sorting = true;
    list->first_sorted_run = list->runs.count - 1;
}

void draw_at_depth(DrawList *list, int depth)
{
    assert(list->sorting);
    start_run(list, depth);
}

static size_t digit_of(const Run *run, int least, int shift)
{
    return ((uint32_t)run->depth - (uint32_t)least) >> shift & (RADIX - 1);
}

static void sort_by_digit(const Run *from, Run *to, size_t count, int least, int shift)
{
    uint32_t next[RADIX + 1] = {0};
    for (size_t i = 0; i < count; i++)
        next[digit_of(&from[i], least, shift) + 1]++;
    for (size_t digit = 1; digit < RADIX; digit++)
        next[digit] += next[digit - 1];
    for (size_t i = 0; i < count; i++)
        to[next[digit_of(&from[i], least, shift)]++] = from[i];
}

/* A radix sort over the range of depths that there is, which for one screen takes one pass. */
static void sort_runs(Run *runs, Run *spare, size_t count)
{
    int least = runs[0].depth;
    int most = least;
    for (size_t i = 1; i < count; i++) {
        least = MIN_OF(least, runs[i].depth);
        most = MAX_OF(most, runs[i].depth);
    }
    uint64_t range = (uint64_t)((int64_t)most - least);
    for (int shift = 0; range >> shift; shift += RADIX_BITS) {
        sort_by_digit(runs, spare, count, least, shift);
        memcpy(runs, spare, count * sizeof *runs);
    }
}

void draw_end_sorted(DrawList *list)
{
    assert(list->sorting);
    list->sorting = false;
    start_run(list, 0);
    size_t count = list->runs.count - 1 - list->first_sorted_run;
    if (count < 2)
        return;
    array_reserve(&list->spare_runs, count);
    sort_runs(list->runs.items + list->first_sorted_run, list->spare_runs.items, count);
}
