/* What each part of the world's picture is given for one frame. */
#pragma once

#include "gfx/draw.h"
#include "resource/resources.h"

typedef struct Canvas {
    DrawList *list;
    Rect view; /* the part of the world that the list shows */
    double now_ms;
    Resources *resources;
    const Stage *stage;      /* NULL while it is on its way */
    const char *waiting_for; /* something in view that has not arrived; NULL if all has */
} Canvas;

typedef struct Pixel {
    int x, y;
} Pixel;

/* Where a point of the world is in the draw list. */
static inline Pixel canvas_place(const Canvas *canvas, Vec2 point)
{
    return (Pixel){(int)lrintf(point.x) - canvas->view.x, (int)lrintf(point.y) - canvas->view.y};
}

static inline Vec2 canvas_center(const Canvas *canvas)
{
    int x = canvas->view.x + canvas->view.width / 2, y = canvas->view.y + canvas->view.height / 2;
    return (Vec2){(float)x, (float)y};
}

/* A tint that only fades. `opacity` is from 0 to 1. */
static inline Color tint_faded(Color color, float opacity)
{
    return (Color)lrintf(CLAMP(opacity, 0, 1) * 255) << 24 | (color & 0xFFFFFF);
}
