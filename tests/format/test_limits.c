/* Files that are small to send and huge to read. This runs under a cap on memory and processor time. */
#include "archive.h"
#include "format/codes.h"
#include "format/pack.h"
#include "format/sprite_info.h"
#include "format/xml.h"
#include "support/check.h"

#include <dlfcn.h>
#include <sys/resource.h>

enum { MEMORY_MIB = 192, PROCESSOR_SECONDS = 60 };

static void repeat(Buffer *out, const char *text, size_t times)
{
    for (size_t i = 0; i < times; i++)
        buffer_append(out, text, strlen(text));
}

/* Both take over the bytes. */
static void assert_xml_refused(Buffer xml, const char *message)
{
    Error error;
    assert_null(xml_parse(buffer_span(&xml), &error));
    assert_contains(error.text, message);
    buffer_free(&xml);
}

static void assert_pack_refused(Buffer zip, const char *message)
{
    Error error;
    Pack *pack = pack_open_bytes(buffer_span(&zip), &error);
    Buffer frame = {0};
    assert_false(pack && pack_read(pack, (FrameId){0}, &frame, &error));
    assert_contains(error.text, message);
    pack_close(pack);
    buffer_free(&frame);
    buffer_free(&zip);
}

TEST(xml_nests_to_its_limit_and_no_further)
{
    Buffer xml = {0};
    repeat(&xml, "<a>", XML_DEPTH_LIMIT);
    repeat(&xml, "</a>", XML_DEPTH_LIMIT);
    XmlNode *root = xml_parse(buffer_span(&xml), NULL);
    assert_non_null(root);
    xml_free(root);

    xml.size = 0;
    repeat(&xml, "<a>", 2000000);
    assert_xml_refused(xml, "elements nest more than 64 deep");
}

TEST(xml_of_countless_elements)
{
    Buffer xml = {0};
    repeat(&xml, "<a>", 1);
    repeat(&xml, "<b/>", 4 * XML_NODE_LIMIT);
    assert_xml_refused(xml, "more than 500000 elements");
}

TEST(xml_of_countless_attributes)
{
    Buffer xml = {0};
    repeat(&xml, "<a", 1);
    for (int i = 0; i < 100000; i++)
        buffer_printf(&xml, " a%d=''", i);
    repeat(&xml, "/>", 1);
    assert_xml_refused(xml, "more than 256 attributes");
}

TEST(xml_of_one_endless_tag)
{
    Buffer xml = {0};
    repeat(&xml, "<a>\n<b", 1);
    for (int i = 0; xml.size < 2 * (size_t)XML_TAG_LIMIT; i++)
        buffer_printf(&xml, " a%d=''", i);
    repeat(&xml, "/></a>", 1);
    assert_xml_refused(xml, "line 2: a tag or a comment is over the limit");
}

TEST(xml_of_a_billion_laughs)
{
    Buffer xml = {0};
    repeat(&xml, "<!DOCTYPE a [<!ENTITY e0 'ha'>", 1);
    for (int i = 1; i <= 30; i++)
        buffer_printf(&xml, "<!ENTITY e%d '&e%d;&e%d;'>", i, i - 1, i - 1);
    repeat(&xml, "]><a b='&e30;'/>", 1);
    assert_xml_refused(xml, "declares entities");
}

TEST(an_info_past_its_size_is_not_parsed)
{
    Buffer xml = {0};
    repeat(&xml, " ", SPRITE_INFO_LIMIT + 1);
    Error error;
    assert_false(sprite_info_parse(buffer_span(&xml), KIND_SPRITE, &(SpriteInfo){0}, &error));
    assert_contains(error.text, "over the limit");
    buffer_free(&xml);
}

TEST(a_range_of_every_code)
{
    Codes codes = {0};
    Error error;
    assert_false(codes_parse("0-999999999", &codes, &error));
    assert_contains(error.text, "more than 1000000 codes");
    array_free(&codes);
}

TEST(a_pack_past_its_size_is_not_read)
{
    Error error;
    assert_null(pack_open(&(PackSource){.size = PACK_SIZE_LIMIT + 1}, &error));
    assert_contains(error.text, "over the limit");
}

static Buffer frames_of_nothing(Archive archive, int count)
{
    archive.stored = true;
    for (int i = 0; i < count; i++)
        archive_add(&archive, frame_name((FrameId){0, i / 1000, i % 1000}).text, span_of_text(""));
    return archive_finish(&archive);
}

TEST(a_pack_of_countless_entries)
{
    assert_pack_refused(frames_of_nothing((Archive){0}, PACK_ENTRY_LIMIT + 1), "more than 50000 entries");
    assert_pack_refused(frames_of_nothing((Archive){.zip64 = true}, 250000),
                        "the directory is over the limit");
}

TEST(a_pack_that_says_it_is_huge)
{
    assert_pack_refused(frames_of_nothing((Archive){.zip64 = true, .claimed_size = 1ULL << 60}, 1),
                        "0-0-0.png: unpacks to");
    assert_pack_refused(frames_of_nothing((Archive){.claimed_size = PACK_FRAME_SIZE_LIMIT}, 33),
                        "the frames unpack to");
}

TEST(a_frame_that_is_larger_than_it_says)
{
    Archive archive = {.claimed_size = 100};
    uint8_t *zeroes = memory_new(PACK_FRAME_SIZE_LIMIT, 1);
    archive_add(&archive, "0-0-0.png", (Span){zeroes, PACK_FRAME_SIZE_LIMIT});
    free(zeroes);
    assert_pack_refused(archive_finish(&archive), "0-0-0.png: ");
}

static int set_caps(void **state)
{
    (void)state;
    /* A sanitizer reserves terabytes of address space, so there only the time is capped. */
    bool is_sanitized = dlsym(RTLD_DEFAULT, "__sanitizer_set_report_path");
    struct rlimit memory = {MIB(MEMORY_MIB), MIB(MEMORY_MIB)};
    return setrlimit(RLIMIT_CPU, &(struct rlimit){PROCESSOR_SECONDS, PROCESSOR_SECONDS}) ||
           (!is_sanitized && setrlimit(RLIMIT_DATA, &memory));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(xml_nests_to_its_limit_and_no_further),
        cmocka_unit_test(xml_of_countless_elements),
        cmocka_unit_test(xml_of_countless_attributes),
        cmocka_unit_test(xml_of_one_endless_tag),
        cmocka_unit_test(xml_of_a_billion_laughs),
        cmocka_unit_test(an_info_past_its_size_is_not_parsed),
        cmocka_unit_test(a_range_of_every_code),
        cmocka_unit_test(a_pack_past_its_size_is_not_read),
        cmocka_unit_test(a_pack_of_countless_entries),
        cmocka_unit_test(a_pack_that_says_it_is_huge),
        cmocka_unit_test(a_frame_that_is_larger_than_it_says),
    };
    return cmocka_run_group_tests(tests, set_caps, NULL);
}
