#include "client/figure.h"

enum {
    VIEW_MARGIN = 128, /* feet this near the view usually mean a body in it */
    NEAR_MARGIN = 512,
};

static Rect scaled_bounds(const Picture *picture, Vec2 scale)
{
    Rect box = picture_bounds(picture);
    return (Rect){(int)((float)box.x * scale.x), (int)((float)box.y * scale.y),
                  (int)((float)box.width * scale.x), (int)((float)box.height * scale.y)};
}

static bool is_in_view(Rect area, Pixel feet, const Picture *picture, Vec2 scale)
{
    if (rect_contains(area, feet.x, feet.y))
        return true;
    Rect box = picture ? scaled_bounds(picture, scale) : (Rect){0};
    return rect_overlaps(area, (Rect){feet.x + box.x, feet.y + box.y, box.width, box.height});
}

void figure_draw(Canvas *canvas, const FigureDesc *desc, Figures *figures)
{
    Pixel feet = canvas_place(canvas, desc->position);
    Rect area = {0, 0, canvas->view.width, canvas->view.height};
    bool close = rect_contains(rect_grow(area, VIEW_MARGIN), feet.x, feet.y);
    if (!close && !rect_contains(rect_grow(area, NEAR_MARGIN), feet.x, feet.y))
        return;
    Priority priority = desc->is_player ? PRIORITY_PLAYER : close ? PRIORITY_VIEW : PRIORITY_NEAR;
    Appearance look =
        sprites_show(canvas->resources->sprites, KIND_SPRITE, desc->code, &desc->pose, priority);
    Vec2 scale = desc->scale.x != 0 && desc->scale.y != 0 ? (Vec2){fabsf(desc->scale.x), fabsf(desc->scale.y)}
                                                          : (Vec2){1, 1};
    if (!is_in_view(area, feet, look.picture, scale))
        return;

    /* The fallen lie under whoever stands on the same spot. */
    draw_at_depth(canvas->list, feet.y - (desc->pose.state == STATE_DEATH && desc->id ? look.height / 2 : 0));
    if (scale.x == 1 && scale.y == 1)
        draw_picture(canvas->list, look.picture, feet.x, feet.y, desc->tint);
    else
        draw_scaled(canvas->list, look.picture, feet.x, feet.y, scale, desc->tint);

    if (!look.real || (desc->exact && !look.settled))
        canvas->waiting_for = "the art of somebody in view";
    array_push(figures, (Figure){
                            .id = desc->id,
                            .kind = desc->kind,
                            .code = desc->code,
                            .name = desc->name && desc->name[0] ? desc->name : look.name,
                            .health = desc->health,
                            .max_health = desc->max_health,
                            .x = feet.x,
                            .y = feet.y,
                            .height = (int)((float)look.height * scale.y),
                            .picture = look.picture,
                            .placeholder = look.placeholder,
                        });
}
