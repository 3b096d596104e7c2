#include "art/spells.h"

#include "art/canvas.h"
#include "art/light.h"
#include "art/noise.h"
#include "art/sprite.h"
#include "base/text.h"

/* A spell's own repeatable dice: the `which`th number of its `index`th particle. */
static float dice(int index, int which, float low, float high)
{
    return mix(low, high, noise_cell(index, which, 7));
}

static Vec3 around(float turns, float radius, float z)
{
    return vec3(radius * sinf(turns * TAU), radius * cosf(turns * TAU), z);
}

/* Each painter shows its spell at `t`, from 0 to 1, heading along `ahead`. */

/* It loops, and shows at any of the three places. */
static void paint_wisp(Canvas *canvas, float t, Vec3 ahead)
{
    (void)ahead;
    const Paint pale = 0x90b0ff;
    canvas_spot(canvas, vec3(0, 0, 36), 19 + 2 * sinf(t * TAU), pale, 1.2F);
    canvas_spot(canvas, vec3(0, 0, 36), 9, 0xffffff, 4);
    for (int mote = 0; mote < 3; mote++) {
        for (int lag = 0; lag < 12; lag++) {
            float turns = (t + (float)mote) / 3 - 0.016F * (float)lag;
            canvas_spot(canvas, around(turns, 17, 36 + 5 * sinf(turns * TAU)), 4 - 0.2F * (float)lag, pale,
                        3 / (1 + 0.6F * (float)lag));
        }
    }
}

static void paint_fireball(Canvas *canvas, float t, Vec3 ahead)
{
    Vec3 core = vec3_step(vec3(0, 0, 42), ahead, 8);
    canvas_spot(canvas, core, 24, 0xff4808, 1);
    for (int flame = 0; flame < 44; flame++) {
        float age = fmodf(t + (float)flame / 44, 1);
        Vec3 drift = {dice(flame, 0, -9, 9), dice(flame, 1, -9, 9), dice(flame, 2, -6, 13)};
        Vec3 at = vec3_step(vec3_step(core, ahead, -50 * age), drift, sqrtf(age));
        canvas_spot(canvas, at, mix(12, 3.5F, age), paint_mix(0xff6014, 0xff2804, age), mix(2.2F, 1.4F, age));
    }
    canvas_spot(canvas, core, 11, 0xffe090, 5);
}

static void paint_bolt(Canvas *canvas, int shape, float strength)
{
    enum { JOINTS = 11 };
    Vec3 from = {0, 0, 0};
    for (int joint = 1; joint <= JOINTS; joint++) {
        Vec3 to = {dice(joint, shape, -13, 13), 0, 17 * (float)joint};
        float fade = strength * ease(JOINTS + 1, JOINTS - 4, (float)joint);
        canvas_ray(canvas, from, to, 12, 0x6048ff, fade * 0.9F);
        canvas_ray(canvas, from, to, 3.4F, 0xe0e0ff, fade * 9);
        if (joint % 3 == 0)
            canvas_ray(canvas, to, vec3(to.x + dice(joint, shape + 9, -30, 30), 0, to.z - 26), 2.2F, 0xb0a8ff,
                       fade * 5);
        from = to;
    }
}

static void paint_lightning(Canvas *canvas, float t, Vec3 ahead)
{
    (void)ahead;
    if (t < 0.6F)
        paint_bolt(canvas, (int)(t * 5), t < 0.1F ? 0.25F : ease(0.75F, 0.15F, t));
    if (t < 0.1F)
        return;
    canvas_spot(canvas, vec3(0, 0, 6), 32, 0x8878ff, 4 * ease(0.8F, 0, t));
    canvas_ring(canvas, 0, 44 * sqrtf(t), 4, 0x9080ff, 3 * (1 - t));
    for (int spark = 0; spark < 16; spark++) {
        float rise = dice(spark, 2, 50, 120) * t * (1 - t);
        canvas_spot(canvas, around(dice(spark, 0, 0, 1), dice(spark, 1, 20, 52) * t, rise), 2.6F, 0xd0d0ff,
                    6 * (1 - t));
    }
}

static void paint_frost_nova(Canvas *canvas, float t, Vec3 ahead)
{
    (void)ahead;
    const Paint ice = 0x40b0ff;
    float radius = 14 + 76 * (1 - (1 - t) * (1 - t));
    float fade = ease(1.05F, 0.45F, t);
    canvas_ring(canvas, 2, radius - 4, 11, ice, fade * 0.9F);
    canvas_ring(canvas, 2, radius, 3, 0xc0ecff, fade * 3);
    for (int shard = 0; shard < 26; shard++) {
        float turns = ((float)shard + dice(shard, 0, -0.3F, 0.3F)) / 26;
        float height = dice(shard, 1, 14, 32) * sinf((0.1F + 0.85F * t) * TAU / 2);
        canvas_ray(canvas, around(turns, radius - 3, 0), around(turns, radius + 5, height), 3.6F, 0x88d4ff,
                   fade * 5);
    }
    for (int flake = 0; flake < 9; flake++) {
        Vec3 at = around(dice(flake, 3, 0, 1) + t * 0.15F, radius * dice(flake, 4, 0.3F, 0.8F),
                         dice(flake, 5, 20, 70) * t);
        canvas_star(canvas, at, 4, 0xc0ecff, fade * 3);
    }
}

/* What shows of the fractal until its prefab has arrived. */
static void paint_sowing(Canvas *canvas, float t, Vec3 ahead)
{
    (void)ahead;
    float fade = ease(0, 0.15F, t + 0.05F) * ease(1.05F, 0.7F, t);
    canvas_ring(canvas, 0, 34, 3, 0xff70e0, 2.5F * fade);
    for (int seed = 0; seed < 6; seed++)
        canvas_star(canvas, around((float)seed / 6 + t / 2, 34 - 20 * t, 50 * t), 4, 0xffe890, 4 * fade);
}

typedef struct Recipe {
    const char *name;
    void (*paint)(Canvas *canvas, float t, Vec3 ahead);
    MagicPlace place;
    int directions;
    Animation animation;
    const char *prefab;
} Recipe;

static const Recipe recipes[] = {
    [SPELL_FIREBALL] =
        {"Fireball", paint_fireball, MAGIC_FLYING, COMPASS_POINTS, {4, -1, 60, "Sound/fire.wav"}, ""},
    [SPELL_LIGHTNING] =
        {"Lightning", paint_lightning, MAGIC_AT_TARGET, 1, {9, 1, 60, "Sound/thunder.wav"}, ""},
    [SPELL_FROST_NOVA] =
        {"Frost Nova", paint_frost_nova, MAGIC_AT_CASTER, 1, {9, 2, 60, "Sound/frost.wav"}, ""},
    [SPELL_FRACTAL] = {"Fractal Bloom",
                       paint_sowing,
                       MAGIC_AT_TARGET,
                       1,
                       {16, 2, 250, "Sound/chime.wav"},
                       SPELL_FRACTAL_PREFAB},
    [SPELL_PLACEHOLDER] = {"Wisp", paint_wisp, MAGIC_AT_TARGET, 1, {8, 3, 70, ""}, ""},
};

static Cutout draw_spell(const void *subject, FrameId id)
{
    const Recipe *recipe = subject;
    Canvas canvas = canvas_create((Rect){-120, -180, 240, 260});
    Vec2 heading = compass_vector(id.direction);
    /* Undoing the camera's squash points the tail straight back along the flight on screen. */
    recipe->paint(&canvas, (float)id.frame / (float)recipe->animation.frames,
                  vec3(heading.x, -heading.y / GROUND_SQUASH, 0));
    return canvas_finish(&canvas);
}

void spell_save(SpellArt spell, Output *output, const char *folder)
{
    const Recipe *recipe = &recipes[spell];
    SpriteDesc desc = {sprite_info_default(KIND_MAGIC), 32, draw_spell, recipe};
    text_set(desc.info.name, sizeof desc.info.name, recipe->name);
    text_set(desc.info.prefab, sizeof desc.info.prefab, recipe->prefab);
    desc.info.place = recipe->place;
    desc.info.directions = recipe->directions;
    desc.info.speed = 2.5F;
    desc.info.states[STATE_STAND] = recipe->animation;
    sprite_save(&desc, output, folder);
}
