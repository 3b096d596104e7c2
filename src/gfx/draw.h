/*
 * The draw list: what a frame shows, back to front, for either back end. Render thread only. Whatever lies
 * outside the list's area or its clip is dropped as it is added, and so is a NULL picture.
 */
#pragma once

#include "gfx/picture.h"

typedef struct DrawList DrawList;

/* A tint multiplies a picture's colours, and its alpha is the opacity. This one changes nothing, and is
 * fastest. */
#define DRAW_PLAIN 0xFFFFFFFFU

enum { DRAW_CLIP_DEPTH_LIMIT = 32 };

/* From 0, 0 to the list's size. */
Rect draw_area(const DrawList *list);

/* With its anchor at x, y. */
void draw_picture(DrawList *list, const Picture *picture, int x, int y, Color tint);
/*
 * Stretched smoothly about its anchor by positive factors, at a cost that depends only on the pixels on
 * screen. Several times slower than draw_picture, and coarse below half size: for previews, not for crowds.
 */
void draw_scaled(DrawList *list, const Picture *picture, int x, int y, Vec2 scale, Color tint);

void draw_rect(DrawList *list, Rect rect, Color color);
/*
 * Flat, in either winding. It covers the pixels whose centres it holds, so triangles that share an edge
 * neither overlap nor leave a gap.
 */
void draw_triangle(DrawList *list, Vec2 a, Vec2 b, Vec2 c, Color color);

/* Until the matching pop, only what lies in `rect` and in the clips around it is drawn. */
void draw_push_clip(DrawList *list, Rect rect);
void draw_pop_clip(DrawList *list);

/*
 * A section sorted by the feet. Everything added after draw_at_depth, up to the next, stays together and in
 * order: a sprite with its ring, or all the triangles of a solid. Greater depths cover lesser ones, and equal
 * ones keep their order. Sections do not nest, and start at depth 0.
 */
void draw_begin_sorted(DrawList *list);
void draw_at_depth(DrawList *list, int depth);
void draw_end_sorted(DrawList *list);
