#include "format/schema.h"

#include "base/text.h"
#include "format/xml.h"

#include <uthash.h>
#include <zlib.h>

enum { COUNT_SIZE = 4, SCHEMA_VERSION = 1 };

static const struct {
    const char *name;
    size_t size;
} TYPES[SCHEMA_TYPE_COUNT] = {
    [SCHEMA_BYTE] = {"byte", 1},     [SCHEMA_BOOLEAN] = {"boolean", 1},
    [SCHEMA_SHORT] = {"short", 2},   [SCHEMA_INT] = {"int", 4},
    [SCHEMA_LONG] = {"long", 8},     [SCHEMA_FLOAT] = {"float", 4},
    [SCHEMA_DOUBLE] = {"double", 8}, [SCHEMA_STRING] = {"string", COUNT_SIZE},
    [SCHEMA_PART] = {"part", 0},
};

/* A proto while the schema is being read. The proto comes first, so that freeing it frees this. */
typedef struct Declared {
    SchemaProto proto;
    const XmlNode *node;
    enum { UNPLACED, PLACING, PLACED } state;
    UT_hash_handle hh; /* by symbol, in the file's order */
} Declared;

const char *schema_type_name(SchemaType type)
{
    return TYPES[type].name;
}

size_t schema_element_size(const SchemaField *field)
{
    return field->part ? field->part->least_size : TYPES[field->type].size;
}

bool schema_element_is_fixed(const SchemaField *field)
{
    return field->part ? field->part->is_fixed : field->type != SCHEMA_STRING;
}

#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"
#define UPPER_CASE "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

bool schema_is_identifier(const char *name)
{
    size_t length = strlen(name);
    /* C keeps the other names that start with an underscore for itself. */
    bool starts_well = name[0] == '_' ? strspn(name + 1, LOWER_CASE) : strspn(name, LOWER_CASE UPPER_CASE);
    return starts_well && length <= SCHEMA_NAME_LIMIT &&
           strspn(name, LOWER_CASE UPPER_CASE "0123456789_") == length;
}

static char *lower_case(const char *name)
{
    char *lower = text_copy(name);
    text_make_lower_case(lower);
    return lower;
}

/* A new string without the spaces around it, and empty where the attribute is absent. */
static char *copy_attribute(const XmlNode *node, const char *name)
{
    const char *value = xml_attribute(node, name);
    char *padded = text_copy(value ? value : "");
    char *trimmed = text_copy(text_trim(padded));
    free(padded);
    return trimmed;
}

static bool check_name(const XmlNode *node, const char *name, Error *error)
{
    if (!name[0])
        return xml_fail(node, error, "<%s> has no name", node->name);
    if (!schema_is_identifier(name))
        return xml_fail(node, error,
                        "\"%.120s\" cannot be a name: use at most %d ASCII letters, digits and underscores, "
                        "starting with a letter",
                        name, SCHEMA_NAME_LIMIT);
    return true;
}

static int32_t checksum(Span bytes)
{
    return (int32_t)(crc32_z(0, bytes.data, bytes.size) & INT32_MAX);
}

static bool read_id(Declared *declared, const Declared *earlier, Error *error)
{
    SchemaProto *proto = &declared->proto;
    if (text_starts_with(proto->symbol, "p_"))
        return true;
    bool has_direction =
        text_ends_with_nocase(proto->name, "_toc") || text_ends_with_nocase(proto->name, "_tos");
    if (!text_starts_with(proto->symbol, "m_") || !has_direction)
        return xml_fail(declared->node, error,
                        "%s is neither a part (P_...) nor a message (M_..._toc, M_..._tos)", proto->name);

    int id = checksum(span_of_text(proto->name));
    if (!xml_get_int(declared->node, "id", SCHEMA_FIRST_ID, INT32_MAX, &id, error))
        return false;
    if (id < SCHEMA_FIRST_ID)
        return xml_fail(declared->node, error, "the id that %s gives is reserved: add an id attribute",
                        proto->name);
    for (; earlier; earlier = earlier->hh.next)
        if (earlier->proto.id == id)
            return xml_fail(declared->node, error, "%s has the same id, %d, as %s on line %d", proto->name,
                            id, earlier->proto.name, earlier->proto.line);
    proto->id = id;
    return true;
}

static Declared *find_declared(Declared *table, const char *name)
{
    char *symbol = lower_case(name);
    Declared *found = NULL;
    HASH_FIND_STR(table, symbol, found);
    free(symbol);
    return found;
}

/* The schema owns each proto from here on, whatever goes wrong. */
static bool declare(Schema *schema, Declared **table, const XmlNode *node, Error *error)
{
    if (schema->protos.count == SCHEMA_PROTO_LIMIT)
        return xml_fail(node, error, "a schema holds at most %d protos", SCHEMA_PROTO_LIMIT);
    Declared *declared = NEW(Declared);
    SchemaProto *proto = &declared->proto;
    array_push(&schema->protos, proto);
    declared->node = node;
    proto->name = copy_attribute(node, "name");
    proto->symbol = lower_case(proto->name);
    proto->doc = copy_attribute(node, "doc");
    proto->line = node->line;
    if (!check_name(node, proto->name, error))
        return false;

    const Declared *twin = find_declared(*table, proto->name);
    if (twin)
        return xml_fail(node, error, "%s is already declared, as %s on line %d", proto->name,
                        twin->proto.name, twin->proto.line);
    if (!read_id(declared, *table, error))
        return false;
    HASH_ADD_KEYPTR(hh, *table, proto->symbol, strlen(proto->symbol), declared);
    return true;
}

/* Protos may be grouped under any other elements. */
static bool declare_all(Schema *schema, Declared **table, const XmlNode *node, Error *error)
{
    if (xml_is(node, "proto"))
        return declare(schema, table, node, error);
    if (xml_is(node, "attribute"))
        return xml_fail(node, error, "<attribute> is outside any <proto>");
    for (const XmlNode *child = node->children; child; child = child->next)
        if (!declare_all(schema, table, child, error))
            return false;
    return true;
}

static bool resolve_type(SchemaField *field, const char *type, Declared *table, Error *error)
{
    for (field->type = 0; field->type < SCHEMA_PART; field->type++)
        if (text_equal_nocase(type, TYPES[field->type].name))
            return true;
    Declared *part = find_declared(table, type);
    if (part) {
        field->part = &part->proto;
        return true;
    }
    if (text_equal_nocase(type, "array"))
        return error_set(error, "%s is an array of arrays: put the inner one in a part", field->name);
    if (field->is_array && (!type[0] || text_equal_nocase(type, "null")))
        return error_set(error, "the array %s needs its elements' type in value", field->name);
    if (!type[0])
        return error_set(error, "%s has no type", field->name);
    return error_set(error, "%s has the unknown type \"%.120s\"", field->name, type);
}

static bool read_field(SchemaProto *proto, const XmlNode *node, Declared *table, Error *error)
{
    if (proto->fields.count == SCHEMA_FIELD_LIMIT)
        return xml_fail(node, error, "%s has more than %d fields", proto->name, SCHEMA_FIELD_LIMIT);
    array_push(&proto->fields, (SchemaField){.name = copy_attribute(node, "name"),
                                             .doc = copy_attribute(node, "doc"),
                                             .line = node->line});
    SchemaField *field = array_last(&proto->fields);
    if (!check_name(node, field->name, error))
        return false;
    for (const SchemaField *other = proto->fields.items; other < field; other++)
        if (text_equal(other->name, field->name))
            return xml_fail(node, error, "%s already has a field %s, on line %d", proto->name, field->name,
                            other->line);

    char *type = copy_attribute(node, "type");
    char *element = copy_attribute(node, "value");
    field->is_array = text_equal_nocase(type, "array");
    bool known = resolve_type(field, field->is_array ? element : type, table, error);
    free(type);
    free(element);
    return known || error_prefix(error, "line %d", node->line);
}

/* A misspelt element is an error here: passing over it would shift every later field on the wire. */
static bool read_fields(Declared *table, Error *error)
{
    for (Declared *declared = table; declared; declared = declared->hh.next) {
        for (const XmlNode *node = declared->node->children; node; node = node->next) {
            if (!xml_is(node, "attribute"))
                return xml_fail(node, error, "a <proto> holds only <attribute>, not <%.120s>", node->name);
            if (node->children)
                return xml_fail(node, error, "an <attribute> holds no elements: is its \"/>\" missing?");
            if (!read_field(&declared->proto, node, table, error))
                return false;
        }
    }
    return true;
}

/* Measures a proto and appends it to `order`, after the parts that it holds. */
static bool place(Declared *declared, int depth, Schema *order, Error *error)
{
    SchemaProto *proto = &declared->proto;
    if (declared->state == PLACED)
        return true;
    declared->state = PLACING;
    proto->is_fixed = true;
    proto->nesting = 1;
    ARRAY_EACH (const SchemaField, field, &proto->fields) {
        if (field->part && !field->is_array) {
            Declared *part = (Declared *)field->part;
            if (part->state == PLACING)
                return error_set(error,
                                 "line %d: %s contains itself through %s.%s, which only an array may do",
                                 field->line, part->proto.name, proto->name, field->name);
            if (depth < SCHEMA_NESTING_LIMIT && !place(part, depth + 1, order, error))
                return false;
            proto->nesting = MAX_OF(proto->nesting, part->proto.nesting + 1);
            if (MAX_OF(proto->nesting, depth + 1) > SCHEMA_NESTING_LIMIT)
                return error_set(error, "line %d: parts nest more than %d deep", field->line,
                                 SCHEMA_NESTING_LIMIT);
        }
        proto->least_size += field->is_array ? COUNT_SIZE : schema_element_size(field);
        proto->is_fixed = proto->is_fixed && !field->is_array && schema_element_is_fixed(field);
    }
    if (proto->least_size > SCHEMA_LEAST_SIZE_LIMIT)
        return xml_fail(declared->node, error, "%s takes more than %d bytes even when empty", proto->name,
                        SCHEMA_LEAST_SIZE_LIMIT);
    declared->state = PLACED;
    array_push(&order->protos, proto);
    return true;
}

static bool put_in_order(Schema *schema, Declared *table, Error *error)
{
    Schema order = {0};
    for (Declared *declared = table; declared; declared = declared->hh.next) {
        if (!place(declared, 1, &order, error)) {
            array_free(&order.protos);
            return false;
        }
    }
    array_free(&schema->protos);
    *schema = order;
    return true;
}

/* A decoder checks an array's count against the bytes that are left, so each element has to take some. */
static bool check_arrays(const Schema *schema, Error *error)
{
    ARRAY_EACH (SchemaProto *const, proto, &schema->protos)
        ARRAY_EACH (const SchemaField, field, &(*proto)->fields)
            if (field->is_array && schema_element_size(field) == 0)
                return error_set(error,
                                 "line %d: the elements of %s carry nothing: use an int for their count",
                                 field->line, field->name);
    return true;
}

static int32_t fingerprint_of(const Schema *schema)
{
    int32_t fingerprint = 0;
    Buffer layout = {0};
    ARRAY_EACH (SchemaProto *const, proto, &schema->protos) {
        layout.size = 0;
        buffer_printf(&layout, "%s %d", (*proto)->name, (*proto)->id);
        ARRAY_EACH (const SchemaField, field, &(*proto)->fields)
            buffer_printf(&layout, " %s%s", field->part ? field->part->name : TYPES[field->type].name,
                          field->is_array ? "[]" : "");
        fingerprint ^= checksum(buffer_span(&layout));
    }
    buffer_free(&layout);
    return fingerprint;
}

bool schema_parse(Span bytes, Schema *schema, Error *error)
{
    *schema = (Schema){0};
    XmlNode *root = xml_parse(bytes, error);
    if (!root)
        return false;
    Declared *table = NULL;
    bool valid = xml_check_version(root, SCHEMA_VERSION, error) && xml_require(root, "proto", error) &&
                 declare_all(schema, &table, root, error) && read_fields(table, error) &&
                 put_in_order(schema, table, error) && check_arrays(schema, error);
    HASH_CLEAR(hh, table);
    xml_free(root);
    if (valid)
        schema->fingerprint = fingerprint_of(schema);
    else
        schema_free(schema);
    return valid;
}

void schema_free(Schema *schema)
{
    ARRAY_EACH (SchemaProto *, entry, &schema->protos) {
        SchemaProto *proto = *entry;
        ARRAY_EACH (SchemaField, field, &proto->fields) {
            free(field->name);
            free(field->doc);
        }
        array_free(&proto->fields);
        free(proto->name);
        free(proto->symbol);
        free(proto->doc);
        free(proto);
    }
    array_free(&schema->protos);
}
