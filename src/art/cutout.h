/* An image with the point that stands on the ground. */
#pragma once

#include "base/space.h"
#include "image/image.h"

typedef struct Cutout {
    Image image;
    int anchor_x, anchor_y;
} Cutout;

/* Clear, and covering `area`, which is in pixels from the anchor. */
Cutout cutout_create(Rect area);
/* In pixels from the anchor. */
Rect cutout_visible_area(const Cutout *cutout);
/* Cuts or pads it to cover `area`. */
void cutout_reframe(Cutout *cutout, Rect area);

/* From a colour that is already multiplied by `alpha`. */
Color cutout_color(Vec3 premultiplied, float alpha);
