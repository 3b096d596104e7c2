/* Small capitals for the pictures that the tools draw, which must not need a font to be installed. */
#pragma once

#include "image/image.h"

enum { LABEL_HEIGHT = 10, LABEL_ADVANCE = 8 };

/* Digits and English letters; anything else leaves a gap. Stops before `width` pixels. */
void label_draw(Image *image, int x, int y, int width, const char *text, Color color);
