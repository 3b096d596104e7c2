#include "gfx/scale.h"

/* Maps pixels of the target to the source, along one axis. */
typedef struct Axis {
    double origin; /* where the source's edge lies in the target */
    double step;   /* source pixels to one of the target's */
    bool sharp;
} Axis;

/* In 65536ths. The whole part is the pixel to take or, when smooth, the first of the two to mix. */
static int64_t position_of(Axis axis, int target)
{
    double center = (target + 0.5 - axis.origin) * axis.step;
    return llround((axis.sharp ? center : center - 0.5) * STEP_ONE);
}

static int pixel_at(int64_t position)
{
    return (int)(position >> 16);
}

static unsigned weight_at(int64_t position)
{
    return (unsigned)(position >> 8 & 255);
}

/* For a source row that starts with the pixel `first`. */
static Steps steps_of(Axis axis, int target, int first)
{
    return (Steps){(uint32_t)(position_of(axis, target) - (int64_t)first * STEP_ONE),
                   (uint32_t)llround(axis.step * STEP_ONE)};
}

void scale_picture(const Canvas *canvas, const Picture *picture, Rect box, Rect shown, Pixel tint,
                   ScaleRows *rows)
{
    Axis across = {box.x, (double)picture->bounds.width / box.width, false};
    Axis down = {box.y, (double)picture->bounds.height / box.height, false};
    int first = pixel_at(position_of(across, shown.x));
    Steps steps = steps_of(across, shown.x, first);
    int count = pixel_at(steps.start + (int64_t)steps.step * (shown.width - 1)) + 2;

    array_reserve(rows, 3 * count + SAMPLE_SLACK + shown.width);
    Pixel *upper = rows->items;
    Pixel *lower = upper + count;
    Pixel *mixed = lower + count;
    Pixel *sampled = mixed + count + SAMPLE_SLACK;
    bool covers = !picture->places && tint == PIXEL_WHITE;

    int row_read = INT32_MIN;
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        int64_t position = position_of(down, y);
        if (pixel_at(position) != row_read) {
            row_read = pixel_at(position);
            picture_read_row(picture, first, row_read, count, upper);
            picture_read_row(picture, first, row_read + 1, count, lower);
        }
        Pixel *target = canvas_row(canvas, y) + shown.x;
        canvas->kernels->mix_rows(mixed, upper, lower, count, weight_at(position));
        canvas->kernels->sample_smooth(covers ? target : sampled, mixed, shown.width, steps);
        if (!covers)
            canvas->kernels->blend_row(target, sampled, shown.width, tint);
    }
}

static Axis world_axis(const View *view, float origin)
{
    return (Axis){origin, 1.0 / view->zoom, view_is_sharp(view)};
}

Rect scale_world_part(const View *view, Rect screen_rows)
{
    Axis down = world_axis(view, view->origin.y);
    int top = pixel_at(position_of(down, screen_rows.y));
    int bottom = pixel_at(position_of(down, screen_rows.y + screen_rows.height - 1)) + (down.sharp ? 1 : 2);
    return (Rect){0, top, view->width, bottom - top};
}

void scale_world(const Canvas *screen, const Canvas *world, const View *view, ScaleRows *rows)
{
    Axis down = world_axis(view, view->origin.y);
    Steps steps = steps_of(world_axis(view, view->origin.x), 0, 0);
    array_reserve(rows, view->width + SAMPLE_SLACK);

    int previous_row = INT32_MIN;
    for (int y = screen->area.y; y < screen->area.y + screen->area.height; y++) {
        int64_t position = position_of(down, y);
        const Pixel *source = canvas_row(world, pixel_at(position));
        Pixel *target = canvas_row(screen, y);
        if (!down.sharp) {
            screen->kernels->mix_rows(rows->items, source, source + world->pitch, view->width,
                                      weight_at(position));
            screen->kernels->sample_smooth(target, rows->items, screen->area.width, steps);
        } else if (pixel_at(position) == previous_row) {
            memcpy(target, target - screen->pitch, (size_t)screen->area.width * sizeof(Pixel));
        } else {
            screen->kernels->sample_sharp(target, source, screen->area.width, steps);
        }
        previous_row = pixel_at(position);
    }
}
