#include "art/render.h"

#include "art/light.h"
#include "art/noise.h"

enum { DENSITY = 3, SHADOW_DENSITY = 2 };

static const Projection camera = {
    {1, 0, 0}, {0, -GROUND_SQUASH, -HEIGHT_SQUASH}, {0, -HEIGHT_SQUASH, GROUND_SQUASH}};
/* Straight up from under the ground, with the ground where the camera has it. */
static const Projection underside = {{1, 0, 0}, {0, -GROUND_SQUASH, 0}, {0, 0, -1}};
static const Vec3 shadow_color = {0.03, 0.03, 0.07};

/* Away from the sun onto the ground, with the ground where the camera has it. */
static Projection sunward(float length)
{
    Vec3 slope = vec3_scale(SUN, length / SUN.z);
    return (Projection){{1, 0, -slope.x}, {0, -GROUND_SQUASH, GROUND_SQUASH * slope.y}, {0, 0, 1}};
}

typedef struct Shot {
    RenderDesc desc;
    Rect area;
    Raster seen, sunlit;
    /* One value a pixel: */
    Vec3 *color; /* multiplied by coverage */
    Field coverage, solid, shadow;
    Field glow[3];
    bool glows;
} Shot;

static float sun_reaching(const Shot *shot, const Surface *surface)
{
    static const int taps[][2] = {{0, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    enum { TAP_COUNT = COUNT_OF(taps) };
    Vec3 at = raster_project(&shot->sunlit, vec3_step(surface->position, surface->normal, 1.2F));
    float lit = 0;
    for (size_t i = 0; i < TAP_COUNT; i++) {
        float blocker = field_at(&shot->sunlit.nearness, (int)at.x + taps[i][0], (int)at.y + taps[i][1]);
        lit += ease(2.5F, 0.8F, blocker - at.z);
    }
    return lit / TAP_COUNT;
}

/* A sample is in a crease where it lies deeper than the middle of two neighbours opposite each other. */
static float sky_reaching(const Shot *shot, const Surface *surface, int x, int y)
{
    static const int taps[][2] = {{3, 1}, {-1, 3}, {5, 5}, {-5, 5}, {0, 10}, {10, 0}};
    enum { TAP_COUNT = COUNT_OF(taps) };
    const Field *nearness = &shot->seen.nearness;
    float here = field_at(nearness, x, y);
    float hidden = 0;
    for (size_t i = 0; i < TAP_COUNT; i++) {
        int dx = taps[i][0] * shot->desc.softness;
        int dy = taps[i][1] * shot->desc.softness;
        float reach = (float)(abs(dx) + abs(dy)) / DENSITY;
        float ahead = field_at(nearness, x + dx, y + dy) - here;
        float behind = field_at(nearness, x - dx, y - dy) - here;
        hidden += ease(0, 2.5F * reach, MAX_OF(ahead, -1.5F * reach) + MAX_OF(behind, -1.5F * reach));
    }
    return (1 - 0.85F * hidden / TAP_COUNT) * mix(0.7F, 1, ease(0, 22, surface->position.z));
}

static void shade_sample(Shot *shot, int x, int y)
{
    const float share = 1.0F / (DENSITY * DENSITY);
    Surface surface;
    if (!raster_surface(&shot->seen, x, y, &surface) || surface.position.z < 0)
        return;
    Vec3 color = light_surface(&surface, sun_reaching(shot, &surface), sky_reaching(shot, &surface, x, y));
    int pixel = y / DENSITY * shot->area.width + x / DENSITY;
    shot->color[pixel] = vec3_step(shot->color[pixel], color, share);
    shot->coverage.values[pixel] += share;
    if (paint_finish(surface.paint) != GLOW) {
        shot->solid.values[pixel] += share;
        return;
    }
    shot->glows = true;
    shot->glow[0].values[pixel] += color.x * color.x * share;
    shot->glow[1].values[pixel] += color.y * color.y * share;
    shot->glow[2].values[pixel] += color.z * color.z * share;
}

/* The sun's shadow, and a darker one where the model is close to the ground. */
static void cast_shadow(Shot *shot, const Mesh *mesh)
{
    Raster below = raster_draw(mesh, &(RasterDesc){underside, shot->area, 1, true});
    Raster above = raster_draw(mesh, &(RasterDesc){sunward(shot->desc.shadow_length), shot->area, 1, true});
    Field *contact = &below.nearness;
    for (int i = 0; i < contact->width * contact->height; i++) {
        contact->values[i] = ease(45, 0, -contact->values[i]);
        shot->shadow.values[i] = above.nearness.values[i] > 0 ? 0.32F : 0;
    }
    field_blur(&shot->shadow, shot->desc.softness);
    field_blur(contact, shot->desc.softness);
    for (int i = 0; i < contact->width * contact->height; i++)
        shot->shadow.values[i] = mix(shot->shadow.values[i], 1, 0.34F * contact->values[i]);
    raster_free(&below);
    raster_free(&above);
}

static Color compose_pixel(const Shot *shot, int x, int y)
{
    int pixel = y * shot->area.width + x;
    const Field *solid = &shot->solid;
    float around = field_at(solid, x - 1, y) + field_at(solid, x + 1, y) + field_at(solid, x, y - 1) +
                   field_at(solid, x, y + 1);
    float dark = mix(shot->shadow.values[pixel], 1, MIN_OF(around * 0.6F, 1) * shot->desc.outline);
    float behind = dark * (1 - shot->coverage.values[pixel]);
    Vec3 color = vec3_step(shot->color[pixel], shadow_color, behind);
    float alpha = shot->coverage.values[pixel] + behind;

    Vec3 glow = vec3(shot->glow[0].values[pixel], shot->glow[1].values[pixel], shot->glow[2].values[pixel]);
    float halo = 0.8F * MAX_OF(glow.x, MAX_OF(glow.y, glow.z));
    color = vec3_step(vec3_scale(color, 1 - halo * 0.5F), glow, 0.8F);
    return cutout_color(color, mix(alpha, 1, halo));
}

Cutout render_mesh(const Mesh *mesh, const RenderDesc *desc)
{
    Projection sun = sunward(1);
    Projection shadow = sunward(desc->shadow_length);
    Rect area = rect_union(raster_bounds(mesh, &camera), raster_bounds(mesh, &shadow));
    area = rect_grow(area, 4 * desc->softness);
    Shot shot = {
        .desc = *desc,
        .area = area,
        .seen = raster_draw(mesh, &(RasterDesc){camera, area, DENSITY, false}),
        .sunlit = raster_draw(mesh, &(RasterDesc){sun, raster_bounds(mesh, &sun), SHADOW_DENSITY, true}),
        .color = NEW_ARRAY(Vec3, (size_t)area.width * area.height),
    };
    Field *fields[] = {&shot.coverage, &shot.solid,   &shot.shadow,
                       &shot.glow[0],  &shot.glow[1], &shot.glow[2]};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        *fields[i] = field_create(area.width, area.height, 0);

    for (int y = 0; y < area.height * DENSITY; y++) {
        for (int x = 0; x < area.width * DENSITY; x++)
            shade_sample(&shot, x, y);
    }
    cast_shadow(&shot, mesh);
    for (size_t i = 0; shot.glows && i < COUNT_OF(shot.glow); i++)
        field_blur(&shot.glow[i], 2 * desc->softness);
    Cutout cutout = cutout_create(area);
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++)
            cutout.image.pixels[y * area.width + x] = compose_pixel(&shot, x, y);
    }

    for (size_t i = 0; i < COUNT_OF(fields); i++)
        field_free(fields[i]);
    free(shot.color);
    raster_free(&shot.seen);
    raster_free(&shot.sunlit);
    return cutout;
}
