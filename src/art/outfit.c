#include "art/outfit.h"

#include "art/noise.h"
#include "art/shapes.h"

void outfit_legs(const Body *body, Paint trousers, Paint boots, float girth)
{
    shape_egg(body->hips, trousers, vec3(0, -0.3, 0.5), vec3(8 * sqrtf(girth), 5.8F * sqrtf(girth), 6));
    for (Side side = RIGHT; side < SIDES; side++) {
        Vec3 thick = {girth, girth, 1};
        Pen shin = pen_stretch(body->shin[side], thick);
        shape_rod(pen_stretch(body->thigh[side], thick), trousers, vec3(0, 0, 1), vec3(0, 0, THIGH_LENGTH),
                  4.6, 3.4);
        shape_rod(shin, trousers, vec3(0, 0, 0), vec3(0, 0, 8), 3.3, 3.1);
        shape_lathe(
            shin, boots,
            LIST(Ring, {4, 3, 3}, {4, 4.1, 4.2}, {7, 3.9, 4}, {7.5, 3.5, 3.7}, {15, 2.8, 3}, {19, 3, 3.3}));
        shape_egg(body->foot[side], boots, vec3(0, 2.4, -1.5), vec3(3.3F * sqrtf(girth), 6.2, 2.8));
    }
}

void outfit_arms(const Body *body, Paint sleeves, Paint forearms, Paint hands, float girth)
{
    for (Side side = RIGHT; side < SIDES; side++) {
        shape_rod(body->arm[side], sleeves, vec3(0, 0, 0.5), vec3(0, 0, ARM_LENGTH - 1), 3.9F * girth,
                  2.9F * girth);
        shape_rod(body->forearm[side], forearms, vec3(0, 0, 1), vec3(0, 0, ARM_LENGTH - 3), 2.9F * girth,
                  2.3F * girth);
        shape_ball(body->hand[side], hands, vec3(0, 0, 0), 2.8F * sqrtf(girth));
    }
}

void outfit_torso(const Body *body, Paint paint, float chest_girth, float waist_girth)
{
    float ribs = (chest_girth + waist_girth) / 2;
    shape_lathe(body->chest, paint,
                LIST(Ring, {-3, 7 * waist_girth, 5.2F * waist_girth},
                     {2, 7 * waist_girth, 5.3F * waist_girth}, {8, 8.1F * ribs, 6.1F * ribs, 0.4},
                     {14, 9.4F * chest_girth, 6.6F * chest_girth, 0.6},
                     {18.5, 9.3F * chest_girth, 5.4F * chest_girth}, {21.5, 5.5, 3.8}, {22.5, 0, 0}));
}

void outfit_belt(const Body *body, Paint paint, float girth)
{
    float width = 7 * girth + 1;
    float depth = 5.3F * girth + 1;
    shape_lathe(body->chest, paint,
                LIST(Ring, {-1.2, width, depth}, {2, width, depth}, {2.2, width - 1, depth - 1}));
    shape_box(body->chest, GOLD, vec3(-1.7, depth - 1, -1.4), vec3(1.7, depth + 0.7F, 2.2), 0.5);
}

/* The ring of a skirt `drop` below the hips, wide enough for both legs. */
static Ring skirt_ring(const Body *body, const Skirt *skirt, float drop)
{
    Vec3 legs[SIDES];
    for (Side side = RIGHT; side < SIDES; side++) {
        legs[side] = drop < THIGH_LENGTH
                         ? pen_find(body->hips, body->thigh[side], vec3(0, 0, drop))
                         : pen_find(body->hips, body->shin[side], vec3(0, 0, drop - THIGH_LENGTH));
    }
    float spread = fabsf(legs[RIGHT].y - legs[LEFT].y) / 2;
    return (Ring){
        .z = mix(-drop, (legs[RIGHT].z + legs[LEFT].z) / 2, 0.7F),
        .half_width = (9.4F + drop * 0.13F) * skirt->girth,
        .half_depth = fmaxf((7 + drop * 0.13F) * skirt->girth, spread + 5.2F * skirt->girth),
        .y = (legs[RIGHT].y + legs[LEFT].y) / 2 - body->pose.wind * drop * 0.05F,
        .folds = drop * 0.0026F,
    };
}

void outfit_skirt(const Body *body, Skirt skirt)
{
    Ring waist = {5, 7.2F * skirt.girth, 5.5F * skirt.girth, 0, 0};
    Ring above_hem = skirt_ring(body, &skirt, skirt.length - 2.2F);
    shape_shell(body->hips, skirt.cloth, -skirt.arc, skirt.arc,
                LIST(Ring, waist, skirt_ring(body, &skirt, 0), skirt_ring(body, &skirt, skirt.length * 0.3F),
                     skirt_ring(body, &skirt, skirt.length * 0.6F), above_hem));
    shape_shell(body->hips, skirt.hem, -skirt.arc, skirt.arc,
                LIST(Ring, above_hem, skirt_ring(body, &skirt, skirt.length)));
}

void outfit_cape(const Body *body, Paint cloth, Paint hem, float length)
{
    enum { RINGS = 7 };
    float wind = body->pose.wind;
    Ring rings[RINGS] = {{22.5, 5, 4.5}, {19.5, 10.5, 7.4, -0.5}};
    for (int i = 2; i < RINGS; i++) {
        float drop = i == RINGS - 1 ? length : (length - 2.2F) * (float)(i - 1) / (RINGS - 3);
        float lift = (4 + body->pose.fall * -0.1F - fminf(body->pose.lean, 0) + wind * drop * 0.62F) * DEGREE;
        rings[i] =
            (Ring){19.5F - drop * cosf(lift), 10.8F + drop * 0.08F, 8, -drop * sinf(lift), drop * 0.0036F};
    }
    shape_shell(body->chest, cloth, 108, 252, rings, RINGS - 1);
    shape_shell(body->chest, hem, 108, 252, rings + RINGS - 2, 2);
}

void outfit_face(const Body *body, Paint skin, Paint eyes)
{
    shape_rod(body->chest, skin, vec3(0, 0.3, 20), vec3(0, 0.8, 25), 2.9, 2.7);
    shape_egg(body->head, skin, vec3(0, 0, 0.5), vec3(6.3, 6.6, 6.8));
    shape_egg(body->head, skin, vec3(0, 1.7, -2.6), vec3(4.8, 4.7, 4.6));
    shape_egg(body->head, skin, vec3(0, 6.5, -1.3), vec3(1, 1.3, 1.4));
    for (Side side = RIGHT; side < SIDES; side++) {
        Pen half = pen_side(body->head, side);
        shape_egg(half, eyes, vec3(2.7, 5.7, 0.5), vec3(0.95, 0.7, 1.35));
        shape_egg(half, skin, vec3(6.2, 0, -0.4), vec3(0.9, 1.2, 1.7));
    }
}

void outfit_hair(const Body *body, Paint paint, float thickness)
{
    Pen pen = pen_scale(pen_move(body->head, vec3(0, 0, 0.5)), 1 + thickness / 6.5F);
    shape_lathe(pen_pitch(pen, -14), paint,
                LIST(Ring, {7, 0, 0}, {6.3, 3.2, 3.3}, {4.6, 5.2, 5.4}, {2, 6.2, 6.4}));
    shape_shell(pen, paint, 62, 298,
                LIST(Ring, {4, 5.2, 5.4}, {1, 6.4, 6.7}, {-3, 6.1, 6.4}, {-6, 4.8, 5.2}));
}
