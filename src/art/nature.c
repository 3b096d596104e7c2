#include "art/nature.h"

#include "art/noise.h"
#include "art/shapes.h"

enum { BARK = GRAIN | 0x6c5038, MOSS = ROUGH | 0x6c8c40 };

Paint nature_vary(Random *random, Paint paint)
{
    return paint_shade(paint, random_between(random, 0.84F, 1.1F));
}

static Vec3 any_direction(Random *random)
{
    float z = random_between(random, -1, 1);
    float bearing = random_between(random, 0, TAU);
    return vec3(sqrtf(1 - z * z) * cosf(bearing), sqrtf(1 - z * z) * sinf(bearing), z);
}

typedef struct Foliage {
    Paint shade, light;
    Vec3 heart; /* of the whole crown */
    float leaf_size;
} Foliage;

/* A ball of leaves round a dark core that hides the gaps between them. */
static void leaf_clump(Pen pen, Random *random, const Foliage *foliage, Vec3 center, float radius)
{
    const Vec3 flattened = {1, 1, 0.78};
    float size = foliage->leaf_size;
    float freshness = random_between(random, 0, 0.3F);
    shape_egg(pen, paint_shade(foliage->shade, 0.7F), center, vec3_scale(flattened, radius * 0.72F));
    for (int leaf = 0; leaf < (int)(9 * radius * radius / (size * size)); leaf++) {
        Vec3 outward = any_direction(random);
        Vec3 at = vec3_step(center, vec3_multiply(outward, flattened),
                            radius * random_between(random, 0.75F, 1.08F));
        Vec3 facing = vec3_step(vec3_add(outward, vec3(0, 0, 0.7)), any_direction(random), 0.7F);
        float light = freshness + 0.42F * MAX_OF(outward.z, 0) + random_between(random, 0, 0.25F);
        pen_leaf(pen_scale(pen_aim(pen, at, vec3_add(at, facing), any_direction(random)), size),
                 paint_mix(foliage->shade, foliage->light, light),
                 LIST(Vec3, {0, -1, 0}, {0.62, -0.1, 0}, {0, 1, 0}, {-0.62, -0.1, 0}),
                 vec3_unit(vec3_add(outward, vec3_unit(vec3_sub(at, foliage->heart)))));
    }
}

static void broadleaf(Pen pen, Random *random, const Foliage *foliage, float spread)
{
    enum { CLUMPS = 19, ROOTS = 6 };
    Vec3 fork = {3, 0, foliage->heart.z * 0.5F};
    shape_tube(
        pen, BARK,
        LIST(Knot, {{0, 0, -2}, 15}, {{-1, 0, 16}, 10.5}, {{-2, 0, 42}, 9}, {fork, 9}, {foliage->heart, 4}));
    for (int root = 0; root < ROOTS; root++) {
        shape_tube(pen_yaw(pen, 60 * (float)root + random_between(random, 0, 30)), BARK,
                   LIST(Knot, {{0, 4, 20}, 5}, {{0, 13, 4}, 4.5}, {{3, 25, -2}, 2}));
    }
    for (int clump = 0; clump < CLUMPS; clump++) {
        /* A golden-angle spiral spreads them evenly from the top of the crown to its skirt. */
        float z = 1 - 1.5F * (float)clump / CLUMPS;
        float out = sqrtf(1 - z * z) * spread * random_between(random, 0.85F, 1.15F);
        Vec3 center = vec3_add(
            foliage->heart, vec3(out * cosf(2.4F * (float)clump), out * sinf(2.4F * (float)clump), z * 58));
        shape_tube(pen, BARK,
                   LIST(Knot, {fork, 6}, {vec3_add(vec3_lerp(fork, center, 0.6F), vec3(0, 0, -8)), 3.5},
                        {center, 1.5}));
        leaf_clump(pen, random, foliage, center, random_between(random, 24, 33));
    }
}

void nature_oak(Pen pen, Random *random)
{
    broadleaf(pen, random, &(Foliage){LEAFY | 0x2c5c30, 0x9cbc48, {0, 0, 148}, 4.4}, 64);
}

void nature_maple(Pen pen, Random *random)
{
    broadleaf(pen_scale(pen, 0.9), random, &(Foliage){LEAFY | 0xa04424, 0xf4c048, {0, 0, 140}, 4.6}, 50);
}

/* A drooping bough along y, with sprigs to either side. */
static void pine_bough(Pen pen, Random *random, float length)
{
    Vec3 outward = vec3_unit(vec3_add(pen.axes.y, vec3(0, 0, 0.9)));
    int sprigs = 8 + (int)length;
    for (int sprig = 0; sprig < sprigs; sprig++) {
        float t = sqrtf(random_between(random, 0.08F, 1));
        Pen at = pen_move(pen, vec3(0, length * t, length * t * (0.22F * t - 0.7F)));
        at = pen_yaw(at, random_between(random, -70, 70));
        at = pen_pitch(at, random_between(random, 10, 45));
        float reach = mix(17, 9, t);
        pen_leaf(at, paint_mix(LEAFY | 0x1c4434, 0x62965c, t * t * random_between(random, 0.4F, 1)),
                 LIST(Vec3, {0, 0, 0}, {2.2, reach * 0.4F, 0}, {0, reach, 0}, {-2.2, reach * 0.4F, 0}),
                 outward);
    }
}

void nature_pine(Pen pen, Random *random)
{
    enum { TIERS = 9 };
    shape_tube(pen, BARK,
               LIST(Knot, {{0, 0, -2}, 11}, {{0, 0, 14}, 7.5}, {{0, 0, 90}, 5}, {{0, 0, 240}, 0.8}));
    shape_drum(pen, MATTE | 0x142c24, vec3(0, 0, 58), vec3(0, 0, 225), 34, 0);
    for (int tier = 0; tier < TIERS; tier++) {
        float t = (float)tier / (TIERS - 1);
        int boughs = 14 - tier;
        for (int bough = 0; bough < boughs; bough++) {
            Pen at = pen_move(
                pen, vec3(0, 0, mix(78, 242, t * (1.15F - 0.15F * t)) + random_between(random, -3, 3)));
            at = pen_yaw(at, 360 * ((float)bough + 0.5F * (float)tier) / (float)boughs);
            pine_bough(at, random, mix(62, 5, t) * random_between(random, 0.85F, 1.1F));
        }
    }
}

void nature_bush(Pen pen, Random *random)
{
    const Foliage foliage = {LEAFY | 0x2c6034, 0x84b44c, {0, 0, 4}, 3};
    static const Vec3 clumps[] = {{0, 4, 20}, {-17, -2, 11}, {16, 0, 12}, {2, -12, 10}};
    for (size_t i = 0; i < COUNT_OF(clumps); i++) {
        leaf_clump(pen, random, &foliage, clumps[i], 16);
        for (int bloom = 0; bloom < 12; bloom++)
            shape_ball(pen, MATTE | 0xf8c8dc, vec3_step(clumps[i], any_direction(random), 15), 1.7);
    }
}

void nature_stone(Pen pen, Random *random, Vec3 center, Vec3 radii)
{
    enum { ROWS = 6, COLUMNS = 8 };
    Vec3 points[ROWS][COLUMNS];
    for (int row = 0; row < ROWS; row++) {
        float down = TAU / 2 * (float)row / (ROWS - 1);
        for (int column = 0; column < COLUMNS; column++) {
            float bearing = TAU * ((float)column + 0.5F * (float)row) / COLUMNS;
            Vec3 outward = {sinf(down) * cosf(bearing), sinf(down) * sinf(bearing), fminf(cosf(down), 0.88F)};
            float bulge = row == 0 ? 1 : random_between(random, 0.84F, 1.12F);
            points[row][column] = vec3_step(center, vec3_multiply(outward, radii), bulge);
        }
    }
    Paint rock = nature_vary(random, ROUGH | 0x98948c);
    for (int row = 0; row + 1 < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            int next = (column + 1) % COLUMNS;
            Paint paint = paint_mix(rock, MOSS, row < 2 ? random_between(random, 0, 0.5F) : 0);
            pen_face(pen, paint, LIST(Vec3, points[row][column], points[row][next], points[row + 1][column]));
            pen_face(pen, rock,
                     LIST(Vec3, points[row][next], points[row + 1][next], points[row + 1][column]));
        }
    }
}

void nature_boulder(Pen pen, Random *random)
{
    nature_stone(pen, random, vec3(-4, 4, 12), vec3(32, 26, 34));
    nature_stone(pen, random, vec3(26, -10, 4), vec3(17, 15, 17));
    nature_stone(pen, random, vec3(-26, -22, 1), vec3(9, 8, 8));
}

static void toadstool(Pen pen)
{
    shape_rod(pen, MATTE | 0xece0c8, vec3(0, 0, 0), vec3(0, 0, 12), 2.6, 2);
    shape_lathe(pen, SATIN | 0xd03828, LIST(Ring, {11, 9, 9}, {14.5, 7.4, 7.4}, {17, 4, 4}, {17.8, 0, 0}));
    for (int spot = 0; spot < 7; spot++)
        shape_ball(pen_yaw(pen, 137 * (float)spot), MATTE | 0xfff8e8,
                   vec3(0, 2 + 0.9F * (float)spot, 17.4F - 0.1F * (float)(spot * spot)), 1.2);
}

void nature_toadstools(Pen pen, Random *random)
{
    for (int i = 0; i < 3; i++) {
        Pen at = pen_move(pen_yaw(pen, 125 * (float)i), vec3(0, 9, 0));
        toadstool(pen_scale(pen_pitch(at, random_between(random, 0, 16)), 1 - 0.22F * (float)i));
    }
}

void nature_log(Pen pen, Random *random)
{
    pen = pen_yaw(pen, -18);
    shape_drum(pen, ROUGH | 0x664a34, vec3(-44, 0, 10), vec3(44, 0, 9), 12.5, 11);
    shape_drum(pen, ROUGH | 0xd0ac74, vec3(-44.5, 0, 10), vec3(44.5, 0, 9), 10, 8.6);
    shape_drum(pen, BARK, vec3(10, 0, 14), vec3(20, 4, 34), 4.5, 3);
    for (int patch = 0; patch < 9; patch++) {
        float x = random_between(random, -36, 4);
        shape_egg(pen, MOSS, vec3(x, random_between(random, -5, 4), 19), vec3(7, 5, 3.6));
    }
    toadstool(pen_scale(pen_move(pen, vec3(24, -16, 0)), 0.6));
}

void nature_reeds(Pen pen, Random *random)
{
    for (int stalk = 0; stalk < 22; stalk++) {
        Pen at = pen_move(pen_yaw(pen, 137 * (float)stalk), vec3(0, 0.6F * (float)stalk, 0));
        float height = random_between(random, 24, 46);
        float lean = stalk % 4 == 0 ? 3 : random_between(random, 4, 14);
        shape_tube(
            at, nature_vary(random, MATTE | 0x78a044),
            LIST(Knot, {{0, 0, 0}, 1.2}, {{0, lean * 0.3F, height * 0.6F}, 1}, {{0, lean, height}, 0.3}));
        if (stalk % 4 == 0)
            shape_rod(at, MATTE | 0x70442c, vec3(0, 2.4, height - 5), vec3(0, 3.2, height + 2), 1.7, 1.7);
    }
}
