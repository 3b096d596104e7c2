#include "format/scene_builder.h"

#include "base/table.h"

const char *const scene_part_names[SCENE_PARTS] = {"position", "rotation", "scale"};
const char *const scene_axis_names[SCENE_AXES] = {"x", "y", "z"};

struct SceneSlot {
    size_t index;
    UT_hash_handle hh;
};

void scene_builder_free(SceneBuilder *builder)
{
    TABLE_FREE(SceneSlot, builder->slots, free);
}

/* What all three formats can hold. */
static bool is_name_character(uint32_t character)
{
    if (character < ' ')
        return character == '\t' || character == '\n' || character == '\r';
    return character != TEXT_BAD_CHARACTER && character != 0xFFFE && character != 0xFFFF;
}

static bool check_name(Span name, const char *owner, Error *error)
{
    if (name.size > SCENE_NAME_LIMIT)
        return error_set(error, "the %s's name is longer than %d bytes", owner, SCENE_NAME_LIMIT);
    size_t plain = 0;
    while (plain < name.size && name.data[plain] >= ' ' && name.data[plain] <= '~')
        plain++;
    for (Span rest = {name.data + plain, name.size - plain}; rest.size > 0;) {
        if (!is_name_character(text_next_character(&rest)))
            return error_set(error, "the %s's name is not UTF-8 text", owner);
    }
    return true;
}

bool scene_builder_enter(SceneBuilder *builder, Span name, Error *error)
{
    SceneFile *file = builder->file;
    SceneSlot *slot;
    HASH_FIND(hh, builder->slots, name.data, name.size, slot);
    if (!slot) {
        if (!check_name(name, "scene", error))
            return false;
        if (file->scenes.count == SCENE_COUNT_LIMIT)
            return error_set(error, "more than %d scenes", SCENE_COUNT_LIMIT);
        slot = NEW(SceneSlot);
        slot->index = file->scenes.count;
        array_push(&file->scenes, (Scene){.name = text_from_span(name)});
        HASH_ADD_KEYPTR(hh, builder->slots, array_last(&file->scenes)->name, name.size, slot);
    }
    builder->scene = &file->scenes.items[slot->index];
    return true;
}

SceneTransform *scene_builder_add(SceneBuilder *builder, Span name, Error *error)
{
    if (!check_name(name, "object", error))
        return NULL;
    if (++builder->object_count > SCENE_OBJECT_LIMIT) {
        error_write(error, "more than %d objects", SCENE_OBJECT_LIMIT);
        return NULL;
    }
    Scene *scene = builder->scene;
    array_push(&scene->objects, (SceneObject){(uint32_t)scene->object_names.size, {.scale = {1, 1, 1}}});
    uint8_t *copy = buffer_extend(&scene->object_names, name.size + 1);
    memcpy(copy, name.data, name.size);
    copy[name.size] = '\0';
    return &array_last(&scene->objects)->transform;
}

bool scene_builder_number(const char *text, float *number, Error *error)
{
    double value = 0;
    if (!text_to_number(text, &value))
        return error_set(error, "\"%.40s\" is not a number", text);
    if (fabs(value) > SCENE_NUMBER_LIMIT)
        return error_set(error, "%g is beyond the limit of %d", value, SCENE_NUMBER_LIMIT);
    *number = (float)value;
    return true;
}
