/* Java or C#: a file for each part and message, one that finds messages by id, and Wire. */
#include "protoc/code.h"
#include "protoc/dialect.h"

typedef struct Generator {
    Code code;
    const GenerateDesc *desc;
    const Dialect *dialect;
} Generator;

static void set_capitalised(Code *code, const char *name, const char *word)
{
    bool is_lower = word[0] >= 'a' && word[0] <= 'z';
    code_set(code, name, "%c%s", is_lower ? word[0] - 'a' + 'A' : word[0], word + 1);
}

static void set_field(Generator *generator, const SchemaProto *proto, const SchemaField *field)
{
    Code *code = &generator->code;
    code_set_field(code, proto, field, generator->dialect->reserved);
    code_set(code, "type", "%s", field->part ? field->part->name : generator->dialect->types[field->type]);
    set_capitalised(code, "Kind", schema_type_name(field->type));
    code_set(code, "least", "%zu", schema_element_size(field));
    code_set(code, "item", "%s", field->is_array ? "[i]" : "");
}

static void begin_file(Generator *generator, const char *name)
{
    code_begin_file(&generator->code, name);
    if (generator->desc->package)
        code_put(&generator->code, generator->dialect->package_start);
}

static void end_file(Generator *generator)
{
    if (generator->desc->package)
        code_put(&generator->code, generator->dialect->package_end);
}

static void declare_fields(Generator *generator, const SchemaProto *proto)
{
    Code *code = &generator->code;
    ARRAY_EACH (const SchemaField, field, &proto->fields) {
        set_field(generator, proto, field);
        code_put_doc(code, generator->dialect->field_doc, field->doc, generator->desc->language);
        if (field->is_array)
            code_put(code, "    public {{type}}[] {{field}} = new {{type}}[0];\n");
        else if (field->part)
            code_put(code, "    public {{type}} {{field}} = new {{type}}();\n");
        else if (field->type == SCHEMA_STRING)
            code_put(code, "    public {{type}} {{field}} = \"\";\n");
        else
            code_put(code, "    public {{type}} {{field}};\n");
    }
}

static void define_write(Generator *generator, const SchemaProto *proto)
{
    Code *code = &generator->code;
    const Dialect *dialect = generator->dialect;
    code_put(code, dialect->write_start);
    ARRAY_EACH (const SchemaField, field, &proto->fields) {
        set_field(generator, proto, field);
        if (field->is_array)
            code_put(code, dialect->write_array);
        code_put(code, field->part ? dialect->write_part : dialect->write_value);
    }
    code_put(code, "    }\n");
}

static void define_read(Generator *generator, const SchemaProto *proto)
{
    Code *code = &generator->code;
    const Dialect *dialect = generator->dialect;
    code_put(code, dialect->read_start);
    ARRAY_EACH (const SchemaField, field, &proto->fields) {
        set_field(generator, proto, field);
        if (field->is_array) {
            code_put(code, dialect->read_array);
            code_put(code, field->part ? dialect->item_part : dialect->item_value);
            code_put(code, dialect->read_array_end);
        } else {
            code_put(code, field->part ? dialect->read_part : dialect->read_value);
        }
    }
    code_put(code, "    }\n");
}

static void write_class(Generator *generator, const SchemaProto *proto)
{
    Code *code = &generator->code;
    const Dialect *dialect = generator->dialect;
    code_set(code, "Proto", "%s", proto->name);
    code_set(code, "Base", "%s", proto->id ? "Message" : "Part");
    code_set(code, "id", "%d", proto->id);

    begin_file(generator, "{{Proto}}.{{extension}}");
    code_put_doc(code, dialect->class_doc, proto->doc, generator->desc->language);
    code_put(code, dialect->class_start);
    declare_fields(generator, proto);
    if (proto->id)
        code_put(code, dialect->message_id);
    code_put(code, dialect->decode);
    define_write(generator, proto);
    define_read(generator, proto);
    code_put(code, "}\n");
    end_file(generator);
}

static void write_table(Generator *generator)
{
    Code *code = &generator->code;
    set_capitalised(code, "Schema", generator->desc->name);
    code_set(code, "fingerprint", "%d", generator->desc->schema->fingerprint);
    begin_file(generator, "{{Schema}}.{{extension}}");
    code_put(code, generator->dialect->table_start);
    ARRAY_EACH (SchemaProto *const, proto, &generator->desc->schema->protos) {
        code_set(code, "Proto", "%s", (*proto)->name);
        if ((*proto)->id)
            code_put(code, generator->dialect->table_case);
    }
    code_put(code, generator->dialect->table_end);
    end_file(generator);
}

void generate_classes(const GenerateDesc *desc, SourceFiles *files)
{
    Generator generator = {
        .code = {.files = files},
        .desc = desc,
        .dialect = desc->language == LANGUAGE_JAVA ? &DIALECT_JAVA : &DIALECT_CSHARP,
    };
    code_set(&generator.code, "extension", "%s", generator.dialect->extension);
    if (desc->package)
        code_set(&generator.code, "package", "%s", desc->package);

    ARRAY_EACH (SchemaProto *const, proto, &desc->schema->protos)
        write_class(&generator, *proto);
    write_table(&generator);
    begin_file(&generator, "Wire.{{extension}}");
    code_put(&generator.code, generator.dialect->runtime);
    end_file(&generator);
    code_finish(&generator.code);
}
