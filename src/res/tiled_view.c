#include "res/tiled_view.h"

#include "res/tiled_node.h"

typedef struct Painting {
    const TiledMap *map;
    const TiledLayer *layer;
    Rect area;
    Image *slice;
} Painting;

static int divide_down(int length, int step)
{
    return length / step - (length % step < 0);
}

static int nearest(float length)
{
    return (int)floorf(length + 0.5F);
}

static Rect shifted(Rect rect, Vec2 offset)
{
    return (Rect){rect.x + nearest(offset.x), rect.y + nearest(offset.y), rect.width, rect.height};
}

static Rect box_around(const TiledGrid *grid, Rect cells)
{
    int width = grid->tile_width, height = grid->tile_height;
    if (!grid->isometric)
        return (Rect){cells.x * width, cells.y * height, cells.width * width, cells.height * height};
    int side = cells.width + cells.height;
    return (Rect){grid->origin_x + divide_down((cells.x - cells.y - cells.height) * width, 2),
                  divide_down((cells.x + cells.y) * height, 2), side * width / 2, side * height / 2};
}

Rect tiled_view_area(const TiledMap *map)
{
    Rect grid = box_around(&map->grid, map->bounds), area = grid;
    ARRAY_EACH (const TiledLayer, layer, &map->layers) {
        if (layer->cells)
            area = rect_union(area, shifted(grid, layer->offset));
        if (layer->picture)
            area = rect_union(area, shifted(image_area(layer->picture), layer->offset));
    }
    return area;
}

Rect tiled_view_cell(const TiledMap *map, const TiledLayer *layer, int column, int row)
{
    return shifted(box_around(&map->grid, (Rect){column, row, 1, 1}), layer->offset);
}

static Rect flipped_area(Rect part, TiledCell cell)
{
    return cell & TILED_FLIP_DIAGONAL ? (Rect){0, 0, part.height, part.width}
                                      : (Rect){0, 0, part.width, part.height};
}

Rect tiled_view_tile(const TiledMap *map, const TiledLayer *layer, int column, int row)
{
    TiledCell cell = tiled_cell_at(layer, column, row);
    const TiledTile *tile = tiled_tile_of(map, cell);
    Rect box = tiled_view_cell(map, layer, column, row), size = flipped_area(tile->part, cell);
    return shifted((Rect){box.x, box.y + box.height - size.height, size.width, size.height}, tile->offset);
}

Vec2 tiled_view_flip(const TiledMap *map, TiledCell cell, Vec2 point)
{
    Rect size = flipped_area(tiled_tile_of(map, cell)->part, cell);
    if (cell & TILED_FLIP_DIAGONAL)
        point = (Vec2){point.y, point.x};
    return (Vec2){cell & TILED_FLIP_ACROSS ? (float)size.width - point.x : point.x,
                  cell & TILED_FLIP_DOWN ? (float)size.height - point.y : point.y};
}

Vec2 tiled_view_in_object(const TiledMap *map, const TiledObject *object, Vec2 point)
{
    const TiledTile *tile = tiled_tile_of(map, object->cell);
    Vec2 share = {(point.x + tile->offset.x) / (float)tile->part.width - tile->alignment.x,
                  (point.y + tile->offset.y) / (float)tile->part.height - tile->alignment.y};
    return vec2_add(object->position,
                    tiled_turned((Vec2){share.x * object->size.x, share.y * object->size.y}, object->turn));
}

static Image restyle(const Image *picture, Rect part, TiledCell flips, Color tint)
{
    Image source = image_crop(picture, part);
    Rect size = flipped_area(part, flips);
    Image result = image_create(size.width, size.height);
    for (int y = 0; y < size.height; y++) {
        int down = flips & TILED_FLIP_DOWN ? size.height - 1 - y : y;
        for (int x = 0; x < size.width; x++) {
            int across = flips & TILED_FLIP_ACROSS ? size.width - 1 - x : x;
            Color color = flips & TILED_FLIP_DIAGONAL ? image_row(&source, across)[down]
                                                      : image_row(&source, down)[across];
            image_row(&result, y)[x] = tint == TILED_UNTINTED ? color : color_tinted(color, tint);
        }
    }
    image_free(&source);
    return result;
}

Image tiled_view_picture(const TiledMap *map, TiledCell cell, Color tint)
{
    const TiledTile *tile = tiled_tile_of(map, cell);
    return restyle(tile->picture, tile->part, cell, tint);
}

static void paint_part(const Painting *painting, Rect place, const Image *picture, Rect part, TiledCell cell)
{
    if (!rect_overlaps(place, painting->area))
        return;
    int x = place.x - painting->area.x, y = place.y - painting->area.y;
    if (!(cell & TILED_FLAGS) && painting->layer->tint == TILED_UNTINTED) {
        image_blend(painting->slice, x, y, picture, part);
        return;
    }
    Image styled = restyle(picture, part, cell, painting->layer->tint);
    image_blend(painting->slice, x, y, &styled, image_area(&styled));
    image_free(&styled);
}

static void paint_cell(const Painting *painting, int column, int row)
{
    TiledCell cell = tiled_cell_at(painting->layer, column, row);
    const TiledTile *tile = tiled_tile_of(painting->map, cell);
    if (cell)
        paint_part(painting, tiled_view_tile(painting->map, painting->layer, column, row), tile->picture,
                   tile->part, cell);
}

/* `near` is the part of the unshifted grid whose tiles may reach into the slice. */
static void paint_orthogonal(const Painting *painting, Rect near)
{
    const TiledMap *map = painting->map;
    int width = map->grid.tile_width, height = map->grid.tile_height;
    Rect cells = {divide_down(near.x, width), divide_down(near.y, height), near.width / width + 2,
                  near.height / height + 2};
    cells = rect_intersect(cells, painting->layer->bounds);
    for (int row = 0; row < cells.height; row++) {
        for (int column = 0; column < cells.width; column++)
            paint_cell(painting, cells.x + (map->leftward ? cells.width - 1 - column : column),
                       cells.y + (map->upward ? cells.height - 1 - row : row));
    }
}

/* By rows of the screen, in each of which column + row is the same. */
static void paint_isometric(const Painting *painting, Rect near)
{
    const TiledGrid *grid = &painting->map->grid;
    Rect bounds = painting->layer->bounds;
    int left = divide_down(2 * (near.x - grid->origin_x), grid->tile_width) - 1;
    int right = left + 2 * near.width / grid->tile_width + 3;
    int top = divide_down(2 * near.y, grid->tile_height) - 2;
    int bottom = MIN_OF(top + 2 * near.height / grid->tile_height + 4,
                        bounds.x + bounds.y + bounds.width + bounds.height);
    for (int sum = MAX_OF(top, bounds.x + bounds.y); sum <= bottom; sum++) {
        int last = MIN_OF(divide_down(sum + right, 2), bounds.x + bounds.width);
        for (int column = MAX_OF(divide_down(sum + left, 2), bounds.x); column <= last; column++)
            paint_cell(painting, column, sum - column);
    }
}

static void paint_picture(const Painting *painting)
{
    const TiledLayer *layer = painting->layer;
    Rect area = painting->area, first = shifted(image_area(layer->picture), layer->offset);
    if (layer->repeat_x)
        first.x += divide_down(area.x - first.x, first.width) * first.width;
    if (layer->repeat_y)
        first.y += divide_down(area.y - first.y, first.height) * first.height;
    int right = layer->repeat_x ? area.x + area.width : first.x + 1;
    int bottom = layer->repeat_y ? area.y + area.height : first.y + 1;
    for (int y = first.y; y < bottom; y += first.height) {
        for (int x = first.x; x < right; x += first.width) {
            Rect seen = rect_intersect((Rect){x, y, first.width, first.height}, area);
            paint_part(painting, seen, layer->picture,
                       (Rect){seen.x - x, seen.y - y, seen.width, seen.height}, 0);
        }
    }
}

void tiled_view_paint(const TiledMap *map, Rect area, Image *slice)
{
    ARRAY_EACH (const TiledLayer, layer, &map->layers) {
        if (!layer->visible || layer->role == TILED_COLLISION)
            continue;
        Painting painting = {map, layer, area, slice};
        Rect near = rect_grow(shifted(area, vec2_scale(layer->offset, -1)), layer->reach + 1);
        if (layer->picture)
            paint_picture(&painting);
        else if (layer->cells && layer->role == TILED_GROUND)
            (map->grid.isometric ? paint_isometric : paint_orthogonal)(&painting, near);
    }
}
