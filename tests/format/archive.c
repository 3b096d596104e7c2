#include "archive.h"

#include <zlib.h>

enum { HAS_DESCRIPTOR = 8, ZLIB_HEAD = 2, ZLIB_TAIL = 4 };

typedef struct Facts {
    uint64_t crc, packed_size, size;
} Facts;

static Buffer deflated(Span content)
{
    Buffer packed = {0};
    uLongf size = compressBound(content.size);
    compress(buffer_extend(&packed, size), &size, content.data, content.size);
    packed.size = size - ZLIB_TAIL;
    buffer_consume(&packed, ZLIB_HEAD);
    return packed;
}

/* The fields that a local header and the directory share, up to the length of the name. */
static void put_common(const Archive *archive, Facts facts, const char *name, Buffer *out)
{
    buffer_put_le(out, archive->zip64 ? 45 : 20, 2);
    buffer_put_le(out, archive->descriptors ? HAS_DESCRIPTOR : 0, 2);
    buffer_put_le(out, archive->stored ? 0 : Z_DEFLATED, 2);
    buffer_put_le(out, 0x28210000, 4); /* New Year's Day 2000 */
    buffer_put_le(out, facts.crc, 4);
    buffer_put_le(out, archive->zip64 ? UINT32_MAX : facts.packed_size, 4);
    buffer_put_le(out, archive->zip64 ? UINT32_MAX : facts.size, 4);
    buffer_put_le(out, strlen(name), 2);
}

static void put_zip64_extra(const uint64_t *values, size_t count, Buffer *out)
{
    buffer_put_le(out, 1, 2);
    buffer_put_le(out, 8 * count, 2);
    for (size_t i = 0; i < count; i++)
        buffer_put_le(out, values[i], 8);
}

static void put_local(Archive *archive, Facts facts, const char *name, Span packed)
{
    Buffer *out = &archive->body;
    Facts known = archive->descriptors ? (Facts){0} : facts;
    buffer_put_le(out, 0x04034b50, 4);
    put_common(archive, known, name, out);
    buffer_put_le(out, archive->zip64 ? 20 : 0, 2);
    buffer_append(out, name, strlen(name));
    if (archive->zip64)
        put_zip64_extra((uint64_t[]){known.size, known.packed_size}, 2, out);
    buffer_append(out, packed.data, packed.size);
    if (archive->descriptors) {
        buffer_put_le(out, 0x08074b50, 4);
        buffer_put_le(out, facts.crc, 4);
        buffer_put_le(out, facts.packed_size, archive->zip64 ? 8 : 4);
        buffer_put_le(out, facts.size, archive->zip64 ? 8 : 4);
    }
}

static void put_listing(Archive *archive, Facts facts, const char *name)
{
    Buffer *out = &archive->directory;
    buffer_put_le(out, 0x02014b50, 4);
    buffer_put_le(out, 45, 2);
    put_common(archive, facts, name, out);
    buffer_put_le(out, archive->zip64 ? 28 : 0, 2);
    memset(buffer_extend(out, 10), 0, 10); /* comment, disk, attributes */
    buffer_put_le(out, archive->zip64 ? UINT32_MAX : archive->body.size, 4);
    buffer_append(out, name, strlen(name));
    if (archive->zip64)
        put_zip64_extra((uint64_t[]){facts.size, facts.packed_size, archive->body.size}, 3, out);
}

void archive_add(Archive *archive, const char *name, Span content)
{
    Buffer buffer = archive->stored ? (Buffer){0} : deflated(content);
    Span packed = archive->stored ? content : buffer_span(&buffer);
    Facts facts = {crc32_z(0, content.data, content.size), packed.size,
                   archive->claimed_size ? archive->claimed_size : content.size};
    put_listing(archive, facts, name);
    put_local(archive, facts, name, packed);
    archive->count++;
    buffer_free(&buffer);
}

static void put_zip64_end(const Archive *archive, size_t directory_start, Buffer *out)
{
    size_t record_start = out->size;
    const uint64_t fields[][2] = {
        {0x06064b50, 4},
        {44, 8},
        {45, 2},
        {45, 2},
        {0, 8},
        {archive->count, 8},
        {archive->count, 8},
        {archive->directory.size, 8},
        {directory_start, 8},
        {0x07064b50, 8},
        {record_start, 8},
        {1, 4},
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        buffer_put_le(out, fields[i][0], fields[i][1]);
}

Buffer archive_finish(Archive *archive)
{
    Buffer file = archive->body;
    size_t directory_start = file.size;
    buffer_append(&file, archive->directory.data, archive->directory.size);
    if (archive->zip64)
        put_zip64_end(archive, directory_start, &file);
    buffer_put_le(&file, 0x06054b50, 8);
    buffer_put_le(&file, archive->zip64 ? UINT16_MAX : archive->count, 2);
    buffer_put_le(&file, archive->zip64 ? UINT16_MAX : archive->count, 2);
    buffer_put_le(&file, archive->zip64 ? UINT32_MAX : archive->directory.size, 4);
    buffer_put_le(&file, archive->zip64 ? UINT32_MAX : directory_start, 4);
    buffer_put_le(&file, archive->comment_size, 2);
    memset(buffer_extend(&file, archive->comment_size), '#', archive->comment_size);
    buffer_free(&archive->directory);
    return file;
}
