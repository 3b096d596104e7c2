#include "format/stage_place.h"

/* Cells that blocking may visit in all, which bounds the time that a hostile scene can take. */
#define BLOCKING_WORK_LIMIT 400e6

typedef struct Box {
    Vec2 low, high;
} Box;

/* The cosine and sine of a turn. */
static Vec2 heading_of(float degrees)
{
    if (degrees == 0)
        return (Vec2){1, 0};
    double radians = (double)degrees * TAU / 360;
    return (Vec2){(float)cos(radians), (float)sin(radians)};
}

static Vec2 turned(Vec2 point, Vec2 heading)
{
    return (Vec2){point.x * heading.x - point.y * heading.y, point.x * heading.y + point.y * heading.x};
}

/* The box in the world around a box of the object's own. */
static Box box_in_world(const StageObject *object, Vec2 center, Vec2 size)
{
    Vec2 heading = heading_of(object->turn);
    Vec2 middle = turned((Vec2){center.x * object->scale.x, center.y * object->scale.y}, heading);
    Vec2 half = {fabsf(size.x * object->scale.x) / 2, fabsf(size.y * object->scale.y) / 2};
    Vec2 reach = {half.x * fabsf(heading.x) + half.y * fabsf(heading.y),
                  half.x * fabsf(heading.y) + half.y * fabsf(heading.x)};
    middle = vec2_add(middle, object->position);
    return (Box){vec2_sub(middle, reach), vec2_add(middle, reach)};
}

static float scale_of(float number)
{
    long hundredths = scene_hundredths(number);
    return (float)CLAMP(hundredths, -100 * STAGE_SCALE_LIMIT, 100 * STAGE_SCALE_LIMIT) / 100;
}

/* In hundredths of a degree, less than one turn. */
static int angle_of(float degrees)
{
    enum { FULL_TURN = 36000 };
    int angle = (int)scene_hundredths(degrees) % FULL_TURN;
    return angle < 0 ? angle + FULL_TURN : angle;
}

StageObject stage_place(const Prefab *prefab, Rect bounds, const SceneTransform *transform)
{
    enum { SECTOR = 36000 / COMPASS_POINTS };
    SceneVector position = transform->position;
    StageObject object = {
        .prefab = prefab,
        .position = {(float)scene_hundredths(position.x),
                     (float)-(scene_hundredths(position.y) + scene_hundredths(position.z))},
        .scale = {scale_of(transform->scale.x), scale_of(transform->scale.y)},
        .turn = (float)angle_of(-transform->rotation.z) / 100,
        .facing = (angle_of(transform->rotation.y) + SECTOR / 2) / SECTOR % COMPASS_POINTS,
    };
    if (rect_is_empty(bounds) || object.scale.x == 0 || object.scale.y == 0)
        return object;

    Vec2 size = {(float)bounds.width, (float)bounds.height};
    Box box = box_in_world(&object,
                           vec2_add((Vec2){(float)bounds.x, (float)bounds.y}, vec2_scale(size, 0.5F)), size);
    /* A pixel more on each side covers the rounding. */
    object.bounds = (Rect){(int)box.low.x - 1, (int)box.low.y - 1, (int)(box.high.x - box.low.x) + 3,
                           (int)(box.high.y - box.low.y) + 3};
    return object;
}

/* `back` is the heading that undoes the object's turn. */
static Vec2 point_in_object(const StageObject *object, Vec2 back, Vec2 point)
{
    Vec2 upright = turned(vec2_sub(point, object->position), back);
    return (Vec2){upright.x / object->scale.x, upright.y / object->scale.y};
}

static bool has_size(const StageObject *object)
{
    return object->scale.x != 0 && object->scale.y != 0;
}

bool stage_object_covers(const StageObject *object, const Footprint *footprint, Vec2 point)
{
    return has_size(object) &&
           footprint_contains(footprint, point_in_object(object, heading_of(-object->turn), point));
}

static WalkGrid create_endless_grid(const Stage *stage)
{
    Box all = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    ARRAY_EACH (const StageObject, object, &stage->objects) {
        ARRAY_EACH (const Footprint, block, &object->prefab->blocks) {
            Box box = box_in_world(object, block->center, block->size);
            all.low = (Vec2){MIN_OF(all.low.x, box.low.x), MIN_OF(all.low.y, box.low.y)};
            all.high = (Vec2){MAX_OF(all.high.x, box.high.x), MAX_OF(all.high.y, box.high.y)};
        }
    }
    if (all.low.x > all.high.x)
        return walk_grid_create((Vec2){0}, WALK_CELL_SIZE, 0, 0);

    /* A margin of open cells lets a path that keeps to the grid go round the outermost obstacles. */
    enum { MARGIN = 4 };
    Vec2 size = vec2_sub(all.high, all.low);
    float cell = WALK_CELL_SIZE;
    while (MAX_OF(size.x, size.y) / cell + 2 * MARGIN + 2 > WALK_SIDE_LIMIT)
        cell *= 2;
    Vec2 origin = {(floorf(all.low.x / cell) - MARGIN) * cell, (floorf(all.low.y / cell) - MARGIN) * cell};
    return walk_grid_create(origin, (int)cell, (int)(size.x / cell) + 2 * MARGIN + 2,
                            (int)(size.y / cell) + 2 * MARGIN + 2);
}

/* One that is thinner than a cell could slip between their centres. */
static Footprint thickened(const WalkGrid *grid, const StageObject *object, Footprint block)
{
    float thinnest = (float)grid->cell_size * (object->turn == 0 ? 1 : 1.5F);
    block.size = (Vec2){MAX_OF(block.size.x, thinnest / fabsf(object->scale.x)),
                        MAX_OF(block.size.y, thinnest / fabsf(object->scale.y))};
    return block;
}

static Rect cells_under(const WalkGrid *grid, Box box)
{
    int left = walk_grid_column(grid, box.low.x);
    int top = walk_grid_row(grid, box.low.y);
    Rect cells = {left, top, walk_grid_column(grid, box.high.x) - left + 1,
                  walk_grid_row(grid, box.high.y) - top + 1};
    return rect_intersect(cells, (Rect){0, 0, grid->columns, grid->rows});
}

/* Blocks the cells whose centres it covers, and the one at its own centre. */
static void block_footprint(WalkGrid *grid, const StageObject *object, Footprint block)
{
    Box box = box_in_world(object, block.center, block.size);
    Vec2 middle = vec2_lerp(box.low, box.high, 0.5F);
    walk_grid_set(grid, walk_grid_column(grid, middle.x), walk_grid_row(grid, middle.y), true);

    Rect cells = cells_under(grid, box);
    Vec2 back = heading_of(-object->turn);
    for (int row = cells.y; row < cells.y + cells.height; row++) {
        for (int column = cells.x; column < cells.x + cells.width; column++) {
            if (footprint_contains(&block,
                                   point_in_object(object, back, walk_grid_center(grid, column, row))))
                walk_grid_set(grid, column, row, true);
        }
    }
}

static double cells_to_visit(const Stage *stage)
{
    double count = 0;
    ARRAY_EACH (const StageObject, object, &stage->objects) {
        for (size_t i = 0; has_size(object) && i < object->prefab->blocks.count; i++) {
            Footprint block = thickened(&stage->walk, object, object->prefab->blocks.items[i]);
            Rect cells = cells_under(&stage->walk, box_in_world(object, block.center, block.size));
            count += rect_is_empty(cells) ? 1 : (double)cells.width * cells.height;
        }
    }
    return count;
}

bool stage_block_ground(Stage *stage, Error *error)
{
    if (!stage->map) {
        stage->walk = create_endless_grid(stage);
        stage->walk.endless = true;
    }
    if (cells_to_visit(stage) > BLOCKING_WORK_LIMIT)
        return error_set(error, "its objects block more than %.0f million cells, counting overlaps",
                         BLOCKING_WORK_LIMIT / 1e6);
    ARRAY_EACH (const StageObject, object, &stage->objects) {
        for (size_t i = 0; has_size(object) && i < object->prefab->blocks.count; i++)
            block_footprint(&stage->walk, object,
                            thickened(&stage->walk, object, object->prefab->blocks.items[i]));
    }
    return true;
}
