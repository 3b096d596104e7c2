#include "art/gear.h"

#include "art/noise.h"
#include "art/outfit.h"
#include "art/shapes.h"

void gear_sword(Pen hand, Paint blade, Paint hilt, float length)
{
    shape_rod(hand, DARK_LEATHER, vec3(0, 0, -4), vec3(0, 0, 3), 1.1, 1.1);
    shape_ball(hand, hilt, vec3(0, 0, -4.8), 1.7);
    hand = pen_yaw(hand, 50);
    shape_rod(hand, hilt, vec3(-4.6, 0, 3.8), vec3(4.6, 0, 3.8), 1.2, 1.2);
    shape_plate(hand, blade, 0.8, 2.2,
                LIST(Vec2, {-2, 4}, {2, 4}, {2.1, length - 6}, {0, length}, {-2.1, length - 6}));
}

void gear_kite_shield(Pen hand, Paint field, Paint emblem)
{
    static const Vec2 outline[] = {{0, 11.5}, {8.5, 9.5}, {8.5, 0},  {5.5, -8},
                                   {0, -14},  {-5.5, -8}, {-8.5, 0}, {-8.5, 9.5}};
    Pen pen = pen_move(hand, vec3(0, 3, 0));
    shape_plate(pen, STEEL, 1.6, 1.6, outline, COUNT_OF(outline));
    shape_plate(pen_scale(pen_move(pen, vec3(0, 0.9, 0)), 0.82), field, 0.4, 2.4, outline, COUNT_OF(outline));
    shape_plate(pen_move(pen, vec3(0, 2, 0.5)), emblem, 0.5, 1.6,
                LIST(Vec2, {0, 7}, {1.6, 1.6}, {5.4, 0}, {1.6, -1.6}, {0, -8.5}, {-1.6, -1.6}, {-5.4, 0},
                     {-1.6, 1.6}));
}

void gear_round_shield(Pen hand)
{
    shape_drum(hand, IRON, vec3(0, 2, 0), vec3(0, 3.4, 0), 9.5, 9.5);
    shape_drum(hand, MATTE | 0x6e4a30, vec3(0, 1.8, 0), vec3(0, 3.9, 0), 8.2, 7.8);
    shape_egg(hand, IRON, vec3(0, 3.8, 0), vec3(3, 2.2, 3));
}

void gear_staff(Pen hand, Paint crystal, float power)
{
    shape_tube(hand, WOOD,
               LIST(Knot, {{0, 0, -42}, 1}, {{0.5, 0, -15}, 1.2}, {{-0.3, 0, 10}, 1.3}, {{0, 0, 29}, 1.7}));
    shape_drum(hand, GOLD, vec3(0, 0, 25), vec3(0, 0, 28), 2.1, 2.4);
    for (int prong = 0; prong < 3; prong++) {
        shape_tube(pen_yaw(hand, 120 * (float)prong), WOOD,
                   LIST(Knot, {{0, 0, 28}, 1.3}, {{4, 0, 33}, 1}, {{3, 0, 39}, 0.4}));
    }
    shape_egg(hand, crystal, vec3(0, 0, 35.5), vec3_scale(vec3(2.7, 2.7, 3.8), 1 + 0.7F * power));
}

void gear_hammer(Pen hand)
{
    shape_rod(hand, WOOD, vec3(0, 0, -6), vec3(0, 0, 23), 1.3, 1.3);
    shape_box(hand, IRON, vec3(-3.2, -6, 16), vec3(3.2, 6, 22.5), 1);
}

void gear_club(Pen hand)
{
    shape_rod(hand, WOOD, vec3(0, 0, -5), vec3(0, 0, 26), 1.5, 5);
    for (int spike = 0; spike < 7; spike++) {
        Pen pen = pen_move(pen_yaw(hand, 137 * (float)spike), vec3(0, 0, 17 + 1.8F * (float)spike));
        shape_drum(pen, MATTE | 0xe8e0c8, vec3(0, 3, 0), vec3(0, 8.5, 1), 1.6, 0);
    }
}

void gear_broom(Pen hand)
{
    shape_rod(hand, WOOD, vec3(0, 0, -36), vec3(0, 0, 20), 1.1, 1.1);
    shape_lathe(hand, MATTE | 0xdcb860,
                LIST(Ring, {16, 1.4, 1.4}, {20, 2.6, 2.4}, {27, 4.6, 3.4, 0, 0.12}, {35, 5.8, 3.6, 0, 0.2},
                     {34, 0, 0}));
    shape_drum(hand, MATTE | 0x983830, vec3(0, 0, 19), vec3(0, 0, 21), 2.9, 3.2);
}

void gear_bow(const Body *body)
{
    Pen hand = body->hand[LEFT];
    bool aiming = body->pose.aiming;
    Vec3 nock = aiming ? pen_find(hand, body->hand[RIGHT], vec3(0, 0, 0)) : vec3(0, -7, 0);
    for (int limb = -1; limb <= 1; limb += 2) {
        Pen pen = pen_stretch(hand, vec3(1, 1, (float)limb));
        Vec3 tip = aiming ? vec3(0, -10, 22) : vec3(0, -7, 24);
        shape_tube(pen, SATIN | 0xb87c3c,
                   LIST(Knot, {{0, 0, 0}, 1.5}, {{0, 0.8, 8}, 1.4}, {{0, tip.y * 0.55F, 17}, 1.1}, {tip, 0.9},
                        {{0, tip.y + 1.5F, tip.z + 3.5F}, 0.6}));
        shape_drum(pen, MATTE | 0xe8e0c8, tip, vec3(nock.x, nock.y, nock.z * (float)limb), 0.35, 0.35);
    }
    if (aiming) {
        Pen arrow = pen_aim(hand, nock, vec3(0, 0, 1), vec3(0, 0, 1));
        shape_drum(arrow, MATTE | 0xe0c890, vec3(0, 0, 0), vec3(0, 0, 35), 0.6, 0.6);
        shape_drum(arrow, STEEL, vec3(0, 0, 34), vec3(0, 0, 40), 1.7, 0);
    }
    if (body->pose.striking)
        shape_rod(hand, GLOW | 0xfff4d0, vec3(0, 4, 1), vec3(0, 28, 3), 0.2, 1);
}

void gear_streak(const Body *body, float length)
{
    enum { STEPS = 12 };
    if (!body->pose.striking)
        return;
    /* A crescent about the shoulder that ends at the weapon's tip. It has depth, so it shows edge on too. */
    Vec3 shoulder = pen_find(body->waist, body->arm[RIGHT], vec3(0, 0, 0));
    Vec3 tip = pen_find(body->waist, body->hand[RIGHT], vec3(0, 0, length));
    Pen pen = pen_aim(body->waist, shoulder, tip, vec3(0.5, 0, 1));
    float reach = vec3_length(vec3_sub(tip, shoulder));
    Vec3 points[STEPS][3];
    for (int step = 0; step < STEPS; step++) {
        float t = (float)step / (STEPS - 1);
        Vec3 outward = {0, sinf(mix(4, 88, t) * DEGREE), cosf(mix(4, 88, t) * DEGREE)};
        float width = (1 - t) * (1 - t);
        Vec3 edge = vec3_scale(outward, reach * mix(1, 0.86F, t));
        points[step][0] = vec3_add(edge, vec3(width, 0, 0));
        points[step][1] = vec3_add(edge, vec3(-width, 0, 0));
        points[step][2] = vec3_step(edge, outward, -8 * width);
    }
    pen_grid(pen, GLOW | 0xf0f4ff, points[0], STEPS, 3, true);
}

void gear_spark(const Body *body, Paint aura)
{
    float power = body->pose.power;
    if (power == 0)
        return;
    Pen pen = pen_move(body->hand[LEFT], vec3(0, 5, 3));
    shape_ball(pen, aura, vec3(0, 0, 0), 1 + 3.4F * power);
    for (int mote = 0; mote < 5; mote++) {
        Pen orbit = pen_yaw(pen_roll(pen, 70 * (float)mote), 72 * (float)mote + 200 * power);
        shape_ball(orbit, aura, vec3(0, 4 + 5 * power, 0), 1.1F * power);
    }
}
