#include "client/fractal_looks.h"

#include "client/fractal_growth.h"

/* Above the viewer's left shoulder, as for the built-in art. */
static const Vec3 sun = {-0.54F, 0.42F, 0.73F};
static const Vec3 white = {1, 1, 1};

static Color color_from(Vec3 rgb, float alpha)
{
    return (Color)lrintf(255 * alpha) << 24 | (Color)lrintf(255 * rgb.x) << 16 |
           (Color)lrintf(255 * rgb.y) << 8 | (Color)lrintf(255 * rgb.z);
}

Color fractal_color(int depth, int max_depth, int hue)
{
    static const Vec3 yellow_or_cyan[FRACTAL_HUES] = {{1, 1, 0}, {0, 1, 1}};
    static const Vec3 magenta_or_red[FRACTAL_HUES] = {{1, 0, 1}, {1, 0, 0}};
    if (depth == max_depth)
        return color_from(magenta_or_red[hue], 1);
    float t = depth == 0 ? 0 : (float)depth / (float)(max_depth - 1);
    return color_from(vec3_lerp(white, yellow_or_cyan[hue], t * t), 1);
}

static Vec3 light(Color color, Vec3 normal)
{
    static const Vec3 shade = {0.36F, 0.39F, 0.5F};
    Vec3 rgb = vec3_scale(vec3((uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color), 1.0F / 255);
    float lit = 0.22F + 0.8F * vec3_dot(normal, sun);
    return vec3_multiply(rgb, vec3_lerp(shade, white, CLAMP(lit, 0, 1)));
}

Color fractal_lit(Color color, Vec3 normal)
{
    return color_from(light(color, normal), 1);
}

/* A round picture, which is also its key in the cache. */
typedef struct Disc {
    uint32_t kind;
    int diameter;
    Color color;
} Disc;

/* Four letters each, that no other key begins with. */
enum { DISC_SPHERE = 0x66737068, DISC_SHADOW = 0x66736864 };

/* `at` is from the centre, in radii. */
static Color sphere_pixel(const Disc *disc, Vec2 at)
{
    float out = vec2_length(at);
    float coverage = (1 - out) * (float)disc->diameter / 2 + 0.5F;
    Vec3 normal = vec3_unit(vec3(at.x, at.y, sqrtf(fmaxf(1 - out * out, 0))));
    Vec3 halfway = vec3_unit(vec3_add(sun, vec3(0, 0, 1)));
    float gleam = 0.6F * powf(fmaxf(vec3_dot(normal, halfway), 0), 40);
    /* A darker rim parts it from a neighbour of its own colour. */
    Vec3 body = vec3_scale(light(disc->color, normal), 0.62F + 0.38F * sqrtf(normal.z));
    return color_from(vec3_lerp(body, white, gleam), CLAMP(coverage, 0, 1));
}

static Color shadow_pixel(Vec2 at)
{
    float inward = 2 * (1 - vec2_length(at));
    inward = CLAMP(inward, 0, 1);
    return color_from(vec3(0.03F, 0.03F, 0.07F), 0.45F * inward * inward * (3 - 2 * inward));
}

static Image paint_disc(const Disc *disc)
{
    Image image = image_create(disc->diameter, disc->diameter);
    float radius = (float)disc->diameter / 2;
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            Vec2 at = {((float)x + 0.5F) / radius - 1, 1 - ((float)y + 0.5F) / radius};
            image_row(&image, y)[x] = disc->kind == DISC_SPHERE ? sphere_pixel(disc, at) : shadow_pixel(at);
        }
    }
    return image;
}

static const Picture *find_disc(Textures *textures, Disc disc)
{
    Span key = {(const uint8_t *)&disc, sizeof disc};
    const Picture *picture = textures_find(textures, key);
    if (picture)
        return picture;
    Image image = paint_disc(&disc);
    picture = textures_keep(textures, key, (PictureSource){&image, image.width / 2, image.height / 2});
    image_free(&image);
    return picture;
}

const Picture *fractal_sphere(Textures *textures, int diameter, Color color)
{
    return find_disc(textures, (Disc){DISC_SPHERE, diameter, color});
}

const Picture *fractal_shadow(Textures *textures, int diameter)
{
    return find_disc(textures, (Disc){DISC_SHADOW, diameter, 0});
}
