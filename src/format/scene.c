#include "format/scene.h"

#include "base/path.h"

#include <stdio.h>

const char *const scene_extensions[3] = {
    [SCENE_XML] = ".xml", [SCENE_JSON] = ".json", [SCENE_BINARY] = ".txt"};

void scene_file_free(SceneFile *file)
{
    ARRAY_EACH (Scene, scene, &file->scenes) {
        free(scene->name);
        array_free(&scene->objects);
        buffer_free(&scene->object_names);
    }
    array_free(&file->scenes);
}

static Scene *find_whole_name(const SceneFile *file, const char *name)
{
    ARRAY_EACH (Scene, scene, &file->scenes) {
        if (text_equal(scene->name, name))
            return scene;
    }
    return NULL;
}

Scene *scene_file_add(SceneFile *file, const char *name)
{
    Scene *scene = find_whole_name(file, name);
    if (scene)
        return scene;
    array_push(&file->scenes, (Scene){.name = text_copy(name)});
    return array_last(&file->scenes);
}

const Scene *scene_file_find(const SceneFile *file, const char *name)
{
    const Scene *found = find_whole_name(file, name);
    for (size_t i = 0; !found && i < file->scenes.count; i++) {
        char *short_name = scene_short_name(&file->scenes.items[i]);
        if (text_equal(short_name, name))
            found = &file->scenes.items[i];
        free(short_name);
    }
    return found;
}

char *scene_short_name(const Scene *scene)
{
    static const char extension[] = ".unity";
    const char *name = path_name(scene->name);
    const char *backslash = strrchr(name, '\\');
    Span stem = span_of_text(backslash ? backslash + 1 : name);
    if (text_ends_with_nocase(name, extension))
        stem.size -= strlen(extension);
    return text_from_span(stem);
}

void scene_add(Scene *scene, const char *name, SceneTransform transform)
{
    array_push(&scene->objects, (SceneObject){(uint32_t)scene->object_names.size, transform});
    buffer_append(&scene->object_names, name, strlen(name) + 1);
}

SceneTransform scene_transform_at(Vec2 point)
{
    /* Subtracting from zero, unlike negating, gives no "-0". */
    return (SceneTransform){.position = {point.x / SCENE_UNIT, 0 - point.y / SCENE_UNIT, 0},
                            .scale = {1, 1, 1}};
}

ShortText scene_number_text(float number)
{
    ShortText text;
    for (int digits = 7; digits <= 9; digits++) {
        snprintf(text.text, sizeof text.text, "%.*G", digits, (double)number);
        double read_back = 0;
        if (text_to_number(text.text, &read_back) && (float)read_back == number)
            break;
    }
    return text;
}
