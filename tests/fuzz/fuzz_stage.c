/* The input is a scene, then up to three prefabs called A, B and C, with a NUL before each. */
#include "base/text.h"
#include "format/stage.h"
#include "fuzz.h"

static TreeResult read_part(void *context, const char *path, size_t limit, Buffer *bytes, Error *error)
{
    static const char *const paths[] = {"Scene/Vale.xml", "Prefab/A.xml", "Prefab/B.xml", "Prefab/C.xml"};
    Reader reader = reader_of(*(const Span *)context);
    for (size_t i = 0; i < COUNT_OF(paths) && reader_left(&reader) > 0; i++) {
        Span part = reader_take(
            &reader, strnlen((const char *)reader.bytes.data + reader.offset, reader_left(&reader)));
        if (text_equal(path, paths[i])) {
            bytes->size = 0;
            buffer_append(bytes, part.data, MIN_OF(part.size, limit));
            return TREE_FOUND;
        }
        reader_take(&reader, MIN_OF(reader_left(&reader), 1));
    }
    error_write(error, "%s: missing", path);
    return TREE_MISSING;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Tree tree = {.read = read_part, .context = &(Span){data, size}};
    Error error;
    const Stage *stage = stage_load(&tree, "Vale", &error);
    if (!stage)
        return 0;
    stage_portal_at(stage, stage_start(stage, NULL).position);
    StageObjects found = {0};
    ARRAY_EACH (const StageObject, object, &stage->objects) {
        stage_find(stage, object->bounds, &found);
        if (found.count == 0 && !rect_is_empty(object->bounds))
            abort();
    }
    array_free(&found);
    stage_release(stage);
    return 0;
}
