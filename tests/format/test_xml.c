#include "base/text.h"
#include "format/xml.h"
#include "support/check.h"

static XmlNode *parse(const char *text)
{
    Error error;
    XmlNode *root = xml_parse(span_of_text(text), &error);
    assert_ok(root, error);
    return root;
}

static void assert_refused(const char *text, const char *message)
{
    Error error;
    assert_null(xml_parse(span_of_text(text), &error));
    assert_contains(error.text, message);
}

TEST(a_document_keeps_its_shape_text_and_lines)
{
    XmlNode *root =
        parse("\n\n<?xml version='1.0'?>\n<a>\n<b k='v'>one &amp; <![CDATA[<two>]]></b>\n<c/></a>");
    assert_string_equal(root->text, "");
    assert_int_equal(root->line, 4);
    const XmlNode *first = root->children;
    assert_string_equal(first->text, "one & <two>");
    assert_string_equal(xml_attribute(first, "K"), "v");
    assert_null(xml_attribute(first, "other"));
    assert_int_equal(first->next->line, 6);
    assert_ptr_equal(first->next->parent, root);
    assert_null(first->next->next);
    assert_ptr_equal(xml_find(root, "C"), first->next);
    xml_free(root);
}

TEST(a_broken_document_gets_its_line_and_cause)
{
    assert_refused("", "the file is empty");
    assert_refused("<a>\n<b>", "line 2: the file ends before its root element does");
    assert_refused("\n<a>\n</b>", "line 3: mismatched tag");
    assert_refused("<a/><a/>", "line 1: junk after document element");
    assert_refused("<a x='1' x='2'/>", "duplicate attribute");
    assert_refused("<a Speed='1' speed='2'/>", "line 1: Speed and speed are the same attribute");
    assert_refused("<!DOCTYPE html><html><body>Please log in", "this is a web page");
}

TEST(entities_are_neither_declared_nor_fetched)
{
    assert_refused("<!DOCTYPE a [<!ENTITY x 'xx'><!ENTITY y '&x;&x;'>]><a b='&y;'/>", "declares entities");
    assert_refused("<!DOCTYPE a [<!ENTITY x SYSTEM 'other.xml'>]><a>&x;</a>", "declares entities");
    xml_free(parse("<!DOCTYPE map SYSTEM 'map.dtd'><map/>"));
}

TEST(numbers_are_read_as_people_write_them)
{
    XmlNode *root = parse("<a i=' 150.0 ' plus='+7' comma='2,5' small='-1.2E-06' blank=' ' half='0,125'/>");
    Error error;
    int whole = 0;
    float real = 0;
    assert_true(xml_get_int(root, "i", 0, 200, &whole, &error) && whole == 150);
    assert_true(xml_get_int(root, "plus", 0, 200, &whole, &error) && whole == 7);
    assert_true(xml_get_int(root, "blank", 0, 1, &whole, &error) && whole == 7);
    assert_true(xml_get_int(root, "absent", 0, 1, &whole, &error) && whole == 7);
    assert_true(xml_get_float(root, "comma", 0, 1e6F, &real, &error) && real == 2.5F);
    assert_true(xml_get_float(root, "half", 0, 1e6F, &real, &error) && real == 0.125F);
    assert_true(xml_get_float(root, "small", -1, 1, &real, &error) && real == -1.2e-6F);
    xml_free(root);
}

TEST(a_wrong_or_ambiguous_number_is_named)
{
    XmlNode *root = parse("<a thousand='1,000' half='1.5' word='nan' huge='1e999'/>");
    Error error;
    assert_false(xml_get_int(root, "thousand", 0, 5000, &(int){0}, &error));
    assert_contains(error.text, "thousand=\"1,000\" is ambiguous");
    assert_false(xml_get_float(root, "thousand", 0, 5000, &(float){0}, &error));
    assert_contains(error.text, "ambiguous");
    assert_false(xml_get_int(root, "half", 0, 9, &(int){0}, &error));
    assert_string_equal(error.text, "line 1: half=\"1.5\" is not a whole number from 0 to 9");
    assert_false(xml_get_float(root, "word", 0, 9, &(float){0}, &error));
    assert_false(xml_get_float(root, "huge", 0, 9, &(float){0}, &error));
    xml_free(root);
}

TEST(words_texts_and_versions)
{
    static const char *const colors[] = {"red", "green", NULL};
    XmlNode *root = parse("<a on=' YES' color='Green' odd='blue' Version='3'/>");
    Error error;
    bool on = false;
    int color = 0;
    char field[5];
    assert_true(xml_get_bool(root, "on", &on, &error) && on);
    assert_false(xml_get_bool(root, "odd", &on, &error));
    assert_true(xml_get_choice(root, "color", colors, &color, &error) && color == 1);
    assert_false(xml_get_choice(root, "odd", colors, &color, &error));
    assert_contains(error.text, "is none of red, green");
    assert_true(xml_get_text(root, "odd", field, sizeof field, &error) && text_equal(field, "blue"));
    assert_false(xml_get_text(root, "color", field, sizeof field, &error));
    assert_true(xml_check_version(root, 3, &error));
    assert_false(xml_check_version(root, 2, &error));
    assert_contains(error.text, "needs a newer Throng");
    xml_free(root);
}

TEST(a_path_stays_inside_the_tree)
{
    XmlNode *root =
        parse("<a good=' ./.\\Sound\\a.ogg' up='a/../../b' rooted='/b' drive='C:\\b' hidden='.git/b'/>");
    char path[64];
    Error error;
    assert_ok(xml_get_path(root, "good", path, sizeof path, &error), error);
    assert_string_equal(path, "Sound/a.ogg");
    for (const char **name = root->attributes + 2; *name; name += 2) {
        assert_false(xml_get_path(root, *name, path, sizeof path, &error));
        assert_contains(error.text, "not a path inside the tree");
    }
    xml_free(root);
}

TEST(any_text_can_be_written_as_an_attribute)
{
    Buffer xml = {0};
    buffer_printf(&xml, "<a");
    xml_put_attribute(&xml, "fine", "<\"双刀\" & '\t\r\n'>");
    xml_put_attribute(&xml, "foul", "\x01\xff");
    buffer_printf(&xml, "/>");
    XmlNode *root = parse(buffer_text(&xml));
    assert_string_equal(xml_attribute(root, "fine"), "<\"双刀\" & '\t\r\n'>");
    assert_string_equal(xml_attribute(root, "foul"), "\xef\xbf\xbd\xef\xbf\xbd");
    xml_free(root);
    buffer_free(&xml);
}

static bool take_two(void *context, const char *name, const char **attributes, Error *error)
{
    (void)attributes;
    return ++*(int *)context <= 2 || error_set(error, "<%s> is one too many", name);
}

TEST(a_handler_that_fails_is_not_called_again)
{
    int calls = 0;
    Error error;
    assert_false(
        xml_stream(span_of_text("<a><b/>\n<c/><d/></a>"), &(XmlHandlers){.start = take_two}, &calls, &error));
    assert_string_equal(error.text, "line 2: <c> is one too many");
    assert_int_equal(calls, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_document_keeps_its_shape_text_and_lines),
        cmocka_unit_test(a_broken_document_gets_its_line_and_cause),
        cmocka_unit_test(entities_are_neither_declared_nor_fetched),
        cmocka_unit_test(numbers_are_read_as_people_write_them),
        cmocka_unit_test(a_wrong_or_ambiguous_number_is_named),
        cmocka_unit_test(words_texts_and_versions),
        cmocka_unit_test(a_path_stays_inside_the_tree),
        cmocka_unit_test(any_text_can_be_written_as_an_attribute),
        cmocka_unit_test(a_handler_that_fails_is_not_called_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
