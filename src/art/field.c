#include "art/field.h"

#include "base/memory.h"

Field field_create(int width, int height, float value)
{
    Field field = {width, height, memory_resize(NULL, (size_t)width * height, sizeof(float))};
    for (int i = 0; i < width * height; i++)
        field.values[i] = value;
    return field;
}

void field_free(Field *field)
{
    free(field->values);
    *field = (Field){0};
}

/* Averages along rows and writes them as columns, so that two calls blur both ways. */
static void blur_and_transpose(const Field *from, Field *to, int radius)
{
    float weight = 1 / (float)(2 * radius + 1);
    for (int y = 0; y < from->height; y++) {
        float sum = 0;
        for (int x = -radius; x < radius; x++)
            sum += field_at(from, x, y);
        for (int x = 0; x < from->width; x++) {
            sum += field_at(from, x + radius, y);
            to->values[x * to->width + y] = sum * weight;
            sum -= field_at(from, x - radius, y);
        }
    }
}

void field_blur(Field *field, int radius)
{
    Field turned = field_create(field->height, field->width, 0);
    for (int pass = 0; pass < 2; pass++) {
        blur_and_transpose(field, &turned, radius);
        blur_and_transpose(&turned, field, radius);
    }
    field_free(&turned);
}
