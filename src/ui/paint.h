/* Smooth shapes and text, placed in interface units and drawn on whole pixels, so they are sharp at any
 * scale. */
#pragma once

#include "gfx/font.h"
#include "ui/box.h"
#include "ui/theme.h"

/* A plain value, good for one frame. */
typedef struct Painter {
    DrawList *list;
    Textures *textures;
    Font *font;
    float scale;   /* pixels to a unit */
    float opacity; /* of all that it draws */
} Painter;

Color color_fade(Color color, float opacity);
Color color_mix(Color from, Color to, float t);

Painter paint_faded(const Painter *painter, float opacity);
int paint_pixels(const Painter *painter, float units);
/* Boxes that share an edge give rectangles that do. */
Rect paint_rect_of(const Painter *painter, Box box);

void paint_fill(const Painter *painter, Box box, Color color);
void paint_gradient(const Painter *painter, Box box, Color top, Color bottom);
/* A radius of half the shorter side or more makes a pill or a disc. */
void paint_round(const Painter *painter, Box box, float radius, Color color);
/* Just inside the box. */
void paint_outline(const Painter *painter, Box box, float radius, float thickness, Color color);
/* Fades out over `spread` around the box, and leaves the box itself alone. */
void paint_glow(const Painter *painter, Box box, float radius, float spread, Color color);
/* Covers the last `fraction` of a clock's face, as a cool-down does. */
void paint_sweep(const Painter *painter, Box box, float fraction, Color color);

/* A shape of the caller's own. `coverage` is asked once a pixel, and again only for another `key` or size. */
typedef struct Mask {
    const char *name; /* a literal of up to 15 bytes */
    int key[4];
    int width, height; /* in pixels */
    float (*coverage)(const struct Mask *mask, Vec2 pixel);
} Mask;

void paint_mask(const Painter *painter, const Mask *mask, int x, int y, Color color);

/* All zeroes is body text. */
typedef struct Type {
    float size;
    Color color;
    bool bold;
    bool outlined; /* to be read over the world */
    FontAlign align;
} Type;

FontStyle paint_style(const Painter *painter, Type type);
float paint_text_width(const Painter *painter, const char *text, Type type);
/* For a title, which is better small than cut short. It stops at about the size of a heading. */
Type paint_shrunk_to_fit(const Painter *painter, float width, const char *text, Type type);
float paint_line_height(const Painter *painter, Type type);
/* One line, centred in the box's height, and cut short with an ellipsis where it is too wide. */
void paint_text(const Painter *painter, Box box, const char *text, Type type);
/* The size that `text` takes when wrapped to `width`. */
Vec2 paint_paragraph_size(const Painter *painter, float width, const char *text, Type type);
/* Wrapped, from the top, for as many lines as the box holds. */
void paint_paragraph(const Painter *painter, Box box, const char *text, Type type);
