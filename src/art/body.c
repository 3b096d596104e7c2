#include "art/body.h"

Limb limb_reach(Vec3 root, Vec3 target, float length, Vec3 bend)
{
    Vec3 along = vec3_unit(vec3_sub(target, root));
    float half = fminf(vec3_length(vec3_sub(target, root)) / 2, length * 0.998F);
    Vec3 aside = vec3_unit(vec3_step(bend, along, -vec3_dot(bend, along)));
    return (Limb){
        .joint = vec3_step(vec3_step(root, along, half), aside, sqrtf(length * length - half * half)),
        .end = vec3_step(root, along, 2 * half),
    };
}

static void place_leg(Body *body, Pen ground, Side side)
{
    Pen pen = pen_side(ground, side);
    Vec3 hip = pen_find(pen, pen_side(body->hips, side), vec3(4.4, 0, 0));
    Vec3 ankle = vec3_add(vec3(6, 0, 4), body->pose.feet[side]);
    Vec3 front = {0.15, 1, 0.2};
    Limb leg = limb_reach(hip, ankle, THIGH_LENGTH, front);
    body->thigh[side] = pen_aim(pen, hip, leg.joint, front);
    body->shin[side] = pen_aim(pen, leg.joint, leg.end, vec3(0, 1, -0.3));
    body->foot[side] = pen_pitch(pen_yaw(pen_move(pen, leg.end), 10), body->pose.heel[side]);
}

static void place_arm(Body *body, float shoulders, Side side)
{
    Pen pen = pen_side(body->waist, side);
    Grip grip = body->pose.hands[side];
    Vec3 shoulder = pen_find(pen, pen_side(body->chest, side), vec3(shoulders, 0, 18));
    Limb arm = limb_reach(shoulder, grip.at, ARM_LENGTH, vec3(0.7, -0.8, -0.4));
    body->arm[side] = pen_aim(pen, shoulder, arm.joint, vec3(0, 1, 0.2));
    body->forearm[side] = pen_aim(pen, arm.joint, arm.end, vec3(0, 0.3, 1));
    body->hand[side] = pen_roll(pen_pitch(pen_yaw(pen_move(pen, arm.end), grip.yaw), grip.pitch), grip.roll);
}

Body body_pose(Pen ground, Build build, Pose pose)
{
    /* The feet slide forward in a fall, which leaves the body lying across its anchor. */
    float fallen = pose.fall / 90;
    ground = pen_move(pen_scale(ground, build.size), vec3(0, 34 * fallen, 5 * fallen * fallen));
    ground = pen_pitch(ground, -pose.fall);

    float lean = pose.lean + build.stoop * (1 - fallen);
    Vec3 hips = vec3_add(vec3(0, 0, 38.2F - build.stoop * 0.2F), pose.shift);
    Body body = {.pose = pose, .waist = pen_move(ground, vec3_add(hips, vec3(0, 0, 4)))};
    body.hips = pen_yaw(pen_pitch(pen_move(ground, hips), lean * 0.3F), pose.twist * 0.35F);
    body.chest = pen_yaw(pen_pitch(body.waist, lean), pose.twist);

    /* The head keeps facing ahead, and a little upward, so that the camera sees the face. */
    Pen neck = pen_yaw(pen_move(body.chest, vec3(0, 0.5, 22.5)), -pose.twist * 0.8F);
    neck = pen_scale(pen_pitch(neck, pose.nod - lean * 0.8F - 10), build.head_size);
    body.head = pen_move(neck, vec3(0, 1.5, 6.5));
    for (Side side = RIGHT; side < SIDES; side++) {
        place_leg(&body, ground, side);
        place_arm(&body, build.shoulders, side);
    }
    return body;
}
