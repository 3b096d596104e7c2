#include "delivery/block_file.h"

#include "base/file.h"
#include "base/fs.h"

#include <libdeflate.h>

enum { HEADER_SIZE = 256, SUM_SIZE = 4, IS_UNSETTLED = 1, IS_MISSING = 2 };

static const char magic[] = "Throng cache 1\n";

uint32_t block_checksum(Span bytes)
{
    uint32_t sum = libdeflate_crc32(0, bytes.data, bytes.size);
    return sum ? sum : 1;
}

static uint64_t sum_offset(uint64_t byte)
{
    return HEADER_SIZE + byte / BLOCK_SIZE * SUM_SIZE;
}

static uint64_t data_offset(const Version *version, uint64_t byte)
{
    return HEADER_SIZE + block_count(version->size) * SUM_SIZE + byte;
}

static void put_sums(Span bytes, Buffer *sums)
{
    for (size_t at = 0; at < bytes.size; at += BLOCK_SIZE) {
        Span block = {bytes.data + at, MIN_OF(BLOCK_SIZE, bytes.size - at)};
        buffer_put_le(sums, block_checksum(block), SUM_SIZE);
    }
}

static void put_zeroes(Buffer *out, size_t count)
{
    memset(buffer_extend(out, count), 0, count);
}

static void put_text(Buffer *out, const char *text, size_t width)
{
    buffer_append(out, text, strlen(text));
    put_zeroes(out, width - strlen(text));
}

static void put_header(const Version *version, Buffer *out)
{
    buffer_append(out, magic, strlen(magic));
    buffer_put_le(out, version->size, 8);
    buffer_put_le(out, version->checksum, 4);
    buffer_put_le(out, (version->unsettled ? IS_UNSETTLED : 0) | (version->missing ? IS_MISSING : 0), 1);
    put_text(out, version->etag, sizeof version->etag);
    put_text(out, version->modified, sizeof version->modified);
    put_zeroes(out, HEADER_SIZE - SUM_SIZE - out->size);
    buffer_put_le(out, block_checksum(buffer_span(out)), SUM_SIZE);
}

static bool read_header(File *file, Version *version)
{
    uint8_t header[HEADER_SIZE];
    Span covered = {header, HEADER_SIZE - SUM_SIZE};
    if (!file_read(file, 0, header, sizeof header, NULL) ||
        bytes_load_le(header + covered.size, SUM_SIZE) != block_checksum(covered))
        return false;
    Reader reader = reader_of(covered);
    bool is_ours = span_equal(reader_take(&reader, strlen(magic)), span_of_text(magic));
    *version = (Version){.size = reader_le(&reader, 8)};
    version->checksum = (uint32_t)reader_le(&reader, 4);
    uint64_t flags = reader_le(&reader, 1);
    version->unsettled = flags & IS_UNSETTLED;
    version->missing = flags & IS_MISSING;
    memcpy(version->etag, header + reader.offset, sizeof version->etag - 1);
    memcpy(version->modified, header + reader.offset + sizeof version->etag, sizeof version->modified - 1);
    return is_ours && version->size <= BLOCK_FILE_LIMIT;
}

static bool holds_version(File *file, const Version *version)
{
    Version found;
    return read_header(file, &found) && version_matches(&found, version) &&
           found.checksum == version->checksum;
}

static bool read_sums(File *file, ByteRange range, Buffer *sums)
{
    size_t size = block_count(range.end - range.start) * SUM_SIZE;
    return file_read(file, sum_offset(range.start), buffer_extend(sums, size), size, NULL);
}

BlockOutcome block_file_load(const char *path, Version *version, bool **present)
{
    File *file = file_open(path, FILE_READ, NULL);
    if (!file)
        return BLOCKS_GONE;
    Buffer sums = {0};
    bool ok = read_header(file, version) && read_sums(file, (ByteRange){0, version->size}, &sums);
    if (ok) {
        uint64_t length = file_size(file);
        *present = NEW_ARRAY(bool, block_count(version->size) + 1);
        for (size_t i = 0; i < block_count(version->size); i++)
            (*present)[i] = bytes_load_le(sums.data + i * SUM_SIZE, SUM_SIZE) != 0 &&
                            data_offset(version, MIN_OF((i + 1) * BLOCK_SIZE, version->size)) <= length;
    }
    buffer_free(&sums);
    file_close(file);
    return ok ? BLOCKS_DONE : BLOCKS_FAILED;
}

bool block_file_create(const char *path, const Version *version, Span content, Error *error)
{
    Buffer image = {0};
    put_header(version, &image);
    put_sums(content, &image);
    put_zeroes(&image, data_offset(version, 0) - image.size);
    buffer_append(&image, content.data, content.size);
    bool ok = fs_write(path, buffer_span(&image), 0, error);
    buffer_free(&image);
    return ok;
}

static BlockOutcome check_blocks(Span bytes, Span sums)
{
    for (size_t at = 0; at < bytes.size; at += BLOCK_SIZE) {
        uint64_t sum = bytes_load_le(sums.data + at / BLOCK_SIZE * SUM_SIZE, SUM_SIZE);
        if (sum != block_checksum((Span){bytes.data + at, MIN_OF(BLOCK_SIZE, bytes.size - at)}))
            return sum == 0 ? BLOCKS_GONE : BLOCKS_FAILED;
    }
    return BLOCKS_DONE;
}

BlockOutcome block_file_read(const char *path, const Version *version, ByteRange range, uint8_t *data)
{
    File *file = file_open(path, FILE_READ, NULL);
    size_t size = range.end - range.start;
    Buffer sums = {0};
    BlockOutcome outcome = BLOCKS_GONE;
    if (file && holds_version(file, version) && read_sums(file, range, &sums) &&
        file_read(file, data_offset(version, range.start), data, size, NULL))
        outcome = check_blocks((Span){data, size}, buffer_span(&sums));
    buffer_free(&sums);
    file_close(file);
    return outcome;
}

BlockOutcome block_file_write(const char *path, const Version *version, ByteRange range, const uint8_t *data,
                              Error *error)
{
    if (!fs_is_file(path))
        return BLOCKS_GONE;
    File *file = file_open(path, FILE_UPDATE, error);
    if (!file)
        return BLOCKS_FAILED;
    BlockOutcome outcome = BLOCKS_GONE;
    if (holds_version(file, version)) {
        Span bytes = {data, range.end - range.start};
        Buffer sums = {0};
        if (data)
            put_sums(bytes, &sums);
        else
            put_zeroes(&sums, block_count(bytes.size) * SUM_SIZE);
        bool ok = (!data || file_write(file, data_offset(version, range.start), bytes, error)) &&
                  file_write(file, sum_offset(range.start), buffer_span(&sums), error);
        outcome = ok ? BLOCKS_DONE : BLOCKS_FAILED;
        buffer_free(&sums);
    }
    file_close(file);
    return outcome;
}
