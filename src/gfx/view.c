#include "gfx/view.h"

#include "base/attributes.h"

/* Enough on both sides of the centre to cover the screen, and one more for the filter to read. */
static int half_side(int screen_side, float zoom)
{
    int longer_half = screen_side - screen_side / 2;
    return (int)ceilf((float)longer_half / zoom) + 1;
}

View view_of(int screen_width, int screen_height, float zoom)
{
    if (zoom == 1 || !(zoom > 0))
        return (View){screen_width, screen_height, 1, {0, 0}};
    zoom = CLAMP(zoom, VIEW_ZOOM_LEAST, VIEW_ZOOM_MOST);
    int half_width = half_side(screen_width, zoom);
    int half_height = half_side(screen_height, zoom);
    Vec2 center = {floorf((float)screen_width / 2), floorf((float)screen_height / 2)};
    Vec2 half = {(float)half_width, (float)half_height};
    return (View){2 * half_width, 2 * half_height, zoom, vec2_sub(center, vec2_scale(half, zoom))};
}
