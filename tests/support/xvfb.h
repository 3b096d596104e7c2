/* A real X server with no monitor. */
#pragma once

#include "support/process.h"

#include <stdint.h>

typedef struct Xvfb {
    Process *process;
    const char *screen_file;
} Xvfb;

/* Returns once it takes clients, with DISPLAY set for this program and those that it starts. */
Xvfb xvfb_start(int width, int height);
void xvfb_stop(Xvfb *xvfb);

/* What the screen shows at a point, as 0xFFRRGGBB. */
uint32_t xvfb_pixel(const Xvfb *xvfb, int x, int y);
