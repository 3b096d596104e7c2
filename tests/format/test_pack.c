#include "archive.h"
#include "base/random.h"
#include "base/text.h"
#include "format/pack.h"
#include "format/zip_directory.h"
#include "support/check.h"

#include <time.h>

enum { FRAMES = 3 };

static Pack *open_pack(const Buffer *zip)
{
    Error error;
    Pack *pack = pack_open_bytes(buffer_span(zip), &error);
    assert_ok(pack, error);
    return pack;
}

/* A file of which only the directory and one entry have arrived. */
typedef struct Partial {
    Span whole;
    ByteRange entry;
    uint64_t directory;
} Partial;

static bool read_partial(void *context, uint64_t offset, void *data, size_t size)
{
    const Partial *partial = context;
    for (uint64_t at = offset; at < offset + size; at++) {
        bool is_here = at >= partial->directory || (at >= partial->entry.start && at < partial->entry.end);
        ((uint8_t *)data)[at - offset] = is_here ? partial->whole.data[at] : 0;
    }
    return true;
}

static void assert_frame(Pack *pack, FrameId id)
{
    Buffer content = {0};
    Error error;
    assert_ok(pack_read(pack, id, &content, &error), error);
    assert_string_equal(buffer_text(&content), frame_name(id).text);
    buffer_free(&content);
}

static void assert_reads_by_ranges(Span zip)
{
    ZipDirectory directory;
    Error error;
    assert_ok(zip_directory_read(zip, zip.size, &directory, &error) == ZIP_READ, error);
    assert_int_equal(directory.frames.count, FRAMES);
    ARRAY_EACH (const ZipFrame, frame, &directory.frames) {
        Partial partial = {zip, frame->entry, directory.start};
        Pack *pack = pack_open(&(PackSource){zip.size, read_partial, &partial}, &error);
        assert_ok(pack, error);
        assert_frame(pack, frame->id);
        pack_close(pack);
    }
    array_free(&directory.frames);
}

/* Names are `before`, the frame's number, then `after`. Each frame holds its plain name. */
static void assert_reads_alike(Archive archive, const char *before, const char *after)
{
    for (int frame = FRAMES; frame-- > 0;) {
        char *name = text_format("%s%d%s", before, frame, after);
        archive_add(&archive, name, span_of_text(frame_name((FrameId){1, 2, frame}).text));
        free(name);
    }
    Buffer zip = archive_finish(&archive);
    Pack *pack = open_pack(&zip);
    assert_int_equal(pack_frame_count(pack), FRAMES);
    for (int frame = 0; frame < FRAMES; frame++) {
        assert_int_equal(pack_frame_at(pack, frame).frame, frame);
        assert_frame(pack, (FrameId){1, 2, frame});
    }
    pack_close(pack);
    assert_reads_by_ranges(buffer_span(&zip));
    buffer_free(&zip);
}

TEST(every_way_of_naming_gives_the_same)
{
    assert_reads_alike((Archive){0}, "1-2-", ".png");
    assert_reads_alike((Archive){0}, "1-2-", ".PNG");
    assert_reads_alike((Archive){0}, "01-02-000", ".png");
    assert_reads_alike((Archive){0}, "My Knight/Body/1-2-", ".png");
    assert_reads_alike((Archive){0}, "Body\\1-2-", ".png");
    assert_reads_alike((Archive){0}, "./1-2-", ".png");
    assert_reads_alike((Archive){0}, "\xcb\xab\xb5\xb6/1-2-", ".png"); /* a folder in Explorer's code page */
}

TEST(every_way_of_storing_gives_the_same)
{
    for (int habits = 0; habits < 16; habits++) {
        Archive archive = {.stored = habits & 1,
                           .descriptors = habits & 2,
                           .zip64 = habits & 4,
                           .comment_size = habits & 8 ? UINT16_MAX : 0};
        assert_reads_alike(archive, "1-2-", ".png");
    }
}

TEST(what_finder_and_explorer_add_is_passed_over)
{
    static const char *const litter[] = {"Body/",
                                         "Body/.DS_Store",
                                         "Body/Thumbs.db",
                                         "Body/._1-2-0.png",
                                         "__MACOSX/Body/._1-2-0.png",
                                         "__MACOSX/1-2-1.png",
                                         "1-2-0 - Copy.png",
                                         "1-2-0.png.meta",
                                         "Info.xml"};
    Archive archive = {0};
    for (size_t i = 0; i < COUNT_OF(litter); i++)
        archive_add(&archive, litter[i], span_of_text("litter"));
    assert_reads_alike(archive, "Body/1-2-", ".png");
}

TEST(only_three_numbers_name_a_frame)
{
    static const char *const others[] = {"",         "1-2.png",   "1-2-3-4.png", "-1-2-3.png",
                                         "1--3.png", "1-2-3.jpg", "1-2-3.png/",  "1-2-99999999999.png"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_false(frame_name_parse(others[i], &(FrameId){0}));
}

static void assert_refused(Span zip, const char *message)
{
    Error error;
    assert_null(pack_open_bytes(zip, &error));
    assert_contains(error.text, message);
}

TEST(what_is_no_pack_is_refused_with_its_cause)
{
    Archive archive = {0};
    archive_add(&archive, "old/0-0-0.png", span_of_text("a"));
    archive_add(&archive, "0-0-00.png", span_of_text("b"));
    Buffer zip = archive_finish(&archive);
    assert_refused(buffer_span(&zip), "'old/0-0-0.png' and '0-0-00.png' are the same frame");
    assert_refused((Span){zip.data, zip.size - 5}, "not a zip archive, or one cut short");
    assert_refused(span_of_text("<html>Please log in to use this network</html>"), "not a zip archive");
    assert_refused((Span){0}, "the file is empty");
    buffer_free(&zip);
}

TEST(a_missing_or_damaged_frame_fails_alone)
{
    Archive archive = {.stored = true};
    archive_add(&archive, "0-0-0.png", span_of_text("intact, at first"));
    archive_add(&archive, "0-0-2.png", span_of_text("0-0-2.png"));
    Buffer zip = archive_finish(&archive);
    *(char *)memmem(zip.data, zip.size, "intact", 6) = 'I';

    Pack *pack = open_pack(&zip);
    Buffer content = {0};
    Error error;
    assert_false(pack_read(pack, (FrameId){0}, &content, &error));
    assert_string_equal(error.text, "0-0-0.png: CRC error");
    assert_int_equal(content.size, 0);
    assert_false(pack_has(pack, (FrameId){0, 0, 1}));
    assert_false(pack_read(pack, (FrameId){0, 0, 1}, &content, &error));
    assert_string_equal(error.text, "0-0-1.png is missing");
    assert_frame(pack, (FrameId){0, 0, 2});
    pack_close(pack);
    buffer_free(&content);
    buffer_free(&zip);
}

static bool fail_to_read(void *context, uint64_t offset, void *data, size_t size)
{
    (void)context, (void)offset, (void)data, (void)size;
    return false;
}

TEST(a_source_that_fails_is_a_read_error)
{
    Error error;
    assert_null(pack_open(&(PackSource){1000, fail_to_read, NULL}, &error));
    assert_contains(error.text, "Read error");
}

static Buffer written_in(const char *time_zone, PackFrame *frames, size_t count)
{
    setenv("TZ", time_zone, 1);
    tzset();
    Buffer zip = {0};
    Error error;
    assert_ok(pack_write(frames, count, &zip, &error), error);
    return zip;
}

TEST(what_is_written_reads_back_and_is_the_same_in_any_order_and_time_zone)
{
    Random random = {8};
    uint8_t noise[4096];
    for (size_t i = 0; i < sizeof noise; i++)
        noise[i] = (uint8_t)random_next(&random);
    PackFrame frames[200], reversed[COUNT_OF(frames)];
    for (int i = 0; i < (int)COUNT_OF(frames); i++) {
        Span content = {noise + random_below(&random, 2048), (size_t)random_below(&random, 2048)};
        frames[i] = reversed[COUNT_OF(frames) - 1 - i] = (PackFrame){{i % 5, i / 5 % 8, i / 40}, content};
    }
    Buffer zip = written_in("EAST-13", frames, COUNT_OF(frames));
    Buffer again = written_in("WEST8SUMMER,M10.1.0,M4.1.0", reversed, COUNT_OF(frames));
    assert_true(span_equal(buffer_span(&zip), buffer_span(&again)));

    Pack *pack = open_pack(&zip);
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        Error error;
        assert_ok(pack_read(pack, frames[i].id, &again, &error), error);
        assert_true(span_equal(buffer_span(&again), frames[i].png));
    }
    pack_close(pack);
    buffer_free(&again);
    buffer_free(&zip);
}

TEST(a_password_or_an_unknown_method_is_one_fault_of_the_pack)
{
    enum { FLAGS_AT = 8, METHOD_AT = 10, ENCRYPTED = 1, PPMD = 98 };
    const struct {
        size_t offset; /* in the directory's entry */
        uint8_t value;
        const char *message;
    } cases[] = {{FLAGS_AT, ENCRYPTED, "it has a password"},
                 {METHOD_AT, PPMD, "method (98) is not supported"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Archive archive = {0};
        archive_add(&archive, "0-0-0.png", span_of_text("frame"));
        archive.directory.data[cases[i].offset] = cases[i].value;
        Buffer zip = archive_finish(&archive);
        Error error;
        assert_null(pack_open_bytes(buffer_span(&zip), &error));
        assert_contains(error.text, cases[i].message);
        buffer_free(&zip);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_naming_gives_the_same),
        cmocka_unit_test(every_way_of_storing_gives_the_same),
        cmocka_unit_test(what_finder_and_explorer_add_is_passed_over),
        cmocka_unit_test(only_three_numbers_name_a_frame),
        cmocka_unit_test(what_is_no_pack_is_refused_with_its_cause),
        cmocka_unit_test(a_missing_or_damaged_frame_fails_alone),
        cmocka_unit_test(a_source_that_fails_is_a_read_error),
        cmocka_unit_test(what_is_written_reads_back_and_is_the_same_in_any_order_and_time_zone),
        cmocka_unit_test(a_password_or_an_unknown_method_is_one_fault_of_the_pack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
