/* The one camera and the one sun that all of the art shares, and how paint looks under them. */
#pragma once

#include "art/raster.h"

/* The camera looks north from 35 degrees above the ground, which shortens lengths by these factors. */
#define GROUND_SQUASH 0.5736F
#define HEIGHT_SQUASH 0.8192F

/* Toward the sun, which stands high in the south-west. */
#define SUN ((Vec3){-0.5391F, -0.3594F, 0.7617F})

/* `sun` and `sky` say how much of each reaches the surface, from 0 to 1. Returns a colour for the screen. */
Vec3 light_surface(const Surface *surface, float sun, float sky);
