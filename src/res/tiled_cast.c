#include "res/tiled_cast.h"

#include "base/text.h"
#include "res/tiled_node.h"

const char *tiled_cast_class(const TiledObject *object)
{
    const char *class = NULL;
    for (size_t i = 0; !class && i < COUNT_OF(object->nodes); i++)
        class = tiled_class(object->nodes[i]);
    return class;
}

const char *tiled_cast_property(const TiledObject *object, const char *name)
{
    const char *value = NULL;
    for (size_t i = 0; !value && i < COUNT_OF(object->nodes); i++)
        value = tiled_property(object->nodes[i], name);
    return value;
}

const char *tiled_cast_element(const TiledObject *object)
{
    static const char *const elements[] = {"Portal", "Start", "Npc", "Monster", "Fractal"};
    const char *class = tiled_cast_class(object);
    for (size_t i = 0; class && i < COUNT_OF(elements); i++) {
        if (text_equal_nocase(class, elements[i]))
            return elements[i];
    }
    return NULL;
}

bool tiled_cast_is_obstacle(const TiledLayer *layer, const TiledObject *object)
{
    bool blocks = layer->blocks || tiled_word_means_collision(tiled_cast_class(object));
    for (size_t i = 0; i < COUNT_OF(object->nodes); i++)
        blocks |= tiled_node_blocks(object->nodes[i]);
    return blocks && !tiled_cast_element(object);
}

/* Once each: XML allows no attribute twice. */
static void put_properties(const TiledObject *object, Buffer *xml)
{
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    for (size_t i = 0; i < COUNT_OF(object->nodes); i++) {
        for (const XmlNode *node = tiled_first_property(object->nodes[i]); node; node = node->next) {
            const char *name = xml_attribute(node, "name"), *value = tiled_property_value(node);
            if (name && name[0] && !name[strspn(name, letters)] && tiled_cast_property(object, name) == value)
                xml_put_attribute(xml, name, value);
        }
    }
}

/* One for each line of the property. */
static void put_lines(const TiledObject *object, Buffer *xml)
{
    const char *given = tiled_cast_property(object, "Lines");
    char *text = text_copy(given ? given : ""), *rest = NULL;
    for (char *line = strtok_r(text, "\r\n", &rest); line; line = strtok_r(NULL, "\r\n", &rest)) {
        line = text_trim(line);
        if (!line[0])
            continue;
        buffer_printf(xml, "<Line>");
        xml_put_text(xml, line);
        buffer_printf(xml, "</Line>");
    }
    free(text);
}

bool tiled_cast_prefab(const TiledObject *object, const char *name, Footprint area, Prefab *prefab,
                       Error *error)
{
    /* By way of XML, so that the prefab's own reader does the checking. */
    const char *element = tiled_cast_element(object);
    const char *name_attribute = text_equal(element, "Portal") ? "Label" : "Name";
    Buffer xml = {0};
    buffer_printf(&xml, "<Prefab><%s", element);
    put_properties(object, &xml);
    if (!tiled_cast_property(object, name_attribute))
        xml_put_attribute(&xml, name_attribute, object->name);
    buffer_printf(&xml, ">");
    put_lines(object, &xml);
    buffer_printf(&xml, "</%s></Prefab>", element);

    Error cause;
    bool ok = prefab_parse(buffer_span(&xml), name, prefab, &cause);
    buffer_free(&xml);
    if (!ok) {
        static const char place[] = "line 1: ";
        return xml_fail(object->nodes[0], error, "object %d: %s", object->id,
                        cause.text + (text_starts_with(cause.text, place) ? strlen(place) : 0));
    }
    if (area.size.x >= 1 && area.size.y >= 1)
        prefab->portal.area = area;
    return true;
}
