#include "client/fractal.h"

#include "base/space.h"
#include "client/fractal_growth.h"

enum {
    LEVELS = FRACTAL_DEPTH_LIMIT + 1,
    TONES = 16,
    CIRCLE_POINTS = 48,
    SPHERE_BANDS = 12,
    SHADOW_RINGS = 5,
};

/* Space here is the viewer's, in pixels: x right, y up the screen, z out of it. The ground is seen from 35
 * degrees above, like the sprites. */
#define GROUND_SQUASH 0.5736F
#define HEIGHT_SQUASH 0.8192F
/* The root's centre above the feet, in root sizes: it floats, so that its side branches clear the ground. */
#define ROOT_HEIGHT 0.8F
#define CUBE_REACH 0.8661F /* from the centre to a corner, in sizes */
/* A node smaller than this is a square of one tone, which looks the same and costs far less. */
#define SPECK_SIZE 2.5F

static const Vec3 sun = {-0.54F, 0.42F, 0.73F};

/* One colour, from shade to full light. */
typedef struct Look {
    Color tones[TONES];
} Look;

typedef struct Level {
    float size;  /* of a node */
    float reach; /* from its centre to the end of its longest branch */
    float paint; /* the pixels that all nodes down to this depth cover */
    Look looks[FRACTAL_HUES];
} Level;

struct Fractal {
    PrefabFractal desc;
    FractalNodes nodes;
    Level levels[LEVELS];
    Vec2 circle[CIRCLE_POINTS];
    float grown_ms;
};

static Color color_from(Vec3 rgb)
{
    return 0xFF000000U | (Color)lrintf(255 * rgb.x) << 16 | (Color)lrintf(255 * rgb.y) << 8 |
           (Color)lrintf(255 * rgb.z);
}

Color fractal_color(int depth, int max_depth, int hue)
{
    static const Vec3 white = {1, 1, 1};
    static const Vec3 yellow_or_cyan[FRACTAL_HUES] = {{1, 1, 0}, {0, 1, 1}};
    static const Vec3 magenta_or_red[FRACTAL_HUES] = {{1, 0, 1}, {1, 0, 0}};
    if (depth == max_depth)
        return color_from(magenta_or_red[hue]);
    float t = depth == 0 ? 0 : (float)depth / (float)(max_depth - 1);
    return color_from(vec3_lerp(white, yellow_or_cyan[hue], t * t));
}

static Look look_of(Color color)
{
    static const Vec3 shade = {0.36F, 0.39F, 0.5F};
    Vec3 rgb = vec3_scale(vec3((uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color), 1.0F / 255);
    Look look;
    for (int tone = 0; tone < TONES; tone++)
        look.tones[tone] =
            color_from(vec3_multiply(rgb, vec3_lerp(shade, vec3(1, 1, 1), (float)tone / (TONES - 1))));
    return look;
}

static float child_distance(const Fractal *fractal)
{
    return 0.5F + 0.5F * fractal->desc.child_scale;
}

static void measure_levels(Fractal *fractal)
{
    const PrefabFractal *desc = &fractal->desc;
    Level *levels = fractal->levels;
    size_t counts[LEVELS] = {0};
    ARRAY_EACH (const FractalNode, node, &fractal->nodes) {
        counts[node->depth]++;
        fractal->grown_ms = fmaxf(fractal->grown_ms, node->born_ms);
    }
    float size = desc->size;
    float paint = 0;
    for (int depth = 0; depth <= desc->max_depth; depth++) {
        paint += (float)counts[depth] * size * size;
        levels[depth] = (Level){.size = size, .reach = size * CUBE_REACH, .paint = paint};
        for (int hue = 0; hue < FRACTAL_HUES; hue++)
            levels[depth].looks[hue] = look_of(fractal_color(depth, desc->max_depth, hue));
        size *= desc->child_scale;
    }
    for (int depth = desc->max_depth - 1; depth >= 0; depth--) {
        float branch = levels[depth].size * child_distance(fractal) + levels[depth + 1].reach;
        levels[depth].reach = fmaxf(levels[depth].reach, branch);
    }
}

Fractal *fractal_create(const PrefabFractal *desc, uint64_t seed, Error *error)
{
    FractalNodes nodes = {0};
    if (!fractal_grow(desc, seed, &nodes, error))
        return NULL;
    Fractal *fractal = NEW(Fractal);
    fractal->desc = *desc;
    fractal->nodes = nodes;
    measure_levels(fractal);
    for (int i = 0; i < CIRCLE_POINTS; i++) {
        float angle = TAU * (float)i / CIRCLE_POINTS;
        fractal->circle[i] = (Vec2){cosf(angle), sinf(angle)};
    }
    return fractal;
}

void fractal_destroy(Fractal *fractal)
{
    if (!fractal)
        return;
    array_free(&fractal->nodes);
    free(fractal);
}

double fractal_grown_ms(const Fractal *fractal)
{
    return fractal->grown_ms;
}

Rect fractal_bounds(const Fractal *fractal, float scale)
{
    const Level *root = &fractal->levels[0];
    int reach = (int)ceilf(root->reach * scale);
    int lift = (int)ceilf(root->size * scale * ROOT_HEIGHT * HEIGHT_SQUASH);
    return (Rect){-reach, -reach - lift, 2 * reach, 2 * reach + lift};
}

typedef struct Painter {
    const Fractal *fractal;
    DrawList *list;
    Rect area;
    Vec2 feet;
    float scale;
    double age_ms;
    int last_depth;
} Painter;

static Vec2 project(const Painter *painter, Vec3 point)
{
    return (Vec2){painter->feet.x + point.x, painter->feet.y - point.y};
}

/* With as few corners as look round at its size. */
static void paint_oval(const Painter *painter, Vec2 center, Vec2 radii, Color color)
{
    int step = radii.x < 3 ? 8 : radii.x < 6 ? 6 : radii.x < 12 ? 4 : radii.x < 30 ? 2 : 1;
    Vec2 first = {center.x + radii.x, center.y};
    Vec2 previous = first;
    for (int i = step; i < CIRCLE_POINTS; i += step) {
        Vec2 outward = painter->fractal->circle[i];
        Vec2 point = {center.x + outward.x * radii.x, center.y + outward.y * radii.y};
        if (i > step)
            draw_triangle(painter->list, first, previous, point, color);
        previous = point;
    }
}

/* A sphere is a disc from every side: ever smaller and lighter ones close in on its brightest point. */
static void paint_sphere(const Painter *painter, Vec3 center, float size, const Look *look)
{
    int bands = CLAMP((int)(size / 2.5F), 2, SPHERE_BANDS);
    int darkest = bands > 3 ? 2 : 6;
    for (int band = 0; band < bands; band++) {
        float inward = (float)band / (float)bands;
        float radius = size / 2 * (1 - inward * (0.45F + 0.5F * inward));
        Vec2 middle = project(painter, vec3_step(center, sun, size / 2 - radius));
        paint_oval(painter, middle, (Vec2){radius, radius},
                   look->tones[darkest + (TONES - 1 - darkest) * band / (bands - 1)]);
    }
}

/* Of each two opposite faces, one is toward the viewer. */
static void paint_cube(const Painter *painter, const Axes *axes, float size, const Look *look)
{
    const Vec3 normals[] = {axes->x, axes->y, axes->z};
    for (int face = 0; face < 3; face++) {
        Vec3 normal = vec3_scale(normals[face], normals[face].z < 0 ? -1 : 1);
        Vec3 across = vec3_scale(normals[(face + 1) % 3], size);
        Vec3 along = vec3_scale(normals[(face + 2) % 3], size);
        Vec3 corner = vec3_step(vec3_step(axes->origin, normal, size / 2), vec3_add(across, along), -0.5F);
        Vec2 near = project(painter, corner);
        Vec2 far = project(painter, vec3_add(corner, vec3_add(across, along)));
        int tone = (int)((vec3_dot(normal, sun) + 0.35F) * TONES * 0.8F);
        Color color = look->tones[CLAMP(tone, 0, TONES - 1)];
        draw_triangle(painter->list, near, project(painter, vec3_add(corner, across)), far, color);
        draw_triangle(painter->list, near, project(painter, vec3_add(corner, along)), far, color);
    }
}

static void paint_speck(const Painter *painter, Vec3 center, float size, const Look *look)
{
    Vec2 at = project(painter, center);
    int side = size < 1.5F ? 1 : 2;
    Rect square = {(int)lrintf(at.x - (float)side / 2), (int)lrintf(at.y - (float)side / 2), side, side};
    draw_rect(painter->list, square, look->tones[TONES * 3 / 4]);
}

/* A child's axes: turned so that its y points away from the parent. */
static Axes axes_on_side(const Axes *parent, FractalSide side, float distance)
{
    Axes child = *parent;
    float sign = side == FRACTAL_LEFT || side == FRACTAL_BACK ? -1 : 1;
    if (side == FRACTAL_RIGHT || side == FRACTAL_LEFT) {
        child.y = vec3_scale(parent->x, sign);
        child.x = vec3_scale(parent->y, -sign);
    } else if (side == FRACTAL_FORWARD || side == FRACTAL_BACK) {
        child.y = vec3_scale(parent->z, sign);
        child.z = vec3_scale(parent->y, -sign);
    }
    child.origin = vec3_step(parent->origin, child.y, distance);
    return child;
}

typedef struct Branch {
    const FractalNode *node;
    Axes axes;
} Branch;

/* The children that have been born, the farthest first. Returns their number. */
static int find_branches(const Painter *painter, const Branch *parent, float size, Branch *branches)
{
    int count = 0;
    for (int side = 0; parent->node->depth < painter->last_depth && side < FRACTAL_SIDES; side++) {
        uint32_t index = parent->node->children[side];
        const FractalNode *child = &painter->fractal->nodes.items[index];
        if (index == 0 || child->born_ms > painter->age_ms)
            continue;
        Axes axes = axes_on_side(&parent->axes, side, size * child_distance(painter->fractal));
        int place = count++;
        for (; place > 0 && branches[place - 1].axes.origin.z > axes.origin.z; place--)
            branches[place] = branches[place - 1];
        branches[place] = (Branch){child, axes};
    }
    return count;
}

static void twist_and_spin(Branch *branch, double age_ms)
{
    const FractalNode *node = branch->node;
    /* Whole turns are dropped in double precision, so that it still spins smoothly after days. */
    double turns = node->rotation_speed * (age_ms - node->born_ms) / 360000;
    axes_turn(&branch->axes.y, &branch->axes.z, node->twist);
    axes_turn(&branch->axes.z, &branch->axes.x, (float)(turns - (double)(int64_t)turns) * 360);
}

static bool is_in_view(const Painter *painter, Vec3 center, float reach)
{
    Vec2 at = project(painter, center);
    return at.x + reach >= 0 && at.y + reach >= 0 && at.x - reach <= (float)painter->area.width &&
           at.y - reach <= (float)painter->area.height;
}

/*
 * Each branch grows outward from one face, so painting the branches behind a node, the node, and then those
 * before it orders the whole tree with no sort. It is also right where sorting by centres is not: for a small
 * node on the far part of a large face.
 */
static void paint_branch(const Painter *painter, Branch *branch)
{
    const FractalNode *node = branch->node;
    const Level *level = &painter->fractal->levels[node->depth];
    Vec3 center = branch->axes.origin;
    float size = level->size * painter->scale;
    if (!is_in_view(painter, center, level->reach * painter->scale + 1))
        return;
    bool is_speck = size < SPECK_SIZE;
    if (node->depth < painter->last_depth || !(is_speck || node->is_sphere))
        twist_and_spin(branch, painter->age_ms);

    Branch children[FRACTAL_SIDES];
    int count = find_branches(painter, branch, size, children);
    int next = 0;
    for (; next < count && children[next].axes.origin.z < center.z; next++)
        paint_branch(painter, &children[next]);
    if (is_speck)
        paint_speck(painter, center, size, &level->looks[node->hue]);
    else if (node->is_sphere)
        paint_sphere(painter, center, size, &level->looks[node->hue]);
    else
        paint_cube(painter, &branch->axes, size, &level->looks[node->hue]);
    for (; next < count; next++)
        paint_branch(painter, &children[next]);
}

void fractal_draw(const Fractal *fractal, DrawList *list, Vec2 feet, float scale, double age_ms)
{
    if (scale <= 0 || age_ms < 0)
        return;
    Painter painter = {fractal, list, draw_area(list), feet, scale, age_ms, fractal->desc.max_depth};
    while (painter.last_depth > 0 &&
           fractal->levels[painter.last_depth].paint * scale * scale > FRACTAL_PAINT_LIMIT)
        painter.last_depth--;

    float size = fractal->desc.size * scale;
    for (int ring = 0; ring < SHADOW_RINGS; ring++) {
        float radius = size * (0.82F - 0.07F * (float)ring);
        paint_oval(&painter, feet, (Vec2){radius, radius * GROUND_SQUASH}, 0x14000008);
    }
    Axes axes = {
        .x = {1, 0, 0}, .y = {0, HEIGHT_SQUASH, GROUND_SQUASH}, .z = {0, -GROUND_SQUASH, HEIGHT_SQUASH}};
    axes.origin = vec3_scale(axes.y, size * ROOT_HEIGHT);
    paint_branch(&painter, &(Branch){fractal->nodes.items, axes});
}
