#include "art/noise.h"

#include "base/random.h"

float noise_cell(int x, int y, int z)
{
    Random random = {(uint64_t)x * 73856093U + ((uint64_t)y * 19349663U << 16) +
                     ((uint64_t)z * 83492791U << 32)};
    return random_between(&random, 0, 1);
}

static float noise_on_level(float x, float y, int level)
{
    int left = (int)floorf(x);
    int top = (int)floorf(y);
    float across = ease(0, 1, x - (float)left);
    return mix(mix(noise_cell(left, top, level), noise_cell(left + 1, top, level), across),
               mix(noise_cell(left, top + 1, level), noise_cell(left + 1, top + 1, level), across),
               ease(0, 1, y - (float)top));
}

float noise_at(Vec3 point)
{
    int level = (int)floorf(point.z);
    return mix(noise_on_level(point.x, point.y, level), noise_on_level(point.x, point.y, level + 1),
               ease(0, 1, point.z - (float)level));
}

float noise_clouds(Vec2 point, float size, int layer)
{
    static const float weights[] = {0.55F, 0.29F, 0.16F};
    Vec2 at = vec2_scale(point, 1 / size);
    float sum = 0;
    for (int octave = 0; octave < 3; octave++) {
        sum += weights[octave] * noise_on_level(at.x, at.y, layer * 3 + octave);
        at = (Vec2){1.8F * at.x - 1.2F * at.y, 1.2F * at.x + 1.8F * at.y}; /* turned, to hide the lattice */
    }
    return sum;
}
