#include "res/flare_tiles.h"

#include "base/path.h"

#include <stdio.h>

enum { SHEET_SIDE_LIMIT = 8192 };

void flare_tilesets_free(FlareTilesets *tilesets)
{
    ARRAY_EACH (FlareTileset *, tileset, tilesets) {
        image_free(&(*tileset)->sheet);
        free((*tileset)->file);
        free(*tileset);
    }
    array_free(tilesets);
}

static bool read_tileset(const FlareMods *mods, const FlareSection *section, FlareTileset *tileset,
                         Error *error)
{
    ARRAY_EACH (const FlareEntry, entry, &section->entries) {
        int n[7];
        if (!text_equal(entry->key, "tile"))
            continue;
        bool sound = flare_integers(entry->value, n, COUNT_OF(n)) == COUNT_OF(n) && n[0] > 0 &&
                     n[0] < FLARE_TILE_ID_LIMIT;
        for (size_t i = 1; sound && i < COUNT_OF(n); i++)
            sound = n[i] >= -SHEET_SIDE_LIMIT && n[i] <= SHEET_SIDE_LIMIT;
        if (!sound)
            return error_set(error, "%s: tile=%.60s is not a tile", tileset->file, entry->value);
        tileset->tiles[n[0]] = (FlareTile){.part = {n[1], n[2], n[3], n[4]}, .foot_x = n[5], .foot_y = n[6]};
    }
    const char *image = flare_value(section, "img");
    if (!image)
        return error_set(error, "%s: it names no img", tileset->file);
    char *path = flare_mods_find(mods, image, error);
    bool ok = path && image_load(path, SHEET_SIDE_LIMIT, &tileset->sheet, error);
    free(path);
    return ok;
}

static FlareTileset *find_tileset(const FlareMods *mods, const char *file, FlareTilesets *tilesets,
                                  Error *error)
{
    ARRAY_EACH (FlareTileset *, known, tilesets) {
        if (text_equal((*known)->file, file))
            return *known;
    }
    FlareText text;
    if (!flare_text_load(mods, file, &text, error))
        return NULL;
    FlareTileset *tileset = NEW(FlareTileset);
    array_push(tilesets, tileset);
    tileset->file = text_copy(file);
    char *stem = path_stem(file);
    snprintf(tileset->name, sizeof tileset->name, "%.64s",
             text_starts_with(stem, "tileset_") ? strchr(stem, '_') + 1 : stem);
    free(stem);
    bool ok = read_tileset(mods, &text.items[0], tileset, error);
    flare_text_free(&text);
    return ok ? tileset : NULL;
}

FlareCell *flare_tiles_cell(const FlareTiles *tiles, int column, int row)
{
    bool inside = rect_contains((Rect){0, 0, tiles->columns, tiles->rows}, column, row);
    return inside ? &tiles->cells[row * tiles->columns + column] : NULL;
}

/* `layer` starts with the layer's name. Layers that we do not use, and tiles that cannot exist, are passed
 * over. */
static void set_cell(FlareCell *cell, const char *layer, int value)
{
    if (!cell || value < 0 || value >= FLARE_TILE_ID_LIMIT)
        return;
    if (text_starts_with(layer, "background"))
        cell->background = value;
    else if (text_starts_with(layer, "object"))
        cell->object = value;
    else if (text_starts_with(layer, "collision"))
        cell->collision = value;
}

static bool read_layer(const FlareSection *section, FlareTiles *tiles, Error *error)
{
    const char *layer = flare_value(section, "type");
    const char *data = flare_value(section, "data");
    if (!layer || !data)
        return error_set(error, "a layer lacks its type or its data");
    size_t count = (size_t)tiles->columns * (size_t)tiles->rows;
    int *values = NEW_ARRAY(int, count);
    size_t found = flare_integers(data, values, count);
    for (size_t i = 0; i < found; i++)
        set_cell(&tiles->cells[i], layer, values[i]);
    free(values);
    return found == count || error_set(error, "the %s layer has %zu of its %zu tiles", layer, found, count);
}

/* "object,13,6,0;collision,13,6,0". Levers and quests are not imported, so what they open must stand open. */
static void open_door(const char *changes, FlareTiles *tiles)
{
    const char *collision = strstr(changes, "collision,");
    int n[3];
    if (!collision || flare_integers(strchr(collision, ',') + 1, n, 3) != 3 || n[2] != 0)
        return;
    for (const char *change = changes; change; change = strchr(change, ';')) {
        change += *change == ';';
        const char *comma = strchr(change, ',');
        if (comma && flare_integers(comma + 1, n, 3) == 3)
            set_cell(flare_tiles_cell(tiles, n[0], n[1]), change, n[2]);
    }
}

static int read_side(const FlareSection *header, const char *key)
{
    const char *value = flare_value(header, key);
    int side = 0;
    return value && flare_integers(value, &side, 1) && side > 0 && side <= FLARE_MAP_SIDE_LIMIT ? side : 0;
}

bool flare_tiles_read(const FlareMods *mods, const FlareText *map, FlareTilesets *tilesets, FlareTiles *tiles,
                      Error *error)
{
    const FlareSection *header = flare_section(map, "header");
    const char *tileset = flare_value(header, "tileset");
    *tiles = (FlareTiles){.columns = read_side(header, "width"), .rows = read_side(header, "height")};
    if (!tileset || tiles->columns == 0 || tiles->rows == 0)
        return error_set(error, "the header needs a tileset, and a width and height up to %d",
                         FLARE_MAP_SIDE_LIMIT);
    tiles->tileset = find_tileset(mods, tileset, tilesets, error);
    if (!tiles->tileset)
        return false;

    tiles->cells = NEW_ARRAY(FlareCell, (size_t)tiles->columns * (size_t)tiles->rows);
    ARRAY_EACH (const FlareSection, section, map) {
        if (text_equal(section->name, "layer") && !read_layer(section, tiles, error))
            return false;
        const char *changes = flare_value(section, "mapmod");
        if (changes)
            open_door(changes, tiles);
    }
    return true;
}

Vec2 flare_tiles_center(Rect cells)
{
    float column = (float)cells.x + (float)cells.width / 2;
    float row = (float)cells.y + (float)cells.height / 2;
    return (Vec2){roundf((column - row) * FLARE_TILE_WIDTH / 2),
                  roundf((column + row) * FLARE_TILE_HEIGHT / 2)};
}

void flare_tiles_reach_from(FlareTiles *tiles, int column, int row)
{
    ARRAY(Rect) pending = {0};
    array_push(&pending, (Rect){.x = column, .y = row});
    while (pending.count > 0) {
        Rect at = pending.items[--pending.count];
        FlareCell *cell = flare_tiles_cell(tiles, at.x, at.y);
        if (!cell || cell->reachable || cell->collision != 0)
            continue;
        cell->reachable = true;
        for (int step = -1; step <= 1; step += 2) {
            array_push(&pending, (Rect){.x = at.x + step, .y = at.y});
            array_push(&pending, (Rect){.x = at.x, .y = at.y + step});
        }
    }
    array_free(&pending);
}

bool flare_tiles_widen_gaps(FlareTiles *tiles)
{
    bool widened = false;
    for (int row = 0; row + 1 < tiles->rows; row++) {
        for (int column = 0; column < tiles->columns; column++) {
            for (int step = -1; step <= 1; step += 2) {
                const FlareCell *from = flare_tiles_cell(tiles, column, row);
                const FlareCell *to = flare_tiles_cell(tiles, column + step, row + 1);
                if (!to || from->reachable == to->reachable || from->collision != 0 || to->collision != 0)
                    continue;
                FlareCell *corner = flare_tiles_cell(tiles, column, row + 1);
                corner->collision = corner->object = 0;
                flare_tiles_reach_from(tiles, column, row + 1);
                widened = true;
            }
        }
    }
    return widened;
}

bool flare_tiles_reachable_center(const FlareTiles *tiles, Rect cells, Vec2 *center)
{
    Vec2 sum = {0};
    int count = 0;
    for (int i = 0; i < cells.width * cells.height; i++) {
        Rect at = {cells.x + i % cells.width, cells.y + i / cells.width, 1, 1};
        const FlareCell *cell = flare_tiles_cell(tiles, at.x, at.y);
        if (cell && cell->reachable) {
            sum = vec2_add(sum, flare_tiles_center(at));
            count++;
        }
    }
    *center = vec2_scale(sum, 1 / (float)MAX_OF(count, 1));
    return count > 0;
}

/* Where a cell's background is drawn; empty where it has none. */
static Rect background_area(const FlareTiles *tiles, int index, const FlareTile **tile)
{
    *tile = &tiles->tileset->tiles[tiles->cells[index].background];
    Vec2 center = flare_tiles_center((Rect){index % tiles->columns, index / tiles->columns, 1, 1});
    return (Rect){(int)center.x - (*tile)->foot_x, (int)center.y - (*tile)->foot_y, (*tile)->part.width,
                  (*tile)->part.height};
}

static void paint(const void *context, Rect area, Image *slice)
{
    const FlareTiles *tiles = context;
    for (int i = 0; i < tiles->columns * tiles->rows; i++) {
        const FlareTile *tile;
        Rect place = background_area(tiles, i, &tile);
        if (rect_overlaps(place, area))
            image_blend(slice, place.x - area.x, place.y - area.y, &tiles->tileset->sheet, tile->part);
    }
}

/* Much of a map is often empty, which would only make its minimap smaller. */
static Rect painted_area(const FlareTiles *tiles)
{
    Rect all = {0};
    for (int i = 0; i < tiles->columns * tiles->rows; i++) {
        const FlareTile *tile;
        all = rect_union(all, background_area(tiles, i, &tile));
    }
    return rect_grow(all, FLARE_TILE_HEIGHT);
}

static WalkGrid create_grid(const FlareTiles *tiles, const Map *map)
{
    WalkGrid grid = map_create_grid(map);
    for (int row = 0; row < grid.rows; row++) {
        for (int column = 0; column < grid.columns; column++) {
            /* Some centres lie exactly on a tile's edge; the nudge sends all of those the same way. */
            Vec2 center = walk_grid_center(&grid, column, row);
            float across = center.x / FLARE_TILE_WIDTH;
            float down = (center.y + 0.25F) / FLARE_TILE_HEIGHT;
            const FlareCell *cell =
                flare_tiles_cell(tiles, (int)floorf(down + across), (int)floorf(down - across));
            walk_grid_set(&grid, column, row, !cell || !cell->reachable);
        }
    }
    return grid;
}

bool flare_tiles_write_ground(const FlareTiles *tiles, const char *name, Batch *batch, Error *error)
{
    Map map = map_default(name, painted_area(tiles));
    WalkGrid grid = create_grid(tiles, &map);
    bool ok =
        ground_write(batch, &map, &(GroundSource){.paint = paint, .context = (void *)tiles}, &grid, error);
    walk_grid_free(&grid);
    map_free(&map);
    return ok;
}

static bool place_prop(FlareTileset *tileset, int id, Vec2 position, Scene *scene, Batch *batch, Error *error)
{
    FlareTile *tile = &tileset->tiles[id];
    if (rect_is_empty(tile->part))
        return true;
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s-%d", tileset->name, id);
    scene_add(scene, name, scene_transform_at(position));
    if (tile->is_prop)
        return true;
    tile->is_prop = true;
    Image image = image_crop(&tileset->sheet, tile->part);
    bool ok =
        batch_put_prop(batch, name, &image, (Vec2){(float)tile->foot_x, (float)tile->foot_y}, false, error);
    image_free(&image);
    return ok;
}

bool flare_tiles_place_props(const FlareTiles *tiles, Scene *scene, Batch *batch, Error *error)
{
    for (int row = 0; row < tiles->rows; row++) {
        for (int column = 0; column < tiles->columns; column++) {
            int id = flare_tiles_cell(tiles, column, row)->object;
            if (!place_prop(tiles->tileset, id, flare_tiles_center((Rect){column, row, 1, 1}), scene, batch,
                            error))
                return false;
        }
    }
    return true;
}
