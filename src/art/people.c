#include "art/people.h"

#include "art/gear.h"
#include "art/motion.h"
#include "art/outfit.h"
#include "art/shapes.h"

static void mannequin_bone(Pen pen, float length, float girth)
{
    shape_ball(pen, PORCELAIN_JOINT, vec3(0, 0, 0), girth * 0.82F);
    shape_rod(pen, PORCELAIN, vec3(0, 0, girth + 0.6F), vec3(0, 0, length - girth - 0.4F), girth,
              girth * 0.74F);
}

void people_mannequin(Pen pen, Moment moment)
{
    Body body = body_pose(pen, (Build){0.97, 1, 10.5, 0}, motion_pose(STYLE_FISTS, moment));
    shape_egg(body.hips, PORCELAIN, vec3(0, 0, 1), vec3(7.6, 5.4, 5));
    shape_ball(body.chest, PORCELAIN_JOINT, vec3(0, 0, 3), 4.8);
    shape_lathe(body.chest, PORCELAIN,
                LIST(Ring, {4.5, 0, 0}, {5, 5.6, 4.4}, {10, 7.6, 5.8, 0.4}, {15, 9, 6.3, 0.6}, {19, 8.6, 5},
                     {21.3, 5, 3.4}, {21.8, 0, 0}));
    shape_rod(body.chest, PORCELAIN_JOINT, vec3(0, 0, 20), vec3(0, 0.6, 25), 2.4, 2.4);
    shape_egg(body.head, PORCELAIN, vec3(0, 0, 0.8), vec3(5.9, 6.4, 7.2));
    /* A visor, so that one sees which way it faces. */
    shape_shell(body.head, PORCELAIN_JOINT, -62, 62, LIST(Ring, {-0.4, 6, 6.6}, {2.2, 6, 6.6}));
    for (Side side = RIGHT; side < SIDES; side++) {
        mannequin_bone(body.thigh[side], THIGH_LENGTH + 2, 4.3);
        mannequin_bone(body.shin[side], THIGH_LENGTH + 2, 3.5);
        shape_egg(body.foot[side], PORCELAIN, vec3(0, 2.4, -1.8), vec3(2.9, 5.8, 2.4));
        shape_ball(body.arm[side], PORCELAIN_JOINT, vec3(0, 0, 0), 3.7);
        mannequin_bone(body.arm[side], ARM_LENGTH + 1, 3.2);
        mannequin_bone(body.forearm[side], ARM_LENGTH, 2.8);
        shape_ball(body.hand[side], PORCELAIN, vec3(0, 0, 0), 2.8);
    }
    gear_spark(&body, GLOW | 0xdce8ff);
}

static void knight_helmet(Pen head)
{
    shape_lathe(head, STEEL,
                LIST(Ring, {-7, 6.2, 6.8, 0.6}, {-3, 7, 7.6, 0.4}, {2.5, 7, 7.4}, {6, 5.4, 5.8},
                     {8.2, 2.6, 2.8}, {8.8, 0, 0}));
    shape_shell(head, PITCH, -64, 64, LIST(Ring, {-0.8, 7.2, 7.9, 0.2}, {1.4, 7.2, 7.8}));
    shape_shell(head, PITCH, -9, 9, LIST(Ring, {-5.5, 7, 7.5, 0.6}, {0, 7.2, 8, 0.2}));
    shape_lathe(head, GOLD, LIST(Ring, {1.6, 7.4, 7.9}, {3.2, 7.1, 7.5}));
}

void people_knight(Pen pen, Moment moment)
{
    const Paint blue = MATTE | 0x2c58b4;
    const Paint red = MATTE | 0xc42c30;
    Body body = body_pose(pen, (Build){1, 1, 11, 0}, motion_pose(STYLE_SHIELD, moment));
    outfit_legs(&body, IRON, STEEL, 1.05);
    outfit_arms(&body, IRON, STEEL, DARK_LEATHER, 1.08);
    outfit_torso(&body, STEEL, 1.1, 1.02);
    shape_shell(body.chest, blue, -42, 42,
                LIST(Ring, {1, 7.6, 5.9}, {8, 9, 7, 0.4}, {14, 10.7, 7.7, 0.6}, {18.5, 10.6, 6.4}));
    shape_egg(body.chest, GOLD, vec3(0, 8, 12.5), vec3(2, 0.8, 2.4));
    outfit_skirt(&body, (Skirt){blue, GOLD, 12, 1, 180});
    outfit_belt(&body, LEATHER, 1.05);
    outfit_cape(&body, red, paint_shade(red, 0.7), 42);
    for (Side side = RIGHT; side < SIDES; side++) {
        Pen shoulder = pen_roll(pen_move(pen_side(body.chest, side), vec3(11.4, 0, 18.2)), 28);
        shape_egg(shoulder, STEEL, vec3(0, 0, 0.6), vec3(5.7, 5.4, 4));
        shape_drum(shoulder, GOLD, vec3(0, 0, -1.2), vec3(0, 0, 0), 5.9, 5.9);
        shape_ball(body.shin[side], STEEL, vec3(0, 1.2, 0.5), 3.6);
    }
    knight_helmet(body.head);
    float wind = body.pose.wind;
    shape_tube(body.head, red,
               LIST(Knot, {{0, 1, 8}, 1.2}, {{0, -2, 12}, 2.6}, {{0, -8, 11 + wind}, 2.8},
                    {{0, -12 - 4 * wind, 3 + 7 * wind}, 0.6}));
    gear_sword(body.hand[RIGHT], METAL | 0xeef2f8, GOLD, 33);
    gear_kite_shield(body.hand[LEFT], SATIN | 0x2c58b4, GOLD);
    gear_streak(&body, 33);
    gear_spark(&body, GLOW | 0xffe8a0);
}

static void mage_hat(Pen head, Paint felt, float wind)
{
    Pen hat = pen_pitch(pen_move(head, vec3(0, -0.5, 4.4)), -12);
    shape_lathe(hat, felt, LIST(Ring, {-1.2, 12, 12}, {0, 9.5, 9.5}, {0.6, 6, 6}));
    shape_drum(hat, GOLD, vec3(0, 0, 0.4), vec3(0, 0, 2.6), 6.9, 6.3);
    shape_tube(hat, felt,
               LIST(Knot, {{0, 0, 1}, 6.3}, {{0, 0, 7}, 4.4}, {{0.5, -1, 13}, 2.6},
                    {{2.5, -4 - 3 * wind, 17 - wind}, 1.4}, {{5, -7 - 5 * wind, 15}, 0.4}));
}

void people_mage(Pen pen, Moment moment)
{
    const Paint robe = MATTE | 0x6440b0;
    const Paint dark = MATTE | 0x3c2c7c;
    const Paint beard = MATTE | 0xece8e4;
    const Paint aura = GLOW | 0x90ecff;
    Body body = body_pose(pen, (Build){0.97, 1.04, 9.5, 2}, motion_pose(STYLE_STAFF, moment));
    outfit_legs(&body, dark, DARK_LEATHER, 0.8);
    outfit_arms(&body, robe, robe, SKIN, 0.9);
    outfit_torso(&body, robe, 0.95, 1);
    outfit_skirt(&body, (Skirt){robe, GOLD, 31, 1, 180});
    outfit_belt(&body, MATTE | 0xc8483c, 1);
    shape_lathe(body.chest, dark, LIST(Ring, {23, 4, 4}, {21.5, 10, 6.4}, {18, 13.6, 8}, {15, 14.2, 8.4}));
    shape_lathe(body.chest, GOLD, LIST(Ring, {15, 14.2, 8.4}, {13.6, 14.3, 8.5}));
    for (Side side = RIGHT; side < SIDES; side++) {
        shape_drum(body.forearm[side], robe, vec3(0, 0, 1), vec3(0, -1, 8.5), 2.9, 4.3);
        shape_drum(body.forearm[side], GOLD, vec3(0, -1, 8.5), vec3(0, -1.1, 9.8), 4.4, 4.5);
    }
    outfit_face(&body, SKIN, PITCH);
    outfit_hair(&body, beard, 0.6);
    shape_tube(body.head, beard, LIST(Knot, {{0, 3.2, -3}, 4.4}, {{0, 5.8, -8}, 3.8}, {{0, 6, -16}, 0.6}));
    mage_hat(body.head, dark, body.pose.wind);
    gear_staff(body.hand[RIGHT], aura, body.pose.power);
    gear_streak(&body, 38);
    gear_spark(&body, aura);
}

static void ranger_quiver(Pen chest)
{
    Pen pen = pen_roll(pen_move(chest, vec3(1, -10.5, 12)), 26);
    shape_drum(pen, LEATHER, vec3(0, 0, -10), vec3(0, 0, 10), 2.5, 3.1);
    shape_drum(pen, GOLD, vec3(0, 0, 8.5), vec3(0, 0, 10.2), 3.3, 3.3);
    for (int arrow = 0; arrow < 3; arrow++) {
        Pen shaft = pen_roll(pen_yaw(pen, 120 * (float)arrow), 7);
        shape_rod(shaft, MATTE | 0xf0e8d8, vec3(0, 0, 10), vec3(0, 0, 17), 0.5, 1.3);
    }
}

void people_ranger(Pen pen, Moment moment)
{
    const Paint green = MATTE | 0x2f7a48;
    const Paint linen = MATTE | 0xdccca4;
    const Paint hair = SATIN | 0xd0602c;
    Body body = body_pose(pen, (Build){0.96, 1.04, 9.3, 0}, motion_pose(STYLE_BOW, moment));
    outfit_legs(&body, MATTE | 0x4c4a3c, LEATHER, 0.9);
    outfit_arms(&body, linen, DARK_LEATHER, SKIN, 0.85);
    outfit_torso(&body, SATIN | 0x9a6234, 0.94, 0.86);
    outfit_skirt(&body, (Skirt){green, linen, 8, 0.94, 180});
    outfit_belt(&body, DARK_LEATHER, 0.9);
    outfit_cape(&body, green, paint_shade(green, 0.7), 29);
    shape_lathe(body.chest, green, LIST(Ring, {23.5, 4, 4}, {21.5, 9.5, 6.2}, {17, 12.6, 7.6, 0, 0.04}));
    ranger_quiver(body.chest);
    outfit_face(&body, SKIN, PITCH);
    outfit_hair(&body, hair, 0.9);
    float wind = body.pose.wind;
    shape_tube(body.head, hair,
               LIST(Knot, {{0, -6, 2}, 2}, {{-1, -10, 0}, 2.7}, {{-2, -11 - 4 * wind, -6 + 4 * wind}, 2.2},
                    {{-2, -11 - 9 * wind, -12 + 9 * wind}, 0.5}));
    Pen cap = pen_pitch(pen_move(body.head, vec3(0, 0, 4.6)), -10);
    shape_lathe(
        cap, green,
        LIST(Ring, {0, 7, 9.4, 1}, {1.6, 7.2, 8.2, 0.4}, {1.6, 6, 7}, {4.5, 3.8, 5, -1}, {7, 0, 0, -4}));
    shape_tube(cap, MATTE | 0xe83c34, LIST(Knot, {{6, 1, 1}, 0.6}, {{7, -3, 6}, 1.5}, {{7, -9, 9}, 0.4}));
    gear_bow(&body);
    gear_spark(&body, GLOW | 0xb8ff98);
}

void people_baker(Pen pen, Moment moment)
{
    const Paint dress = MATTE | 0xb84450;
    const Paint white = MATTE | 0xf2ecdc;
    const Paint hair = SATIN | 0xe0b050;
    Body body = body_pose(pen, (Build){0.92, 1.08, 9, 0}, motion_pose(STYLE_STAFF, moment));
    outfit_legs(&body, white, DARK_LEATHER, 0.75);
    outfit_arms(&body, white, SKIN, SKIN, 0.82);
    outfit_torso(&body, white, 0.9, 0.84);
    shape_lathe(body.chest, MATTE | 0x38486c,
                LIST(Ring, {0, 6.6, 5.1}, {8, 7.5, 5.9, 0.4}, {14, 8.9, 6.9, 0.9}));
    outfit_skirt(&body, (Skirt){dress, paint_shade(dress, 0.7), 30, 1.06, 180});
    outfit_skirt(&body, (Skirt){white, white, 23, 1.16, 48});
    outfit_face(&body, SKIN, PITCH);
    outfit_hair(&body, hair, 0.9);
    shape_egg(pen_pitch(body.head, -32), white, vec3(0, 0, 4), vec3(7.4, 7, 5.2));
    for (Side side = RIGHT; side < SIDES; side++) {
        shape_ball(body.arm[side], white, vec3(0, 0, 2), 4.3);
        shape_egg(pen_side(body.chest, side), white, vec3(2.6, -6, 1.5), vec3(2.8, 1.4, 1.8));
        shape_tube(pen_side(body.head, side), hair,
                   LIST(Knot, {{6, 0, -1}, 2}, {{6.6, 2, -7}, 1.9}, {{6, 4.5, -14}, 1.1}));
    }
    gear_broom(body.hand[RIGHT]);
    gear_streak(&body, 35);
    gear_spark(&body, GLOW | 0xffd0e0);
}

void people_smith(Pen pen, Moment moment)
{
    const Paint skin = SATIN | 0xa86c48;
    const Paint beard = MATTE | 0x30262a;
    const Paint apron = SATIN | 0x5c3c28;
    Body body = body_pose(pen, (Build){1, 1, 12, 3}, motion_pose(STYLE_CLUB, moment));
    outfit_legs(&body, MATTE | 0x485468, DARK_LEATHER, 1.15);
    outfit_arms(&body, skin, skin, LEATHER, 1.25);
    outfit_torso(&body, MATTE | 0xd89838, 1.2, 1.3);
    shape_shell(body.chest, apron, -44, 44,
                LIST(Ring, {0, 9.7, 7.5}, {8, 10.7, 8.2, 0.4}, {15.5, 11.6, 8.3, 0.6}));
    outfit_skirt(&body, (Skirt){apron, apron, 20, 1.2, 66});
    outfit_belt(&body, DARK_LEATHER, 1.3);
    outfit_face(&body, skin, PITCH);
    shape_egg(body.head, beard, vec3(0, 3.4, -5), vec3(5.4, 4.6, 4.2));
    shape_lathe(pen_pitch(body.head, -10), MATTE | 0xc03830, LIST(Ring, {2, 6.6, 6.9}, {4.4, 5.8, 6.1}));
    for (Side side = RIGHT; side < SIDES; side++) {
        shape_rod(body.arm[side], MATTE | 0xd89838, vec3(0, 0, 0), vec3(0, 0, 2), 5.2, 5);
        shape_tube(pen_side(body.chest, side), apron,
                   LIST(Knot, {{5.5, 7.6, 15}, 1}, {{6, 3.5, 20.5}, 1}, {{5.5, -4.5, 20}, 1},
                        {{2, -7.6, 12}, 1}, {{-4, -7, 2}, 1}));
    }
    gear_hammer(body.hand[RIGHT]);
    gear_streak(&body, 24);
    gear_spark(&body, GLOW | 0xffb870);
}

void people_goblin(Pen pen, Moment moment)
{
    const Paint skin = SATIN | 0x8cac3c;
    const Paint rag = MATTE | 0x8c3828;
    Body body = body_pose(pen, (Build){0.72, 1.5, 9.5, 20}, motion_pose(STYLE_CLUB, moment));
    outfit_legs(&body, skin, DARK_LEATHER, 0.85);
    outfit_arms(&body, skin, skin, skin, 0.92);
    outfit_torso(&body, LEATHER, 0.95, 1.15);
    outfit_skirt(&body, (Skirt){rag, paint_shade(rag, 0.7), 10, 1.05, 180});
    outfit_belt(&body, DARK_LEATHER, 1.15);
    shape_egg(body.chest, IRON, vec3(-10, 0, 19.5), vec3(5.6, 5.2, 3.8));
    shape_drum(body.chest, MATTE | 0xe8e0c8, vec3(-11, 0, 22), vec3(-15, 0, 29), 1.9, 0);
    outfit_face(&body, skin, GLOW | 0xffd830);
    shape_drum(body.head, skin, vec3(0, 5.5, -0.6), vec3(0, 11.5, -2.6), 2, 0.4);
    shape_egg(body.head, PITCH, vec3(0, 5.2, -4.2), vec3(3.2, 1.2, 0.8));
    shape_egg(body.head, rag, vec3(0, -1, 5.6), vec3(1.3, 5.4, 3.4));
    for (Side side = RIGHT; side < SIDES; side++) {
        Pen half = pen_side(body.head, side);
        shape_plate(pen_yaw(half, 20), skin, 0.6, 2, LIST(Vec2, {5, -2.4}, {10, -1.4}, {15, 4.5}, {5, 2.6}));
        shape_rod(half, paint_shade(skin, 0.6), vec3(1.2, 6.2, 1.8), vec3(4.4, 4.8, 3), 0.7, 0.7);
        shape_drum(half, MATTE | 0xf8f4e0, vec3(2.3, 5.8, -4.6), vec3(2.7, 6.6, -2), 0.8, 0);
    }
    gear_club(body.hand[RIGHT]);
    gear_streak(&body, 31);
    gear_spark(&body, GLOW | 0xd0ff60);
}

enum { BONE = MATTE | 0xe4dcc0 };

static void skeleton_bone(Pen pen, float length, float girth)
{
    shape_ball(pen, BONE, vec3(0, 0, 0), girth * 1.55F);
    shape_rod(pen, BONE, vec3(0, 0, 0), vec3(0, 0, length), girth, girth * 0.85F);
}

void people_skeleton(Pen pen, Moment moment)
{
    const Paint rag = MATTE | 0x4c3c64;
    const Paint aura = GLOW | 0x70e8ff;
    Body body = body_pose(pen, (Build){0.98, 1.05, 9.5, 7}, motion_pose(STYLE_SHIELD, moment));
    outfit_skirt(&body, (Skirt){rag, paint_shade(rag, 0.7), 11, 0.8, 180});
    shape_rod(body.chest, BONE, vec3(0, -1, -2), vec3(0, 0, 25), 1.7, 1.5);
    shape_egg(body.chest, PITCH, vec3(0, 0, 13), vec3(6, 4, 6.5));
    shape_rod(body.chest, BONE, vec3(-9, 0, 19), vec3(9, 0, 19), 1.4, 1.4);
    shape_egg(body.head, BONE, vec3(0, 0, 1.2), vec3(6, 6.5, 6));
    shape_box(body.head, BONE, vec3(-3.3, 0, -6.6), vec3(3.3, 5.8, -1), 1.2);
    shape_box(body.head, PITCH, vec3(-3.4, 2, -4.6), vec3(3.4, 5.9, -3.8), 0.2);
    for (Side side = RIGHT; side < SIDES; side++) {
        for (int rib = 0; rib < 3; rib++) {
            float z = 16.5F - 4 * (float)rib;
            float width = 7.8F - 0.5F * (float)(rib * rib);
            shape_tube(pen_side(body.chest, side), BONE,
                       LIST(Knot, {{0, -4.4, z}, 1}, {{width - 2, -3.6, z}, 1}, {{width, 0.5, z - 0.5F}, 1},
                            {{width - 3, 4.6, z - 1}, 1}, {{0.5, 5.2, z}, 1}));
        }
        shape_egg(pen_side(body.head, side), PITCH, vec3(2.6, 5.2, 0.4), vec3(1.9, 1.3, 2));
        shape_ball(pen_side(body.head, side), aura, vec3(2.6, 6.2, 0.4), 0.7);
        skeleton_bone(body.thigh[side], THIGH_LENGTH, 1.8);
        skeleton_bone(body.shin[side], THIGH_LENGTH, 1.6);
        skeleton_bone(body.arm[side], ARM_LENGTH, 1.6);
        skeleton_bone(body.forearm[side], ARM_LENGTH, 1.4);
        shape_ball(body.hand[side], BONE, vec3(0, 0, 0), 2.3);
        shape_egg(body.foot[side], BONE, vec3(0, 2.6, -2.2), vec3(2.4, 5.4, 1.8));
    }
    gear_sword(body.hand[RIGHT], METAL | 0xa89484, IRON, 28);
    gear_round_shield(body.hand[LEFT]);
    gear_streak(&body, 28);
    gear_spark(&body, aura);
}
