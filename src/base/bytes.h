/* Borrowed bytes, owned bytes, and the one bounds-checked reader for every binary format. */
#pragma once

#include "base/attributes.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Bytes that someone else owns. */
typedef struct Span {
    const uint8_t *data;
    size_t size;
} Span;

static inline Span span_of_text(const char *text)
{
    return (Span){(const uint8_t *)text, strlen(text)};
}

static inline bool span_equal(Span a, Span b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

/* Owned, growable bytes; all zeroes is an empty buffer. */
typedef struct Buffer {
    uint8_t *data;
    size_t size, capacity;
} Buffer;

void buffer_free(Buffer *buffer);
/* Makes room for `extra` more bytes. */
void buffer_reserve(Buffer *buffer, size_t extra);
void buffer_append(Buffer *buffer, const void *data, size_t size);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
/* Drops the first `size` bytes. */
void buffer_consume(Buffer *buffer, size_t size);
/* The bytes with a NUL after them, which is not counted. Valid until the buffer changes. */
char *buffer_text(Buffer *buffer);
/* Seven bits a byte, low bits first. */
void buffer_put_varint(Buffer *buffer, uint64_t value);

static inline Span buffer_span(const Buffer *buffer)
{
    return (Span){buffer->data, buffer->size};
}

/* Adds `size` bytes for the caller to fill. */
static inline uint8_t *buffer_extend(Buffer *buffer, size_t size)
{
    if (!buffer->data || size > buffer->capacity - buffer->size)
        buffer_reserve(buffer, size);
    buffer->size += size;
    return buffer->data + buffer->size - size;
}

/* Whole numbers of `width` bytes, 1 to 8, big- or little-endian. A constant width compiles to one move. */
static inline void bytes_store_be(uint8_t *at, uint64_t value, size_t width)
{
#pragma GCC unroll 8
    for (size_t i = 0; i < width; i++)
        at[i] = (uint8_t)(value >> 8 * (width - 1 - i));
}

static inline void bytes_store_le(uint8_t *at, uint64_t value, size_t width)
{
#pragma GCC unroll 8
    for (size_t i = 0; i < width; i++)
        at[i] = (uint8_t)(value >> 8 * i);
}

static inline uint64_t bytes_load_be(const uint8_t *at, size_t width)
{
    uint64_t value = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < width; i++)
        value |= (uint64_t)at[i] << 8 * (width - 1 - i);
    return value;
}

static inline uint64_t bytes_load_le(const uint8_t *at, size_t width)
{
    uint64_t value = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < width; i++)
        value |= (uint64_t)at[i] << 8 * i;
    return value;
}

static inline void buffer_put_be(Buffer *buffer, uint64_t value, size_t width)
{
    bytes_store_be(buffer_extend(buffer, width), value, width);
}

static inline void buffer_put_le(Buffer *buffer, uint64_t value, size_t width)
{
    bytes_store_le(buffer_extend(buffer, width), value, width);
}

/* Reading past the end sets `failed`, which stays set, and gives zeroes: check once, after a record. */
typedef struct Reader {
    Span bytes;
    size_t offset;
    bool failed;
} Reader;

static inline Reader reader_of(Span bytes)
{
    return (Reader){.bytes = bytes};
}

static inline size_t reader_left(const Reader *reader)
{
    return reader->bytes.size - reader->offset;
}

/* The next `size` bytes, or an empty span with NULL data. */
static inline Span reader_take(Reader *reader, size_t size)
{
    if (reader->failed || size > reader_left(reader))
        reader->failed = true;
    if (reader->failed || !reader->bytes.data)
        return (Span){0};
    reader->offset += size;
    return (Span){reader->bytes.data + reader->offset - size, size};
}

static inline uint64_t reader_be(Reader *reader, size_t width)
{
    Span field = reader_take(reader, width);
    return field.data ? bytes_load_be(field.data, width) : 0;
}

static inline uint64_t reader_le(Reader *reader, size_t width)
{
    Span field = reader_take(reader, width);
    return field.data ? bytes_load_le(field.data, width) : 0;
}

uint64_t reader_varint(Reader *reader);
