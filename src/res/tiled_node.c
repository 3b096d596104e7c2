#include "res/tiled_node.h"

#include "base/text.h"
#include "format/map.h"

enum { ELLIPSE_CORNERS = 32 };

static const char *const collision_words[] = {"collision", "collisions", "collides",  "block", "blocks",
                                              "blocked",   "obstacle",   "obstacles", "solid"};

const XmlNode *tiled_child(const XmlNode *node, const char *name)
{
    const XmlNode *child = node ? node->children : NULL;
    while (child && !xml_is(child, name))
        child = child->next;
    return child;
}

const XmlNode *tiled_first_property(const XmlNode *node)
{
    return tiled_child(tiled_child(node, "properties"), "property");
}

const char *tiled_property_value(const XmlNode *property)
{
    const char *value = xml_attribute(property, "value");
    return value ? value : property->text; /* where it has several lines */
}

const char *tiled_property(const XmlNode *node, const char *name)
{
    for (const XmlNode *property = tiled_first_property(node); property; property = property->next) {
        const char *given = xml_attribute(property, "name");
        if (given && text_equal_nocase(given, name))
            return tiled_property_value(property);
    }
    return NULL;
}

const char *tiled_class(const XmlNode *node)
{
    if (!node)
        return NULL;
    const char *class = xml_attribute(node, "class");
    if (!class)
        class = xml_attribute(node, "type");
    return class && class[0] ? class : NULL;
}

bool tiled_word_means_collision(const char *word)
{
    for (size_t i = 0; word && i < COUNT_OF(collision_words); i++) {
        if (text_equal_nocase(word, collision_words[i]))
            return true;
    }
    return false;
}

bool tiled_node_blocks(const XmlNode *node)
{
    for (const XmlNode *property = tiled_first_property(node); property; property = property->next) {
        const char *value = tiled_property_value(property);
        if (tiled_word_means_collision(xml_attribute(property, "name")) &&
            (text_equal_nocase(value, "true") || text_equal(value, "1")))
            return true;
    }
    return false;
}

bool tiled_get_color(const XmlNode *node, const char *name, Color *color, Error *error)
{
    const char *text = xml_attribute(node, name);
    if (!text || !text[0])
        return true;
    if (!map_parse_color(text, color))
        return xml_fail(node, error, "%s=\"%.40s\" is not a colour", name, text);
    text += text[0] == '#';
    if (strlen(text) == strlen("AARRGGBB"))
        *color = (Color)strtoul(text, NULL, 16);
    return true;
}

bool tiled_get_length(const XmlNode *node, const char *name, float *length, Error *error)
{
    return xml_get_float(node, name, -TILED_PLACE_LIMIT, TILED_PLACE_LIMIT, length, error);
}

bool tiled_get_gid(const XmlNode *node, uint32_t *gid, Error *error)
{
    const char *text = xml_attribute(node, "gid");
    int64_t number = *gid;
    if (text && !text_to_integer(text, 0, UINT32_MAX, &number))
        return xml_fail(node, error, "\"%.40s\" is not a tile number", text);
    *gid = (uint32_t)number;
    return true;
}

Vec2 tiled_project(const TiledGrid *grid, Vec2 point)
{
    if (!grid->isometric)
        return point;
    /* Along both axes, Tiled measures a cell by its height. */
    float widening = (float)grid->tile_width / (float)grid->tile_height;
    return (Vec2){(float)grid->origin_x + (point.x - point.y) * widening / 2, (point.x + point.y) / 2};
}

Vec2 tiled_turned(Vec2 point, float degrees)
{
    float cosine = cosf(degrees * TAU / 360), sine = sinf(degrees * TAU / 360);
    return (Vec2){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

/* "0,0 32,0 32.5,-16" */
static bool read_points(const XmlNode *node, TiledShape *shape, Error *error)
{
    const char *given = xml_attribute(node, "points");
    char *text = text_copy(given ? given : "");
    bool ok = true;
    char *rest = NULL;
    for (char *x = strtok_r(text, " ", &rest); ok && x; x = strtok_r(NULL, " ", &rest)) {
        char *y = strchr(x, ',');
        if (y)
            *y++ = '\0';
        double across = 0, down = 0;
        ok = y && text_to_number(x, &across) && text_to_number(y, &down) &&
             fmax(fabs(across), fabs(down)) <= TILED_PLACE_LIMIT;
        if (ok)
            array_push(&shape->points, (Vec2){(float)across, (float)down});
    }
    free(text);
    return (ok && shape->points.count > 0) || xml_fail(node, error, "the points are not like \"0,0 32,16\"");
}

static const XmlNode *part_of(const TiledObject *object, const char *name)
{
    const XmlNode *part = tiled_child(object->nodes[0], name);
    return part ? part : tiled_child(object->nodes[1], name);
}

/* From the object's own corner, before it is projected. */
static bool read_outline(TiledObject *object, Error *error)
{
    TiledShape *shape = &object->shape;
    const XmlNode *line = part_of(object, "polyline");
    const XmlNode *path = line ? line : part_of(object, "polygon");
    shape->is_line = line != NULL;
    if (path)
        return read_points(path, shape, error);

    Vec2 size = object->size;
    if ((size.x == 0 && size.y == 0) || part_of(object, "text")) {
        array_push(&shape->points, (Vec2){0});
    } else if (part_of(object, "ellipse")) {
        for (int i = 0; i < ELLIPSE_CORNERS; i++) {
            Vec2 spoke = tiled_turned((Vec2){1, 0}, 360.0F * (float)i / ELLIPSE_CORNERS);
            array_push(&shape->points, (Vec2){(1 + spoke.x) * size.x / 2, (1 + spoke.y) * size.y / 2});
        }
    } else {
        for (int i = 0; i < 4; i++)
            array_push(&shape->points, (Vec2){i == 1 || i == 2 ? size.x : 0, i >= 2 ? size.y : 0});
    }
    return true;
}

static bool read_attributes(const XmlNode *node, TiledObject *object, Error *error)
{
    const char *name = xml_attribute(node, "name");
    if (name)
        object->name = name;
    return xml_get_int(node, "id", 0, INT32_MAX, &object->id, error) &&
           tiled_get_length(node, "x", &object->position.x, error) &&
           tiled_get_length(node, "y", &object->position.y, error) &&
           tiled_get_length(node, "width", &object->size.x, error) &&
           tiled_get_length(node, "height", &object->size.y, error) &&
           tiled_get_length(node, "rotation", &object->turn, error) &&
           xml_get_bool(node, "visible", &object->visible, error);
}

bool tiled_object_read(const TiledGrid *grid, Vec2 offset, TiledObject *object, Error *error)
{
    object->name = "";
    object->visible = true;
    if ((object->nodes[1] && !read_attributes(object->nodes[1], object, error)) ||
        !read_attributes(object->nodes[0], object, error) || !read_outline(object, error))
        return false;

    Vec2 origin = tiled_project(grid, (Vec2){0});
    object->position = vec2_add(tiled_project(grid, object->position), offset);
    ARRAY_EACH (Vec2, point, &object->shape.points) {
        Vec2 from_corner = vec2_sub(tiled_project(grid, *point), origin);
        *point = vec2_add(object->position, tiled_turned(from_corner, object->turn));
    }
    return true;
}
