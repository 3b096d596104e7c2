#include "format/xml.h"

#include "base/path.h"
#include "base/text.h"

#include <float.h>
#include <math.h>

typedef struct Builder {
    XmlNode *root, *open, *closed; /* `closed` is the last child of `open` so far */
    int line, count;
} Builder;

static char *put_string(char **room, const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = memcpy(*room, text, size);
    *room += size;
    return copy;
}

/* The node, its list of attributes and all their strings, in one allocation. */
static XmlNode *create_node(const char *name, const char **attributes)
{
    size_t count = 0, size = strlen(name) + 1;
    for (; attributes[count]; count++)
        size += strlen(attributes[count]) + 1;
    XmlNode *node = memory_new(1, sizeof *node + (count + 1) * sizeof *attributes + size);
    node->attributes = (const char **)(node + 1);
    char *room = (char *)(node->attributes + count + 1);
    node->name = put_string(&room, name);
    for (size_t i = 0; i < count; i++)
        node->attributes[i] = put_string(&room, attributes[i]);
    return node;
}

/* expat refuses an attribute that is given twice, but not in two letter cases. */
static bool check_attributes(const char **attributes, Error *error)
{
    for (const char **each = attributes; *each; each += 2) {
        if (each - attributes == 2 * XML_ATTRIBUTE_LIMIT)
            return error_set(error, "an element has more than %d attributes", XML_ATTRIBUTE_LIMIT);
        for (const char **earlier = attributes; earlier < each; earlier += 2)
            if (text_equal_nocase(*earlier, *each))
                return error_set(error, "%.40s and %.40s are the same attribute", *earlier, *each);
    }
    return true;
}

static bool open_node(void *context, const char *name, const char **attributes, Error *error)
{
    Builder *builder = context;
    if (++builder->count > XML_NODE_LIMIT)
        return error_set(error, "more than %d elements", XML_NODE_LIMIT);
    if (!check_attributes(attributes, error))
        return false;
    XmlNode *node = create_node(name, attributes);
    node->line = builder->line;
    node->parent = builder->open;
    if (builder->closed)
        builder->closed->next = node;
    else if (builder->open)
        builder->open->children = node;
    else
        builder->root = node;
    builder->open = node;
    builder->closed = NULL;
    return true;
}

static bool close_node(void *context, const char *name, const char *text, Error *error)
{
    Builder *builder = context;
    (void)name;
    (void)error;
    builder->closed = builder->open;
    builder->closed->text = text_copy(builder->closed->children ? "" : text);
    builder->open = builder->closed->parent;
    return true;
}

XmlNode *xml_parse(Span bytes, Error *error)
{
    Builder builder = {0};
    if (xml_stream(bytes, &(XmlHandlers){open_node, close_node, &builder.line}, &builder, error))
        return builder.root;
    xml_free(builder.root);
    return NULL;
}

void xml_free(XmlNode *root)
{
    for (XmlNode *node = root, *next; node; node = next) {
        next = node->next;
        xml_free(node->children);
        free(node->text);
        free(node);
    }
}

bool xml_is(const XmlNode *node, const char *name)
{
    return text_equal_nocase(node->name, name);
}

const XmlNode *xml_find(const XmlNode *root, const char *name)
{
    const XmlNode *found = xml_is(root, name) ? root : NULL;
    for (const XmlNode *child = root->children; child && !found; child = child->next)
        found = xml_find(child, name);
    return found;
}

const XmlNode *xml_require(const XmlNode *root, const char *name, Error *error)
{
    const XmlNode *node = xml_find(root, name);
    if (!node)
        xml_fail(root, error, "expected a <%s> element, found <%s>", name, root->name);
    return node;
}

bool xml_fail(const XmlNode *node, Error *error, const char *format, ...)
{
    Buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&cause, format, arguments);
    va_end(arguments);
    error_write(error, "line %d: %s", node->line, buffer_text(&cause));
    buffer_free(&cause);
    return false;
}

const char *xml_attribute(const XmlNode *node, const char *name)
{
    return xml_attribute_in(node->attributes, name);
}

static const char *filled_attribute(const XmlNode *node, const char *name)
{
    const char *text = xml_attribute(node, name);
    return text && text[strspn(text, " \t\r\n")] ? text : NULL;
}

/* "1,000" is a thousand to some and one to others. */
static bool may_group_thousands(const char *text)
{
    text += strspn(text, " +-");
    size_t whole = strspn(text, "0123456789");
    return whole >= 1 && whole <= 3 && text[0] != '0' && text[whole] == ',' &&
           strspn(text + whole + 1, "0123456789") == 3;
}

bool xml_get_int(const XmlNode *node, const char *name, int low, int high, int *value, Error *error)
{
    const char *text = filled_attribute(node, name);
    if (!text)
        return true;
    if (may_group_thousands(text))
        return xml_fail(node, error, "%s=\"%.40s\" is ambiguous: write it without the comma", name, text);
    int64_t number;
    if (!text_to_integer(text, low, high, &number))
        return xml_fail(node, error, "%s=\"%.40s\" is not a whole number from %d to %d", name, text, low,
                        high);
    *value = (int)number;
    return true;
}

bool xml_get_float(const XmlNode *node, const char *name, float low, float high, float *value, Error *error)
{
    const char *text = filled_attribute(node, name);
    if (!text)
        return true;
    double number;
    if (!text_to_number(text, &number) || fabs(number) > FLT_MAX || (float)number < low ||
        (float)number > high)
        return xml_fail(node, error, "%s=\"%.40s\" is not a number from %g to %g", name, text, low, high);
    if (may_group_thousands(text) && fabs(number) * 1000 <= high)
        return xml_fail(node, error, "%s=\"%.40s\" is ambiguous: write a decimal point, or no comma", name,
                        text);
    *value = (float)number;
    return true;
}

static int find_word(const char *text, const char *const *words)
{
    char *copy = text_copy(text);
    const char *word = text_trim(copy);
    int index = 0;
    while (words[index] && !text_equal_nocase(word, words[index]))
        index++;
    free(copy);
    return words[index] ? index : -1;
}

bool xml_get_bool(const XmlNode *node, const char *name, bool *value, Error *error)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1", NULL};
    const char *text = filled_attribute(node, name);
    if (!text)
        return true;
    int index = find_word(text, words);
    if (index < 0)
        return xml_fail(node, error, "%s=\"%.40s\" is neither true nor false", name, text);
    *value = index % 2;
    return true;
}

bool xml_get_text(const XmlNode *node, const char *name, char *field, size_t size, Error *error)
{
    const char *text = filled_attribute(node, name);
    if (!text)
        return true;
    if (strlen(text) >= size)
        return xml_fail(node, error, "%s is longer than %zu bytes", name, size - 1);
    return text_set(field, size, text);
}

bool xml_get_path(const XmlNode *node, const char *name, char *field, size_t size, Error *error)
{
    if (!filled_attribute(node, name))
        return true;
    if (!xml_get_text(node, name, field, size, error))
        return false;
    for (char *backslash = field; (backslash = strchr(backslash, '\\'));)
        *backslash = '/';
    char *path = text_trim(field);
    while (text_starts_with(path, "./"))
        path = text_trim(path + 2);
    text_set(field, size, path);
    return path_is_safe(field) ||
           xml_fail(node, error, "%s=\"%s\" is not a path inside the tree", name, field);
}

bool xml_get_choice(const XmlNode *node, const char *name, const char *const *words, int *value, Error *error)
{
    const char *text = filled_attribute(node, name);
    if (!text)
        return true;
    int index = find_word(text, words);
    if (index >= 0) {
        *value = index;
        return true;
    }
    Buffer list = {0};
    for (const char *const *word = words; *word; word++)
        buffer_printf(&list, "%s%s", word == words ? "" : ", ", *word);
    xml_fail(node, error, "%s=\"%.40s\" is none of %s", name, text, buffer_text(&list));
    buffer_free(&list);
    return false;
}

bool xml_check_version(const XmlNode *node, int newest, Error *error)
{
    int version = 1;
    if (!xml_get_int(node, "Version", 1, INT32_MAX, &version, error))
        return false;
    return version <= newest ||
           xml_fail(node, error, "version %d needs a newer Throng; this one reads up to %d", version, newest);
}

void xml_put_text(Buffer *out, const char *value)
{
    static const char *const escapes[128] = {
        ['&'] = "&amp;", ['<'] = "&lt;",   ['>'] = "&gt;",  ['"'] = "&quot;",
        ['\t'] = "&#9;", ['\n'] = "&#10;", ['\r'] = "&#13;"};
    for (Span rest = span_of_text(value); rest.size > 0;) {
        const uint8_t *start = rest.data;
        uint32_t character = text_next_character(&rest);
        if (character < COUNT_OF(escapes) && escapes[character])
            buffer_printf(out, "%s", escapes[character]);
        else if (character < ' ' || character == 0xfffe || character == 0xffff ||
                 character == TEXT_BAD_CHARACTER)
            buffer_printf(out, "\xef\xbf\xbd"); /* XML cannot hold these in any form */
        else
            buffer_append(out, start, (size_t)(rest.data - start));
    }
}

void xml_put_attribute(Buffer *out, const char *name, const char *value)
{
    buffer_printf(out, " %s=\"", name);
    xml_put_text(out, value);
    buffer_append(out, "\"", 1);
}
