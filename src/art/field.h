/* A rectangle of numbers: depths, shadows, one channel of light. */
#pragma once

typedef struct Field {
    int width, height;
    float *values;
} Field;

Field field_create(int width, int height, float value);
void field_free(Field *field);

/* Beyond the edge, the edge's value. */
static inline float field_at(const Field *field, int x, int y)
{
    x = x < 0 ? 0 : x >= field->width ? field->width - 1 : x;
    y = y < 0 ? 0 : y >= field->height ? field->height - 1 : y;
    return field->values[y * field->width + x];
}

/* Close to a Gaussian blur, which reaches twice `radius`. */
void field_blur(Field *field, int radius);
