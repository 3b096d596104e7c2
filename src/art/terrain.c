#include "art/terrain.h"

#include "art/cutout.h"
#include "art/light.h"
#include "art/noise.h"
#include "base/random.h"

#define COBBLE_SIZE 21.0F

/* What lies at one point. */
typedef struct Spot {
    Vec2 ground;                  /* the point with the camera's squash undone, for patterns */
    float distances[COVER_COUNT]; /* with ragged edges */
} Spot;

static Spot spot_at(const Place *place, Vec2 point)
{
    Spot spot = {.ground = {point.x + 5000 * (float)place->seed, point.y / GROUND_SQUASH}};
    place_distances(place, point, spot.distances);
    float ragged = noise_clouds(spot.ground, 60, 0) - 0.5F;
    spot.distances[COVER_EARTH] += 38 * ragged;
    spot.distances[COVER_WATER] += 26 * ragged;
    return spot;
}

bool terrain_is_walkable(const Place *place, Vec2 point)
{
    return place_remoteness(point) < 1 && spot_at(place, point).distances[COVER_WATER] > 6;
}

static Vec3 blend(Paint from, Paint to, float t)
{
    return vec3_lerp(paint_rgb(from), paint_rgb(to), t);
}

static Vec3 paint_earth(const Spot *spot, Vec3 grass)
{
    float distance = MIN_OF(spot->distances[COVER_EARTH], spot->distances[COVER_WATER] - 17);
    if (distance > 30)
        return grass;
    float grit = noise_clouds(spot->ground, 11, 2);
    Vec3 earth = blend(0x7c6242, 0xbca070, 0.55F * ease(4, -30, distance) + 0.5F * grit);
    grass = vec3_lerp(grass, paint_rgb(0x8c9048), 0.45F * ease(30, 0, distance));
    return vec3_lerp(grass, earth, ease(4, -4, distance + 20 * (grit - 0.5F)));
}

typedef struct Cobble {
    Vec2 offset; /* from its middle, in cobbles */
    float edge;  /* how far inside it the point is */
    float luck;  /* its own, from 0 to 1 */
} Cobble;

/* Each cobble is the ground nearest to one point of a jittered lattice. */
static Cobble cobble_at(Vec2 ground)
{
    Vec2 at = vec2_scale(ground, 1 / COBBLE_SIZE);
    Cobble cobble = {0};
    float nearest = 9;
    float second = 9;
    for (int i = 0; i < 9; i++) {
        int row = (int)floorf(at.y) + i / 3 - 1;
        int column = (int)floorf(at.x) + i % 3 - 1;
        Vec2 middle = {(float)column + 0.45F * (float)(row & 1) + 0.55F * noise_cell(column, row, 1),
                       (float)row + 0.25F + 0.5F * noise_cell(column, row, 2)};
        float distance = vec2_distance(at, middle);
        second = MIN_OF(second, MAX_OF(distance, nearest));
        if (distance < nearest) {
            nearest = distance;
            cobble = (Cobble){vec2_sub(at, middle), 0, noise_cell(column, row, 3)};
        }
    }
    cobble.edge = MIN_OF(second - nearest, 1.5F * (0.68F - nearest));
    return cobble;
}

static Vec3 paint_cobbles(const Spot *spot, Vec3 beneath)
{
    float distance = spot->distances[COVER_COBBLES];
    if (distance > 20)
        return beneath;
    Cobble cobble = cobble_at(spot->ground);
    if (distance + 46 * cobble.luck > 22)
        return beneath; /* toward the edge, more and more are missing */
    float stain = noise_clouds(spot->ground, 90, 3);
    Vec3 stone = vec3_lerp(blend(0x8c8a88, 0xbcb09c, cobble.luck), paint_rgb(0x7c8460),
                           0.5F * ease(0.5F, 0.8F, stain));
    float lit = (0.6F * cobble.offset.x + 0.8F * cobble.offset.y) * ease(0.45F, 0.05F, cobble.edge);
    Vec3 joint = vec3_scale(beneath, mix(0.8F, 0.52F, ease(10, -25, distance)));
    return vec3_lerp(joint, vec3_scale(stone, 1 - 0.42F * lit), ease(0.02F, 0.17F, cobble.edge));
}

static Vec3 paint_water(const Spot *spot, Vec3 shore)
{
    float depth = -spot->distances[COVER_WATER];
    shore = vec3_scale(shore, mix(1, 0.62F, ease(-9, 0, depth)));
    if (depth < -1)
        return shore;
    Vec3 water =
        vec3_lerp(blend(0x5c8c78, 0x38849c, ease(0, 26, depth)), paint_rgb(0x24547c), ease(18, 105, depth));
    float swell = noise_clouds((Vec2){spot->ground.x * 0.4F, spot->ground.y}, 17, 4);
    float glint = 0.32F * ease(0.6F, 0.75F, swell) + 0.4F * ease(2.5F, 0, fabsf(depth - 3)) + 0.1F * swell;
    return vec3_lerp(shore, vec3_lerp(water, paint_rgb(0xc8e8f0), glint), ease(-1, 1.5F, depth));
}

static Vec3 paint_spot(const Place *place, Vec2 point)
{
    Spot spot = spot_at(place, point);
    float lush = 0.7F * noise_clouds(spot.ground, 260, 1) + 0.3F * noise_clouds(spot.ground, 26, 5);
    Vec3 grass = blend(place->dark_grass, place->light_grass, ease(0.2F, 0.8F, lush));
    return paint_water(&spot, paint_cobbles(&spot, paint_earth(&spot, grass)));
}

/* The ground while it is painted, with a colour for each pixel of PLACE_AREA. */
typedef struct Sheet {
    Vec3 *colors;
    Random random;
} Sheet;

static Vec3 *sheet_at(const Sheet *sheet, Vec2 point)
{
    const Rect area = PLACE_AREA;
    int x = CLAMP((int)floorf(point.x) - area.x, 0, area.width - 1);
    int y = CLAMP((int)floorf(point.y) - area.y, 0, area.height - 1);
    return &sheet->colors[y * area.width + x];
}

/* A soft-edged oval. */
static void dab(Sheet *sheet, Vec2 center, Vec2 radii, Vec3 color, float opacity)
{
    for (int y = (int)floorf(center.y - radii.y - 1); y <= (int)(center.y + radii.y + 1); y++) {
        for (int x = (int)floorf(center.x - radii.x - 1); x <= (int)(center.x + radii.x + 1); x++) {
            Vec2 pixel = {(float)x + 0.5F, (float)y + 0.5F};
            float out = vec2_length((Vec2){(pixel.x - center.x) / radii.x, (pixel.y - center.y) / radii.y});
            Vec3 *target = sheet_at(sheet, pixel);
            *target = vec3_lerp(*target, color, opacity * ease(0.7F, -0.7F, (out - 1) * radii.y));
        }
    }
}

static void paint_tuft(Sheet *sheet, Vec2 root)
{
    Vec3 base = *sheet_at(sheet, root);
    Vec3 tip = vec3_multiply(base, vec3(1.3F, 1.24F, 1.1F));
    dab(sheet, root, (Vec2){5, 2}, vec3_scale(base, 0.66F), 0.6F);
    for (int blade = -2; blade <= 2; blade++) {
        int height = 4 + random_below(&sheet->random, 5);
        for (int up = 0; up < height; up++) {
            float t = (float)up / (float)height;
            Vec2 at = {root.x + (float)blade * (1.3F + 1.6F * t * t), root.y - (float)up};
            dab(sheet, at, (Vec2){0.6F, 0.7F}, vec3_lerp(vec3_scale(base, 0.75F), tip, t * 1.2F), 0.7F);
        }
    }
}

/* Something small that stands a little above the ground. */
static void paint_bead(Sheet *sheet, Vec2 at, float size, Paint paint)
{
    Vec3 color = paint_rgb(paint);
    dab(sheet, vec2_add(at, (Vec2){0.6F, 1.4F}), (Vec2){size * 1.1F, size * 0.7F}, vec3(0.1F, 0.12F, 0.1F),
        0.4F);
    dab(sheet, at, (Vec2){size, size * 0.65F}, color, 1);
    dab(sheet, vec2_sub(at, (Vec2){size / 4, size / 5}), (Vec2){size / 2, size / 3}, vec3_scale(color, 1.15F),
        0.8F);
}

/* Grass and flowers on the grass, pebbles on the earth and lily pads on the water. */
static void scatter_detail(Sheet *sheet, const Place *place, Vec2 at)
{
    static const Paint petals[] = {0xf4f0e0, 0xf4d458, 0xb8a0f0};
    Spot spot = spot_at(place, at);
    float luck = random_between(&sheet->random, 0, 1);
    float size = random_between(&sheet->random, 1.4F, 2.4F);
    float water = spot.distances[COVER_WATER];
    float meadow = noise_clouds(spot.ground, 130, 6);
    if (water < 16) {
        if (water < -14 && water > -48 && luck < 0.2F && meadow > 0.45F)
            paint_bead(sheet, at, 3.4F * size, 0x5c9448);
    } else if (spot.distances[COVER_COBBLES] < 4) {
        return;
    } else if (spot.distances[COVER_EARTH] < 2) {
        if (luck < 0.22F)
            paint_bead(sheet, at, 1.2F * size, 0xa49c8c);
    } else if (luck < 0.7F * ease(0.6F, 0.72F, meadow)) {
        paint_bead(sheet, at, size, petals[(int)(noise_clouds(spot.ground, 300, 7) * 9) % COUNT_OF(petals)]);
    } else if (luck < 0.2F + 0.6F * ease(0.55F, 0.3F, meadow) || spot.distances[COVER_EARTH] < 12) {
        paint_tuft(sheet, at);
    }
}

static Vec2 point_of(int pixel)
{
    const Rect area = PLACE_AREA;
    int row = pixel / area.width;
    return (Vec2){(float)(area.x + pixel % area.width), (float)(area.y + row)};
}

Image terrain_paint(const Place *place)
{
    const Rect area = PLACE_AREA;
    const float forest_edge = 1.18F; /* just inside the area, so that its edge cannot be seen */
    int count = area.width * area.height;
    Sheet sheet = {NEW_ARRAY(Vec3, count), {(uint64_t)place->seed}};
    for (int i = 0; i < count; i++) {
        if (place_remoteness(point_of(i)) < forest_edge)
            sheet.colors[i] = paint_spot(place, point_of(i));
    }
    for (int i = 0; i < count; i += 1 + random_below(&sheet.random, 260))
        scatter_detail(&sheet, place, point_of(i));

    Image image = image_create(area.width, area.height);
    for (int i = 0; i < count; i++) {
        float gloom = ease(0.86F, forest_edge, place_remoteness(point_of(i)));
        image.pixels[i] = cutout_color(vec3_lerp(sheet.colors[i], paint_rgb(place->forest_floor), gloom), 1);
    }
    free(sheet.colors);
    return image;
}
