/* A two-legged skeleton. A pose places the hands and the feet, and the elbows and knees follow. */
#pragma once

#include "art/mesh.h"

#define THIGH_LENGTH 17.5F /* and the shin's */
#define ARM_LENGTH 12.5F   /* above the elbow, and below it */

/* For either side, x is outward. What the hand holds points along its z: straight up, until it is turned. */
typedef struct Grip {
    Vec3 at; /* from the waist */
    float pitch, yaw, roll;
} Grip;

/* All zeroes but the hands is standing straight. */
typedef struct Pose {
    Vec3 shift; /* of the hips */
    float lean, twist, nod;
    Grip hands[SIDES];
    Vec3 feet[SIDES];  /* from where each stands */
    float heel[SIDES]; /* degrees that it is lifted */
    float fall;        /* backward; at 90 degrees the body lies on the ground */

    float wind;  /* how far cloth streams behind, from 0 to 1 */
    float power; /* how bright a spell is, from 0 to 1 */
    bool striking, aiming;
} Pose;

typedef struct Build {
    float size, head_size; /* 1 for a grown person */
    float shoulders;       /* half their width */
    float stoop;           /* degrees */
} Build;

/* A limb's pen is at its upper joint, with z along the bone and y to the front. */
typedef struct Body {
    Pose pose;
    Pen waist; /* moves with the hips, but does not turn */
    Pen hips, chest, head;
    Pen arm[SIDES], forearm[SIDES], hand[SIDES];
    Pen thigh[SIDES], shin[SIDES], foot[SIDES];
} Body;

Body body_pose(Pen ground, Build build, Pose pose);

typedef struct Limb {
    Vec3 joint, end;
} Limb;

/* Two bones of `length` each, reaching as near to `target` as they can, with the joint toward `bend`. */
Limb limb_reach(Vec3 root, Vec3 target, float length, Vec3 bend);
