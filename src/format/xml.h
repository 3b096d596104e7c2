/*
 * The one XML reader, over expat. It takes UTF-8, UTF-16 and any declared one- or two-byte encoding (GBK,
 * Big5), compares names without regard to case, and refuses entity declarations. Errors give the line.
 */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum {
    XML_DEPTH_LIMIT = 64,
    XML_TAG_LIMIT = 8 << 20,   /* bytes of a tag or a comment, give or take half */
    XML_NODE_LIMIT = 500000,   /* these two hold for whole documents only */
    XML_ATTRIBUTE_LIMIT = 256, /* of one element */
};

/* Streaming, for large files. A handler stops the parse by returning false with its error set. */
typedef struct XmlHandlers {
    /* `attributes` is name, value, name, value, NULL. */
    bool (*start)(void *context, const char *name, const char **attributes, Error *error);
    /* `text` is what stood between the previous tag and this one. */
    bool (*end)(void *context, const char *name, const char *text, Error *error);
    /* If set, receives the element's line before each `start`. Counting lines takes time. */
    int *line;
} XmlHandlers;

bool xml_stream(Span bytes, const XmlHandlers *handlers, void *context, Error *error);

/* The value of an attribute in such a list, or NULL. */
const char *xml_attribute_in(const char **attributes, const char *name);

/* A whole document, for small files. */
typedef struct XmlNode XmlNode;
struct XmlNode {
    char *name;
    const char **attributes;
    char *text; /* empty unless the element has no children */
    int line;
    XmlNode *parent, *children, *next;
};

/* Returns the root element, to be released with xml_free. */
XmlNode *xml_parse(Span bytes, Error *error);
void xml_free(XmlNode *root);

bool xml_is(const XmlNode *node, const char *name);
/* The first element of that name, at `root` or anywhere below it, so a wrapping element does no harm. */
const XmlNode *xml_find(const XmlNode *root, const char *name);
/* The same, with an error that says what the file holds in its place. */
const XmlNode *xml_require(const XmlNode *root, const char *name, Error *error);
/* Sets an error that starts with the node's line, and returns false. */
bool xml_fail(const XmlNode *node, Error *error, const char *format, ...) PRINTF_LIKE(3, 4);

/* NULL where it is absent. */
const char *xml_attribute(const XmlNode *node, const char *name);

/* These leave the destination alone where the attribute is absent or blank, and fail where it is wrong. */
bool xml_get_int(const XmlNode *node, const char *name, int low, int high, int *value, Error *error);
bool xml_get_float(const XmlNode *node, const char *name, float low, float high, float *value, Error *error);
bool xml_get_bool(const XmlNode *node, const char *name, bool *value, Error *error);
bool xml_get_text(const XmlNode *node, const char *name, char *field, size_t size, Error *error);
/* A path inside the tree (see path_is_safe), written with either kind of slash. */
bool xml_get_path(const XmlNode *node, const char *name, char *field, size_t size, Error *error);
/* The index of the value among `words`, which end with NULL. */
bool xml_get_choice(const XmlNode *node, const char *name, const char *const *words, int *value,
                    Error *error);
/* Fails where the element's Version is above `newest`. */
bool xml_check_version(const XmlNode *node, int newest, Error *error);

/* Appends text, escaped. */
void xml_put_text(Buffer *out, const char *value);
/* Appends ` name="value"`, escaped. */
void xml_put_attribute(Buffer *out, const char *name, const char *value);
