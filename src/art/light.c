#include "art/light.h"

#include "art/noise.h"

typedef struct Finish {
    float shine;   /* the highlight's brightness */
    int sharpness; /* how often it is squared */
    float mirror;  /* the share of its colour that is the surroundings' */
    float wrap;    /* how far light creeps round to the dark side */
    float mottle;
    Vec3 mottle_scale;
} Finish;

static const Finish finishes[] = {
    [MATTE >> FINISH_SHIFT] = {.wrap = 0.15},
    [SATIN >> FINISH_SHIFT] = {.shine = 0.14, .sharpness = 4, .wrap = 0.25},
    [GLOSS >> FINISH_SHIFT] = {.shine = 0.9, .sharpness = 6, .mirror = 0.15, .wrap = 0.6},
    [METAL >> FINISH_SHIFT] = {.shine = 0.8, .sharpness = 5, .mirror = 0.6},
    [ROUGH >> FINISH_SHIFT] = {.wrap = 0.1, .mottle = 0.5, .mottle_scale = {0.16, 0.16, 0.16}},
    [GRAIN >> FINISH_SHIFT] = {.wrap = 0.1, .mottle = 0.8, .mottle_scale = {0.55, 0.55, 0.07}},
    [LEAFY >> FINISH_SHIFT] = {.wrap = 0.5},
};

static const Vec3 eye = {0, -HEIGHT_SQUASH, GROUND_SQUASH};
static const Vec3 sunlight = {1.22, 1.08, 0.84};
static const Vec3 skylight = {0.40, 0.46, 0.62};
static const Vec3 groundlight = {0.25, 0.21, 0.19};
/* From behind and to the right, to lift the dark side off the ground. */
static const Vec3 rim = {0.80, 0.50, 0.33};
static const Vec3 rimlight = {0.40, 0.50, 0.70};

/* What a mirror shows: dark ground, a bright horizon and blue above it. */
static Vec3 surroundings(Vec3 normal)
{
    Vec3 ray = vec3_step(vec3_scale(eye, -1), normal, 2 * vec3_dot(normal, eye));
    Vec3 sky = vec3_lerp(vec3(1.25, 1.2, 1.1), vec3(0.6, 0.75, 1.05), ease(0, 0.9, ray.z));
    Vec3 seen = vec3_lerp(vec3(0.13, 0.13, 0.16), sky, ease(-0.65, 0.05, ray.z));
    return vec3_scale(seen, 0.85F - 0.35F * ray.x);
}

/* From light to a screen value, rolling bright light off rather than clipping it. */
static float expose(float light)
{
    const float knee = 0.7F;
    float over = (light - knee) / (1 - knee);
    return sqrtf(light <= knee ? light : knee + (1 - knee) * over / (1 + over));
}

static Vec3 albedo_of(const Surface *surface, const Finish *finish)
{
    Vec3 color = paint_rgb(surface->paint);
    Vec3 albedo = vec3_multiply(color, color);
    if (finish->mottle == 0)
        return albedo;
    Vec3 at = vec3_multiply(surface->position, finish->mottle_scale);
    float mottle = 0.6F * noise_at(at) + 0.4F * noise_at(vec3_scale(at, 2.7F));
    return vec3_scale(albedo, 1 + finish->mottle * (mottle - 0.5F));
}

Vec3 light_surface(const Surface *surface, float sun, float sky)
{
    if (paint_finish(surface->paint) == GLOW)
        return paint_rgb(surface->paint);
    const Finish *finish = &finishes[surface->paint >> FINISH_SHIFT];
    Vec3 normal = surface->normal;
    float facing = (vec3_dot(normal, SUN) + finish->wrap) / (1 + finish->wrap);
    Vec3 light = vec3_scale(vec3_lerp(groundlight, skylight, 0.5F + 0.5F * normal.z), sky);
    light = vec3_step(light, sunlight, MAX_OF(facing, 0) * sun * mix(0.55F, 1, sky));
    light = vec3_step(light, rimlight, ease(0.25F, 0.95F, vec3_dot(normal, rim)) * sky);
    if (finish->mirror > 0)
        light = vec3_lerp(light, vec3_scale(surroundings(normal), sky), finish->mirror);

    float highlight = MAX_OF(vec3_dot(normal, vec3_unit(vec3_add(SUN, eye))), 0);
    for (int i = 0; i < finish->sharpness; i++)
        highlight *= highlight;
    Vec3 lit = vec3_step(vec3_multiply(albedo_of(surface, finish), light), sunlight,
                         highlight * finish->shine * sun);
    return vec3(expose(lit.x), expose(lit.y), expose(lit.z));
}
