#include "res/tiled_map.h"

#include "base/text.h"
#include "format/map.h"
#include "res/tiled_data.h"
#include "res/tiled_node.h"
#include "res/tiled_sets.h"
#include "res/tiled_view.h"

typedef struct Template {
    const XmlNode *object;
    TiledCell cell;
} Template;

typedef struct Reading {
    const TiledMapDesc *desc;
    TiledMap *map;
    TiledDocument document;
    TiledSets *sets;
    ARRAY(Template) templates;
    size_t cells_left;
    Rect used; /* the cells that hold a tile, in any layer */
    bool found_collision, found_props;
} Reading;

static bool read_object_tile(TiledSets *sets, const XmlNode *node, TiledCell *cell, Error *error)
{
    uint32_t gid = 0;
    if (!xml_attribute(node, "gid"))
        return true;
    if (!tiled_get_gid(node, &gid, error))
        return false;
    return tiled_sets_resolve(sets, gid, cell, error) ||
           error_prefix(error, "the object on line %d", node->line);
}

static bool read_template(Reading *reading, const char *source, TiledObject *object, Error *error)
{
    TiledDocument document;
    if (!tiled_library_document(reading->map->library, &reading->document, source, "template", &document,
                                error))
        return false;
    const XmlNode *node = object->nodes[1] = xml_require(document.root, "object", error);
    ARRAY_EACH (const Template, known, &reading->templates) {
        if (known->object == node) {
            object->cell = known->cell;
            return true;
        }
    }
    TiledSets *sets = node ? tiled_sets_open(reading->map, &document, error) : NULL;
    bool ok = sets && read_object_tile(sets, node, &object->cell, error);
    tiled_sets_close(sets);
    array_push(&reading->templates, (Template){node, object->cell});
    return ok || error_prefix(error, "%s", document.path);
}

static bool read_object(Reading *reading, const XmlNode *node, TiledLayer *layer, Error *error)
{
    array_push(&layer->objects, (TiledObject){.nodes = {node}});
    TiledObject *object = array_last(&layer->objects);
    const char *source = xml_attribute(node, "template");
    if (source && !read_template(reading, source, object, error))
        return error_prefix(error, "line %d", node->line);
    if (!read_object_tile(reading->sets, node, &object->cell, error) ||
        !tiled_object_read(&reading->map->grid, layer->offset, object, error))
        return false;
    if (object->cell) {
        const TiledTile *tile = tiled_tile_of(reading->map, object->cell);
        object->nodes[2] = tile->node;
        if (object->size.x == 0 || object->size.y == 0)
            object->size = (Vec2){(float)tile->part.width, (float)tile->part.height};
    }
    return true;
}

static bool read_tiles(Reading *reading, const XmlNode *node, TiledLayer *layer, Error *error)
{
    if (!tiled_data_read(node, layer, &reading->cells_left, error))
        return false;
    Rect bounds = layer->bounds;
    TiledCell *cell = layer->cells;
    for (int row = bounds.y; row < bounds.y + bounds.height; row++) {
        for (int column = bounds.x; column < bounds.x + bounds.width; column++, cell++) {
            if (!tiled_sets_resolve(reading->sets, *cell, cell, error))
                return error_prefix(error, "the layer on line %d, cell %d,%d", node->line, column, row);
            if (*cell == 0)
                continue;
            const TiledTile *tile = tiled_tile_of(reading->map, *cell);
            int shift = (int)ceilf(MAX_OF(fabsf(tile->offset.x), fabsf(tile->offset.y)));
            layer->reach = MAX_OF(layer->reach, MAX_OF(tile->part.width, tile->part.height) + shift);
            reading->used = rect_union(reading->used, (Rect){column, row, 1, 1});
        }
    }
    return true;
}

static bool read_picture(const Reading *reading, const XmlNode *node, TiledLayer *layer, Error *error)
{
    const XmlNode *image = tiled_child(node, "image");
    const char *source = image ? xml_attribute(image, "source") : NULL;
    if (!source || !source[0] || !layer->visible)
        return true;
    layer->picture = tiled_library_picture(reading->map->library, &reading->document, image, error);
    return layer->picture && xml_get_bool(node, "repeatx", &layer->repeat_x, error) &&
           xml_get_bool(node, "repeaty", &layer->repeat_y, error);
}

static bool is_called(const XmlNode *node, const char *word)
{
    const char *name = xml_attribute(node, "name"), *class = tiled_class(node);
    return word && ((name && text_equal_nocase(name, word)) || (class && text_equal_nocase(class, word)));
}

static void read_role(Reading *reading, const XmlNode *node, TiledLayer *layer)
{
    bool is_collision = is_called(node, reading->desc->collision);
    bool is_props = is_called(node, reading->desc->props);
    reading->found_collision |= is_collision;
    reading->found_props |= is_props;
    /* Of the usual words, only this one says that the tiles are mere markers. */
    if (is_collision || is_called(node, "collision") || is_called(node, "collisions"))
        layer->role = TILED_COLLISION;
    else if (is_props || is_called(node, "props"))
        layer->role = TILED_PROPS;
    layer->blocks |= layer->role == TILED_COLLISION || tiled_node_blocks(node) ||
                     tiled_word_means_collision(xml_attribute(node, "name")) ||
                     tiled_word_means_collision(tiled_class(node));
}

/* `layer` starts as its group. */
static bool read_settings(Reading *reading, const XmlNode *node, TiledLayer *layer, Error *error)
{
    bool visible = true;
    float opacity = 1;
    Color tint = TILED_UNTINTED;
    Vec2 offset = {0};
    if (!xml_get_bool(node, "visible", &visible, error) ||
        !xml_get_float(node, "opacity", 0, 1, &opacity, error) ||
        !tiled_get_color(node, "tintcolor", &tint, error) ||
        !tiled_get_length(node, "offsetx", &offset.x, error) ||
        !tiled_get_length(node, "offsety", &offset.y, error))
        return false;
    layer->visible &= visible;
    layer->offset = vec2_add(layer->offset, offset);
    layer->tint =
        color_tinted(color_tinted(layer->tint, tint), (Color)lrintf(opacity * 255) << 24 | 0xFFFFFF);
    read_role(reading, node, layer);
    return true;
}

static bool read_contents(Reading *reading, const XmlNode *node, TiledLayer *layer, Error *error)
{
    if (xml_is(node, "layer"))
        return read_tiles(reading, node, layer, error);
    if (xml_is(node, "imagelayer"))
        return read_picture(reading, node, layer, error);
    for (const XmlNode *child = node->children; child; child = child->next) {
        if (xml_is(child, "object") && !read_object(reading, child, layer, error))
            return false;
    }
    return true;
}

static bool read_group(Reading *reading, const XmlNode *parent, const TiledLayer *group, Error *error)
{
    bool ok = true;
    for (const XmlNode *node = parent->children; ok && node; node = node->next) {
        TiledLayer layer = *group;
        if (xml_is(node, "group")) {
            ok = read_settings(reading, node, &layer, error) && read_group(reading, node, &layer, error);
        } else if (xml_is(node, "layer") || xml_is(node, "objectgroup") || xml_is(node, "imagelayer")) {
            ok = read_settings(reading, node, &layer, error) && read_contents(reading, node, &layer, error);
            array_push(&reading->map->layers, layer);
        }
    }
    return ok;
}

static bool read_header(const XmlNode *node, TiledMap *map, Error *error)
{
    static const char *const orientations[] = {"orthogonal", "isometric", NULL};
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    TiledGrid *grid = &map->grid;
    int orientation = 0, order = 0;
    if (!xml_get_choice(node, "orientation", orientations, &orientation, error) ||
        !xml_get_choice(node, "renderorder", orders, &order, error) ||
        !xml_get_int(node, "width", 0, TILED_CELL_PLACE_LIMIT, &map->bounds.width, error) ||
        !xml_get_int(node, "height", 0, TILED_CELL_PLACE_LIMIT, &map->bounds.height, error) ||
        !xml_get_int(node, "tilewidth", 2, TILED_TILE_SIDE_LIMIT, &grid->tile_width, error) ||
        !xml_get_int(node, "tileheight", 2, TILED_TILE_SIDE_LIMIT, &grid->tile_height, error) ||
        !tiled_get_color(node, "backgroundcolor", &map->background, error))
        return false;
    grid->isometric = orientation == 1;
    grid->origin_x = map->bounds.height * grid->tile_width / 2;
    map->leftward = order & 1;
    map->upward = order & 2;
    return (grid->tile_width > 0 && grid->tile_height > 0) ||
           xml_fail(node, error, "the map needs a tilewidth and a tileheight");
}

static bool read_map(Reading *reading, Error *error)
{
    TiledMap *map = reading->map;
    const XmlNode *node = map->node = reading->document.root;
    bool infinite = false;
    if (!read_header(node, map, error) || !xml_get_bool(node, "infinite", &infinite, error))
        return false;
    reading->sets = tiled_sets_open(map, &reading->document, error);
    if (!reading->sets ||
        !read_group(reading, node, &(TiledLayer){.visible = true, .tint = TILED_UNTINTED}, error))
        return false;
    if (infinite)
        map->bounds = reading->used;

    const TiledMapDesc *desc = reading->desc;
    const char *missing = desc->collision && !reading->found_collision ? desc->collision
                          : desc->props && !reading->found_props       ? desc->props
                                                                       : NULL;
    if (missing)
        return error_set(error, "it has no layer called \"%s\"", missing);
    if (rect_is_empty(map->bounds))
        return xml_fail(node, error, "the map has no tiles");
    Rect area = tiled_view_area(map);
    if (MAX_OF(area.width, area.height) > MAP_SIDE_LIMIT)
        return xml_fail(node, error, "the map is %d x %d pixels, and the limit is %d a side", area.width,
                        area.height, MAP_SIDE_LIMIT);
    return MAX_OF(abs(area.x), abs(area.y)) <= TILED_PLACE_LIMIT ||
           xml_fail(node, error, "the map lies more than %d pixels from its origin", TILED_PLACE_LIMIT);
}

bool tiled_map_load(const TiledMapDesc *desc, TiledMap *map, Error *error)
{
    *map = (TiledMap){.library = tiled_library_create(desc->files)};
    array_push(&map->tiles, (TiledTile){0});
    Reading reading = {.desc = desc, .map = map, .cells_left = TILED_CELL_LIMIT};
    bool ok = tiled_library_document(map->library, NULL, desc->path, "map", &reading.document, error) &&
              (read_map(&reading, error) || error_prefix(error, "%s", desc->path));
    tiled_sets_close(reading.sets);
    array_free(&reading.templates);
    if (!ok)
        tiled_map_free(map);
    return ok;
}

void tiled_map_free(TiledMap *map)
{
    ARRAY_EACH (TiledLayer, layer, &map->layers) {
        ARRAY_EACH (TiledObject, object, &layer->objects)
            array_free(&object->shape.points);
        array_free(&layer->objects);
        free(layer->cells);
    }
    ARRAY_EACH (TiledTile, tile, &map->tiles) {
        ARRAY_EACH (TiledShape, shape, &tile->shapes)
            array_free(&shape->points);
        array_free(&tile->shapes);
    }
    array_free(&map->layers);
    array_free(&map->tiles);
    tiled_library_destroy(map->library);
    *map = (TiledMap){0};
}
