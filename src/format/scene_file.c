/* Tells the three scene formats apart. */
#include "base/fs.h"
#include "base/utf16.h"
#include "format/scene_builder.h"

static bool is_space(uint8_t byte)
{
    return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
}

/*
 * A binary file's first length byte can be any character, so the first byte does not tell. Its first record
 * does: among nine small 16-bit numbers there are bytes that no text has.
 */
static bool is_binary(Span bytes)
{
    enum { LONGEST_RECORD = 2 * (2 + SCENE_NAME_LIMIT) + 2 * SCENE_PARTS * SCENE_AXES };
    if (utf16_is_likely(bytes))
        return false;
    for (size_t i = 0; i < MIN_OF(bytes.size, LONGEST_RECORD); i++) {
        if (bytes.data[i] < ' ' && !is_space(bytes.data[i]))
            return true;
    }
    return false;
}

/* Past white space, byte order marks and the zero halves of UTF-16; 0 if there is nothing else. */
static uint8_t first_mark(Span bytes)
{
    for (size_t i = 0; i < bytes.size; i++) {
        if (bytes.data[i] > ' ' && bytes.data[i] <= '~')
            return bytes.data[i];
    }
    return 0;
}

static bool read_any_format(Span bytes, SceneBuilder *builder, Error *error)
{
    if (bytes.size > SCENE_FILE_LIMIT)
        return error_set(error, "larger than %s", text_of_size(SCENE_FILE_LIMIT).text);
    if (!is_binary(bytes)) {
        uint8_t mark = first_mark(bytes);
        if (mark == 0)
            return error_set(error, "the file is empty");
        if (mark == '<')
            return scene_xml_read(bytes, builder, error);
        if (mark == '{')
            return scene_json_read(bytes, builder, error);
        if (mark == '/')
            return scene_binary_read(bytes, builder, NULL) ||
                   error_set(error, "it starts with a comment, which JSON does not allow");
    }
    return scene_binary_read(bytes, builder, error) ||
           error_prefix(error, "neither XML, JSON nor the binary scene layout");
}

bool scene_file_parse(Span bytes, SceneFile *file, Error *error)
{
    *file = (SceneFile){0};
    SceneBuilder builder = {.file = file};
    bool ok = read_any_format(bytes, &builder, error);
    scene_builder_free(&builder);
    if (!ok)
        scene_file_free(file);
    return ok;
}

bool scene_file_load(const char *path, SceneFile *file, Error *error)
{
    *file = (SceneFile){0};
    Buffer bytes = {0};
    bool ok = fs_read(path, SCENE_FILE_LIMIT, &bytes, error) &&
              (scene_file_parse(buffer_span(&bytes), file, error) || error_prefix(error, "%s", path));
    buffer_free(&bytes);
    return ok;
}

bool scene_file_write(const SceneFile *file, SceneFormat format, Buffer *out, Error *error)
{
    if (format == SCENE_BINARY)
        return scene_binary_write(file, out, error);
    if (format == SCENE_JSON)
        scene_json_write(file, out);
    else
        scene_xml_write(file, out);
    return true;
}
