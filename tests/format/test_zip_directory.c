/* The reader that plans ranges. It reads real archivers' packs in tests/delivery/test_hosts.c. */
#include "format/zip_directory.h"
#include "support/check.h"

enum { FRAMES = 12, END_SIZE = 22, ENTRY_SIZE = 46 + 9, LOCAL_HEADER_SIZE = 30 + 9 };

static Buffer make_zip(void)
{
    PackFrame frames[FRAMES];
    for (int i = 0; i < FRAMES; i++)
        frames[i] = (PackFrame){{i / 4, i % 4, 0}, {(const uint8_t *)"twelve bytes", 1 + (size_t)i}};
    Buffer zip = {0};
    assert_true(pack_write(frames, FRAMES, &zip, NULL));
    return zip;
}

static uint8_t *entry_field(const Buffer *zip, size_t entry, size_t offset)
{
    return zip->data + zip->size - END_SIZE - (FRAMES - entry) * ENTRY_SIZE + offset;
}

/* Gives it no more than it asks for, in memory of just that size. */
static ZipOutcome read_from_tail(Span zip, size_t size, ZipDirectory *directory, Error *error)
{
    for (;;) {
        uint8_t *tail = memory_copy(zip.data + zip.size - size, size);
        ZipOutcome outcome = zip_directory_read((Span){tail, size}, zip.size, directory, error);
        free(tail);
        if (outcome != ZIP_NEEDS_MORE)
            return outcome;
        assert_true(directory->start < zip.size - size);
        size = zip.size - directory->start;
    }
}

static void check_every_tail(Buffer *zip, size_t step)
{
    for (size_t size = 0; size <= zip->size; size += step) {
        ZipDirectory directory;
        Error error;
        assert_ok(read_from_tail(buffer_span(zip), size, &directory, &error) == ZIP_READ, error);
        assert_int_equal(directory.frames.count, FRAMES);
        for (uint64_t i = 0, at = 0; i < FRAMES; at = directory.frames.items[i++].entry.end) {
            const ZipFrame *frame = &directory.frames.items[i];
            assert_int_equal(frame->id.state * 4 + frame->id.direction, i);
            assert_int_equal(frame->entry.start, at);
            assert_int_equal(frame->entry.end, at + LOCAL_HEADER_SIZE + 1 + i);
        }
        array_free(&directory.frames);
    }
    buffer_free(zip);
}

TEST(any_tail_leads_to_the_same_directory)
{
    Buffer zip = make_zip();
    check_every_tail(&zip, 1);
}

TEST(the_directory_may_be_in_another_order_than_the_file)
{
    Buffer zip = make_zip();
    uint8_t first[ENTRY_SIZE];
    memcpy(first, entry_field(&zip, 0, 0), ENTRY_SIZE);
    memcpy(entry_field(&zip, 0, 0), entry_field(&zip, 7, 0), ENTRY_SIZE);
    memcpy(entry_field(&zip, 7, 0), first, ENTRY_SIZE);
    check_every_tail(&zip, 100);
}

TEST(the_longest_comment_may_hold_the_signature)
{
    Buffer zip = make_zip();
    bytes_store_le(zip.data + zip.size - 2, UINT16_MAX, 2);
    for (int i = 0; i < UINT16_MAX; i++)
        buffer_append(&zip, &"PK\5\6 and so on"[i % 14], 1);
    check_every_tail(&zip, 4999);
}

TEST(a_zip64_ending_is_followed)
{
    Buffer zip = make_zip();
    uint64_t size = (uint64_t)FRAMES * ENTRY_SIZE, record = zip.size -= END_SIZE;
    const uint64_t fields[][2] = {
        {0x06064b50, 4},    {44, 8},         {45, 4}, {0, 8},      {FRAMES, 8}, {FRAMES, 8},     {size, 8},
        {record - size, 8}, {0x07064b50, 4}, {0, 4},  {record, 8}, {1, 4},      {0x06054b50, 4}, {0, 4},
        {UINT32_MAX, 4},    {UINT64_MAX, 8}, {0, 2},
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        buffer_put_le(&zip, fields[i][0], fields[i][1]);
    check_every_tail(&zip, 1);
}

static void check_broken(Buffer *zip, const char *cause)
{
    ZipDirectory directory;
    Error error;
    assert_int_equal(read_from_tail(buffer_span(zip), 0, &directory, &error), ZIP_BROKEN);
    assert_contains(error.text, cause);
    buffer_free(zip);
    *zip = make_zip();
}

TEST(broken_archives_are_explained)
{
    enum { OFFSET_FIELD = 42 };
    Buffer zip = make_zip();
    zip.size = 0;
    check_broken(&zip, "the file is empty");
    zip.size--;
    check_broken(&zip, "cut short");
    bytes_store_le(entry_field(&zip, 3, OFFSET_FIELD), 0, 4);
    check_broken(&zip, "two entries lie in one place");
    bytes_store_le(entry_field(&zip, 3, OFFSET_FIELD), zip.size, 4);
    check_broken(&zip, "entry 4 of the directory is damaged");
    buffer_free(&zip);
}

TEST(a_directory_over_the_limit_is_refused_from_its_last_bytes)
{
    Buffer zip = make_zip();
    ZipDirectory directory;
    Error error;
    Span ending = {zip.data + zip.size - 100, 100};
    assert_int_equal(zip_directory_read(ending, PACK_SIZE_LIMIT, &directory, &error), ZIP_BROKEN);
    assert_contains(error.text, "over the limit");
    buffer_free(&zip);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_tail_leads_to_the_same_directory),
        cmocka_unit_test(the_directory_may_be_in_another_order_than_the_file),
        cmocka_unit_test(the_longest_comment_may_hold_the_signature),
        cmocka_unit_test(a_zip64_ending_is_followed),
        cmocka_unit_test(broken_archives_are_explained),
        cmocka_unit_test(a_directory_over_the_limit_is_refused_from_its_last_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
