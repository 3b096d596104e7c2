#include "art/spells.h"

#include "art/light.h"
#include "art/noise.h"
#include "art/plate.h"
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
static void paint_wisp(Plate *plate, float t, Vec3 ahead)
{
    (void)ahead;
    const Paint pale = 0x90b0ff;
    plate_spot(plate, vec3(0, 0, 36), 19 + 2 * sinf(t * TAU), pale, 1.2F);
    plate_spot(plate, vec3(0, 0, 36), 9, 0xffffff, 4);
    for (int mote = 0; mote < 3; mote++) {
        for (int lag = 0; lag < 12; lag++) {
            float turns = (t + (float)mote) / 3 - 0.016F * (float)lag;
            plate_spot(plate, around(turns, 17, 36 + 5 * sinf(turns * TAU)), 4 - 0.2F * (float)lag, pale,
                       3 / (1 + 0.6F * (float)lag));
        }
    }
}

static void paint_fireball(Plate *plate, float t, Vec3 ahead)
{
    Vec3 core = vec3_step(vec3(0, 0, 42), ahead, 8);
    plate_spot(plate, core, 24, 0xff4808, 1);
    for (int flame = 0; flame < 44; flame++) {
        float age = fmodf(t + (float)flame / 44, 1);
        Vec3 drift = {dice(flame, 0, -9, 9), dice(flame, 1, -9, 9), dice(flame, 2, -6, 13)};
        Vec3 at = vec3_step(vec3_step(core, ahead, -50 * age), drift, sqrtf(age));
        plate_spot(plate, at, mix(12, 3.5F, age), paint_mix(0xff6014, 0xff2804, age), mix(2.2F, 1.4F, age));
    }
    plate_spot(plate, core, 11, 0xffe090, 5);
}

static void paint_bolt(Plate *plate, int shape, float strength)
{
    enum { JOINTS = 11 };
    Vec3 from = {0, 0, 0};
    for (int joint = 1; joint <= JOINTS; joint++) {
        Vec3 to = {dice(joint, shape, -13, 13), 0, 17 * (float)joint};
        float fade = strength * ease(JOINTS + 1, JOINTS - 4, (float)joint);
        plate_ray(plate, from, to, 12, 0x6048ff, fade * 0.9F);
        plate_ray(plate, from, to, 3.4F, 0xe0e0ff, fade * 9);
        if (joint % 3 == 0)
            plate_ray(plate, to, vec3(to.x + dice(joint, shape + 9, -30, 30), 0, to.z - 26), 2.2F, 0xb0a8ff,
                      fade * 5);
        from = to;
    }
}

static void paint_lightning(Plate *plate, float t, Vec3 ahead)
{
    (void)ahead;
    if (t < 0.6F)
        paint_bolt(plate, (int)(t * 5), t < 0.1F ? 0.25F : ease(0.75F, 0.15F, t));
    if (t < 0.1F)
        return;
    plate_spot(plate, vec3(0, 0, 6), 32, 0x8878ff, 4 * ease(0.8F, 0, t));
    plate_ring(plate, 0, 44 * sqrtf(t), 4, 0x9080ff, 3 * (1 - t));
    for (int spark = 0; spark < 16; spark++) {
        float rise = dice(spark, 2, 50, 120) * t * (1 - t);
        plate_spot(plate, around(dice(spark, 0, 0, 1), dice(spark, 1, 20, 52) * t, rise), 2.6F, 0xd0d0ff,
                   6 * (1 - t));
    }
}

static void paint_frost_nova(Plate *plate, float t, Vec3 ahead)
{
    (void)ahead;
    const Paint ice = 0x40b0ff;
    float radius = 14 + 76 * (1 - (1 - t) * (1 - t));
    float fade = ease(1.05F, 0.45F, t);
    plate_ring(plate, 2, radius - 4, 11, ice, fade * 0.9F);
    plate_ring(plate, 2, radius, 3, 0xc0ecff, fade * 3);
    for (int shard = 0; shard < 26; shard++) {
        float turns = ((float)shard + dice(shard, 0, -0.3F, 0.3F)) / 26;
        float height = dice(shard, 1, 14, 32) * sinf((0.1F + 0.85F * t) * TAU / 2);
        plate_ray(plate, around(turns, radius - 3, 0), around(turns, radius + 5, height), 3.6F, 0x88d4ff,
                  fade * 5);
    }
    for (int flake = 0; flake < 9; flake++) {
        Vec3 at = around(dice(flake, 3, 0, 1) + t * 0.15F, radius * dice(flake, 4, 0.3F, 0.8F),
                         dice(flake, 5, 20, 70) * t);
        plate_star(plate, at, 4, 0xc0ecff, fade * 3);
    }
}

typedef struct Recipe {
    const char *name;
    void (*paint)(Plate *plate, float t, Vec3 ahead); /* NULL where a prefab grows instead */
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
    /* Its frames only say how long it stands, and when it sounds. */
    [SPELL_FRACTAL] =
        {"Fractal Bloom", NULL, MAGIC_AT_TARGET, 1, {24, 0, 250, "Sound/chime.wav"}, SPELL_FRACTAL_PREFAB},
    [SPELL_PLACEHOLDER] = {"Wisp", paint_wisp, MAGIC_AT_TARGET, 1, {8, 3, 70, ""}, ""},
};

static Cutout draw_spell(const void *subject, FrameId id)
{
    const Recipe *recipe = subject;
    Plate plate = plate_create((Rect){-120, -180, 240, 260});
    Vec2 heading = compass_vector(id.direction);
    /* Undoing the camera's squash points the tail straight back along the flight on screen. */
    recipe->paint(&plate, (float)id.frame / (float)recipe->animation.frames,
                  vec3(heading.x, -heading.y / GROUND_SQUASH, 0));
    return plate_finish(&plate);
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
    if (recipe->paint)
        sprite_save(&desc, output, folder);
    else
        sprite_save_info(&desc.info, output, folder);
}
