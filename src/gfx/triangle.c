#include "gfx/triangle.h"

/* Up to this width, testing every pixel is quicker than dividing to find where each row starts and ends. */
enum { NARROW = 8 };

/* A measure of how far a pixel's centre is on the inner side of an edge; negative is outside. */
typedef struct Edge {
    int64_t value; /* at the first pixel of the current row */
    int64_t per_column, per_row;
} Edge;

static inline Edge edge_of(Corner from, Corner to, Rect box)
{
    int64_t dx = to.x - from.x;
    int64_t dy = to.y - from.y;
    int64_t x = box.x * SUBPIXELS + SUBPIXELS / 2 - from.x;
    int64_t y = box.y * SUBPIXELS + SUBPIXELS / 2 - from.y;
    bool is_top_or_left = (dy < 0) | ((dy == 0) & (dx > 0));
    return (Edge){dx * y - dy * x - !is_top_or_left, -dy * SUBPIXELS, dx * SUBPIXELS};
}

static inline void paint_narrow(const Canvas *canvas, Rect box, Edge a, Edge b, Edge c, Pixel color)
{
    bool opaque = color_alpha(color) == 255;
    Pixel *row = canvas_row(canvas, box.y) + box.x;
    /* One loop over the whole box: the end of a loop over a few columns is mispredicted in every row. */
    int64_t x = 0;
    int64_t y = 0;
    for (int left = box.width * box.height; left > 0; left--) {
        int64_t outside = (a.value + x * a.per_column + y * a.per_row) |
                          (b.value + x * b.per_column + y * b.per_row) |
                          (c.value + x * c.per_column + y * c.per_row);
        Pixel *pixel = row + y * canvas->pitch + x;
        Pixel kept = (Pixel)(outside >> 63);
        *pixel = (*pixel & kept) | ((opaque ? color : pixel_over(color, *pixel)) & ~kept);
        bool row_ends = ++x == box.width;
        y += row_ends;
        x &= (int64_t)row_ends - 1;
    }
}

/* Narrows the columns from `*left` up to `*right` to those inside the edge. */
static void narrow_row(const Edge *edge, int64_t *left, int64_t *right)
{
    if (edge->value < 0 && edge->per_column <= 0) {
        *right = 0;
    } else if (edge->value < 0) {
        int64_t first = (edge->per_column - 1 - edge->value) / edge->per_column;
        *left = MAX_OF(*left, first);
    } else if (edge->per_column < 0) {
        int64_t end = edge->value / -edge->per_column + 1;
        *right = MIN_OF(*right, end);
    }
}

static void paint_wide(const Canvas *canvas, Rect box, Edge edges[3], Pixel color)
{
    for (int y = box.y; y < box.y + box.height; y++) {
        int64_t left = 0;
        int64_t right = box.width;
        for (Edge *edge = edges; edge < edges + 3; edge++) {
            narrow_row(edge, &left, &right);
            edge->value += edge->per_row;
        }
        if (left < right)
            canvas_fill(canvas, (Rect){box.x + (int)left, y, (int)(right - left), 1}, color);
    }
}

void triangle_paint(const Canvas *canvas, const Corner corners[3], const Rect *clip, Pixel color)
{
    Rect box = rect_intersect(triangle_box(corners), *clip);
    if (rect_is_empty(box))
        return;
    Edge a = edge_of(corners[0], corners[1], box);
    Edge b = edge_of(corners[1], corners[2], box);
    Edge c = edge_of(corners[2], corners[0], box);
    if (box.width <= NARROW)
        paint_narrow(canvas, box, a, b, c, color);
    else
        paint_wide(canvas, box, (Edge[]){a, b, c}, color);
}
