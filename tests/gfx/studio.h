/* What the tests of gfx draw with, and how they compare the results. */
#pragma once

#include "base/random.h"
#include "gfx/display.h"

#define BACKGROUND 0xFF203040U
#define RED 0xFFFF0000U
#define GREEN 0xFF00FF00U
#define BLUE 0xFF0000FFU

/* Headless where `desc` has no title. */
Display *studio_open(DisplayDesc desc);
/* Presents the frame and returns its picture. */
Image studio_shoot(Display *display);

Image studio_plain(int width, int height, Color color);
/* Opaque, with every pixel another colour. */
Image studio_noise(Random *random, int width, int height);
/* Like a sprite: a noisy opaque disc with a hole, a translucent rim and clear corners. */
Image studio_blob(Random *random, int width, int height);

/* Frees the image. */
Texture studio_insert(Display *display, Image image, int anchor_x, int anchor_y);
const Picture *studio_picture(Display *display, Texture texture);

/* Draws the same sprites, ground, shapes and clips for the same zoom, on any display. */
Image studio_shoot_everything(Display *display, float zoom);

int studio_color_distance(Color a, Color b);
/* No more than `stray_share` of the pixels may have a channel further apart than `tolerance`. Frees both. */
void studio_assert_alike(Image a, Image b, int tolerance, double stray_share);
