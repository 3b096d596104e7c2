/* Stretching for the cpu back end, a row at a time, so that memory does not depend on the factor. Private to
 * gfx. */
#pragma once

#include "base/array.h"
#include "gfx/canvas.h"
#include "gfx/view.h"

/* One thread's working rows. All zeroes to begin with; release it with array_free. */
typedef ARRAY(Pixel) ScaleRows;

/* The picture's bounds fill `box`, of which `shown`, which lies in the canvas, is painted. */
void scale_picture(const Canvas *canvas, const Picture *picture, Rect box, Rect shown, Pixel tint,
                   ScaleRows *rows);

/* The part of the world that these whole rows of the screen show. */
Rect scale_world_part(const View *view, Rect screen_rows);
/* `world` holds that part, and SAMPLE_SLACK pixels after it. */
void scale_world(const Canvas *screen, const Canvas *world, const View *view, ScaleRows *rows);
