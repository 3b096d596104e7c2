/* A message schema: the parts and messages of a protocol, checked so that code can be generated from them. */
#pragma once

#include "base/array.h"
#include "base/bytes.h"
#include "base/error.h"

enum {
    SCHEMA_SIZE_LIMIT = 8 << 20,       /* bytes of XML */
    SCHEMA_PROTO_LIMIT = 4000,         /* as many as one Java switch holds */
    SCHEMA_FIELD_LIMIT = 500,          /* in one proto */
    SCHEMA_NAME_LIMIT = 100,           /* characters */
    SCHEMA_NESTING_LIMIT = 32,         /* parts within parts; arrays do not count */
    SCHEMA_LEAST_SIZE_LIMIT = 1 << 20, /* bytes of a proto whose strings and arrays are empty */
    SCHEMA_FIRST_ID = 16,              /* those below belong to the transport */
};

typedef enum SchemaType {
    SCHEMA_BYTE,
    SCHEMA_BOOLEAN,
    SCHEMA_SHORT,
    SCHEMA_INT,
    SCHEMA_LONG,
    SCHEMA_FLOAT,
    SCHEMA_DOUBLE,
    SCHEMA_STRING,
    SCHEMA_PART,
    SCHEMA_TYPE_COUNT
} SchemaType;

typedef struct SchemaProto SchemaProto;

typedef struct SchemaField {
    char *name;
    char *doc;       /* empty where there is none */
    SchemaType type; /* of the elements, for an array */
    bool is_array;
    SchemaProto *part; /* for SCHEMA_PART */
    int line;
} SchemaField;

struct SchemaProto {
    char *name;
    char *symbol; /* the name in lower case, which is unique too */
    char *doc;
    int32_t id; /* 0 for a part */
    ARRAY(SchemaField) fields;
    size_t least_size; /* on the wire, with every string and array empty */
    bool is_fixed;     /* it has no other size */
    int nesting;       /* 1 where it holds no part */
    int line;
};

typedef struct Schema {
    ARRAY(SchemaProto *) protos; /* as written, except that each follows the parts that it holds */
    int32_t fingerprint;         /* changes with any id or layout, and with nothing else */
} Schema;

/* On failure the error gives line and cause, and there is nothing to free. */
bool schema_parse(Span bytes, Schema *schema, Error *error);
void schema_free(Schema *schema);

/* As a schema spells it; "part" for SCHEMA_PART. */
const char *schema_type_name(SchemaType type);
/* The fewest bytes that the field takes, or one of its elements if it is an array, and whether always. */
size_t schema_element_size(const SchemaField *field);
bool schema_element_is_fixed(const SchemaField *field);
/* Whether C, Java and C# all take the name, keywords aside. */
bool schema_is_identifier(const char *name);
