/* Layout. A Box is in interface units, which are pixels at a scale of 1; screens cut their parts off one. */
#pragma once

#include "base/geometry.h"

typedef struct Box {
    float x, y, width, height;
} Box;

/* Each takes a strip off one side of `box`, and returns the strip. */
static inline Box box_cut_top(Box *box, float height)
{
    box->y += height;
    box->height -= height;
    return (Box){box->x, box->y - height, box->width, height};
}

static inline Box box_cut_bottom(Box *box, float height)
{
    box->height -= height;
    return (Box){box->x, box->y + box->height, box->width, height};
}

static inline Box box_cut_left(Box *box, float width)
{
    box->x += width;
    box->width -= width;
    return (Box){box->x - width, box->y, width, box->height};
}

static inline Box box_cut_right(Box *box, float width)
{
    box->width -= width;
    return (Box){box->x + box->width, box->y, width, box->height};
}

static inline Box box_inset(Box box, float across, float down)
{
    return (Box){box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down};
}

static inline Vec2 box_middle(Box box)
{
    return (Vec2){box.x + box.width / 2, box.y + box.height / 2};
}

static inline Box box_around(Vec2 middle, float width, float height)
{
    return (Box){middle.x - width / 2, middle.y - height / 2, width, height};
}

static inline Box box_centered(Box outer, float width, float height)
{
    return box_around(box_middle(outer), width, height);
}

/* One of `columns` by `rows` equal cells with gaps between them, counted along the rows. */
static inline Box box_cell(Box box, int columns, int rows, float gap, int index)
{
    float step_x = (box.width + gap) / (float)columns;
    float step_y = (box.height + gap) / (float)rows;
    int row = index / columns;
    return (Box){box.x + step_x * (float)(index % columns), box.y + step_y * (float)row, step_x - gap,
                 step_y - gap};
}

/* Moved as little as it takes to lie inside `outer`. */
static inline Box box_keep_inside(Box box, Box outer)
{
    box.x = fmaxf(outer.x, fminf(box.x, outer.x + outer.width - box.width));
    box.y = fmaxf(outer.y, fminf(box.y, outer.y + outer.height - box.height));
    return box;
}

static inline bool box_contains(Box box, Vec2 point)
{
    return point.x >= box.x && point.y >= box.y && point.x < box.x + box.width &&
           point.y < box.y + box.height;
}
