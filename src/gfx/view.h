/* How the world, which is drawn 1:1 and then scaled as a whole, lies on the screen. */
#pragma once

#include "base/geometry.h"

#define VIEW_ZOOM_LEAST 0.5F
#define VIEW_ZOOM_MOST 4.0F

typedef struct View {
    int width, height; /* of the world's draw list; width / 2, height / 2 lands on the screen's centre */
    float zoom;        /* screen pixels to one of the world's */
    Vec2 origin;       /* where the world's top left lies on the screen: at its corner or just outside */
} View;

/* `zoom` is brought within the limits. At 1 the view is the screen. */
View view_of(int screen_width, int screen_height, float zoom);

/* Whole zooms repeat pixels, and the others mix them. */
static inline bool view_is_sharp(const View *view)
{
    return view->zoom == floorf(view->zoom);
}

static inline Vec2 view_to_screen(const View *view, Vec2 point)
{
    return vec2_add(view->origin, vec2_scale(point, view->zoom));
}

static inline Vec2 view_from_screen(const View *view, Vec2 point)
{
    return vec2_scale(vec2_sub(point, view->origin), 1 / view->zoom);
}
