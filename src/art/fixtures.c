#include "art/fixtures.h"

#include "art/houses.h"
#include "art/nature.h"
#include "art/noise.h"
#include "art/outfit.h"
#include "art/shapes.h"

enum { PLANK = GRAIN | 0x9c7444, POST = GRAIN | 0x6c4c30, PALE_STONE = ROUGH | 0xb0aca4 };

void fixtures_well(Pen pen, Random *random)
{
    enum { STONES = 11 };
    for (int i = 0; i < 3 * STONES; i++) {
        int course = i / STONES;
        Pen at = pen_yaw(pen, 360 * ((float)i + 0.5F * (float)course) / STONES);
        at = pen_move(at, vec3(0, 27, 10 * (float)course));
        shape_box(at, nature_vary(random, PALE_STONE), vec3(-8.6, -5, 0), vec3(8.6, 5, 10), 1.8);
    }
    shape_drum(pen, GLOSS | 0x1c4868, vec3(0, 0, 0), vec3(0, 0, 18), 25, 25);
    pen = pen_yaw(pen, 20);
    for (Side side = RIGHT; side < SIDES; side++)
        shape_beam(pen_side(pen, side), POST, vec3(28, 0, 28), vec3(28, 0, 108), 5.5);
    shape_drum(pen, PLANK, vec3(-36, 0, 62), vec3(38, 0, 62), 2.6, 2.6);
    shape_drum(pen, GRAIN | 0xd0b880, vec3(-8, 0, 62), vec3(8, 0, 62), 4.6, 4.6);
    shape_tube(pen, IRON, LIST(Knot, {{38, 0, 62}, 1}, {{39, -2, 52}, 1}, {{47, -2, 51}, 1.3}));
    shape_drum(pen, MATTE | 0xd0b880, vec3(0, -4, 62), vec3(0, -4, 46), 0.8, 0.8);
    shape_drum(pen, PLANK, vec3(0, -4, 36), vec3(0, -4, 47), 5, 6.4);
    houses_roof(pen_move(pen, vec3(0, 0, 112)), random, &(Roof){ROUGH | 0xb85038, false, 78, 30, 22});
}

void fixtures_fence(Pen pen, Random *random)
{
    for (int rail = 0; rail < 2; rail++)
        shape_beam(pen, POST, vec3(-49, 3, 12 + 16 * (float)rail), vec3(49, 3, 12 + 16 * (float)rail), 4);
    for (int picket = 0; picket < 8; picket++) {
        Pen at = pen_roll(pen_move(pen, vec3(12 * (float)picket - 42, 0, 0)), random_between(random, -3, 3));
        float top = random_between(random, 38, 43);
        shape_plate(at, nature_vary(random, GRAIN | 0xc8b088), 2, 2,
                    LIST(Vec2, {-3.6, 0}, {3.6, 0}, {3.6, top - 5}, {0, top}, {-3.6, top - 5}));
    }
}

void fixtures_lamp(Pen pen, Random *random)
{
    nature_stone(pen, random, vec3(0, 0, 2), vec3(9, 9, 9));
    shape_beam(pen_yaw(pen, 30), POST, vec3(0, 0, 0), vec3(0, 0, 116), 5.5);
    shape_beam(pen, POST, vec3(-5, 0, 108), vec3(27, 0, 108), 4);
    shape_beam(pen, POST, vec3(0, 0, 90), vec3(15, 0, 107), 3);
    houses_lantern(pen_move(pen, vec3(22, 0, 91)));
}

static void barrel(Pen pen)
{
    shape_lathe(pen, PLANK,
                LIST(Ring, {0, 11, 11}, {9, 13.4, 13.4}, {17, 14, 14}, {25, 13.4, 13.4}, {34, 11, 11},
                     {34, 9.6, 9.6}));
    shape_drum(pen, GRAIN | 0x80582c, vec3(0, 0, 30), vec3(0, 0, 32), 10.4, 10.4);
    shape_lathe(pen, IRON, LIST(Ring, {6, 13.1, 13.1}, {9, 13.9, 13.9}));
    shape_lathe(pen, IRON, LIST(Ring, {25, 13.9, 13.9}, {28, 13.1, 13.1}));
}

static void crate(Pen pen, Random *random)
{
    shape_box(pen, nature_vary(random, GRAIN | 0xb88c54), vec3(-12, -12, 0), vec3(12, 12, 24), 0.5);
    for (int side = 0; side < 4; side++) {
        Pen face = pen_move(pen_yaw(pen, 90 * (float)side), vec3(0, 11.5, 0));
        shape_beam(face, POST, vec3(11.5, 0, 0), vec3(11.5, 0, 25), 3.6);
        shape_beam(face, POST, vec3(-12, 0, 23.5), vec3(12, 0, 23.5), 3.4);
        shape_beam(face, POST, vec3(-11, 0, 2), vec3(11, 0, 22), 3);
    }
}

void fixtures_barrels(Pen pen, Random *random)
{
    barrel(pen_move(pen, vec3(-18, 6, 0)));
    barrel(pen_move(pen, vec3(8, 16, 0)));
    crate(pen_yaw(pen_move(pen, vec3(18, -14, 0)), 28), random);
}

void fixtures_stall(Pen pen, Random *random)
{
    static const Paint wares[] = {SATIN | 0xd83828, SATIN | 0xdca050, SATIN | 0x84b838};
    pen = pen_yaw(pen, -14);
    for (int stripe = 0; stripe < 9; stripe++) {
        float x = 12 * (float)stripe - 48;
        Paint cloth = stripe % 2 ? MATTE | 0xf4ecd8 : MATTE | 0x3868b0;
        shape_box(pen, nature_vary(random, PLANK), vec3(x - 5.5F, -22, 0), vec3(x + 5.5F, 14, 32), 0.8);
        pen_grid(pen_move(pen, vec3(x, 0, 0)), cloth,
                 (const Vec3[]){
                     {-6, 30, 116}, {6, 30, 116}, {-6, 0, 106}, {6, 0, 106}, {-6, -24, 101}, {6, -24, 101}},
                 3, 2, false);
        shape_plate(pen_move(pen, vec3(x, -24, 101)), cloth, 0.4, 0.4,
                    LIST(Vec2, {-6, 0}, {6, 0}, {6, -5}, {3, -9}, {-3, -9}, {-6, -5}));
    }
    for (Side side = RIGHT; side < SIDES; side++) {
        shape_beam(pen_side(pen, side), POST, vec3(52, -21, 0), vec3(52, -21, 100), 4);
        shape_beam(pen_side(pen, side), POST, vec3(52, 27, 0), vec3(52, 27, 114), 4);
    }
    for (size_t tray = 0; tray < COUNT_OF(wares); tray++) {
        Pen at = pen_pitch(pen_move(pen, vec3(32 * (float)tray - 32, -6, 35)), -12);
        shape_box(at, POST, vec3(-15, -15, -3), vec3(15, 15, 3), 0.8);
        for (int i = 0; i < 16; i++) {
            int row = i / 4;
            shape_ball(at, nature_vary(random, wares[tray]),
                       vec3(6.8F * (float)(i % 4) - 10, 6.8F * (float)row - 10, 4.5), 3.6);
        }
    }
}

void fixtures_anvil(Pen pen, Random *random)
{
    shape_drum(pen, nature_vary(random, POST), vec3(0, 0, 0), vec3(0, 0, 16), 15, 13);
    pen = pen_yaw(pen, -20);
    shape_box(pen, IRON, vec3(-9, -6, 16), vec3(9, 6, 20), 1.5);
    shape_box(pen, IRON, vec3(-5, -3.5, 19), vec3(5, 3.5, 28), 1);
    shape_box(pen, IRON, vec3(-11, -5.5, 27), vec3(14, 5.5, 34), 1);
    shape_drum(pen, IRON, vec3(-11, 0, 30.5), vec3(-25, 0, 33), 4, 0.4);
    shape_box(pen, GLOW | 0xff8030, vec3(-4, -1.5, 34), vec3(9, 1.5, 36), 0.5);
}

void fixtures_tent(Pen pen, Random *random)
{
    enum { HIDES = 7 };
    for (int hide = 0; hide < HIDES; hide++) {
        Pen at = pen_yaw(pen, 360 * (float)hide / HIDES);
        shape_shell(at, nature_vary(random, ROUGH | 0xb08c5c), 0, 360.0F / HIDES,
                    LIST(Ring, {0, 58, 58}, {45, 29, 29}, {100, 4, 4}));
        shape_shell(at, ROUGH | 0x983828, 0, 360.0F / HIDES, LIST(Ring, {56, 24.6, 24.6}, {66, 20, 20}));
        shape_rod(at, POST, vec3(0, 59, 0), vec3(0, -10, 124), 2.2, 1.5);
    }
    shape_plate(pen_pitch(pen_move(pen_yaw(pen, 206), vec3(0, 58.5, 0)), -31), PITCH, 1, 1,
                LIST(Vec2, {-18, 0}, {18, 0}, {0, 60}));
}

void fixtures_campfire(Pen pen, Random *random)
{
    shape_egg(pen, ROUGH | 0x282020, vec3(0, 0, 0), vec3(20, 20, 2));
    for (int i = 0; i < 10; i++) {
        Pen at = pen_yaw(pen, 36 * (float)i);
        nature_stone(at, random, vec3(0, 23, 2), vec3(7.5, 6, 7));
        if (i % 2)
            shape_drum(at, GRAIN | 0x4c3424, vec3(0, 18, 2), vec3(0, 2, 12), 3, 2.4);
        float height = random_between(random, 20, 44);
        Paint flame = paint_mix(GLOW | 0xff6018, 0xffe070,
                                fabsf((float)i - 5) < 2 ? 1 : random_between(random, 0, 0.4F));
        shape_tube(at, flame,
                   LIST(Knot, {{0, 5, 5}, 3}, {{1, 6, height * 0.4F}, 3.6}, {{-2, 3, height * 0.7F}, 1.8},
                        {{1, 3, height}, 0.1}));
    }
}

void fixtures_pillar(Pen pen, Random *random)
{
    shape_box(pen_yaw(pen, 30), PALE_STONE, vec3(-19, -19, 0), vec3(19, 19, 10), 2);
    for (int drum = 0; drum < 3; drum++) {
        Pen at = pen_move(pen, vec3(random_between(random, -1.5F, 1.5F), 0, 10 + 27 * (float)drum));
        Ring top = {26.4, 13, 13, 0, 0.07};
        shape_lathe(at, paint_mix(PALE_STONE, 0x788c58, drum == 0 ? 0.4F : 0),
                    LIST(Ring, {0, 13.4, 13.4, 0, 0.07}, top, top, {26.4, 0, 0}));
    }
    nature_stone(pen, random, vec3(-2, 0, 90), vec3(11, 11, 12));
    nature_stone(pen, random, vec3(25, -16, 2), vec3(9, 8, 8));
}

void fixtures_grave(Pen pen, Random *random)
{
    shape_egg(pen, ROUGH | 0x5c4c38, vec3(0, -18, -1), vec3(13, 22, 6));
    pen = pen_roll(pen_yaw(pen, 12), random_between(random, 4, 9));
    shape_plate(pen, PALE_STONE, 6, 6,
                LIST(Vec2, {-12, -3}, {12, -3}, {12, 28}, {9, 35}, {3, 38}, {-3, 38}, {-9, 35}, {-12, 28}));
    for (int line = 0; line < 3; line++)
        shape_box(pen_move(pen, vec3(0, -3.3, 26 - 6 * (float)line)), MATTE | 0x54504c,
                  vec3((float)line - 7, 0, 0), vec3(7, 1, 2), 0);
}

static void waygate_light(Pen pen)
{
    enum { BANDS = 14, ARMS = 5 };
    for (int band = 0; band < BANDS; band++) {
        float t = (float)band / (BANDS - 1);
        Paint paint = paint_mix(paint_mix(GLOW | 0x201868, 0x2880e0, t * 1.4F), 0xd8fcff, t * t * t);
        shape_egg(pen, paint, vec3(0, -0.2F * (float)band, 0),
                  vec3_scale(vec3(45, 0.1, 66), mix(1, 0.1F, t)));
    }
    for (int arm = 0; arm < ARMS; arm++) {
        Pen at = pen_roll(pen_stretch(pen, vec3(1, 1, 1.5)), 360 * (float)arm / ARMS);
        shape_tube(
            at, GLOW | 0x90e4ff,
            LIST(Knot, {{3, -4, 2}, 0.8}, {{4, -4, 13}, 1.2}, {{-11, -4, 21}, 1}, {{-31, -4, 11}, 0.2}));
    }
}

void fixtures_waygate(Pen pen, Random *random)
{
    const Paint rune = GLOW | 0x70e0ff;
    shape_drum(pen, ROUGH | 0x88847c, vec3(0, 0, 0), vec3(0, 0, 2), 66, 64);
    for (int mark = 0; mark < 16; mark++)
        shape_box(pen_yaw(pen, 22.5F * (float)mark), rune, vec3(-5, 53, 0), vec3(5, 56, 2.3), 0);
    pen = pen_move(pen, vec3(0, 18, 0));
    for (Side side = RIGHT; side < SIDES; side++) {
        Pen half = pen_side(pen, side);
        for (int block = 0; block < 8; block++) {
            Pen at = block < 4
                         ? pen_move(half, vec3(48, 0, 11 + 22 * (float)block))
                         : pen_move(pen_roll(pen_move(half, vec3(0, 0, 88)), 20.5F * (3.5F - (float)block)),
                                    vec3(48, 0, 0));
            float width = block == 0 ? 14 : random_between(random, 10, 12);
            shape_box(at, nature_vary(random, PALE_STONE), vec3(-width, -12, -10.6), vec3(width, 12, 10.6),
                      2.4);
            if (block % 2)
                shape_plate(pen_move(at, vec3(0, -12, 0)), rune, 1, 1,
                            LIST(Vec2, {0, 5.5}, {3, 0}, {0, -5.5}, {-3, 0}));
        }
    }
    shape_plate(pen, PALE_STONE, 28, 30, LIST(Vec2, {-7, 120}, {7, 120}, {12, 154}, {-12, 154}));
    waygate_light(pen_move(pen, vec3(0, 0, 62)));
}
