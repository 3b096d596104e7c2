/* Java and C# get classes of one shape. A dialect is what they spell differently, as templates for code.h. */
#pragma once

#include "format/schema.h"

typedef struct Dialect {
    const char *extension;
    const char *runtime;
    const char *reserved; /* keywords, and the members that a generated class already has */
    const char *types[SCHEMA_PART];
    const char *package_start, *package_end;
    const char *class_doc, *field_doc;

    const char *class_start;
    const char *message_id;
    const char *decode;
    const char *write_start, *write_array, *write_value, *write_part;
    const char *read_start, *read_array, *read_array_end, *read_value, *read_part;
    const char *item_value, *item_part; /* the last line of the loop that read_array begins */

    const char *table_start, *table_case, *table_end;
} Dialect;

extern const Dialect DIALECT_JAVA, DIALECT_CSHARP;
