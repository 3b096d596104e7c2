#include "base/fs.h"
#include "base/text.h"
#include "format/xml.h"
#include "support/check.h"
#include "support/scratch.h"
#include "ui/language.h"

#define SHIPPED THRONG_SOURCE "/assets/lang"

static XmlNode *read_shipped(const char *tag)
{
    char *path = text_format(SHIPPED "/%s.xml", tag);
    Buffer bytes = {0};
    Error error;
    assert_ok(fs_read(path, LANGUAGE_FILE_LIMIT, &bytes, &error), error);
    XmlNode *root = xml_parse(buffer_span(&bytes), &error);
    assert_ok(root, error);
    buffer_free(&bytes);
    free(path);
    return root;
}

/* A bit for each of {1} to {9}. */
static unsigned places_in(const char *text)
{
    unsigned places = 0;
    for (const char *at = strchr(text, '{'); at; at = strchr(at + 1, '{'))
        if (at[1] >= '1' && at[1] <= '9' && at[2] == '}')
            places |= 1U << (at[1] - '1');
    return places;
}

static void assert_covered(const XmlNode *from, const XmlNode *by, const char *tag)
{
    for (const XmlNode *phrase = from->children; phrase; phrase = phrase->next) {
        const char *id = xml_attribute(phrase, "Id");
        int matches = 0;
        for (const XmlNode *other = by->children; other; other = other->next)
            matches += text_equal(xml_attribute(other, "Id"), id) && *other->text &&
                       places_in(other->text) == places_in(phrase->text);
        if (matches != 1)
            fail_msg("%s.xml has %s %d times with the same places", tag, id, matches);
    }
}

TEST(shipped_languages_have_the_same_phrases_with_the_same_places)
{
    LanguageNames names = language_list(SHIPPED);
    assert_string_equal(names.items[language_match(&names, "zh_CN.UTF-8")].name, "简体中文");
    XmlNode *english = read_shipped("en");
    ARRAY_EACH (const LanguageName, name, &names) {
        XmlNode *other = read_shipped(name->tag);
        assert_covered(english, other, name->tag);
        assert_covered(other, english, "en");
        xml_free(other);
    }
    xml_free(english);
    array_free(&names);
}

static void write_english(void)
{
    scratch_write_text("en.xml", "<Language Name='English'><Text Id='yes'>Yes</Text><Text Id='no'>No</Text>"
                                 "<Text Id='of'>{1} of {2}</Text></Language>");
}

TEST(what_is_not_translated_shows_in_english)
{
    write_english();
    scratch_write_text("de.xml", "\xEF\xBB\xBF<language>\r\n<text id='yes'>\r\n  Ja,\r\n  gern\r\n</text>\r\n"
                                 "<text id='no'> </text></language>");
    Language *language = language_load(scratch_path("."), "de");
    assert_string_equal(language_text(language, "yes"), "Ja, gern");
    assert_string_equal(language_text(language, "no"), "No");
    assert_string_equal(language_text(language, "unknown"), "unknown");
    language_destroy(language);
}

TEST(arguments_may_be_moved_and_are_only_text)
{
    Language *language = language_create();
    Error error;
    Span xml = span_of_text("<Language><Text Id='of'>{2}: {1} %s {3} {</Text></Language>");
    assert_ok(language_add(language, xml, &error), error);
    assert_string_equal(language_format(language, "of", "{2}%n", "b").text, "b: {2}%n %s {3} {");
    language_destroy(language);
}

TEST(a_broken_file_names_its_line_and_is_not_offered)
{
    const char *broken = "<Language>\n<Text Id='yes'>Oui</Text>\n<Text>Non</Text></Language>";
    Language *language = language_create();
    Error error;
    assert_false(language_add(language, span_of_text(broken), &error));
    assert_string_equal(error.text, "line 3: Text has no Id");
    assert_false(language_add(language, span_of_text("<Language Version='2'/>"), &error));
    language_destroy(language);

    write_english();
    scratch_write_text("fr.xml", broken);
    scratch_write_text(".#en.xml", "an editor's lock");
    LanguageNames names = language_list(scratch_path("."));
    assert_int_equal(names.count, 1);
    array_free(&names);
}

TEST(a_tag_finds_its_region_else_its_language)
{
    LanguageName items[] = {{"en", ""}, {"pt-BR", ""}, {"pt-PT", ""}, {"zh-CN", ""}};
    LanguageNames names = {items, COUNT_OF(items), COUNT_OF(items)};
    assert_int_equal(language_match(&names, "en_GB.UTF-8"), 0);
    assert_int_equal(language_match(&names, "pt_pt@euro"), 2);
    assert_int_equal(language_match(&names, "pt"), 1);
    assert_int_equal(language_match(&names, "zh-TW"), 3);
    assert_int_equal(language_match(&names, "C"), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(shipped_languages_have_the_same_phrases_with_the_same_places),
        scratch_test(what_is_not_translated_shows_in_english),
        scratch_test(arguments_may_be_moved_and_are_only_text),
        scratch_test(a_broken_file_names_its_line_and_is_not_offered),
        scratch_test(a_tag_finds_its_region_else_its_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
