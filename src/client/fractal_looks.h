/*
 * The colours and the light of fractals. Space here is the viewer's: x right, y up the screen, z out of it.
 * Pictures are made once, and all fractals share them through the texture cache. They last for one frame, and
 * are NULL where the cache has no room.
 */
#pragma once

#include "base/space.h"
#include "gfx/textures.h"

enum { FRACTAL_PICTURE_SIDE_LIMIT = 256 };

/* The unlit colour of the nodes of one depth and hue. */
Color fractal_color(int depth, int max_depth, int hue);
/* That colour on a face that looks along `normal`. */
Color fractal_lit(Color color, Vec3 normal);

/* These two are anchored at their middle. `diameter` is from 1 to FRACTAL_PICTURE_SIDE_LIMIT. */
const Picture *fractal_sphere(Textures *textures, int diameter, Color color);
/* Round and soft. */
const Picture *fractal_shadow(Textures *textures, int diameter);
