#include "base/bytes.h"
#include "base/crypto.h"
#include "base/random.h"
#include "support/check.h"

TEST(numbers_come_back_as_they_were_put)
{
    Buffer buffer = {0};
    Random random = {2};
    for (int i = 0; i < 10000; i++) {
        size_t width = 1 + (size_t)random_below(&random, 8);
        uint64_t value = random_next(&random) >> (64 - 8 * width);
        buffer.size = 0;
        buffer_put_be(&buffer, value, width);
        buffer_put_le(&buffer, value, width);
        buffer_put_varint(&buffer, value);
        assert_int_equal(buffer.data[width - 1], value & 0xFF);
        assert_int_equal(buffer.data[width], value & 0xFF);

        Reader reader = reader_of(buffer_span(&buffer));
        assert_int_equal(reader_be(&reader, width), value);
        assert_int_equal(reader_le(&reader, width), value);
        assert_int_equal(reader_varint(&reader), value);
        assert_true(!reader.failed && reader_left(&reader) == 0);
    }
    buffer_free(&buffer);
}

TEST(a_reader_that_ran_out_stays_failed)
{
    Reader reader = reader_of(span_of_text("abc"));
    assert_null(reader_take(&reader, SIZE_MAX).data);
    assert_int_equal(reader_be(&reader, 1), 0);
    assert_true(reader.failed);
}

TEST(an_endless_varint_fails)
{
    Reader reader = reader_of(span_of_text("\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01"));
    reader_varint(&reader);
    assert_true(reader.failed);
}

TEST(a_buffer_takes_text_of_any_length)
{
    Buffer buffer = {0};
    buffer_printf(&buffer, "%5000s", "end");
    buffer_consume(&buffer, 4996);
    assert_string_equal(buffer_text(&buffer), " end");
    buffer_free(&buffer);
}

TEST(digests_are_sha256)
{
    Digest digest = digest_of(span_of_text("abc")), read;
    DigestText text = digest_to_text(&digest);
    assert_string_equal(text.text, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    assert_true(digest_from_text(text.text, &read) && digest_equal(&digest, &read));
    assert_false(digest_from_text(text.text + 1, &read));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_come_back_as_they_were_put),
        cmocka_unit_test(a_reader_that_ran_out_stays_failed),
        cmocka_unit_test(an_endless_varint_fails),
        cmocka_unit_test(a_buffer_takes_text_of_any_length),
        cmocka_unit_test(digests_are_sha256),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
