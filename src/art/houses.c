#include "art/houses.h"

#include "art/nature.h"
#include "art/shapes.h"

#define FRONT 190.0F /* the length of the wall with the door */
#define FLANK 140.0F
#define STOREY 96.0F

enum {
    TIMBER = GRAIN | 0x5c4028,
    STONE = ROUGH | 0xa49c90,
    BLACK_IRON = METAL | 0x484a54,
    LAMPLIGHT = GLOW | 0xffd478,
};

void houses_masonry(Pen pen, Random *random, float length, float height)
{
    int courses = (int)(height / 11);
    float course = height / (float)courses;
    shape_box(pen, ROUGH | 0x504840, vec3(1 - length / 2, -8, 0), vec3(length / 2 - 1, -1.5, height - 1), 0);
    for (int row = 0; row < courses; row++) {
        float left = -length / 2;
        while (left < length / 2) {
            float right = left + random_between(random, 12, 25);
            right = right > length / 2 - 7 ? length / 2 : right;
            Paint paint = nature_vary(random, STONE);
            shape_box(pen, paint, vec3(left, -8, course * (float)row),
                      vec3(right - 0.4F, random_between(random, 0, 1.6F), course * (float)(row + 1) - 0.4F),
                      1.5);
            left = right;
        }
    }
}

/* One slope of the roof: y runs down it from the ridge. */
static void lay_tiles(Pen pen, Random *random, const Roof *roof, float slope)
{
    int rows = (int)(slope / 12);
    int columns = (int)(roof->length / 13);
    float width = roof->length / (float)columns;
    for (int row = 1; row <= rows; row++) {
        for (int column = 0; column < columns + row % 2; column++) {
            float left = width * ((float)column - 0.5F * (float)(row % 2)) - roof->length / 2;
            Pen tile =
                pen_move(pen, vec3(0, slope * (float)row / (float)rows + random_between(random, -1, 1), 3.5));
            shape_box(pen_pitch(tile, -10), nature_vary(random, roof->paint),
                      vec3(fmaxf(left, -roof->length / 2), -13, -1),
                      vec3(fminf(left + width - 0.5F, roof->length / 2), 0, 1.8), 0.9);
        }
    }
}

static void lay_thatch(Pen pen, Random *random, const Roof *roof, float slope)
{
    enum { LAYERS = 5 };
    int bundles = (int)(roof->length / 2.2F);
    for (int layer = 0; layer < LAYERS; layer++) {
        for (int bundle = 0; bundle <= bundles; bundle++) {
            float x = roof->length * ((float)bundle / (float)bundles - 0.5F);
            float end = slope * (float)(layer + 1) / LAYERS + random_between(random, -2.5F, 2.5F);
            Paint straw = nature_vary(random, roof->paint);
            shape_rod(pen, straw, vec3(x, slope * (float)layer / LAYERS - 2, 1),
                      vec3(x + random_between(random, -1.5F, 1.5F), end, 7), 2.2, 2);
        }
    }
}

void houses_roof(Pen pen, Random *random, const Roof *roof)
{
    float slope = hypotf(roof->run, roof->rise);
    float half = roof->length / 2;
    for (int side = 0; side < 2; side++) {
        Pen down = pen_pitch(pen_yaw(pen, 180 * (float)side), atan2f(roof->rise, roof->run) / DEGREE);
        shape_box(down, TIMBER, vec3(-half, 0, -5), vec3(half, slope - 2, 0.5), 0.8);
        (roof->thatched ? lay_thatch : lay_tiles)(down, random, roof, slope);
    }
    int caps = (int)(roof->length / 14);
    for (int cap = 0; cap < caps; cap++) {
        float left = roof->length * (float)cap / (float)caps - half;
        float radius = roof->thatched ? 8 : 4.5F;
        shape_drum(pen, nature_vary(random, paint_shade(roof->paint, 0.88F)), vec3(left, 0, 2.5),
                   vec3(left + roof->length / (float)caps, 0, 2.5), radius, radius - 0.7F);
    }
}

void houses_lantern(Pen pen)
{
    shape_drum(pen, LAMPLIGHT, vec3(0, 0, -7), vec3(0, 0, 6), 4, 5.4);
    shape_drum(pen, BLACK_IRON, vec3(0, 0, 6), vec3(0, 0, 13), 7, 0.6);
    shape_drum(pen, BLACK_IRON, vec3(0, 0, -9), vec3(0, 0, -7), 3, 5);
    for (int bar = 0; bar < 4; bar++)
        shape_rod(pen_yaw(pen, 45 + 90 * (float)bar), BLACK_IRON, vec3(0, 4.3, -7), vec3(0, 5.7, 6), 0.6,
                  0.6);
}

typedef struct House {
    Paint plaster, shutters;
    Roof roof;
    int storeys;
    float stonework; /* how high it goes */
} House;

/* These are drawn on a wall: x runs along it and y out of it. */

static void draw_window(Pen pen, Random *random, Paint shutters)
{
    shape_box(pen, TIMBER, vec3(-13, 0, -15), vec3(13, 3, 15), 0.8);
    for (Side side = RIGHT; side < SIDES; side++) {
        Pen half = pen_side(pen, side);
        shape_box(half, LAMPLIGHT, vec3(1, 0, 1), vec3(10, 3.3, 12), 0);
        shape_box(half, GLOW | 0xf0a848, vec3(1, 0, -12), vec3(10, 3.3, -1), 0);
        shape_box(half, shutters, vec3(13, 0, -14), vec3(22, 3.6, 14), 0.8);
    }
    shape_box(pen, GRAIN | 0x8c6440, vec3(-16, 0, -23), vec3(16, 9, -16), 0.8);
    for (int i = 0; i < 26; i++) {
        static const Paint growth[] = {MATTE | 0x4c8838, MATTE | 0xe84858, MATTE | 0x3c7030, MATTE | 0xf8e0e8,
                                       MATTE | 0x64a040};
        Vec3 at = {1.15F * (float)i - 14.5F, 4 + 2 * (float)(i % 3), random_between(random, -16, -11)};
        shape_ball(pen, growth[i % COUNT_OF(growth)], at, 2.2);
    }
}

static void draw_door(Pen pen, Random *random)
{
    for (int plank = 0; plank < 5; plank++) {
        float left = 7.2F * (float)plank - 18;
        shape_box(pen, nature_vary(random, GRAIN | 0x98602c), vec3(left, 0, 4), vec3(left + 7, 4.5, 76), 0.8);
    }
    shape_box(pen, BLACK_IRON, vec3(-18, 0, 20), vec3(10, 5.2, 23), 0.3);
    shape_box(pen, BLACK_IRON, vec3(-18, 0, 56), vec3(10, 5.2, 59), 0.3);
    shape_ball(pen, METAL | 0xf4bc48, vec3(12, 6, 40), 2);
    for (Side side = RIGHT; side < SIDES; side++)
        shape_beam(pen_side(pen, side), TIMBER, vec3(21, 4, 0), vec3(21, 4, 78), 7);
    shape_beam(pen, TIMBER, vec3(-27, 4, 79), vec3(27, 4, 79), 8);
    shape_box(pen, STONE, vec3(-26, 0, 0), vec3(26, 19, 5), 1.5);
}

static void draw_wall(Pen pen, Random *random, const House *house, float length)
{
    float half = length / 2;
    float top = STOREY * (float)house->storeys;
    shape_box(pen, house->plaster, vec3(-half, -8, 0), vec3(half, -0.5, top), 0);
    houses_masonry(pen_move(pen, vec3(0, 2, 0)), random, length + 5, house->stonework);
    for (int storey = 1; storey <= house->storeys; storey++) {
        float z = STOREY * (float)storey;
        shape_beam(pen, TIMBER, vec3(-half - 5, 0, z - 3), vec3(half + 5, 0, z - 3), 8);
        for (Side side = RIGHT; side < SIDES; side++) {
            Pen part = pen_side(pen, side);
            shape_beam(part, TIMBER, vec3(half - 2, -1, z - STOREY), vec3(half - 2, -1, z), 8);
            shape_beam(part, TIMBER, vec3(30, -1, z - STOREY), vec3(30, -1, z), 6);
            if (length == FLANK)
                shape_beam(part, TIMBER, vec3(half - 4, -1, z - STOREY + 12), vec3(32, -1, z - 6), 5.5);
            else
                draw_window(pen_move(part, vec3(61, 2, z - 44)), random, house->shutters);
        }
        if (length == FLANK || storey > 1)
            draw_window(pen_move(pen, vec3(0, 2, z - 44)), random, house->shutters);
    }
}

static void draw_gable(Pen pen, const House *house, float rise)
{
    float half = FLANK / 2;
    shape_plate(pen_move(pen, vec3(0, -2, 0)), house->plaster, 3, 3,
                LIST(Vec2, {-half, 0}, {half, 0}, {0, rise}));
    shape_beam(pen, TIMBER, vec3(0, -1, 0), vec3(0, -1, rise - 6), 6);
    for (Side side = RIGHT; side < SIDES; side++)
        shape_beam(pen_side(pen, side), TIMBER, vec3(0, -1, 2), vec3(half / 2, -1, rise / 2 - 4), 5.5);
}

static void draw_chimney(Pen pen, Random *random)
{
    for (int side = 0; side < 4; side++)
        houses_masonry(pen_move(pen_yaw(pen, 90 * (float)side), vec3(0, 13, 0)), random, 26, 66);
    shape_box(pen, STONE, vec3(-16, -16, 66), vec3(16, 16, 71), 1.5);
    shape_drum(pen, ROUGH | 0xb0603c, vec3(0, 0, 71), vec3(0, 0, 83), 7.5, 6.5);
    shape_drum(pen, MATTE | 0x181418, vec3(0, 0, 71), vec3(0, 0, 83.3), 4.8, 4.8);
}

/* Returns the pen of the front wall. */
static Pen draw_house(Pen pen, Random *random, House house)
{
    const float rise = 68;
    const float eaves = 13;
    float top = STOREY * (float)house.storeys;
    for (int side = 0; side < 4; side++) {
        bool is_flank = side % 2;
        Pen wall = pen_move(pen_yaw(pen, 90 * (float)side), vec3(0, (is_flank ? FRONT : FLANK) / 2, 0));
        draw_wall(wall, random, &house, is_flank ? FLANK : FRONT);
        if (is_flank)
            draw_gable(pen_move(wall, vec3(0, 0, top)), &house, rise);
    }
    house.roof.length = FRONT + 2 * eaves;
    house.roof.run = FLANK / 2 + eaves;
    house.roof.rise = rise * house.roof.run / (FLANK / 2);
    houses_roof(pen_move(pen, vec3(0, 0, top + rise + 9)), random, &house.roof);
    draw_chimney(pen_move(pen, vec3(50, 18, top + 28)), random);
    Pen front = pen_move(pen, vec3(0, FLANK / 2, 0));
    draw_door(front, random);
    return front;
}

void houses_cottage(Pen pen, Random *random)
{
    draw_house(pen_yaw(pen, 225), random,
               (House){ROUGH | 0xf0e4c8, GRAIN | 0x4878a8, {MATTE | 0xc49c50, true}, 1, 24});
}

void houses_inn(Pen pen, Random *random)
{
    Pen front = draw_house(pen_yaw(pen, 135), random,
                           (House){ROUGH | 0xf4dcb0, GRAIN | 0x3c7c54, {ROUGH | 0xb85038}, 2, 24});
    Pen sign = pen_yaw(pen_move(front, vec3(-92, 24, 108)), 90);
    shape_beam(sign, TIMBER, vec3(-22, 0, 0), vec3(24, 0, 0), 4);
    shape_box(sign, GRAIN | 0x2c4c7c, vec3(-17, -1.5, -31), vec3(11, 1.5, -4), 1);
    shape_drum(sign, METAL | 0xf4bc48, vec3(-3, -2, -17), vec3(-3, 2, -17), 8, 8);
    houses_lantern(pen_move(front, vec3(31, 12, 74)));
}

void houses_smithy(Pen pen, Random *random)
{
    draw_house(pen_yaw(pen, 225), random,
               (House){ROUGH | 0xd8ccb8, GRAIN | 0x9c3c30, {ROUGH | 0x586c88}, 1, 88});
}
