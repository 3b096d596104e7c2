/* Fewer colours, which is what makes the PNGs small. */
#pragma once

#include "art/cutout.h"

enum { PALETTE_LIMIT = 255 };

/* Repaints the cutouts in one set of at most `colors`, besides clear, so that animation does not flicker. */
void palette_reduce(Cutout *cutouts, size_t count, int colors);
