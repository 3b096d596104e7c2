#include "res/tiled_walk.h"

#include "res/tiled_cast.h"
#include "res/tiled_node.h"
#include "res/tiled_view.h"

typedef struct Blocking {
    const TiledMap *map;
    WalkGrid *grid;
    TiledShape shape; /* the one at hand, in the map */
    ARRAY(float) crossings;
} Blocking;

int tiled_walk_cell_size(const TiledMap *map, Rect area)
{
    enum { FINEST = 2, CELLS_A_TILE = 4, COMFORTABLE_SIDE = WALK_SIDE_LIMIT / 4 };
    int tile = MIN_OF(map->grid.tile_width, map->grid.tile_height);
    int size = WALK_CELL_SIZE;
    while (size > FINEST && tile < CELLS_A_TILE * size &&
           MAX_OF(area.width, area.height) / (size / 2) <= COMFORTABLE_SIDE)
        size /= 2;
    return size;
}

static int compare_floats(const void *a, const void *b)
{
    float first = *(const float *)a, second = *(const float *)b;
    return (first > second) - (first < second);
}

static Vec2 point_at(const TiledShape *shape, size_t index)
{
    return shape->points.items[index % shape->points.count];
}

/* Sets the cells of a row whose centres lie inside the shape. */
static void fill_row(Blocking *blocking, int row, bool blocked)
{
    WalkGrid *grid = blocking->grid;
    float y = walk_grid_center(grid, 0, row).y, half = (float)grid->cell_size / 2;
    blocking->crossings.count = 0;
    for (size_t i = 0; i < blocking->shape.points.count; i++) {
        Vec2 from = point_at(&blocking->shape, i), to = point_at(&blocking->shape, i + 1);
        if ((from.y <= y) != (to.y <= y))
            array_push(&blocking->crossings, from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
    }
    array_sort(&blocking->crossings, compare_floats);
    for (size_t i = 0; i + 1 < blocking->crossings.count; i += 2) {
        int end = MIN_OF(walk_grid_column(grid, blocking->crossings.items[i + 1] + half), grid->columns);
        int first = walk_grid_column(grid, blocking->crossings.items[i] + half);
        for (int column = MAX_OF(first, 0); column < end; column++)
            walk_grid_set(grid, column, row, blocked);
    }
}

static void fill(Blocking *blocking, bool blocked)
{
    float top = INFINITY, bottom = -INFINITY;
    ARRAY_EACH (const Vec2, point, &blocking->shape.points) {
        top = fminf(top, point->y);
        bottom = fmaxf(bottom, point->y);
    }
    int first = walk_grid_row(blocking->grid, top), last = walk_grid_row(blocking->grid, bottom);
    for (int row = MAX_OF(first, 0); row <= MIN_OF(last, blocking->grid->rows - 1); row++)
        fill_row(blocking, row, blocked);
}

/* The cells join at their edges, not only at corners, so that nobody slips through. */
static void trace(WalkGrid *grid, Vec2 from, Vec2 to)
{
    int steps = (int)fminf(2 * vec2_distance(from, to) / (float)grid->cell_size, 4 * WALK_SIDE_LIMIT) + 1;
    int previous_row = walk_grid_row(grid, from.y);
    for (int step = 0; step <= steps; step++) {
        Vec2 point = vec2_lerp(from, to, (float)step / (float)steps);
        int column = walk_grid_column(grid, point.x), row = walk_grid_row(grid, point.y);
        walk_grid_set(grid, column, previous_row, true);
        walk_grid_set(grid, column, row, true);
        previous_row = row;
    }
}

/* Whether it could pass between the centres of cells. */
static bool is_thin(const TiledShape *shape, int cell_size)
{
    float twice_area = 0, perimeter = 0;
    for (size_t i = 0; i < shape->points.count; i++) {
        Vec2 from = vec2_sub(point_at(shape, i), point_at(shape, 0));
        Vec2 to = vec2_sub(point_at(shape, i + 1), point_at(shape, 0));
        twice_area += from.x * to.y - to.x * from.y;
        perimeter += vec2_distance(from, to);
    }
    return fabsf(twice_area) < perimeter * (float)cell_size;
}

static void block_shape(Blocking *blocking)
{
    const TiledShape *shape = &blocking->shape;
    if (shape->points.count < 2)
        return;
    if (!shape->is_line)
        fill(blocking, true);
    if (shape->is_line || is_thin(shape, blocking->grid->cell_size)) {
        for (size_t i = 0; i < shape->points.count - shape->is_line; i++)
            trace(blocking->grid, point_at(shape, i), point_at(shape, i + 1));
    }
}

static void take_shape(Blocking *blocking, const TiledShape *shape)
{
    blocking->shape.points.count = 0;
    blocking->shape.is_line = shape->is_line;
    ARRAY_EACH (const Vec2, point, &shape->points)
        array_push(&blocking->shape.points, *point);
}

static void take_box(Blocking *blocking, Rect box)
{
    blocking->shape.points.count = 0;
    blocking->shape.is_line = false;
    for (int i = 0; i < 4; i++)
        array_push(&blocking->shape.points, (Vec2){(float)(box.x + (i == 1 || i == 2 ? box.width : 0)),
                                                   (float)(box.y + (i >= 2 ? box.height : 0))});
}

static void fill_cells(Blocking *blocking, Rect cells, Vec2 offset, bool blocked)
{
    const TiledGrid *grid = &blocking->map->grid;
    Vec2 unit = {(float)(grid->isometric ? grid->tile_height : grid->tile_width), (float)grid->tile_height};
    take_box(blocking, cells);
    ARRAY_EACH (Vec2, point, &blocking->shape.points)
        *point = vec2_add(tiled_project(grid, (Vec2){point->x * unit.x, point->y * unit.y}), offset);
    fill(blocking, blocked);
}

/* Where a tile has shapes of its own, only they block. */
static void block_tile(Blocking *blocking, const TiledLayer *layer, int column, int row)
{
    TiledCell cell = tiled_cell_at(layer, column, row);
    const TiledTile *tile = tiled_tile_of(blocking->map, cell);
    if (!cell || (!layer->visible && !layer->blocks))
        return;
    if (tile->shapes.count == 0 && (layer->blocks || tile->blocks))
        fill_cells(blocking, (Rect){column, row, 1, 1}, layer->offset, true);
    Rect place = tiled_view_tile(blocking->map, layer, column, row);
    ARRAY_EACH (const TiledShape, shape, &tile->shapes) {
        take_shape(blocking, shape);
        ARRAY_EACH (Vec2, point, &blocking->shape.points)
            *point = vec2_add(tiled_view_flip(blocking->map, cell, *point),
                              (Vec2){(float)place.x, (float)place.y});
        block_shape(blocking);
    }
}

static void block_in_object(Blocking *blocking, const TiledObject *object, TiledCell cell)
{
    ARRAY_EACH (Vec2, point, &blocking->shape.points)
        *point = tiled_view_in_object(blocking->map, object, tiled_view_flip(blocking->map, cell, *point));
    block_shape(blocking);
}

static void block_object(Blocking *blocking, const TiledLayer *layer, const TiledObject *object)
{
    bool blocks = tiled_cast_is_obstacle(layer, object);
    if (!object->cell && blocks) {
        take_shape(blocking, &object->shape);
        block_shape(blocking);
    }
    if (!object->cell || !(blocks || (layer->visible && object->visible)))
        return;
    const TiledTile *tile = tiled_tile_of(blocking->map, object->cell);
    ARRAY_EACH (const TiledShape, shape, &tile->shapes) {
        take_shape(blocking, shape);
        block_in_object(blocking, object, object->cell);
    }
    if (blocks && tile->shapes.count == 0) {
        /* A tall picture stands on its last row of cells, whichever way up it is. */
        int depth = MIN_OF(tile->part.height, blocking->map->grid.tile_height);
        take_box(blocking, (Rect){0, tile->part.height - depth, tile->part.width, depth});
        block_in_object(blocking, object, object->cell & ~TILED_FLAGS);
    }
}

void tiled_walk_block(const TiledMap *map, WalkGrid *grid)
{
    Blocking blocking = {.map = map, .grid = grid};
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++)
            walk_grid_set(grid, column, row, true);
    }
    fill_cells(&blocking, map->bounds, (Vec2){0}, false);

    ARRAY_EACH (const TiledLayer, layer, &map->layers) {
        Rect bounds = layer->bounds;
        for (int row = bounds.y; row < bounds.y + bounds.height; row++) {
            for (int column = bounds.x; column < bounds.x + bounds.width; column++)
                block_tile(&blocking, layer, column, row);
        }
        ARRAY_EACH (const TiledObject, object, &layer->objects)
            block_object(&blocking, layer, object);
    }
    array_free(&blocking.shape.points);
    array_free(&blocking.crossings);
}
