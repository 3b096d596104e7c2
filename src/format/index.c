/* Reads and writes Index.xml. index_scan.c brings it up to date. */
#include "format/index.h"

#include "base/path.h"
#include "base/text.h"
#include "format/xml.h"

enum { INDEX_VERSION = 1 };

static const char *const code_attributes[KIND_COUNT] = {[KIND_SPRITE] = "Sprites", [KIND_MAGIC] = "Magic"};

bool index_name_is_valid(const char *name)
{
    size_t length = strlen(name);
    return length > 0 && length < NAME_SIZE && name[0] != ' ' && name[length - 1] != ' ' &&
           !strchr(name, '/') && path_is_safe(name);
}

static bool read_scene(const XmlNode *node, Index *index, Error *error)
{
    IndexScene scene = {0};
    if (!xml_get_text(node, "Name", scene.name, sizeof scene.name, error) ||
        !xml_get_path(node, "File", scene.file, sizeof scene.file, error) ||
        !xml_get_text(node, "Title", scene.title, sizeof scene.title, error) ||
        !xml_get_path(node, "Music", scene.music, sizeof scene.music, error))
        return false;
    if (!scene.name[0])
        return xml_fail(node, error, "Scene needs a Name");
    if (!index_name_is_valid(scene.name) || text_equal(scene.name, SCENE_NONE))
        return xml_fail(node, error, "a scene cannot be called \"%s\"", scene.name);
    if (index_find_scene(index, scene.name))
        return xml_fail(node, error, "the scene \"%s\" is listed twice", scene.name);
    if (index->scenes.count == INDEX_SCENE_LIMIT)
        return xml_fail(node, error, "more than %d scenes", INDEX_SCENE_LIMIT);
    array_push(&index->scenes, scene);
    return true;
}

static bool read_index(const XmlNode *root, Index *index, Error *error)
{
    int player_code = -1;
    if (!xml_check_version(root, INDEX_VERSION, error) ||
        !xml_get_text(root, "Start", index->start, sizeof index->start, error) ||
        !xml_get_int(root, "Player", 0, SPRITE_CODE_LIMIT, &player_code, error))
        return false;
    index->has_player_code = player_code >= 0;
    index->player_code = MAX_OF(player_code, 0);

    for (int kind = 0; kind < KIND_COUNT; kind++) {
        const char *codes = xml_attribute(root, code_attributes[kind]);
        if (codes && *codes && !codes_parse(codes, &index->codes[kind], error))
            return error_prefix(error, "line %d: %s", root->line, code_attributes[kind]);
    }
    for (const XmlNode *node = root->children; node; node = node->next) {
        if (xml_is(node, "Scene") && !read_scene(node, index, error))
            return false;
    }
    return true;
}

bool index_parse(Span bytes, Index *index, Error *error)
{
    *index = (Index){0};
    XmlNode *document = xml_parse(bytes, error);
    const XmlNode *root = document ? xml_require(document, "Index", error) : NULL;
    bool ok = root && read_index(root, index, error);
    xml_free(document);
    if (!ok)
        index_free(index);
    return ok;
}

bool index_load(const Tree *tree, Index *index, Error *error)
{
    *index = (Index){0};
    Buffer bytes = {0};
    TreeResult result = tree_read(tree, INDEX_FILE, INDEX_LIMIT, &bytes, error);
    bool ok = result == TREE_MISSING ||
              (result == TREE_FOUND &&
               (index_parse(buffer_span(&bytes), index, error) || error_prefix(error, INDEX_FILE)));
    buffer_free(&bytes);
    return ok;
}

void index_write(const Index *index, Buffer *out)
{
    buffer_printf(out, "<Index Version=\"%d\"", INDEX_VERSION);
    if (index->start[0])
        xml_put_attribute(out, "Start", index->start);
    if (index->has_player_code)
        buffer_printf(out, " Player=\"%d\"", index->player_code);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (index->codes[kind].count == 0)
            continue;
        buffer_printf(out, " %s=\"", code_attributes[kind]);
        codes_write(&index->codes[kind], out);
        buffer_printf(out, "\"");
    }
    buffer_printf(out, ">\n");

    ARRAY_EACH (const IndexScene, scene, &index->scenes) {
        const char *const attributes[][2] = {
            {"Name", scene->name}, {"File", scene->file}, {"Title", scene->title}, {"Music", scene->music}};
        buffer_printf(out, "  <Scene");
        for (size_t i = 0; i < COUNT_OF(attributes); i++) {
            if (attributes[i][1][0])
                xml_put_attribute(out, attributes[i][0], attributes[i][1]);
        }
        buffer_printf(out, "/>\n");
    }
    buffer_printf(out, "</Index>\n");
}

void index_free(Index *index)
{
    array_free(&index->scenes);
    for (int kind = 0; kind < KIND_COUNT; kind++)
        array_free(&index->codes[kind]);
    *index = (Index){0};
}

bool index_equal(const Index *a, const Index *b)
{
    Buffer text_a = {0};
    Buffer text_b = {0};
    index_write(a, &text_a);
    index_write(b, &text_b);
    bool equal = span_equal(buffer_span(&text_a), buffer_span(&text_b));
    buffer_free(&text_a);
    buffer_free(&text_b);
    return equal;
}

const IndexScene *index_find_scene(const Index *index, const char *name)
{
    ARRAY_EACH (const IndexScene, scene, &index->scenes) {
        if (strcmp(scene->name, name) == 0)
            return scene;
    }
    return NULL;
}

const char *index_start_scene(const Index *index)
{
    if (index->start[0])
        return index->start;
    return index->scenes.count > 0 ? index->scenes.items[0].name : SCENE_NONE;
}
