/* A header and a source file for the schema, beside wire.h. */
#include "protoc/code.h"
#include "protoc/runtime.h"

/* The keywords of C23 and C++, and the macros that a program is likely to have defined. */
static const char RESERVED[] =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t "
    "char32_t class co_await co_return co_yield compl complex concept const const_cast consteval "
    "constexpr constinit continue decltype default delete do double dynamic_cast else enum explicit "
    "export extern false float for friend goto if imaginary inline int long mutable namespace new "
    "noexcept noreturn not not_eq nullptr operator or or_eq private protected public register "
    "reinterpret_cast requires restrict return short signed sizeof static static_assert static_cast "
    "struct switch template this thread_local throw true try typedef typeid typename typeof typeof_unqual "
    "union unsigned using virtual void volatile wchar_t while xor xor_eq size_t uint8_t int16_t int32_t "
    "int64_t WireString errno linux unix i386 stdin stdout stderr NULL EOF NAN INFINITY SIZE_MAX INT_MAX "
    "INT_MIN RAND_MAX";

static const char *const TYPE_NAMES[SCHEMA_PART] = {
    [SCHEMA_BYTE] = "uint8_t",  [SCHEMA_BOOLEAN] = "bool",      [SCHEMA_SHORT] = "int16_t",
    [SCHEMA_INT] = "int32_t",   [SCHEMA_LONG] = "int64_t",      [SCHEMA_FLOAT] = "float",
    [SCHEMA_DOUBLE] = "double", [SCHEMA_STRING] = "WireString",
};

static const char HEADER_START[] =
    "/*\n"
    " * Each part and message has three functions:\n"
    " *   size    the bytes that encode will write\n"
    " *   encode  writes them, and returns their end\n"
    " *   decode  false for malformed bytes. Strings and arrays last until the arena's next use.\n"
    " */\n"
    "#ifndef THRONG_{{SCHEMA}}_H\n"
    "#define THRONG_{{SCHEMA}}_H\n\n"
    "#include \"wire.h\"\n\n"
    "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n"
    "/* Changes with any id or layout in the schema. */\n"
    "enum { {{SCHEMA}}_FINGERPRINT = {{fingerprint}} };\n\n"
    "/* The name of the message with that id, or NULL. */\n"
    "const char *{{schema}}_name(uint32_t id);\n\n";

static void set_proto(Code *code, const SchemaProto *proto)
{
    code_set(code, "Proto", "%s", proto->name);
    code_set(code, "proto", "%s", proto->symbol);
    code_set_upper_case(code, "PROTO", proto->name);
    code_set(code, "id", "%d", proto->id);
}

static void set_field(Code *code, const SchemaProto *proto, const SchemaField *field)
{
    code_set_field(code, proto, field, RESERVED);
    code_set(code, "type", "%s", field->part ? field->part->name : TYPE_NAMES[field->type]);
    /* C++ lets no member share its name with a type that the struct uses, unless the type has its tag. */
    code_set(code, "tag", "%s", field->part ? "struct " : "");
    code_set(code, "kind", "%s", field->part ? field->part->symbol : schema_type_name(field->type));
    code_set(code, "least", "%zu", schema_element_size(field));
    code_set(code, "item", "%s", field->is_array ? ".items[i]" : "");
}

static void declare_proto(Code *code, const SchemaProto *proto)
{
    set_proto(code, proto);
    code_put(code, "\n");
    code_put_doc(code, "/* {{doc}} */\n", proto->doc, LANGUAGE_C);
    code_put(code, "struct {{Proto}} {\n");
    if (proto->fields.count == 0)
        code_put(code, "    char unused; /* C has no empty struct */\n");
    ARRAY_EACH (const SchemaField, field, &proto->fields) {
        set_field(code, proto, field);
        if (field->is_array)
            code_put(code, "    struct {\n"
                           "        const {{tag}}{{type}} *items;\n"
                           "        size_t count;\n"
                           "    } {{field}};");
        else
            code_put(code, "    {{tag}}{{type}} {{field}};");
        code_put_doc(code, " /* {{doc}} */", field->doc, LANGUAGE_C);
        code_put(code, "\n");
    }
    code_put(code, "};\n\n");
    if (proto->id)
        code_put(code, "enum { {{PROTO}}_ID = {{id}} };\n");
    code_put(
        code,
        "size_t {{proto}}_size(const {{Proto}} *value);\n"
        "uint8_t *{{proto}}_encode(const {{Proto}} *value, uint8_t *out);\n"
        "bool {{proto}}_decode({{Proto}} *value, const uint8_t *data, size_t size, WireArena *arena);\n");
}

static void put_each_proto(Code *code, const Schema *schema, bool only_messages, const char *template)
{
    ARRAY_EACH (SchemaProto *const, proto, &schema->protos) {
        set_proto(code, *proto);
        if ((*proto)->id || !only_messages)
            code_put(code, template);
    }
}

static void define_generics(Code *code, const Schema *schema)
{
    code_put(code, "\n/* The same for a pointer to any message, chosen by its type. */\n"
                   "#define {{schema}}_id(message) _Generic(*(message)");
    put_each_proto(code, schema, true, ", \\\n    {{Proto}}: {{PROTO}}_ID");
    code_put(code, ")\n#define {{schema}}_size(message) _Generic(*(message)");
    put_each_proto(code, schema, true, ", \\\n    {{Proto}}: {{proto}}_size");
    code_put(code, ")(message)\n#define {{schema}}_encode(message, out) _Generic(*(message)");
    put_each_proto(code, schema, true, ", \\\n    {{Proto}}: {{proto}}_encode");
    code_put(code,
             ")(message, out)\n#define {{schema}}_decode(message, data, size, arena) _Generic(*(message)");
    put_each_proto(code, schema, true, ", \\\n    {{Proto}}: {{proto}}_decode");
    code_put(code, ")(message, data, size, arena)\n");
}

static void write_header(Code *code, const Schema *schema)
{
    code_begin_file(code, "{{schema}}.h");
    code_put(code, HEADER_START);
    put_each_proto(code, schema, false, "typedef struct {{Proto}} {{Proto}};\n");
    ARRAY_EACH (SchemaProto *const, proto, &schema->protos)
        declare_proto(code, *proto);
    define_generics(code, schema);
    code_put(code, "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n");
}

#define EACH_ITEM "    for (size_t i = 0; i < value->{{field}}.count; i++)\n    "

static void define_size(Code *code, const SchemaProto *proto)
{
    size_t constant = proto->least_size;
    ARRAY_EACH (const SchemaField, field, &proto->fields)
        if (field->part && !field->is_array && !field->part->is_fixed)
            constant -= field->part->least_size;
    code_set(code, "constant", "%zu", constant);
    code_put(code, "\nsize_t {{proto}}_size(const {{Proto}} *value)\n{\n");
    if (proto->is_fixed) {
        code_put(code, "    (void)value;\n    return {{constant}};\n}\n");
        return;
    }

    code_put(code, "    size_t size = {{constant}};\n");
    ARRAY_EACH (const SchemaField, field, &proto->fields) {
        set_field(code, proto, field);
        if (schema_element_is_fixed(field)) {
            code_put(code, field->is_array ? "    size += {{least}} * value->{{field}}.count;\n" : "");
            continue;
        }
        code_put(code, field->is_array ? EACH_ITEM : "");
        if (field->part)
            code_put(code, "    size += {{kind}}_size(&value->{{field}}{{item}});\n");
        else if (field->is_array)
            code_put(code, "    size += {{least}} + value->{{field}}.items[i].size;\n");
        else
            code_put(code, "    size += value->{{field}}.size;\n");
    }
    code_put(code, "    return size;\n}\n");
}

static void define_encode(Code *code, const SchemaProto *proto)
{
    code_put(code, "\nuint8_t *{{proto}}_encode(const {{Proto}} *value, uint8_t *out)\n{\n");
    if (proto->fields.count == 0)
        code_put(code, "    (void)value;\n");
    ARRAY_EACH (const SchemaField, field, &proto->fields) {
        set_field(code, proto, field);
        if (field->is_array)
            code_put(code, "    out = wire_put_count(out, value->{{field}}.count);\n" EACH_ITEM);
        if (field->part)
            code_put(code, "    out = {{kind}}_encode(&value->{{field}}{{item}}, out);\n");
        else
            code_put(code, "    out = wire_put_{{kind}}(out, value->{{field}}{{item}});\n");
    }
    code_put(code, "    return out;\n}\n");
}

static void read_array(Code *code, const SchemaField *field)
{
    code_put(code, "    {\n"
                   "        size_t count;\n"
                   "        {{type}} *items = wire_begin_array(in, {{least}}, sizeof *items, &count);\n"
                   "        for (size_t i = 0; i < count; i++)\n");
    code_put(code, field->part ? "            read_{{kind}}(&items[i], in);\n"
                               : "            items[i] = wire_get_{{kind}}(in);\n");
    code_put(code, "        wire_end_array(in);\n"
                   "        value->{{field}}.items = items;\n"
                   "        value->{{field}}.count = count;\n"
                   "    }\n");
}

static void define_decode(Code *code, const SchemaProto *proto)
{
    code_put(code, "\nstatic inline void read_{{proto}}({{Proto}} *value, WireReader *in)\n{\n");
    if (proto->fields.count == 0)
        code_put(code, "    (void)in;\n    value->unused = 0;\n");
    ARRAY_EACH (const SchemaField, field, &proto->fields) {
        set_field(code, proto, field);
        if (field->is_array)
            read_array(code, field);
        else if (field->part)
            code_put(code, "    read_{{kind}}(&value->{{field}}, in);\n");
        else
            code_put(code, "    value->{{field}} = wire_get_{{kind}}(in);\n");
    }
    code_put(code,
             "}\n\n"
             "bool {{proto}}_decode({{Proto}} *value, const uint8_t *data, size_t size, WireArena *arena)\n"
             "{\n"
             "    WireReader in = wire_reader(data, size, arena);\n"
             "    read_{{proto}}(value, &in);\n"
             "    return !in.failed;\n"
             "}\n");
}

static void write_source(Code *code, const Schema *schema)
{
    code_begin_file(code, "{{schema}}.c");
    code_put(code, "#include \"{{schema}}.h\"\n\n");
    put_each_proto(code, schema, false,
                   "static inline void read_{{proto}}({{Proto}} *value, WireReader *in);\n");
    code_put(code, "\nconst char *{{schema}}_name(uint32_t id)\n{\n    switch (id) {\n");
    put_each_proto(code, schema, true, "    case {{PROTO}}_ID:\n        return \"{{Proto}}\";\n");
    code_put(code, "    default:\n        return NULL;\n    }\n}\n");
    ARRAY_EACH (SchemaProto *const, proto, &schema->protos) {
        set_proto(code, *proto);
        define_size(code, *proto);
        define_encode(code, *proto);
        define_decode(code, *proto);
    }
}

void generate_c(const GenerateDesc *desc, SourceFiles *files)
{
    Code code = {.files = files};
    code_set(&code, "schema", "%s", desc->name);
    code_set_upper_case(&code, "SCHEMA", desc->name);
    code_set(&code, "fingerprint", "%d", desc->schema->fingerprint);
    write_header(&code, desc->schema);
    write_source(&code, desc->schema);
    code_begin_file(&code, "wire.h");
    code_put(&code, RUNTIME_C);
    code_finish(&code);
}
