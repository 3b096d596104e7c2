#include "image/image.h"

#include "base/memory.h"

#include <assert.h>

Image image_create(int width, int height)
{
    assert(width >= 0 && height >= 0);
    return (Image){width, height, NEW_ARRAY(Color, MAX_OF((size_t)width * (size_t)height, 1))};
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}

/* With no early way out, so that it takes many pixels at a step. */
static bool all_clear(const Color *pixels, int count)
{
    Color seen = 0;
    for (int i = 0; i < count; i++)
        seen |= pixels[i];
    return color_alpha(seen) == 0;
}

Rect image_visible_bounds(const Image *image)
{
    int top = 0;
    int bottom = image->width > 0 ? image->height : 0;
    while (top < bottom && all_clear(image_row(image, top), image->width))
        top++;
    if (top == bottom)
        return (Rect){0};
    while (all_clear(image_row(image, bottom - 1), image->width))
        bottom--;

    int left = image->width;
    int right = 0;
    for (int y = top; y < bottom; y++) {
        const Color *row = image_row(image, y);
        if (!all_clear(row, left))
            for (left = 0; color_alpha(row[left]) == 0;)
                left++;
        if (!all_clear(row + right, image->width - right))
            for (right = image->width; color_alpha(row[right - 1]) == 0;)
                right--;
    }
    return (Rect){left, top, right - left, bottom - top};
}

Image image_crop(const Image *image, Rect part)
{
    Image result = image_create(MAX_OF(part.width, 0), MAX_OF(part.height, 0));
    Rect inside = rect_intersect(part, image_area(image));
    if (rect_is_empty(inside))
        return result;
    for (int y = inside.y; y < inside.y + inside.height; y++)
        memcpy(image_row(&result, y - part.y) + (inside.x - part.x), image_row(image, y) + inside.x,
               (size_t)inside.width * sizeof(Color));
    return result;
}

static Color over(Color above, Color below)
{
    if (color_alpha(above) == 0)
        return below;
    if (color_alpha(above) == 255 || color_alpha(below) == 0)
        return above;

    unsigned weight_above = color_alpha(above) * 255;
    unsigned weight_below = color_alpha(below) * (255 - color_alpha(above));
    unsigned weight = weight_above + weight_below;
    Color result = (weight + 127) / 255 << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        unsigned sum = (above >> shift & 255) * weight_above + (below >> shift & 255) * weight_below;
        result |= (sum + weight / 2) / weight << shift;
    }
    return result;
}

void image_blend(Image *target, int x, int y, const Image *source, Rect part)
{
    int shift_x = x - part.x;
    int shift_y = y - part.y;
    Rect target_in_source = {-shift_x, -shift_y, target->width, target->height};
    part = rect_intersect(rect_intersect(part, image_area(source)), target_in_source);
    if (rect_is_empty(part))
        return;
    for (int row = part.y; row < part.y + part.height; row++) {
        const Color *from = image_row(source, row) + part.x;
        Color *to = image_row(target, row + shift_y) + (part.x + shift_x);
        for (int i = 0; i < part.width; i++)
            to[i] = over(from[i], to[i]);
    }
}

void image_fill(Image *image, Rect part, Color color)
{
    part = rect_intersect(part, image_area(image));
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++)
            image_row(image, y)[x] = color;
}

void image_mirror(Image *image)
{
    for (int y = 0; y < image->height; y++) {
        Color *row = image_row(image, y);
        for (int left = 0, right = image->width - 1; left < right; left++, right--) {
            Color kept = row[left];
            row[left] = row[right];
            row[right] = kept;
        }
    }
}
