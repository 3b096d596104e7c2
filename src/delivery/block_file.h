/*
 * One version of one file in the disk cache: a header, a checksum for each block, then the blocks at their
 * own offsets, with holes for those that have not come.
 *
 * No lock is needed. A block counts only while its checksum fits, which is written after it, so a kill or a
 * power cut loses blocks but never invents them. Clients that share a file write the same bytes to the same
 * places, and another version is another file, renamed over this one.
 */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "delivery/version.h"
#include "format/zip_directory.h"

enum { BLOCK_SIZE = 1024, BLOCK_FILE_LIMIT = 1 << 30 };

static inline uint64_t block_count(uint64_t size)
{
    return (size + BLOCK_SIZE - 1) / BLOCK_SIZE;
}

/* `range` grown to the edges of blocks, within a file of `size` bytes. */
static inline ByteRange block_cover(ByteRange range, uint64_t size)
{
    return (ByteRange){MIN_OF(range.start, size) / BLOCK_SIZE * BLOCK_SIZE,
                       MIN_OF(block_count(MIN_OF(range.end, size)) * BLOCK_SIZE, size)};
}

/* Never 0. */
uint32_t block_checksum(Span bytes);

typedef enum BlockOutcome {
    BLOCKS_DONE,
    BLOCKS_GONE,   /* the file was removed or replaced, or no longer has these blocks */
    BLOCKS_FAILED, /* a read met damage, or the disk refused a write */
} BlockOutcome;

/* Gives the version, and a flag for each block that is there, which the caller frees. */
BlockOutcome block_file_load(const char *path, Version *version, bool **present);
/* Replaces the file in one step. `content` is all of the bytes, or empty. */
bool block_file_create(const char *path, const Version *version, Span content, Error *error);

/* The ranges begin and end at the edges of blocks. A write of no data strikes the blocks out. */
BlockOutcome block_file_read(const char *path, const Version *version, ByteRange range, uint8_t *data);
BlockOutcome block_file_write(const char *path, const Version *version, ByteRange range, const uint8_t *data,
                              Error *error);
