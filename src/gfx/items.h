/* What a DrawList is inside, as the back ends read it. Private to gfx. */
#pragma once

#include "base/array.h"
#include "gfx/draw.h"

typedef enum ItemKind { ITEM_PICTURE, ITEM_SCALED, ITEM_RECT, ITEM_TRIANGLE } ItemKind;

enum { SUBPIXEL_BITS = 4, SUBPIXELS = 1 << SUBPIXEL_BITS };

typedef struct Corner {
    int32_t x, y; /* in subpixels */
} Corner;

typedef struct Item {
    unsigned kind : 2;
    unsigned clip : 30; /* an index into the list's clips */
    Color color;        /* a picture's tint */
    union {
        struct {
            const Picture *picture;
            Rect box; /* what the picture's bounds or the rectangle fill */
        };
        Corner corners[3]; /* clockwise on the screen */
    };
} Item;

/* The rows that an item may touch, within its clip. */
typedef struct ItemRows {
    uint16_t top, bottom;
} ItemRows;

/* Items that are drawn one after another. Sorting moves runs, never items. */
typedef struct Run {
    uint32_t first, count;
    int depth;
} Run;

struct DrawList {
    ARRAY(Item) items;
    ARRAY(ItemRows) rows; /* one for each item */
    ARRAY(Run) runs;      /* in drawing order; the last one takes new items */
    ARRAY(Rect) clips;    /* the first is the whole area */

    uint32_t clip_stack[DRAW_CLIP_DEPTH_LIMIT + 1];
    int clip_depth;
    Rect clip; /* the one in force */

    bool sorting;
    size_t first_sorted_run;
    ARRAY(Run) spare_runs;
};

/* Empties the list, which may be all zeroes, and keeps its memory. */
void draw_list_reset(DrawList *list, int width, int height);
void draw_list_free(DrawList *list);

/* The pixels whose centres lie in the box around a triangle. */
static inline Rect triangle_box(const Corner corners[3])
{
    const int32_t to_center = SUBPIXELS / 2 - 1;
    int left = (MIN_OF(MIN_OF(corners[0].x, corners[1].x), corners[2].x) + to_center) >> SUBPIXEL_BITS;
    int top = (MIN_OF(MIN_OF(corners[0].y, corners[1].y), corners[2].y) + to_center) >> SUBPIXEL_BITS;
    int right = (MAX_OF(MAX_OF(corners[0].x, corners[1].x), corners[2].x) + to_center) >> SUBPIXEL_BITS;
    int bottom = (MAX_OF(MAX_OF(corners[0].y, corners[1].y), corners[2].y) + to_center) >> SUBPIXEL_BITS;
    return (Rect){left, top, right - left, bottom - top};
}
