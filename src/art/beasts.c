#include "art/beasts.h"

#include "art/outfit.h"
#include "art/people.h"
#include "art/shapes.h"

#define LEG_LENGTH 12.0F /* above the joint, and below it */

typedef enum End { FORE, HIND, ENDS } End;

/* A four-legged pose. All zeroes is standing. */
typedef struct Stance {
    Vec3 shift;
    float pitch, roll;
    float nod, gape, tail; /* degrees: the head down, the jaw open, the tail up */
    float wag;
    Vec3 paws[ENDS]; /* from where they stand */
    float power;
} Stance;

static const Stance pounce[ACTION_FRAMES] = {
    {.shift = {0, -3, -3}, .pitch = 6, .nod = 8, .gape = 10, .tail = 20},
    {.shift = {0, -7, -6}, .pitch = -5, .gape = 24, .tail = 35},
    {.shift = {0, 13, 5}, .pitch = -14, .nod = 14, .gape = 48, .tail = 40, .paws = {{0, 27, 17}, {0, 1, 2}}},
    {.shift = {0, 14, -2}, .pitch = 10, .nod = 12, .tail = 45, .paws = {{0, 18, 0}, {0, 8, 3}}},
    {.shift = {0, 5, -1}, .pitch = 2, .nod = 5, .gape = 6, .tail = 20, .paws = {{0, 7, 2}, {0, 3, 0}}},
};

static const Stance howl[ACTION_FRAMES] = {
    {.shift = {0, -1, -2}, .pitch = 5, .nod = 18},
    {.shift = {0, -2, -4}, .pitch = -14, .nod = -16, .gape = 8, .power = 0.3},
    {.shift = {0, -3, -5}, .pitch = -26, .nod = -34, .gape = 22, .tail = 30, .power = 0.7},
    {.shift = {0, -3, -5}, .pitch = -29, .nod = -40, .gape = 36, .tail = 40, .power = 1},
    {.shift = {0, -1, -2}, .pitch = -10, .nod = -10, .gape = 10, .tail = 15},
};

static const Stance yelp[INJURE_FRAMES] = {
    {.shift = {0, -7, 0},
     .pitch = -12,
     .roll = 10,
     .nod = -22,
     .gape = 30,
     .tail = -30,
     .paws = {{0, -3, 5}}},
    {.shift = {0, -5, -4}, .pitch = 5, .roll = 4, .nod = 18, .gape = 8, .tail = -25, .paws = {{0, -2, 0}}},
};

static const Stance keel[ACTION_FRAMES] = {
    {.shift = {0, -4, 2}, .pitch = -20, .nod = -28, .gape = 36, .tail = -15, .paws = {{0, 0, 9}}},
    {.shift = {0, -2, -5}, .pitch = 9, .roll = 14, .nod = 14, .gape = 20, .tail = -10},
    {.shift = {-3, 0, -4}, .pitch = 4, .roll = 48, .nod = 18, .gape = 16, .paws = {{0, 3, 2}, {0, -2, 2}}},
    {.shift = {0, 0, -2}, .roll = 97, .nod = 4, .gape = 22, .tail = 20, .paws = {{0, 7, 3}, {0, -5, 3}}},
    {.shift = {0, 0, -2}, .roll = 86, .nod = 22, .gape = 12, .tail = 10, .paws = {{0, 5, 3}, {0, -4, 2}}},
};

static Stance stance_at(Moment moment)
{
    if (moment.state == STATE_STAND) {
        float phase = TAU * (float)moment.frame / STAND_FRAMES;
        return (Stance){.shift = {0, 0, -0.5F + 0.5F * cosf(phase)},
                        .nod = 3 * sinf(phase),
                        .gape = 7 + 5 * cosf(phase),
                        .wag = 14 * sinf(phase)};
    }
    if (moment.state == STATE_RUN) {
        float phase = TAU * (float)moment.frame / RUN_FRAMES;
        return (Stance){.shift = {0, 0, -1 + 2.5F * cosf(phase)},
                        .pitch = 8 * sinf(phase),
                        .nod = 12 - 7 * sinf(phase),
                        .gape = 14,
                        .tail = 32 + 14 * sinf(phase)};
    }
    const Stance *const tables[STATE_COUNT] = {
        [STATE_ATTACK] = pounce, [STATE_CAST] = howl, [STATE_INJURE] = yelp, [STATE_DEATH] = keel};
    return tables[moment.state][moment.frame];
}

/* In a gallop the fore paws land one after the other, and then the hind paws do. */
static Vec3 gallop(int frame, End end, Side side)
{
    float phase = TAU * ((float)frame / RUN_FRAMES + (end == HIND ? 0.55F : 0) - 0.11F * (float)side);
    return vec3(-0.5, 15 * cosf(phase), 10 * fmaxf(0.25F - sinf(phase), 0));
}

/* Pens as in Body. */
typedef struct Beast {
    Stance stance;
    Pen trunk, head, jaw, tail;
    Pen upper[ENDS][SIDES], lower[ENDS][SIDES], paw[ENDS][SIDES];
} Beast;

static Beast beast_pose(Pen ground, Moment moment)
{
    Stance stance = stance_at(moment);
    /* Rolling over turns the legs too, about a point that leaves the flank on the ground. */
    ground = pen_move(ground, vec3(-19 * sinf(stance.roll * DEGREE), 0, 7 * sinf(stance.roll * DEGREE)));
    ground = pen_roll(ground, stance.roll);
    Beast beast = {.stance = stance};
    beast.trunk = pen_pitch(pen_move(ground, vec3_add(vec3(0, 0, 27), stance.shift)), stance.pitch);
    beast.head = pen_move(pen_pitch(pen_move(beast.trunk, vec3(0, 16, 4)), stance.nod), vec3(0, 9, 6));
    beast.jaw = pen_pitch(pen_move(beast.head, vec3(0, 2, -3)), stance.gape);
    beast.tail = pen_pitch(pen_yaw(pen_move(beast.trunk, vec3(0, -19, 3)), stance.wag), stance.tail);
    for (End end = FORE; end < ENDS; end++) {
        for (Side side = RIGHT; side < SIDES; side++) {
            Pen pen = pen_side(ground, side);
            float y = end == FORE ? 11 : -15;
            Vec3 root = pen_find(pen, pen_side(beast.trunk, side), vec3(5, y, -2.5));
            Vec3 step = moment.state == STATE_RUN ? gallop(moment.frame, end, side) : stance.paws[end];
            Vec3 target = vec3_add(vec3(5.5, y + (side == LEFT ? 1.5F : -1.5F), 2), step);
            Limb leg = limb_reach(root, target, LEG_LENGTH, vec3(0, end == FORE ? -1 : 1, 0));
            beast.upper[end][side] = pen_aim(pen, root, leg.joint, vec3(0, 1, 0.1));
            beast.lower[end][side] = pen_aim(pen, leg.joint, leg.end, vec3(0, 1, 0.1));
            beast.paw[end][side] = pen_pitch(pen_move(pen, leg.end), 4 * step.z);
        }
    }
    return beast;
}

typedef struct Coat {
    Paint back, belly, joints, eyes;
} Coat;

static void draw_head(const Beast *beast, const Coat *coat)
{
    shape_egg(beast->head, coat->back, vec3(0, 0, 0), vec3(6.4, 7, 5.8));
    shape_rod(beast->head, coat->back, vec3(0, 4, -0.6), vec3(0, 12, -1.4), 3.5, 2.2);
    shape_rod(beast->jaw, coat->belly, vec3(0, 0, -0.4), vec3(0, 9, -0.8), 3, 1.5);
    for (Side side = RIGHT; side < SIDES; side++) {
        Pen half = pen_side(beast->head, side);
        shape_drum(half, coat->joints, vec3(3.6, -2, 3.5), vec3(5.2, -2.5, 11.5), 2.8, 0.2);
        shape_egg(half, coat->eyes, vec3(3.3, 5.2, 2), vec3(1.1, 1.1, 0.9));
    }
    if (beast->stance.power > 0)
        shape_ball(beast->head, GLOW | 0xdce8ff, vec3(0, 18, -4), 4 * beast->stance.power);
}

static void draw_beast(const Beast *beast, const Coat *coat)
{
    shape_egg(beast->trunk, coat->back, vec3(0, 8, 0), vec3(8.4, 12, 9.6));
    shape_rod(beast->trunk, coat->joints, vec3(0, 4, 2), vec3(0, -11, 2), 7, 5.8);
    shape_egg(beast->trunk, coat->back, vec3(0, -14, 1), vec3(7, 8, 7));
    shape_rod(beast->trunk, coat->joints, vec3(0, 12, 3),
              pen_find(beast->trunk, beast->head, vec3(0, -3, -1)), 6.5, 4.8);
    for (End end = FORE; end < ENDS; end++) {
        for (Side side = RIGHT; side < SIDES; side++) {
            shape_rod(beast->upper[end][side], coat->back, vec3(0, 0, 0), vec3(0, 0, LEG_LENGTH - 1),
                      end == FORE ? 4.2 : 5.2, 2.4);
            shape_ball(beast->lower[end][side], coat->joints, vec3(0, 0, 0), 2.6);
            shape_rod(beast->lower[end][side], coat->back, vec3(0, 0, 2), vec3(0, 0, LEG_LENGTH), 2.2, 1.8);
            shape_egg(beast->paw[end][side], coat->belly, vec3(0, 1.2, -0.2), vec3(2.5, 3.6, 2));
        }
    }
    draw_head(beast, coat);
}

void beasts_mannequin(Pen pen, Moment moment)
{
    Beast beast = beast_pose(pen, moment);
    draw_beast(&beast, &(Coat){PORCELAIN, PORCELAIN, PORCELAIN_JOINT, PORCELAIN_JOINT});
    shape_tube(beast.tail, PORCELAIN, LIST(Knot, {{0, 0, 0}, 2.2}, {{0, -8, -3}, 1.9}, {{0, -15, -2}, 1}));
}

void beasts_wolf(Pen pen, Moment moment)
{
    const Coat coat = {MATTE | 0x84828a, MATTE | 0xe4ded4, MATTE | 0x56545e, GLOW | 0xffc030};
    Beast beast = beast_pose(pen_scale(pen, 1.05), moment);
    draw_beast(&beast, &coat);
    shape_egg(beast.trunk, coat.belly, vec3(0, 15, -1.5), vec3(6, 7, 7.5));
    shape_ball(beast.head, PITCH, vec3(0, 13.8, -0.5), 1.6);
    shape_rod(beast.jaw, MATTE | 0xc04858, vec3(0, 2, 1), vec3(0, 8, 0.2), 1.8, 1);
    shape_tube(beast.tail, coat.joints, LIST(Knot, {{0, 1, 0}, 2}, {{0, -7, -3}, 3.7}, {{0, -14, -8}, 3.4}));
    shape_drum(beast.tail, coat.belly, vec3(0, -13.8, -7.9), vec3(0, -21, -11), 3.4, 0.3);
    /* The ruff: rings of tufts that sweep back from the neck. */
    for (int tuft = 0; tuft < 27; tuft++) {
        int ring = tuft / 9;
        float bearing = 40 * (float)(tuft % 9 - 4) + 13 * (float)(ring - 1);
        Pen around = pen_roll(
            pen_move(beast.trunk, vec3(0, 20 - 5.5F * (float)ring, 5.5F - 2.4F * (float)ring)), bearing);
        Paint fur = fabsf(bearing) > 100 ? coat.belly : fabsf(bearing) > 45 ? coat.back : coat.joints;
        shape_drum(around, fur, vec3(0, 1, 4 + (float)ring), vec3(0, -8, 9.5F + (float)ring * 0.7F), 3.6,
                   0.2);
    }
    for (Side side = RIGHT; side < SIDES; side++) {
        Pen half = pen_side(beast.head, side);
        shape_drum(half, coat.belly, vec3(2.5, 3, -2), vec3(9, -3, -3), 3.4, 0.2);
        shape_drum(half, MATTE | 0xffffff, vec3(1.5, 11, -2.5), vec3(1.5, 11.3, -5.6), 0.8, 0);
    }
}

/* A slime's pose. It keeps its volume: what it loses in height it gains in width. */
typedef struct Wobble {
    float height, hop, lunge, lean;
} Wobble;

static const Wobble wobbles[STATE_COUNT][RUN_FRAMES] = {
    [STATE_STAND] = {{1}, {0.94}, {0.88}, {0.95}},
    [STATE_RUN] = {{0.7, 0, 0, 0},
                   {0.95, 0, -1, 10},
                   {1.3, 4, 0, 16},
                   {1.18, 11, 1, 10},
                   {1, 14, 2, 2},
                   {1.08, 10, 2, -6},
                   {1.16, 3, 2, -8},
                   {0.8, 0, 1, -2}},
    [STATE_ATTACK] =
        {{0.8, 0, -3, -10}, {0.62, 0, -6, -16}, {1.4, 7, 12, 44}, {0.72, 0, 17, 12}, {1.06, 2, 6, -6}},
    [STATE_CAST] = {{0.85}, {0.62}, {1.2}, {1.55, 5}, {0.88}},
    [STATE_INJURE] = {{1.2, 2, -6, -26}, {0.76, 0, -4, 6}},
    [STATE_DEATH] = {{1.35, 2, -2, -14}, {0.85}, {0.55}, {0.34}, {0.24}},
};

void beasts_slime(Pen pen, Moment moment)
{
    const Paint jelly = GLOSS | 0xd8509c;
    Wobble wobble = wobbles[moment.state][moment.frame];
    float width = 1 / sqrtf(fmaxf(wobble.height, 0.45F));
    pen = pen_pitch(pen_move(pen, vec3(0, wobble.lunge, wobble.hop)), wobble.lean);
    pen = pen_stretch(pen, vec3(width, width, wobble.height));
    shape_lathe(pen, jelly,
                LIST(Ring, {0, 0, 0}, {0.3, 16.5, 16.5, 0, 0.1}, {2.5, 16.5, 16.5, 0, 0.09},
                     {5.5, 14.8, 14.8, 0, 0.03}, {12, 14.4, 14.4}, {18, 12.4, 12.4}, {23, 8.4, 8.4},
                     {25.4, 4, 4}, {26, 0, 0}));
    for (int bubble = 0; bubble < 4; bubble++) {
        Pen out = pen_pitch(pen_yaw(pen_move(pen, vec3(0, 0, 11)), 100 + 55 * (float)bubble),
                            28 + 36 * (float)(bubble % 2));
        shape_ball(out, paint_mix(jelly, 0xffffff, 0.3F), vec3(0, 0, 13.6), 3.6F - 0.4F * (float)bubble);
    }
    if (wobble.height < 0.4F)
        return; /* a puddle has no face */
    shape_egg(pen, MATTE | 0x4c1238, vec3(0, 14.2, 8), vec3(2.6, 1, moment.state == STATE_ATTACK ? 2.8 : 1));
    for (Side side = RIGHT; side < SIDES; side++) {
        Pen eye = pen_pitch(pen_move(pen_yaw(pen_side(pen, side), 23), vec3(0, 13.4, 13.5)), -22);
        shape_egg(eye, GLOSS | 0x30102c, vec3(0, 0.2, 0), vec3(2.2, 1.2, 3.2));
        shape_ball(eye, MATTE | 0xffffff, vec3(0.3, 1, 1.2), 0.8);
    }
}
