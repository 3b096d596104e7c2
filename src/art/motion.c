#include "art/motion.h"

/* In these tables, a hand that is left out stays at rest. */

static const Pose punch[ACTION_FRAMES] = {
    {.shift = {0, -1, -2},
     .twist = 22,
     .hands = {{{13, 2, 11}}, {{7, 14, 15}}},
     .feet = {{0, -3, 0}, {0, 4, 0}}},
    {.shift = {0, -3, -4},
     .twist = 42,
     .hands = {{{14, -7, 14}}, {{4, 18, 16}}},
     .feet = {{0, -5, 0}, {0, 7, 2}}},
    {.shift = {0, 7, -5},
     .lean = 16,
     .twist = -38,
     .hands = {{{2, 38, 17}}, {{13, 2, 9}}},
     .feet = {{0, -7, 2}, {0, 14, 0}},
     .heel = {35, 0}},
    {.shift = {0, 8, -6},
     .lean = 19,
     .twist = -30,
     .hands = {{{1, 30, 13}}, {{13, 3, 8}}},
     .feet = {{0, -7, 2}, {0, 14, 0}},
     .heel = {35, 0}},
    {.shift = {0, 3, -2},
     .lean = 7,
     .twist = -8,
     .hands = {{{11, 14, 7}}, {{12, 7, 5}}},
     .feet = {{0, -3, 0}, {0, 6, 1}}},
};

static const Pose slash[ACTION_FRAMES] = {
    {.shift = {0, -1, -2},
     .lean = -3,
     .twist = 24,
     .hands = {{{20, 0, 22}, -15, 0, 20}},
     .feet = {{0, -3, 0}, {0, 3, 0}}},
    {.shift = {0, -3, -2},
     .lean = -9,
     .twist = 40,
     .hands = {{{15, -9, 33}, -62, 0, 10}, {{7, 16, 10}, 0, 15}},
     .feet = {{0, 1, 4}, {0, 1, 0}}},
    {.shift = {0, 7, -6},
     .lean = 18,
     .twist = -24,
     .hands = {{{5, 30, 10}, 98, -6}, {{17, 0, 5}, 0, 70}},
     .feet = {{0, 16, 0}, {0, -8, 2}},
     .heel = {0, 35},
     .wind = 0.6,
     .striking = true},
    {.shift = {0, 8, -8},
     .lean = 25,
     .twist = -38,
     .hands = {{{-4, 24, -2}, 122, -38}, {{17, -4, 5}, 0, 85}},
     .feet = {{0, 16, 0}, {0, -8, 2}},
     .heel = {0, 35},
     .wind = 0.4},
    {.shift = {0, 3, -3},
     .lean = 10,
     .twist = -12,
     .hands = {{{10, 16, 0}, 80, -5}},
     .feet = {{0, 8, 1}, {0, -3, 0}},
     .wind = 0.15},
};

static const Pose thrust[ACTION_FRAMES] = {
    {.shift = {0, -1, -1},
     .twist = 18,
     .hands = {{{17, 2, 12}, -8}, {{10, 10, 8}}},
     .feet = {{0, -2, 0}, {0, 2, 0}}},
    {.shift = {0, -3, -2},
     .lean = -8,
     .twist = 36,
     .hands = {{{16, -5, 22}, -32}, {{7, 17, 14}}},
     .feet = {{0, 0, 3}, {0, 1, 0}}},
    {.shift = {0, 6, -5},
     .lean = 16,
     .twist = -22,
     .hands = {{{6, 26, 10}, 76, -4}, {{17, -6, 6}}},
     .feet = {{0, 14, 0}, {0, -7, 2}},
     .heel = {0, 30},
     .wind = 0.6,
     .striking = true},
    {.shift = {0, 7, -6},
     .lean = 20,
     .twist = -28,
     .hands = {{{4, 24, 4}, 96, -12}, {{17, -8, 6}}},
     .feet = {{0, 14, 0}, {0, -7, 2}},
     .heel = {0, 30},
     .wind = 0.4},
    {.shift = {0, 3, -2},
     .lean = 8,
     .twist = -8,
     .hands = {{{13, 16, 5}, 35}},
     .feet = {{0, 7, 1}, {0, -3, 0}},
     .wind = 0.15},
};

static const Pose shoot[ACTION_FRAMES] = {
    {.shift = {0, 0, -1},
     .twist = 30,
     .hands = {{{2, 13, 14}}, {{1, 22, 14}, 12}},
     .feet = {{0, -4, 0}, {-1, 5, 0}},
     .aiming = true},
    {.shift = {0, -1, -3},
     .lean = -4,
     .twist = 64,
     .hands = {{{5, 0, 21}}, {{-3, 31, 20}, 0, 0, -10}},
     .feet = {{0, -8, 0}, {-2, 9, 0}},
     .aiming = true},
    {.shift = {0, -2, -3},
     .lean = -7,
     .twist = 68,
     .hands = {{{10, -14, 23}}, {{-3, 32, 20}, 5, 0, -10}},
     .feet = {{0, -8, 0}, {-2, 9, 0}},
     .wind = 0.3,
     .striking = true},
    {.shift = {0, -1, -3},
     .lean = -3,
     .twist = 58,
     .hands = {{{13, -14, 17}}, {{-2, 30, 17}, 14, 0, -8}},
     .feet = {{0, -8, 0}, {-2, 9, 0}},
     .wind = 0.2},
    {.shift = {0, 0, -1},
     .twist = 24,
     .hands = {{{15, -4, 4}}, {{8, 18, 7}, 22}},
     .feet = {{0, -4, 0}, {-1, 4, 0}}},
};

static const Pose cast[ACTION_FRAMES] = {
    {.shift = {0, 0, -2},
     .lean = 6,
     .nod = 10,
     .hands = {{{14, 11, 6}, 10, 0, 8}, {{7, 13, 7}, 0, 20}},
     .power = 0.25},
    {.shift = {0, -1, -5},
     .lean = 12,
     .nod = 16,
     .hands = {{{12, 14, 9}, 5, 0, 6}, {{4, 16, 10}, 0, 10}},
     .power = 0.55},
    {.shift = {0, -1, 0.6},
     .lean = -11,
     .nod = -14,
     .hands = {{{18, 3, 33}, -8, 0, 8}, {{19, 4, 33}, -10, 40}},
     .wind = 0.4,
     .power = 0.85},
    {.shift = {0, 5, -4},
     .lean = 13,
     .twist = 12,
     .hands = {{{15, 17, 20}, 30, 0, 5}, {{4, 32, 18}, 0, 10}},
     .feet = {{0, -5, 1}, {0, 11, 0}},
     .heel = {22, 0},
     .wind = 0.9,
     .power = 1},
    {.shift = {0, 2, -2},
     .lean = 6,
     .twist = 5,
     .hands = {{{16, 12, 9}, 25}, {{10, 17, 8}, 0, 25}},
     .feet = {{0, -2, 0}, {0, 6, 0}},
     .wind = 0.3,
     .power = 0.2},
};

static const Pose flinch[INJURE_FRAMES] = {
    {.shift = {0, -5, -3},
     .lean = -17,
     .twist = 14,
     .nod = -20,
     .hands = {{{20, 5, 11}, 15, 0, 25}, {{18, 8, 13}, -10, 50}},
     .feet = {{0, -7, 0}, {0, 2, 2}},
     .heel = {0, -22}},
    {.shift = {0, -4, -4},
     .lean = 9,
     .twist = 6,
     .nod = 16,
     .hands = {{{17, 8, 3}, 25, 0, 12}, {{9, 11, 5}, 0, 30}},
     .feet = {{0, -7, 0}, {0, 1, 0}}},
};

static const Pose collapse[ACTION_FRAMES] = {
    {.shift = {0, -4, -2},
     .lean = -20,
     .twist = -12,
     .nod = -28,
     .hands = {{{22, 3, 18}, 0, 0, 30}, {{20, 6, 18}, -10, 40}},
     .feet = {{0, -4, 0}, {0, 3, 2}}},
    {.shift = {0, -7, -11},
     .lean = 12,
     .nod = 24,
     .hands = {{{19, 9, 0}, 25, 0, 35}, {{16, 10, 0}, 10, 30}},
     .feet = {{0, -6, 0}, {0, 0, 0}},
     .fall = 10},
    {.shift = {0, -5, -9},
     .lean = 10,
     .nod = 18,
     .hands = {{{20, 14, 14}, 15, 0, 40}, {{19, 15, 13}, 0, 20, 20}},
     .feet = {{0, -3, 0}, {1, 3, 3}},
     .fall = 50},
    {.shift = {0, 0, -3},
     .lean = 7,
     .nod = 14,
     .hands = {{{26, 6, 20}, 8, 0, 40}, {{25, 7, 12}, 0, 0, 30}},
     .feet = {{2, 9, 1}, {3, 5, 0}},
     .fall = 88},
    {.shift = {0, 0, -1},
     .nod = 16,
     .hands = {{{27, -2, 19}, 0, 0, 28}, {{24, -2, 3}, 0, 0, 25}},
     .feet = {{3, -1, 0}, {4, -1, 4}},
     .heel = {25, 35},
     .fall = 90},
};

typedef struct Bearing {
    Grip rest[SIDES];
    float swing[SIDES]; /* how freely each arm swings in a run */
    const Pose *attack;
} Bearing;

static const Bearing bearings[] = {
    [STYLE_FISTS] = {{{{14, 3, -5}}, {{14, 3, -5}}}, {1, 1}, punch},
    [STYLE_SHIELD] = {{{{16, 7, -1}, 48, 22}, {{13, 9, 3}, 0, 38}}, {0.7, 0.35}, slash},
    [STYLE_CLUB] = {{{{16, 7, -2}, 52, 20}, {{15, 3, -5}}}, {0.7, 1}, slash},
    [STYLE_STAFF] = {{{{18, 9, 6}, 2, 0, 3}, {{14, 3, -4}}}, {0.45, 1}, thrust},
    [STYLE_BOW] = {{{{14, 3, -5}}, {{16, 7, -1}, 24, 20}}, {1, 0.6}, shoot},
};

static Pose stand(const Bearing *bearing, int frame)
{
    float phase = TAU * (float)frame / STAND_FRAMES;
    Pose pose = {
        .shift = {0, 0, -0.7F + 0.7F * cosf(phase)},
        .lean = 1 - cosf(phase),
        .feet = {{0.5, -2, 0}, {0.5, 2.5, 0}},
        .wind = 0.06F + 0.06F * sinf(phase),
    };
    for (Side side = RIGHT; side < SIDES; side++) {
        pose.hands[side] = bearing->rest[side];
        pose.hands[side].at.y += 0.6F * sinf(phase);
        pose.hands[side].pitch += 1.5F * sinf(phase);
    }
    return pose;
}

static Pose run(const Bearing *bearing, int frame)
{
    /* One foot lands, bears the weight, pushes off, trails, folds under and reaches out. */
    static const struct {
        float y, z, heel;
    } stride[RUN_FRAMES] = {{14, 0.5, -14}, {2, 0, 0},    {-11, 2, 30}, {-21, 9, 70},
                            {-19, 17, 95},  {-7, 16, 70}, {9, 12, 25},  {19, 7, -10}};
    static const float bounce[RUN_FRAMES / 2] = {-3, -4.6, -2, 0};
    float phase = TAU * ((float)frame + 0.6F) / RUN_FRAMES;
    Pose pose = {
        .shift = {0, 1, bounce[frame % (RUN_FRAMES / 2)]},
        .lean = 14,
        .twist = 15 * cosf(phase),
        .wind = 0.82F + 0.18F * sinf(2 * phase),
    };
    for (Side side = RIGHT; side < SIDES; side++) {
        int step = (frame + (int)side * RUN_FRAMES / 2) % RUN_FRAMES;
        pose.feet[side] = vec3(-1.8, stride[step].y, stride[step].z);
        pose.heel[side] = stride[step].heel;

        float forward = cosf(phase) * (side == RIGHT ? -1.0F : 1.0F) * bearing->swing[side];
        Grip *hand = &pose.hands[side];
        *hand = bearing->rest[side];
        hand->at = vec3(hand->at.x - 2.5F * forward, hand->at.y + 4 + 13 * forward, 5 + 4 * forward);
        hand->pitch += 12 - 26 * forward;
    }
    return pose;
}

Pose motion_pose(Style style, Moment moment)
{
    const Bearing *bearing = &bearings[style];
    if (moment.state == STATE_STAND)
        return stand(bearing, moment.frame);
    if (moment.state == STATE_RUN)
        return run(bearing, moment.frame);
    const Pose *const tables[STATE_COUNT] = {[STATE_ATTACK] = bearing->attack,
                                             [STATE_CAST] = cast,
                                             [STATE_INJURE] = flinch,
                                             [STATE_DEATH] = collapse};
    Pose pose = tables[moment.state][moment.frame];
    for (Side side = RIGHT; side < SIDES; side++) {
        if (vec3_length(pose.hands[side].at) == 0)
            pose.hands[side] = bearing->rest[side];
    }
    return pose;
}
