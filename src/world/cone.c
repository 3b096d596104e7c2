#include "world/cone.h"

#include "base/attributes.h"

Cone cone_open(Vec2 apex, float walked)
{
    return (Cone){.apex = apex, .walked = walked, .least = -INFINITY, .most = INFINITY};
}

static Cone turn_at(const Cone *cone, Vec2 corner)
{
    return cone_open(corner, cone->walked + vec2_distance(cone->apex, corner));
}

float cone_length_to(const Cone *cone, Vec2 point)
{
    float depth = fabsf(point.y - cone->apex.y), across = point.x - cone->apex.x;
    Vec2 corner = cone->apex;
    if (depth > 0 && across < cone->least * depth)
        corner = cone->least_corner;
    else if (depth > 0 && across > cone->most * depth)
        corner = cone->most_corner;
    return turn_at(cone, corner).walked + vec2_distance(corner, point);
}

static void turn_back(Cone *cone, Gate last, Gate gate)
{
    bool eastward = gate.left > last.left;
    Vec2 from = {(float)(eastward ? last.right + 1 : last.left), funnel_gate_y(last)};
    Vec2 to = {(float)(eastward ? gate.left : gate.right + 1), from.y};
    *cone = cone_open(to, cone_length_to(cone, from) + fabsf(to.x - from.x));
}

void cone_pass(Cone *cone, Gate last, Gate gate)
{
    if (last.way == -gate.way) {
        turn_back(cone, last, gate);
        return;
    }
    Vec2 left = {(float)gate.left, funnel_gate_y(gate)}, right = {(float)gate.right + 1, left.y};
    float depth = fabsf(left.y - cone->apex.y);
    if (right.x - cone->apex.x < cone->least * depth)
        *cone = turn_at(cone, cone->least_corner);
    else if (left.x - cone->apex.x > cone->most * depth)
        *cone = turn_at(cone, cone->most_corner);

    depth = fabsf(left.y - cone->apex.y);
    if (left.x - cone->apex.x >= cone->least * depth) {
        cone->least = (left.x - cone->apex.x) / depth;
        cone->least_corner = left;
    }
    if (right.x - cone->apex.x <= cone->most * depth) {
        cone->most = (right.x - cone->apex.x) / depth;
        cone->most_corner = right;
    }
}

float cone_estimate(const Cone *cone, Gate gate, Vec2 goal)
{
    /* A goal on the near side of the gate is as far as its mirror image on the other. */
    float y = funnel_gate_y(gate);
    float before = fabsf(y - cone->apex.y), beyond = fabsf(goal.y - y);
    float crossing = cone->apex.x + (goal.x - cone->apex.x) * before / (before + beyond);
    Vec2 point = {CLAMP(crossing, (float)gate.left, (float)gate.right + 1), y};
    return cone_length_to(cone, point) + vec2_distance(point, goal);
}
