#include "art/cutout.h"

Cutout cutout_create(Rect area)
{
    return (Cutout){image_create(area.width, area.height), -area.x, -area.y};
}

Rect cutout_visible_area(const Cutout *cutout)
{
    Rect area = image_visible_bounds(&cutout->image);
    return (Rect){area.x - cutout->anchor_x, area.y - cutout->anchor_y, area.width, area.height};
}

void cutout_reframe(Cutout *cutout, Rect area)
{
    Rect part = {area.x + cutout->anchor_x, area.y + cutout->anchor_y, area.width, area.height};
    Image framed = image_crop(&cutout->image, part);
    image_free(&cutout->image);
    *cutout = (Cutout){framed, -area.x, -area.y};
}

static Color channel(float value)
{
    return (Color)(CLAMP(value, 0, 1) * 255 + 0.5F); // NOLINT(bugprone-incorrect-roundings): never negative
}

Color cutout_color(Vec3 premultiplied, float alpha)
{
    /* Fainter pixels cannot be seen, and would cost bytes and drawing time. */
    if (alpha < 0.035F)
        return 0;
    Vec3 color = vec3_scale(premultiplied, 1 / alpha);
    return channel(alpha) << 24 | channel(color.x) << 16 | channel(color.y) << 8 | channel(color.z);
}
