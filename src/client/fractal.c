#include "client/fractal.h"

#include "client/fractal_growth.h"
#include "client/fractal_looks.h"

enum {
    LEVELS = FRACTAL_DEPTH_LIMIT + 1,
    SWELL_MS = FRACTAL_DELAY_LEAST_MS, /* from a bud to its full size, before its first child comes */
    SHADOW_PICTURE_SIDE = 64,
    OUTLINED_NODE_LIMIT = 1000, /* in a level; among more, outlines would be lost, and double the time */
};

/* Space here is the viewer's, in pixels: x right, y up the screen, z out of it. The ground is seen from 35
 * degrees above, like the sprites. */
#define GROUND_SQUASH 0.5736F
#define HEIGHT_SQUASH 0.8192F
/* The root's centre above the feet, in root sizes: it floats, so that its side branches clear the ground. */
#define ROOT_HEIGHT 1.0F
#define CUBE_REACH 0.8661F /* from the centre to a corner, in sizes */
/* A node smaller than this is a square of one tone, which looks the same and costs far less. */
#define SPECK_SIZE 2.5F
/* Round a cube, like the line round a sprite. It also softens the steps of its edges. */
#define OUTLINE_COLOR 0x58100C28U
#define OUTLINE_WIDTH 0.7F

typedef struct Level {
    float size;  /* of a node */
    float reach; /* from its centre to the end of its longest branch */
    float paint; /* the pixels that all nodes down to this depth cover */
    int count;
    Color colors[FRACTAL_HUES];
} Level;

struct Fractal {
    FractalGrowth growth;
    Level levels[LEVELS];
};

static void measure_levels(Fractal *fractal)
{
    const PrefabFractal *desc = &fractal->growth.desc;
    Level *levels = fractal->levels;
    ARRAY_EACH (const FractalNode, node, &fractal->growth.nodes)
        levels[node->depth].count++;
    float size = desc->size;
    float paint = 0;
    for (int depth = 0; depth <= desc->max_depth; depth++) {
        paint += (float)levels[depth].count * size * size;
        levels[depth].size = size;
        levels[depth].reach = size * CUBE_REACH;
        levels[depth].paint = paint;
        for (int hue = 0; hue < FRACTAL_HUES; hue++)
            levels[depth].colors[hue] = fractal_color(depth, desc->max_depth, hue);
        size *= desc->child_scale;
    }
    for (int depth = desc->max_depth - 1; depth >= 0; depth--) {
        float branch = levels[depth].size * fractal_child_distance(desc) + levels[depth + 1].reach;
        levels[depth].reach = fmaxf(levels[depth].reach, branch);
    }
}

Fractal *fractal_create(const PrefabFractal *desc, uint64_t seed, Error *error)
{
    FractalGrowth growth;
    if (!fractal_grow(desc, seed, &growth, error))
        return NULL;
    Fractal *fractal = NEW(Fractal);
    fractal->growth = growth;
    measure_levels(fractal);
    return fractal;
}

void fractal_destroy(Fractal *fractal)
{
    if (!fractal)
        return;
    array_free(&fractal->growth.nodes);
    free(fractal);
}

size_t fractal_node_count(const Fractal *fractal)
{
    return fractal->growth.nodes.count;
}

static size_t cost_of(const Fractal *fractal, float scale)
{
    if (!fractal)
        return 0;
    float paint = fractal->levels[fractal->growth.desc.max_depth].paint * scale * scale;
    size_t large = (size_t)fminf(paint, FRACTAL_PAINT_LIMIT) / FRACTAL_PIXELS_A_NODE;
    return MAX_OF(MAX_OF(fractal_node_count(fractal), large), (size_t)FRACTAL_LEAST_COST);
}

void fractal_budget_hold(FractalBudget *budget, const Fractal *fractal, float scale)
{
    budget->held += cost_of(fractal, scale);
}

Fractal *fractal_budget_grow(FractalBudget *budget, const PrefabFractal *desc, uint64_t seed, float scale)
{
    if (budget->held >= FRACTAL_HELD_LIMIT || budget->grown >= FRACTAL_GROWN_LIMIT)
        return NULL;
    Fractal *fractal = fractal_create(desc, seed, NULL);
    fractal_budget_hold(budget, fractal, scale);
    budget->grown += cost_of(fractal, scale);
    return fractal;
}

typedef struct Painter {
    const Fractal *fractal;
    DrawList *list;
    Rect area;
    Vec2 feet;
    float scale;
    double age_ms;
    int last_depth;
    const Picture *spheres[LEVELS][FRACTAL_HUES];
    int diameters[LEVELS]; /* of those pictures */
} Painter;

static Vec2 project(const Painter *painter, Vec3 point)
{
    return (Vec2){painter->feet.x + point.x, painter->feet.y - point.y};
}

/* The square of whole pixels whose middle is nearest to a point. */
static Rect square_at(const Painter *painter, Vec3 center, int side)
{
    Vec2 at = project(painter, center);
    return (Rect){(int)lrintf(at.x - (float)side / 2), (int)lrintf(at.y - (float)side / 2), side, side};
}

static void paint_speck(const Painter *painter, Vec3 center, float size, Color color)
{
    int side = size < 1.5F ? 1 : 2;
    Color opacity = (Color)(255 * fminf(size * size, 1));
    draw_rect(painter->list, square_at(painter, center, side),
              opacity << 24 | (fractal_lit(color, vec3(0, 0, 1)) & 0xFFFFFF));
}

static void paint_sphere(const Painter *painter, const FractalBranch *branch, float size)
{
    const Picture *picture = painter->spheres[branch->node->depth][branch->node->hue];
    int diameter = painter->diameters[branch->node->depth];
    Rect square = square_at(painter, branch->axes.origin, diameter);
    int x = square.x + diameter / 2;
    int y = square.y + diameter / 2;
    float stretch = size / (float)diameter;
    if (fabsf(size - (float)diameter) < 1)
        draw_picture(painter->list, picture, x, y, DRAW_PLAIN);
    else
        draw_scaled(painter->list, picture, x, y, (Vec2){stretch, stretch}, DRAW_PLAIN);
}

/* Of each two opposite faces, one is toward the viewer. Only an opaque colour is lit. */
static void paint_faces(const Painter *painter, const Axes *axes, float size, Color color)
{
    Vec3 normals[] = {axes->x, axes->y, axes->z};
    Vec3 nearest = axes->origin;
    for (int face = 0; face < 3; face++) {
        normals[face] = vec3_scale(normals[face], copysignf(1, normals[face].z));
        nearest = vec3_step(nearest, normals[face], size / 2);
    }
    for (int face = 0; face < 3; face++) {
        Vec3 left = vec3_step(nearest, normals[(face + 1) % 3], -size);
        Vec3 right = vec3_step(nearest, normals[(face + 2) % 3], -size);
        Vec2 near = project(painter, nearest);
        Vec2 far = project(painter, vec3_sub(vec3_add(left, right), nearest));
        Color lit = color_alpha(color) == 255 ? fractal_lit(color, normals[face]) : color;
        draw_triangle(painter->list, near, project(painter, left), far, lit);
        draw_triangle(painter->list, near, project(painter, right), far, lit);
    }
}

static void paint_node(const Painter *painter, const FractalBranch *branch)
{
    const FractalNode *node = branch->node;
    const Level *level = &painter->fractal->levels[node->depth];
    float swell = (float)(painter->age_ms - node->born_ms) / SWELL_MS;
    float size = branch->size * MIN_OF(swell, 1);
    if (size < SPECK_SIZE) {
        paint_speck(painter, branch->axes.origin, size, level->colors[node->hue]);
    } else if (node->is_sphere) {
        paint_sphere(painter, branch, size);
    } else {
        if (level->count <= OUTLINED_NODE_LIMIT)
            paint_faces(painter, &branch->axes, size + 2 * OUTLINE_WIDTH, OUTLINE_COLOR);
        paint_faces(painter, &branch->axes, size, level->colors[node->hue]);
    }
}

static bool is_in_view(const Painter *painter, const FractalBranch *branch)
{
    const float margin = 2; /* for the outline, and for rounding */
    float reach = painter->fractal->levels[branch->node->depth].reach * painter->scale + margin;
    Vec2 at = project(painter, branch->axes.origin);
    return at.x + reach >= 0 && at.y + reach >= 0 && at.x - reach <= (float)painter->area.width &&
           at.y - reach <= (float)painter->area.height;
}

static void sort_farthest_first(const FractalBranch *branches, int count, const FractalBranch **sorted)
{
    for (int i = 0; i < count; i++) {
        int place = i;
        for (; place > 0 && sorted[place - 1]->axes.origin.z > branches[i].axes.origin.z; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = &branches[i];
    }
}

/*
 * Each branch grows outward from one face, so painting the branches behind a node, the node, and then those
 * before it orders the whole tree with no sort of all nodes. It is also right where sorting by centres is
 * not: for a small node on the far part of a large face.
 */
static void paint_branch(const Painter *painter, const FractalBranch *branch)
{
    if (!is_in_view(painter, branch))
        return;
    FractalBranch children[FRACTAL_SIDES];
    const FractalBranch *sorted[FRACTAL_SIDES];
    int count = branch->node->depth < painter->last_depth
                    ? fractal_children(&painter->fractal->growth, branch, painter->age_ms, children)
                    : 0;
    sort_farthest_first(children, count, sorted);
    int next = 0;
    for (; next < count && sorted[next]->axes.origin.z < branch->axes.origin.z; next++)
        paint_branch(painter, sorted[next]);
    paint_node(painter, branch);
    for (; next < count; next++)
        paint_branch(painter, sorted[next]);
}

/* Settles how deep to draw, and finds the spheres of those levels. */
static void prepare_levels(Painter *painter, Textures *textures)
{
    const Level *levels = painter->fractal->levels;
    float scale = painter->scale;
    painter->last_depth = painter->fractal->growth.desc.max_depth;
    while (painter->last_depth > 0 && levels[painter->last_depth].paint * scale * scale > FRACTAL_PAINT_LIMIT)
        painter->last_depth--;
    for (int depth = 0; depth <= painter->last_depth; depth++) {
        float size = levels[depth].size * scale;
        painter->diameters[depth] = (int)lrintf(CLAMP(size, SPECK_SIZE, FRACTAL_PICTURE_SIDE_LIMIT));
        for (int hue = 0; hue < FRACTAL_HUES; hue++)
            painter->spheres[depth][hue] =
                fractal_sphere(textures, painter->diameters[depth], levels[depth].colors[hue]);
    }
}

void fractal_draw(const Fractal *fractal, DrawList *list, Textures *textures, Vec2 feet, float scale,
                  double age_ms)
{
    if (scale <= 0 || age_ms <= 0)
        return;
    Painter painter = {.fractal = fractal,
                       .list = list,
                       .area = draw_area(list),
                       .feet = feet,
                       .scale = scale,
                       .age_ms = age_ms};
    prepare_levels(&painter, textures);

    float size = fractal->growth.desc.size * scale;
    float spread = 1.9F * size / SHADOW_PICTURE_SIDE;
    draw_scaled(list, fractal_shadow(textures, SHADOW_PICTURE_SIDE), (int)lrintf(feet.x), (int)lrintf(feet.y),
                (Vec2){spread, spread * GROUND_SQUASH}, DRAW_PLAIN);

    Axes stand = {
        .x = {1, 0, 0}, .y = {0, HEIGHT_SQUASH, GROUND_SQUASH}, .z = {0, -GROUND_SQUASH, HEIGHT_SQUASH}};
    stand.origin = vec3_scale(stand.y, size * ROOT_HEIGHT);
    FractalBranch root = fractal_root(&fractal->growth, stand, size, age_ms);
    paint_branch(&painter, &root);
}
