#include "art/plate.h"

#include "art/light.h"
#include "art/noise.h"

Plate plate_create(Rect area)
{
    return (Plate){area, NEW_ARRAY(Vec3, (size_t)area.width * area.height)};
}

Cutout plate_finish(Plate *plate)
{
    Cutout cutout = cutout_create(plate->area);
    for (int i = 0; i < plate->area.width * plate->area.height; i++) {
        Vec3 light = plate->light[i];
        Vec3 color = {1 - expf(-light.x), 1 - expf(-light.y), 1 - expf(-light.z)};
        cutout.image.pixels[i] = cutout_color(color, MAX_OF(color.x, MAX_OF(color.y, color.z)));
    }
    free(plate->light);
    *plate = (Plate){0};
    return cutout;
}

void plate_spot(Plate *plate, Vec3 at, float radius, Paint paint, float strength)
{
    Vec2 center = {at.x, -at.y * GROUND_SQUASH - at.z * HEIGHT_SQUASH};
    Rect area = plate->area;
    Rect box = rect_intersect(area, rect_grow((Rect){(int)center.x, (int)center.y, 1, 1}, (int)radius + 2));
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            float near = ease(radius, 0, vec2_distance(center, (Vec2){(float)x + 0.5F, (float)y + 0.5F}));
            Vec3 *light = &plate->light[(y - area.y) * area.width + x - area.x];
            *light = vec3_step(*light, paint_rgb(paint), strength * near * near);
        }
    }
}

void plate_ray(Plate *plate, Vec3 from, Vec3 to, float radius, Paint paint, float strength)
{
    int steps = 1 + (int)(vec3_length(vec3_sub(to, from)) * 3 / radius);
    for (int step = 0; step <= steps; step++) {
        float t = (float)step / (float)steps;
        plate_spot(plate, vec3_lerp(from, to, t), radius * mix(1, 0.6F, t), paint,
                   strength * mix(0.5F, 0.2F, t));
    }
}

void plate_ring(Plate *plate, float z, float radius, float width, Paint paint, float strength)
{
    int steps = 1 + (int)(TAU * radius * 3 / width);
    for (int step = 0; step < steps; step++) {
        float angle = TAU * (float)step / (float)steps;
        plate_spot(plate, vec3(radius * cosf(angle), radius * sinf(angle), z), width, paint, strength * 0.4F);
    }
}

void plate_star(Plate *plate, Vec3 at, float radius, Paint paint, float strength)
{
    static const Vec3 points[] = {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1.5}, {0, 0, -1.5}};
    for (size_t i = 0; i < COUNT_OF(points); i++)
        plate_ray(plate, at, vec3_step(at, points[i], radius), 1.8F, paint, strength);
}
