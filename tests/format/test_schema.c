#include "base/text.h"
#include "format/schema.h"
#include "support/check.h"

static Schema parse(const char *xml)
{
    Schema schema;
    Error error;
    assert_ok(schema_parse(span_of_text(xml), &schema, &error), error);
    return schema;
}

static int32_t fingerprint_of(Span xml)
{
    Schema schema;
    Error error;
    assert_ok(schema_parse(xml, &schema, &error), error);
    int32_t fingerprint = schema.fingerprint;
    schema_free(&schema);
    return fingerprint;
}

static void assert_refused(const char *xml, const char *message)
{
    Schema schema;
    Error error;
    assert_false(schema_parse(span_of_text(xml), &schema, &error));
    assert_contains(error.text, message);
}

#define CLEAN                                                                                              \
    "<root><proto name='M_List_toc'><attribute name='id' type='double' value='null'/>"                     \
    "<attribute name='owner' type='P_User'/><attribute name='users' type='array' value='P_User'/></proto>" \
    "<proto name='P_User'><attribute name='name' type='string'/><attribute name='age' "                    \
    "type='int'/></proto></root>"

TEST(parts_come_before_what_holds_them)
{
    Schema schema = parse(CLEAN);
    assert_int_equal(schema.protos.count, 2);
    const SchemaProto *user = schema.protos.items[0], *list = schema.protos.items[1];
    assert_string_equal(user->name, "P_User");
    assert_int_equal(user->id, 0);
    assert_int_equal(list->least_size, 8 + 8 + 4);
    assert_false(list->is_fixed);
    assert_int_equal(list->fields.items[0].type, SCHEMA_DOUBLE);
    assert_ptr_equal(list->fields.items[2].part, user);
    assert_true(list->fields.items[2].is_array);
    schema_free(&schema);
}

TEST(an_id_depends_only_on_the_name_unless_it_is_given)
{
    Schema schema = parse("<root><proto name='M_Other_toc' id='16'/><proto name='M_Hello_tos'/></root>");
    assert_int_equal(schema.protos.items[0]->id, 16);
    assert_int_equal(schema.protos.items[1]->id, 12105403);
    schema_free(&schema);
}

TEST(a_schema_as_people_save_it_means_the_same)
{
    const char *untidy = "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!-- v2 -->\r\n<Game><Group>\r\n"
                         "<PROTO Name=' P_User ' author='me'><Attribute NAME='n' Type='String'/><attribute "
                         "name='a' type=' INT '/>"
                         "</PROTO></Group><proto name='M_List_toc'><attribute name='id' type='Double'/>"
                         "<attribute name='o' type='p_user' value='int'/><attribute name='u' type='Array' "
                         "Value='P_USER'/></proto></Game>";
    int32_t clean = fingerprint_of(span_of_text(CLEAN));
    assert_int_equal(fingerprint_of(span_of_text(untidy)), clean);

    Buffer utf16 = {0};
    buffer_put_le(&utf16, 0xFEFF, 2);
    for (const char *at = CLEAN; *at; at++)
        buffer_put_le(&utf16, (uint8_t)*at, 2);
    assert_int_equal(fingerprint_of(buffer_span(&utf16)), clean);
    buffer_free(&utf16);

    Schema gbk = parse("<?xml version='1.0' encoding='GBK'?><proto name='P_A' doc='\xCB\xAB\xB5\xB6'/>");
    assert_string_equal(gbk.protos.items[0]->doc, "双刀");
    assert_int_not_equal(gbk.fingerprint, clean);
    schema_free(&gbk);
}

TEST(each_fault_has_its_line_and_cause)
{
    static const char *const cases[][2] = {
        {"<proto/>", "<proto> has no name"},
        {"<proto name='User'/>", "User is neither a part"},
        {"<proto name='M_Login'/>", "M_Login is neither a part"},
        {"<proto name='P_../x'/>", "\"P_../x\" cannot be a name"},
        {"<proto name='P_A'/><proto name='p_a'/>", "p_a is already declared, as P_A on line 2"},
        {"<proto name='M_A_toc' id='20'/><proto name='M_B_toc' id='20'/>",
         "M_B_toc has the same id, 20, as M_A_toc"},
        {"<proto name='M_A_toc' id='1'/>", "id"},
        {"<attribute name='a' type='int'/><proto name='P_A'/>", "<attribute> is outside any <proto>"},
        {"<proto name='P_A'><atribute name='a' type='int'/></proto>", "a <proto> holds only <attribute>"},
        {"<proto name='P_A'><attribute type='int'/></proto>", "<attribute> has no name"},
        {"<proto name='P_A'><attribute name='2a' type='int'/></proto>", "\"2a\" cannot be a name"},
        {"<proto name='P_A'><attribute name='a'/></proto>", "a has no type"},
        {"<proto name='P_A'><attribute name='a' type='P_B'/></proto>", "a has the unknown type \"P_B\""},
        {"<proto name='P_A'><attribute name='a' type='array'/></proto>",
         "the array a needs its elements' type"},
        {"<proto name='P_A'><attribute name='a' type='array' value='array'/></proto>",
         "a is an array of arrays"},
        {"<proto name='P_A'><attribute name='a' type='int'/><attribute name='a' type='int'/></proto>",
         "P_A already has a field a"},
        {"<proto name='P_A'><attribute name='b' type='P_B'/></proto>"
         "<proto name='P_B'><attribute name='a' type='P_A'/></proto>",
         "P_A contains itself through P_B.a"},
        {"<proto name='P_A'><attribute name='b' type='array' value='P_B'/></proto><proto name='P_B'/>",
         "the elements of b carry nothing"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *xml = text_format("<root>\n%s\n</root>", cases[i][0]);
        assert_refused(xml, "line 2: ");
        assert_refused(xml, cases[i][1]);
        free(xml);
    }
    assert_refused("<Sprite/>", "proto");
    assert_refused("<root Version='2'><proto name='P_A'/></root>", "ersion");
}

/* Each part holds `width` of the next. */
static char *chain(int length, int width)
{
    Buffer xml = {0};
    buffer_printf(&xml, "<root><proto name='P_%d'><attribute name='a' type='long'/></proto>", length - 1);
    for (int i = 0; i < length - 1; i++) {
        buffer_printf(&xml, "<proto name='P_%d'>", i);
        for (int k = 0; k < width; k++)
            buffer_printf(&xml, "<attribute name='f%d' type='P_%d'/>", k, i + 1);
        buffer_printf(&xml, "</proto>");
    }
    buffer_printf(&xml, "</root>");
    return buffer_text(&xml);
}

TEST(limits_are_refused_quickly)
{
    char *deepest = chain(SCHEMA_NESTING_LIMIT, 1);
    assert_int_not_equal(fingerprint_of(span_of_text(deepest)), 0);
    free(deepest);

    const struct {
        int length, width;
        const char *message;
    } cases[] = {
        {SCHEMA_NESTING_LIMIT + 1, 1, "parts nest more than"},
        {30, 100, "even when empty"},
        {2, SCHEMA_FIELD_LIMIT + 1, "fields"},
        {SCHEMA_PROTO_LIMIT + 1, 0, "protos"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *xml = chain(cases[i].length, cases[i].width);
        assert_refused(xml, cases[i].message);
        free(xml);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parts_come_before_what_holds_them),
        cmocka_unit_test(an_id_depends_only_on_the_name_unless_it_is_given),
        cmocka_unit_test(a_schema_as_people_save_it_means_the_same),
        cmocka_unit_test(each_fault_has_its_line_and_cause),
        cmocka_unit_test(limits_are_refused_quickly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
