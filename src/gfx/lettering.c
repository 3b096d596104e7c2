#include "gfx/lettering.h"

#include "base/memory.h"
#include "gfx/picture.h"

static Rect glyph_box(const Pen *pen)
{
    Rect box = pen->glyph->box;
    box.x += pen->x;
    return box;
}

Rect lettering_box(Pen pen, int outline)
{
    Rect box = {0};
    while (pen.end < PICTURE_SIDE_LIMIT && pen_advance(&pen))
        box = rect_union(box, glyph_box(&pen));
    if (rect_is_empty(box))
        return (Rect){0};
    box = rect_grow(box, outline);
    return (Rect){box.x, box.y, MIN_OF(box.width, PICTURE_SIDE_LIMIT),
                  MIN_OF(box.height, PICTURE_SIDE_LIMIT)};
}

/* Keeps `margin` pixels inside the box clear. */
static void stamp_glyphs(Pen pen, Rect box, int margin, uint8_t *coverage)
{
    while (pen.end < PICTURE_SIDE_LIMIT && pen_advance(&pen)) {
        Rect glyph = glyph_box(&pen);
        Rect part = rect_intersect(glyph, rect_grow(box, -margin));
        for (int y = part.y; y < part.y + part.height; y++) {
            for (int x = part.x; x < part.x + part.width; x++) {
                uint8_t *sum = &coverage[(y - box.y) * box.width + (x - box.x)];
                *sum = (uint8_t)MIN_OF(
                    *sum + pen.glyph->coverage[(y - glyph.y) * glyph.width + (x - glyph.x)], 255);
            }
        }
    }
}

/* Raises each pixel of `spread` to what any within `radius` of it has in `coverage`, whose margin is that
 * wide. */
static void spread_coverage(const uint8_t *coverage, Rect box, int radius, uint8_t *spread)
{
    int margin = radius * box.width + radius;
    int end = box.width * box.height - margin;
    for (int dy = -radius; dy <= radius; dy++) {
        for (int dx = -radius; dx <= radius; dx++) {
            /* Above one, so that a thin stroke which covers no pixel wholly still gets a dark outline. */
            const float strength = 1.5F;
            float inside = (float)radius + 1 - vec2_length((Vec2){(float)dx, (float)dy});
            int weight = (int)(256 * strength * CLAMP(inside, 0, 1));
            int offset = dy * box.width + dx;
            for (int i = margin; weight > 0 && i < end; i++) {
                int reached = MIN_OF(coverage[i] * weight >> 8, 255);
                spread[i + offset] = (uint8_t)MAX_OF(spread[i + offset], reached);
            }
        }
    }
}

Image lettering_paint(Pen pen, Rect box, int outline)
{
    Image image = image_create(box.width, box.height);
    size_t count = (size_t)box.width * (size_t)box.height;
    if (count == 0)
        return image;
    uint8_t *letters = memory_new(count, 2);
    uint8_t *whole = letters;
    stamp_glyphs(pen, box, outline, letters);
    if (outline > 0) {
        whole = letters + count;
        spread_coverage(letters, box, outline, whole);
    }
    for (size_t i = 0; i < count; i++)
        if (whole[i])
            image.pixels[i] = (Color)whole[i] << 24 | letters[i] * 255U / whole[i] * 0x010101U;
    free(letters);
    return image;
}
