#include "art/shapes.h"

#include <assert.h>

enum { FACET_LIMIT = 48, ROW_LIMIT = 40, FOLD_COUNT = 9, TUBE_STEPS = 4 };

static int facets_for(Pen pen, float radius)
{
    int facets = (int)(5.2F * sqrtf(radius * vec3_length(pen.axes.x)));
    return CLAMP(facets, 6, FACET_LIMIT);
}

void shape_shell(Pen pen, Paint paint, float from, float to, const Ring *rings, int count)
{
    assert(count <= ROW_LIMIT);
    float widest = 0;
    bool folded = false;
    for (int i = 0; i < count; i++) {
        widest = fmaxf(widest, fmaxf(rings[i].half_width, rings[i].half_depth));
        folded |= rings[i].folds > 0;
    }
    bool closed = to - from >= 360;
    int columns = folded ? 4 * FOLD_COUNT : facets_for(pen, widest);
    Vec3 points[ROW_LIMIT * FACET_LIMIT];
    for (int column = 0; column < columns; column++) {
        float bearing = (from + (to - from) * (float)column / (float)(columns - !closed)) * DEGREE;
        Vec2 outward = {sinf(bearing), cosf(bearing)};
        float ripple = cosf(bearing * FOLD_COUNT);
        for (int row = 0; row < count; row++) {
            const Ring *ring = &rings[row];
            Vec2 reach = vec2_scale(outward, 1 + ring->folds * ripple);
            points[row * columns + column] =
                vec3(reach.x * ring->half_width, ring->y + reach.y * ring->half_depth, ring->z);
        }
    }
    pen_grid(pen, paint, points, count, columns, closed);
}

void shape_lathe(Pen pen, Paint paint, const Ring *rings, int count)
{
    shape_shell(pen, paint, 0, 360, rings, count);
}

static Ring circle(float z, float radius)
{
    return (Ring){.z = z, .half_width = radius, .half_depth = radius};
}

void shape_egg(Pen pen, Paint paint, Vec3 center, Vec3 radii)
{
    int count = facets_for(pen, fmaxf(radii.x, fmaxf(radii.y, radii.z))) / 2 + 2;
    Ring rings[ROW_LIMIT];
    for (int i = 0; i < count; i++) {
        float angle = TAU / 2 * (float)i / (float)(count - 1);
        rings[i] = (Ring){.z = radii.z * cosf(angle),
                          .half_width = radii.x * sinf(angle),
                          .half_depth = radii.y * sinf(angle)};
    }
    shape_lathe(pen_move(pen, center), paint, rings, count);
}

void shape_ball(Pen pen, Paint paint, Vec3 center, float radius)
{
    shape_egg(pen, paint, center, vec3(radius, radius, radius));
}

void shape_rod(Pen pen, Paint paint, Vec3 from, Vec3 to, float from_radius, float to_radius)
{
    float length = vec3_length(vec3_sub(to, from));
    shape_lathe(pen_aim(pen, from, to, vec3(0, 1, 0)), paint,
                LIST(Ring, circle(-from_radius, 0), circle(-0.7F * from_radius, 0.7F * from_radius),
                     circle(0, from_radius), circle(length, to_radius),
                     circle(length + 0.7F * to_radius, 0.7F * to_radius), circle(length + to_radius, 0)));
}

void shape_drum(Pen pen, Paint paint, Vec3 from, Vec3 to, float from_radius, float to_radius)
{
    Ring start = circle(0, from_radius);
    Ring end = circle(vec3_length(vec3_sub(to, from)), to_radius);
    shape_lathe(pen_aim(pen, from, to, vec3(0, 1, 0)), paint,
                LIST(Ring, circle(0, 0), start, start, end, end, circle(end.z, 0)));
}

/* The corners of a rectangle at height `z`, each cut off by `cut`. */
static void octagon(Vec3 corners[8], Vec3 half, float inset, float cut, float z)
{
    static const Vec2 signs[] = {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}};
    for (int i = 0; i < 8; i++) {
        bool cut_x = (i + i / 2) % 2 == 0;
        corners[i] = vec3(signs[i / 2].x * (half.x - inset - (cut_x ? cut : 0)),
                          signs[i / 2].y * (half.y - inset - (cut_x ? 0 : cut)), z);
    }
}

void shape_box(Pen pen, Paint paint, Vec3 low, Vec3 high, float bevel)
{
    Vec3 half = vec3_scale(vec3_sub(high, low), 0.5F);
    pen = pen_move(pen, vec3_add(low, half));
    Vec3 levels[4][8];
    octagon(levels[0], half, bevel, 0, -half.z);
    octagon(levels[1], half, 0, bevel, bevel - half.z);
    octagon(levels[2], half, 0, bevel, half.z - bevel);
    octagon(levels[3], half, bevel, 0, half.z);
    pen_face(pen, paint, levels[0], 8);
    pen_face(pen, paint, levels[3], 8);
    for (int level = 0; level < 3; level++) {
        const Vec3 *below = levels[level];
        const Vec3 *above = levels[level + 1];
        for (int i = 0; i < 8; i++)
            pen_face(pen, paint, LIST(Vec3, below[i], below[(i + 1) % 8], above[(i + 1) % 8], above[i]));
    }
}

void shape_beam(Pen pen, Paint paint, Vec3 from, Vec3 to, float width)
{
    float half = width / 2;
    shape_box(pen_aim(pen, from, to, vec3(0, 1, 0)), paint, vec3(-half, -half, 0),
              vec3(half, half, vec3_length(vec3_sub(to, from))), width * 0.14F);
}

/* A Catmull-Rom spline; `t` counts knots. */
static Knot knot_at(const Knot *knots, int count, float t)
{
    int index = CLAMP((int)t, 0, count - 2);
    float u = t - (float)index;
    const float weights[] = {((2 - u) * u - 1) * u / 2, ((3 * u - 5) * u * u + 2) / 2,
                             ((4 - 3 * u) * u + 1) * u / 2, (u - 1) * u * u / 2};
    Knot sum = {0};
    for (int i = 0; i < 4; i++) {
        const Knot *knot = &knots[CLAMP(index + i - 1, 0, count - 1)];
        sum.at = vec3_step(sum.at, knot->at, weights[i]);
        sum.radius += knot->radius * weights[i];
    }
    return sum;
}

void shape_tube(Pen pen, Paint paint, const Knot *knots, int count)
{
    int last = (count - 1) * TUBE_STEPS;
    int rows = last + 3; /* with a cap at each end */
    assert(rows <= ROW_LIMIT);
    int columns = facets_for(pen, fmaxf(knots[0].radius, knots[count / 2].radius));
    Vec3 points[ROW_LIMIT * FACET_LIMIT];
    Vec3 front = vec3(0.6F, 0.8F, 0);
    for (int row = 0; row < rows; row++) {
        float t = (float)CLAMP(row - 1, 0, last) / TUBE_STEPS;
        Knot knot = knot_at(knots, count, t);
        Vec3 along = vec3_sub(knot_at(knots, count, t + 0.05F).at, knot_at(knots, count, t - 0.05F).at);
        Axes section = pen_aim(pen_on(NULL), knot.at, vec3_add(knot.at, along), front).axes;
        front = section.y; /* carried along, so that the tube does not twist */
        float radius = row == 0 || row == rows - 1 ? 0 : knot.radius;
        for (int column = 0; column < columns; column++) {
            float angle = TAU * (float)column / (float)columns;
            points[row * columns + column] =
                axes_point(&section, vec3(radius * sinf(angle), radius * cosf(angle), 0));
        }
    }
    pen_grid(pen, paint, points, rows, columns, true);
}

void shape_plate(Pen pen, Paint paint, float edge, float middle, const Vec2 *outline, int count)
{
    Vec2 center = {0};
    for (int i = 0; i < count; i++)
        center = vec2_add(center, vec2_scale(outline[i], 1 / (float)count));
    for (int i = 0; i < count; i++) {
        Vec2 a = outline[i];
        Vec2 b = outline[(i + 1) % count];
        float rim = edge / 2;
        pen_face(pen, paint, LIST(Vec3, {a.x, rim, a.y}, {b.x, rim, b.y}, {center.x, middle / 2, center.y}));
        pen_face(pen, paint,
                 LIST(Vec3, {a.x, -rim, a.y}, {b.x, -rim, b.y}, {center.x, -middle / 2, center.y}));
        pen_face(pen, paint,
                 LIST(Vec3, {a.x, rim, a.y}, {b.x, rim, b.y}, {b.x, -rim, b.y}, {a.x, -rim, a.y}));
    }
}
