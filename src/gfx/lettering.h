/* Paints a line of text: white, so that a tint colours it, with any outline in black. Private to gfx. */
#pragma once

#include "gfx/glyphs.h"
#include "image/image.h"

/* What the line would cover, from the pen's start on the baseline. Cut off at the side limit of a picture. */
Rect lettering_box(Pen pen, int outline);
/* The pixels of that box. */
Image lettering_paint(Pen pen, Rect box, int outline);
