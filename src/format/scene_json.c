/* Scenes in JSON, through jansson. The exporters wrap everything in arrays; readers take it bare as well. */
#include "base/utf16.h"
#include "format/scene_builder.h"

#include <jansson.h>
#include <stdio.h>

static json_t *member(json_t *object, const char *name)
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        if (text_equal_nocase(key, name))
            return value;
    }
    return NULL;
}

static size_t item_count(const json_t *list)
{
    return json_is_array(list) ? json_array_size(list) : list && !json_is_null(list);
}

static json_t *item_at(json_t *list, size_t index)
{
    return json_is_array(list) ? json_array_get(list, index) : list;
}

static bool read_number(const json_t *value, float *number, Error *error)
{
    if (json_is_string(value))
        return scene_builder_number(json_string_value(value), number, error);
    if (!json_is_number(value))
        return error_set(error, "not a number");
    char text[32];
    snprintf(text, sizeof text, "%.17g", json_number_value(value));
    return scene_builder_number(text, number, error);
}

static bool read_object(json_t *object, SceneBuilder *builder, Error *error)
{
    const char *name = json_string_value(member(object, "name"));
    if (!name)
        return error_set(error, "it has no name");
    SceneTransform *transform = scene_builder_add(builder, span_of_text(name), error);
    for (int part = 0; transform && part < SCENE_PARTS; part++) {
        json_t *vector = item_at(member(object, scene_part_names[part]), 0);
        if (item_count(vector) > 0 && !json_is_object(vector))
            return error_set(error, "%s is not like [{\"x\":..., \"y\":..., \"z\":...}]",
                             scene_part_names[part]);
        for (int axis = 0; axis < SCENE_AXES; axis++) {
            const json_t *value = member(vector, scene_axis_names[axis]);
            if (value && !read_number(value, scene_transform_number(transform, part, axis), error))
                return error_prefix(error, "%s %s", scene_part_names[part], scene_axis_names[axis]);
        }
    }
    return transform != NULL;
}

static bool read_scene(json_t *scene, SceneBuilder *builder, Error *error)
{
    if (!json_is_object(scene))
        return error_set(error, "an item of \"scenes\" is not a JSON object");
    const char *given = json_string_value(member(scene, "name"));
    const char *name = given ? given : "";
    if (!scene_builder_enter(builder, span_of_text(name), error))
        return false;
    json_t *objects = member(scene, "gameObject");
    for (size_t i = 0; i < item_count(objects); i++) {
        if (!read_object(item_at(objects, i), builder, error))
            return error_prefix(error, "scene \"%s\", object %zu", name, i + 1);
    }
    return true;
}

static bool read_root(json_t *root, SceneBuilder *builder, Error *error)
{
    json_t *groups = member(root, "GameObjects");
    if (!groups)
        return error_set(error, "not a scene: it has no \"GameObjects\"");
    for (size_t i = 0; i < item_count(groups); i++) {
        if (!json_is_object(item_at(groups, i)))
            return error_set(error, "item %zu of \"GameObjects\" is not a JSON object", i + 1);
        json_t *scenes = member(item_at(groups, i), "scenes");
        for (size_t j = 0; j < item_count(scenes); j++) {
            if (!read_scene(item_at(scenes, j), builder, error))
                return false;
        }
    }
    return true;
}

/* No fewer than jansson will allocate: each value but the first follows one of these marks. */
static size_t count_values(Span text)
{
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += text.data[i] == ',' || text.data[i] == '{' || text.data[i] == '[';
    return count;
}

static bool read_utf8(Span text, SceneBuilder *builder, Error *error)
{
    text = text_skip_mark(text);
    if (count_values(text) > SCENE_JSON_VALUE_LIMIT)
        return error_set(error, "more than %d JSON values: export it as XML or binary",
                         SCENE_JSON_VALUE_LIMIT);

    json_error_t fault;
    json_t *root = json_loadb((const char *)text.data, text.size, JSON_DECODE_INT_AS_REAL, &fault);
    if (!root)
        return error_set(error, "line %d, column %d: %s", fault.line, fault.column,
                         json_error_code(&fault) == json_error_invalid_utf8 ? "the text is not UTF-8"
                                                                            : fault.text);
    bool ok = read_root(root, builder, error);
    json_decref(root);
    return ok;
}

bool scene_json_read(Span bytes, SceneBuilder *builder, Error *error)
{
    if (!utf16_is_likely(bytes))
        return read_utf8(bytes, builder, error);
    Buffer text = {0};
    bool ok = (utf16_to_utf8(bytes, &text) || error_set(error, "the UTF-16 text is broken")) &&
              read_utf8(buffer_span(&text), builder, error);
    buffer_free(&text);
    return ok;
}

static int append_text(const char *text, size_t size, void *out)
{
    buffer_append(out, text, size);
    return 0;
}

static void open_named(const char *name, Buffer *out)
{
    json_t *string = json_string(name);
    buffer_printf(out, "{\"name\":");
    json_dump_callback(string, append_text, out, JSON_ENCODE_ANY);
    json_decref(string);
}

static void write_object(const char *name, SceneTransform transform, Buffer *out)
{
    open_named(name, out);
    for (int part = 0; part < SCENE_PARTS; part++) {
        buffer_printf(out, ",\"%s\":[{\"x\":\"%.5f\",\"y\":\"%.5f\",\"z\":\"%.5f\"}]", scene_part_names[part],
                      *scene_transform_number(&transform, part, 0),
                      *scene_transform_number(&transform, part, 1),
                      *scene_transform_number(&transform, part, 2));
    }
    buffer_printf(out, "}");
}

void scene_json_write(const SceneFile *file, Buffer *out)
{
    buffer_printf(out, "{\"GameObjects\":[");
    ARRAY_EACH (const Scene, scene, &file->scenes) {
        buffer_printf(out, "%s\n{\"scenes\":[", scene == file->scenes.items ? "" : ",");
        open_named(scene->name, out);
        buffer_printf(out, ",\"gameObject\":[");
        ARRAY_EACH (const SceneObject, object, &scene->objects) {
            buffer_printf(out, "%s\n", object == scene->objects.items ? "" : ",");
            write_object(scene_object_name(scene, object), object->transform, out);
        }
        buffer_printf(out, "]}]}");
    }
    buffer_printf(out, "]}\n");
}
