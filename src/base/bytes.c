#include "base/bytes.h"

#include "base/array.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}

void buffer_reserve(Buffer *buffer, size_t extra)
{
    assert(extra <= SIZE_MAX - buffer->size);
    if (!buffer->data || extra > buffer->capacity - buffer->size)
        buffer->data = array_grow(buffer->data, &buffer->capacity, buffer->size + extra, 1);
}

void buffer_append(Buffer *buffer, const void *data, size_t size)
{
    if (size)
        memcpy(buffer_extend(buffer, size), data, size);
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    buffer_reserve(buffer, 128);
    size_t room = buffer->capacity - buffer->size;
    int length = vsnprintf((char *)buffer->data + buffer->size, room, format, arguments);
    assert(length >= 0);
    if ((size_t)length >= room) {
        buffer_reserve(buffer, (size_t)length + 1);
        vsnprintf((char *)buffer->data + buffer->size, (size_t)length + 1, format, again);
    }
    va_end(again);
    buffer->size += (size_t)length;
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_consume(Buffer *buffer, size_t size)
{
    assert(size <= buffer->size);
    buffer->size -= size;
    if (size && buffer->size)
        memmove(buffer->data, buffer->data + size, buffer->size);
}

char *buffer_text(Buffer *buffer)
{
    buffer_reserve(buffer, 1);
    buffer->data[buffer->size] = '\0';
    return (char *)buffer->data;
}

void buffer_put_varint(Buffer *buffer, uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        buffer_put_le(buffer, value | 0x80, 1);
    buffer_put_le(buffer, value, 1);
}

uint64_t reader_varint(Reader *reader)
{
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        uint64_t byte = reader_le(reader, 1);
        value |= (byte & 0x7f) << shift;
        if (byte < 0x80)
            return reader->failed ? 0 : value;
    }
    reader->failed = true;
    return 0;
}
