/* What generated messages share: strings, the memory that decoding uses, and big-endian fields. C11. */
#ifndef THRONG_WIRE_H
#define THRONG_WIRE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Arrays within arrays. */
enum { WIRE_DEPTH_LIMIT = 64 };

/* Borrowed UTF-8; all zeroes is the empty string. After decoding, a NUL follows the text. */
typedef struct WireString {
    const char *text;
    size_t size;
} WireString;

static inline WireString wire_string(const char *text)
{
    WireString string = {text, text ? strlen(text) : 0};
    return string;
}

typedef union WireBlock {
    union WireBlock *previous;
    max_align_t alignment;
} WireBlock;

/*
 * Holds the strings and arrays of the message last decoded with it. All zeroes is an empty arena. It keeps
 * its memory between messages, so decoding soon stops allocating.
 */
typedef struct WireArena {
    WireBlock *block;
    size_t used, capacity;
} WireArena;

static inline void wire_blocks_free(WireBlock *block)
{
    while (block) {
        WireBlock *previous = block->previous;
        free(block);
        block = previous;
    }
}

static inline void wire_arena_free(WireArena *arena)
{
    wire_blocks_free(arena->block);
    memset(arena, 0, sizeof *arena);
}

/* The rest is for generated code. */

static inline void *wire_arena_take(WireArena *arena, size_t count, size_t size)
{
    if (count > SIZE_MAX / 8 / size)
        return NULL;
    size_t bytes = (count * size + 7) / 8 * 8; /* no field needs more alignment */
    if (bytes > arena->capacity - arena->used) {
        size_t capacity = 2 * arena->capacity + bytes + 1024;
        WireBlock *block = (WireBlock *)malloc(sizeof *block + capacity);
        if (!block)
            return NULL;
        block->previous = arena->block;
        arena->block = block;
        arena->used = 0;
        arena->capacity = capacity;
    }
    arena->used += bytes;
    return (char *)(arena->block + 1) + (arena->used - bytes);
}

static inline uint8_t *wire_put_byte(uint8_t *out, uint8_t value)
{
    *out = value;
    return out + 1;
}

static inline uint8_t *wire_put_boolean(uint8_t *out, bool value)
{
    return wire_put_byte(out, value ? 1 : 0);
}

static inline uint8_t *wire_put_short(uint8_t *out, int16_t value)
{
    uint16_t bits = (uint16_t)value;
    const uint8_t bytes[2] = {(uint8_t)(bits >> 8), (uint8_t)bits};
    memcpy(out, bytes, sizeof bytes);
    return out + sizeof bytes;
}

static inline uint8_t *wire_put_int(uint8_t *out, int32_t value)
{
    uint32_t bits = (uint32_t)value;
    const uint8_t bytes[4] = {(uint8_t)(bits >> 24), (uint8_t)(bits >> 16), (uint8_t)(bits >> 8),
                              (uint8_t)bits};
    memcpy(out, bytes, sizeof bytes);
    return out + sizeof bytes;
}

static inline uint8_t *wire_put_long(uint8_t *out, int64_t value)
{
    uint64_t bits = (uint64_t)value;
    return wire_put_int(wire_put_int(out, (int32_t)(bits >> 32)), (int32_t)bits);
}

static inline uint8_t *wire_put_float(uint8_t *out, float value)
{
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return wire_put_int(out, bits);
}

static inline uint8_t *wire_put_double(uint8_t *out, double value)
{
    int64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return wire_put_long(out, bits);
}

static inline uint8_t *wire_put_count(uint8_t *out, size_t count)
{
    return wire_put_int(out, (int32_t)count);
}

static inline uint8_t *wire_put_string(uint8_t *out, WireString value)
{
    out = wire_put_count(out, value.size);
    if (value.size)
        memcpy(out, value.text, value.size);
    return out + value.size;
}

/* After a failure nothing is left to read and every field is zero, so a decoder checks once, at its end. */
typedef struct WireReader {
    const uint8_t *at;
    size_t left;
    WireArena *arena;
    int depth;
    bool failed;
} WireReader;

static inline WireReader wire_reader(const uint8_t *data, size_t size, WireArena *arena)
{
    if (arena->block && arena->block->previous) {
        wire_blocks_free(arena->block->previous);
        arena->block->previous = NULL;
    }
    arena->used = 0;
    WireReader in = {data, size, arena, 0, false};
    return in;
}

static inline void wire_fail(WireReader *in)
{
    in->failed = true;
    in->left = 0;
}

/* `size` is at most 8. */
static inline const uint8_t *wire_take(WireReader *in, size_t size)
{
    static const uint8_t zeroes[8] = {0};
    if (size > in->left) {
        wire_fail(in);
        return zeroes;
    }
    in->left -= size;
    in->at += size;
    return in->at - size;
}

static inline uint8_t wire_get_byte(WireReader *in)
{
    return *wire_take(in, 1);
}

static inline bool wire_get_boolean(WireReader *in)
{
    return wire_get_byte(in) != 0;
}

static inline int16_t wire_get_short(WireReader *in)
{
    const uint8_t *at = wire_take(in, 2);
    return (int16_t)(at[0] << 8 | at[1]);
}

static inline int32_t wire_get_int(WireReader *in)
{
    const uint8_t *at = wire_take(in, 4);
    return (int32_t)((uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3]);
}

static inline int64_t wire_get_long(WireReader *in)
{
    uint64_t high = (uint32_t)wire_get_int(in);
    return (int64_t)(high << 32 | (uint32_t)wire_get_int(in));
}

static inline float wire_get_float(WireReader *in)
{
    int32_t bits = wire_get_int(in);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline double wire_get_double(WireReader *in)
{
    int64_t bits = wire_get_long(in);
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* A count is believed only if that many elements of `least_size` bytes are left. */
static inline size_t wire_get_count(WireReader *in, size_t least_size)
{
    int32_t count = wire_get_int(in);
    if (count >= 0 && (size_t)count <= in->left / least_size)
        return (size_t)count;
    wire_fail(in);
    return 0;
}

/* Refuses what Java and C# refuse: overlong forms, surrogates and anything past U+10FFFF. */
static inline bool wire_is_utf8(const uint8_t *text, size_t size)
{
    static const uint32_t lowest[4] = {0, 0x80, 0x800, 0x10000};
    for (size_t at = 0; at < size;) {
        uint32_t code = text[at++];
        if (code < 0x80)
            continue;
        size_t more = code >= 0xF0 ? 3 : code >= 0xE0 ? 2 : 1;
        if (code < 0xC0 || code > 0xF4 || more > size - at)
            return false;
        code &= 0x3FU >> more;
        for (size_t end = at + more; at < end; at++) {
            if ((text[at] & 0xC0) != 0x80)
                return false;
            code = code << 6 | (text[at] & 0x3FU);
        }
        if (code < lowest[more] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
            return false;
    }
    return true;
}

static inline WireString wire_get_string(WireReader *in)
{
    WireString string = {"", 0};
    size_t size = wire_get_count(in, 1);
    if (size == 0)
        return string;
    char *text = wire_is_utf8(in->at, size) ? (char *)wire_arena_take(in->arena, size + 1, 1) : NULL;
    if (!text) {
        wire_fail(in);
        return string;
    }
    memcpy(text, in->at, size);
    text[size] = '\0';
    in->at += size;
    in->left -= size;
    string.text = text;
    string.size = size;
    return string;
}

/* Reads an array's count, and returns room for that many items. */
static inline void *wire_begin_array(WireReader *in, size_t least_size, size_t item_size, size_t *count)
{
    if (++in->depth > WIRE_DEPTH_LIMIT)
        wire_fail(in);
    *count = wire_get_count(in, least_size);
    if (*count == 0)
        return NULL;
    void *items = wire_arena_take(in->arena, *count, item_size);
    if (!items) {
        wire_fail(in);
        *count = 0;
    }
    return items;
}

static inline void wire_end_array(WireReader *in)
{
    in->depth--;
}

#endif
