/* Records of two names and nine 16-bit numbers in hundredths, as .NET's BinaryWriter writes them. */
#include "format/scene_builder.h"

enum { ROTATION_PART = 1, FULL_TURN = 36000 };

static Span read_name(Reader *reader)
{
    uint64_t size = reader_varint(reader);
    return reader_take(reader, (size_t)MIN_OF(size, SIZE_MAX));
}

static SceneVector read_vector(const uint8_t *at, bool is_signed)
{
    float numbers[SCENE_AXES];
    for (size_t axis = 0; axis < SCENE_AXES; axis++) {
        int bits = (int)bytes_load_le(at + 2 * axis, 2);
        numbers[axis] = (float)(is_signed && bits > INT16_MAX ? bits - 0x10000 : bits) / 100;
    }
    return (SceneVector){numbers[0], numbers[1], numbers[2]};
}

static bool read_record(Reader *reader, Span *current_scene, SceneBuilder *builder, Error *error)
{
    Span scene = read_name(reader);
    Span name = read_name(reader);
    Span numbers = reader_take(reader, 2 * SCENE_PARTS * SCENE_AXES);
    if (!numbers.data)
        return error_set(error, "the file ends inside it");

    bool same_scene = builder->scene && span_equal(scene, *current_scene);
    if (!same_scene && !scene_builder_enter(builder, scene, error))
        return false;
    *current_scene = scene;
    SceneTransform *transform = scene_builder_add(builder, name, error);
    if (!transform)
        return false;

    SceneVector rotation = read_vector(numbers.data + 6, false);
    *transform =
        (SceneTransform){read_vector(numbers.data, true), rotation, read_vector(numbers.data + 12, true)};
    /* The format has no header, so impossible values are all that gives another layout away. */
    if (rotation.x > 360 || rotation.y > 360 || rotation.z > 360)
        return error_set(error, "a rotation is above 360 degrees");
    return true;
}

bool scene_binary_read(Span bytes, SceneBuilder *builder, Error *error)
{
    Reader reader = reader_of(bytes);
    Span current_scene = {0};
    for (size_t record = 1; reader_left(&reader) > 0; record++) {
        size_t offset = reader.offset;
        if (!read_record(&reader, &current_scene, builder, error))
            return error_prefix(error, "record %zu at byte %zu", record, offset);
    }
    return true;
}

static void write_name(const char *name, Buffer *out)
{
    buffer_put_varint(out, strlen(name));
    buffer_append(out, name, strlen(name));
}

static bool write_numbers(SceneTransform transform, Buffer *out, Error *error)
{
    for (int part = 0; part < SCENE_PARTS; part++) {
        for (int axis = 0; axis < SCENE_AXES; axis++) {
            float number = *scene_transform_number(&transform, part, axis);
            long stored = scene_hundredths(number);
            if (part == ROTATION_PART && (stored < 0 || stored > FULL_TURN))
                stored = (stored % FULL_TURN + FULL_TURN) % FULL_TURN;
            if (part != ROTATION_PART && (stored < INT16_MIN || stored > INT16_MAX))
                return error_set(error, "%s %s is %s, and the binary format holds only -327.68 to 327.67",
                                 scene_part_names[part], scene_axis_names[axis],
                                 scene_number_text(number).text);
            buffer_put_le(out, (uint64_t)stored, 2);
        }
    }
    return true;
}

bool scene_binary_write(const SceneFile *file, Buffer *out, Error *error)
{
    size_t start = out->size;
    ARRAY_EACH (const Scene, scene, &file->scenes) {
        ARRAY_EACH (const SceneObject, object, &scene->objects) {
            const char *name = scene_object_name(scene, object);
            write_name(scene->name, out);
            write_name(name, out);
            if (!write_numbers(object->transform, out, error))
                return error_prefix(error, "scene \"%s\", object %td (\"%s\")", scene->name,
                                    object - scene->objects.items + 1, name);
        }
    }
    return out->size > start ||
           error_set(error, "there are no objects, and the binary format holds nothing else");
}
