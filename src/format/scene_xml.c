/* Scenes in XML, read as a stream: a file may be tens of megabytes. */
#include "format/scene_builder.h"
#include "format/xml.h"

/* What an element means, which follows from its name and its parent's role. */
typedef enum Role { OUTSIDE, SCENE, OBJECT, TRANSFORM, VECTOR, NUMBER, UNKNOWN } Role;

typedef struct SceneXml {
    SceneBuilder *builder;
    Role roles[XML_DEPTH_LIMIT + 2];
    int depth;
    bool recognised;
    SceneTransform *transform;
    int part, axis;
} SceneXml;

/* Exports spell the names exactly, and strcmp is the quicker test. */
static bool is_named(const char *name, const char *expected)
{
    return (name[0] | 0x20) == expected[0] &&
           (strcmp(name, expected) == 0 || text_equal_nocase(name, expected));
}

static Role role_of(SceneXml *xml, Role parent, const char *name)
{
    switch (parent) {
    case VECTOR:
        xml->axis = (name[0] | 0x20) - 'x';
        return xml->axis >= 0 && xml->axis < SCENE_AXES && name[1] == '\0' ? NUMBER : UNKNOWN;
    case OBJECT:
    case TRANSFORM:
        for (xml->part = 0; xml->part < SCENE_PARTS; xml->part++) {
            if (is_named(name, scene_part_names[xml->part]))
                return VECTOR;
        }
        return parent == OBJECT && is_named(name, "transform") ? TRANSFORM : UNKNOWN;
    case SCENE:
        return is_named(name, "gameObjects") || is_named(name, "gameObject") ? OBJECT : UNKNOWN;
    case OUTSIDE:
        xml->recognised |= is_named(name, "gameObjects") || is_named(name, "scenes");
        return is_named(name, "scenes") ? SCENE : OUTSIDE;
    default:
        return UNKNOWN;
    }
}

static bool start_element(void *context, const char *name, const char **attributes, Error *error)
{
    SceneXml *xml = context;
    Role role = role_of(xml, xml->roles[xml->depth], name);
    xml->roles[++xml->depth] = role;
    if (role != SCENE && role != OBJECT)
        return true;

    const char *given = xml_attribute_in(attributes, "name");
    if (role == SCENE)
        return scene_builder_enter(xml->builder, span_of_text(given ? given : ""), error);
    if (!given)
        return error_set(error, "an object has no name attribute");
    xml->transform = scene_builder_add(xml->builder, span_of_text(given), error);
    return xml->transform != NULL;
}

static bool end_element(void *context, const char *name, const char *text, Error *error)
{
    SceneXml *xml = context;
    if (xml->roles[xml->depth--] != NUMBER)
        return true;
    return scene_builder_number(text, scene_transform_number(xml->transform, xml->part, xml->axis), error) ||
           error_prefix(error, "%s %s", scene_part_names[xml->part], name);
}

bool scene_xml_read(Span bytes, SceneBuilder *builder, Error *error)
{
    SceneXml xml = {.builder = builder};
    return xml_stream(bytes, &(XmlHandlers){.start = start_element, .end = end_element}, &xml, error) &&
           (xml.recognised || error_set(error, "not a scene: it has no <gameObjects> element"));
}

static void write_object(const char *name, SceneTransform transform, Buffer *out)
{
    char *asset = text_format("%s.prefab", name);
    buffer_printf(out, "    <gameObjects");
    xml_put_attribute(out, "name", name);
    xml_put_attribute(out, "asset", asset);
    free(asset);

    buffer_printf(out, "><transform>\n");
    for (int part = 0; part < SCENE_PARTS; part++) {
        const char *element = scene_part_names[part];
        ShortText numbers[SCENE_AXES];
        for (int axis = 0; axis < SCENE_AXES; axis++)
            numbers[axis] = scene_number_text(*scene_transform_number(&transform, part, axis));
        buffer_printf(out, "      <%s><x>%s</x><y>%s</y><z>%s</z></%s>\n", element, numbers[0].text,
                      numbers[1].text, numbers[2].text, element);
    }
    buffer_printf(out, "    </transform></gameObjects>\n");
}

void scene_xml_write(const SceneFile *file, Buffer *out)
{
    buffer_printf(out, "<gameObjects>\n");
    ARRAY_EACH (const Scene, scene, &file->scenes) {
        buffer_printf(out, "  <scenes");
        xml_put_attribute(out, "name", scene->name);
        buffer_printf(out, ">\n");
        ARRAY_EACH (const SceneObject, object, &scene->objects)
            write_object(scene_object_name(scene, object), object->transform, out);
        buffer_printf(out, "  </scenes>\n");
    }
    buffer_printf(out, "</gameObjects>\n");
}
