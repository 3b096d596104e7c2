#include "format/map.h"

#include "base/text.h"
#include "format/xml.h"

#include <stdio.h>

enum { MAP_VERSION = 1, MAP_PLACE_LIMIT = 1000000, SMALLEST_SLICE = 128, LARGEST_CELL = 256 };

static const char *const encoding_words[] = {[MAP_JPEG] = "jpg", [MAP_PNG] = "png", NULL};

static int divide_up(int length, int step)
{
    return (length + step - 1) / step;
}

Map map_default(const char *name, Rect area)
{
    Map map = {
        .area = area, .slice_size = MAP_SLICE_SIZE, .background = 0xFF000000, .cell_size = WALK_CELL_SIZE};
    text_set(map.name, sizeof map.name, name);
    return map;
}

bool map_parse_color(const char *text, uint32_t *color)
{
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] != '\0' || (digits != 6 && digits != 8))
        return false;
    *color = 0xFF000000 | (uint32_t)strtoul(text, NULL, 16);
    return true;
}

static bool read_map(const XmlNode *node, Map *map, Error *error)
{
    Rect *area = &map->area;
    int encoding = MAP_JPEG;
    char background[32] = "#000000";
    map->cell_size = 0;
    if (!xml_check_version(node, MAP_VERSION, error) ||
        !xml_get_int(node, "Left", -MAP_PLACE_LIMIT, MAP_PLACE_LIMIT, &area->x, error) ||
        !xml_get_int(node, "Top", -MAP_PLACE_LIMIT, MAP_PLACE_LIMIT, &area->y, error) ||
        !xml_get_int(node, "Width", 1, MAP_SIDE_LIMIT, &area->width, error) ||
        !xml_get_int(node, "Height", 1, MAP_SIDE_LIMIT, &area->height, error) ||
        !xml_get_int(node, "SliceSize", SMALLEST_SLICE, MAP_SLICE_SIZE_LIMIT, &map->slice_size, error) ||
        !xml_get_int(node, "CellSize", 0, LARGEST_CELL, &map->cell_size, error) ||
        !xml_get_choice(node, "Format", encoding_words, &encoding, error) ||
        !xml_get_text(node, "Background", background, sizeof background, error))
        return false;
    map->encoding = (MapEncoding)encoding;

    if (rect_is_empty(*area))
        return xml_fail(node, error, "Map needs a Width and a Height");
    if (map->cell_size > 0 && divide_up(MAX_OF(area->width, area->height), map->cell_size) > WALK_SIDE_LIMIT)
        return xml_fail(node, error, "CellSize %d gives more than %d cells a side", map->cell_size,
                        WALK_SIDE_LIMIT);
    if (!map_parse_color(text_trim(background), &map->background))
        return xml_fail(node, error, "Background is not a colour like #203040");
    const char *voids = xml_attribute(node, "Void");
    if (voids && *voids && !codes_parse(voids, &map->voids, error))
        return error_prefix(error, "line %d: Void", node->line);
    return true;
}

bool map_parse(Span bytes, const char *name, Map *map, Error *error)
{
    *map = map_default(name, (Rect){0});
    XmlNode *root = xml_parse(bytes, error);
    if (!root)
        return false;
    const XmlNode *node = xml_require(root, "Map", error);
    bool ok = node && read_map(node, map, error);
    xml_free(root);
    if (!ok)
        map_free(map);
    return ok;
}

TreeResult map_load(const Tree *tree, const char *name, Map *map, Error *error)
{
    MapPath path = map_path(name);
    Buffer bytes = {0};
    TreeResult result = tree_read(tree, path.text, MAP_FILE_LIMIT, &bytes, error);
    if (result == TREE_FOUND && !map_parse(buffer_span(&bytes), name, map, error)) {
        error_write_prefix(error, "%s", path.text);
        result = TREE_FAILED;
    }
    buffer_free(&bytes);
    return result;
}

void map_write(const Map *map, Buffer *out)
{
    Rect area = map->area;
    buffer_printf(out, "<Map Version=\"%d\" Left=\"%d\" Top=\"%d\" Width=\"%d\" Height=\"%d\"\n", MAP_VERSION,
                  area.x, area.y, area.width, area.height);
    buffer_printf(out, "     SliceSize=\"%d\" Format=\"%s\" Background=\"#%06X\" CellSize=\"%d\"",
                  map->slice_size, encoding_words[map->encoding], map->background & 0xFFFFFF, map->cell_size);
    if (map->voids.count > 0) {
        buffer_printf(out, "\n     Void=\"");
        codes_write(&map->voids, out);
        buffer_printf(out, "\"");
    }
    buffer_printf(out, "/>\n");
}

void map_free(Map *map)
{
    array_free(&map->voids);
}

MapPath map_path(const char *name)
{
    MapPath path;
    snprintf(path.text, sizeof path.text, "Map/%s/Map.xml", name);
    return path;
}

MapPath map_walk_path(const char *name)
{
    MapPath path;
    snprintf(path.text, sizeof path.text, "Map/%s/Walk.bin", name);
    return path;
}

MapPath map_preview_path(const Map *map)
{
    MapPath path;
    snprintf(path.text, sizeof path.text, "Map/%s/Preview.%s", map->name, encoding_words[map->encoding]);
    return path;
}

MapPath map_slice_path(const Map *map, int column, int row)
{
    MapPath path;
    snprintf(path.text, sizeof path.text, "Map/%s/%d-%d.%s", map->name, column, row,
             encoding_words[map->encoding]);
    return path;
}

Rect map_slices_in(const Map *map, Rect part)
{
    part = rect_intersect(part, map->area);
    if (rect_is_empty(part))
        return (Rect){0};
    int left = part.x - map->area.x;
    int top = part.y - map->area.y;
    int column = left / map->slice_size;
    int row = top / map->slice_size;
    return (Rect){column, row, divide_up(left + part.width, map->slice_size) - column,
                  divide_up(top + part.height, map->slice_size) - row};
}

Rect map_slice_area(const Map *map, int column, int row)
{
    int size = map->slice_size;
    return rect_intersect((Rect){map->area.x + column * size, map->area.y + row * size, size, size},
                          map->area);
}

static int slice_number(const Map *map, int column, int row)
{
    return row * divide_up(map->area.width, map->slice_size) + column;
}

bool map_slice_is_void(const Map *map, int column, int row)
{
    return codes_contain(&map->voids, slice_number(map, column, row));
}

void map_mark_void(Map *map, int column, int row)
{
    codes_add(&map->voids, slice_number(map, column, row));
}

WalkGrid map_create_grid(const Map *map)
{
    int cell_size = map->cell_size > 0 ? map->cell_size : WALK_CELL_SIZE;
    return walk_grid_create((Vec2){(float)map->area.x, (float)map->area.y}, cell_size,
                            divide_up(map->area.width, cell_size), divide_up(map->area.height, cell_size));
}

bool map_load_grid(const Tree *tree, const Map *map, WalkGrid *grid, Error *error)
{
    *grid = map_create_grid(map);
    if (map->cell_size == 0)
        return true;
    MapPath path = map_walk_path(map->name);
    Buffer bytes = {0};
    bool ok = tree_read(tree, path.text, WALK_FILE_LIMIT, &bytes, error) == TREE_FOUND &&
              (walk_grid_parse(buffer_span(&bytes), grid, error) || error_prefix(error, "%s", path.text));
    buffer_free(&bytes);
    if (!ok)
        walk_grid_free(grid);
    return ok;
}
