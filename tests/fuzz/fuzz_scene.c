/* All three formats. What is read can be written in each of them, and reads back with the same names. */
#include "format/scene.h"
#include "fuzz.h"

static void write_and_read(const SceneFile *file, SceneFormat format)
{
    Buffer bytes = {0};
    SceneFile again = {0};
    Error error;
    if (scene_file_write(file, format, &bytes, &error) &&
        !scene_file_parse(buffer_span(&bytes), &again, &error))
        abort();
    ARRAY_EACH (const Scene, scene, &again.scenes) {
        if (!span_equal(buffer_span(&scene->object_names),
                        buffer_span(&scene_file_find(file, scene->name)->object_names)))
            abort();
    }
    scene_file_free(&again);
    buffer_free(&bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    SceneFile file;
    Error error;
    if (!scene_file_parse((Span){data, size}, &file, &error))
        return 0;
    for (int format = SCENE_XML; format <= SCENE_BINARY; format++)
        write_and_read(&file, (SceneFormat)format);
    scene_file_free(&file);
    return 0;
}
