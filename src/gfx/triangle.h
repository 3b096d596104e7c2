/* Flat triangles for the cpu back end. Private to gfx. */
#pragma once

#include "gfx/canvas.h"
#include "gfx/items.h"

/* `corners` run clockwise, and `clip` lies in the canvas. A centre on a top or a left edge is inside. */
void triangle_paint(const Canvas *canvas, const Corner corners[3], const Rect *clip, Pixel color);
