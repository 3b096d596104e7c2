/* Where the entries of a zip lie, which libzip does not tell. This plans ranges; libzip reads the entries. */
#pragma once

#include "base/array.h"
#include "base/bytes.h"
#include "base/error.h"
#include "format/pack.h"

/* `end` is the first byte after it. */
typedef struct ByteRange {
    uint64_t start, end;
} ByteRange;

typedef struct ZipFrame {
    FrameId id;
    ByteRange entry; /* from its local header to the next entry, or to the directory */
    uint32_t packed_size;
} ZipFrame;

typedef struct ZipDirectory {
    uint64_t start;
    ARRAY(ZipFrame) frames; /* in the order of the file */
} ZipDirectory;

typedef enum ZipOutcome { ZIP_READ, ZIP_NEEDS_MORE, ZIP_BROKEN } ZipOutcome;

/*
 * `tail` is the last bytes of a file of `size` bytes. ZIP_NEEDS_MORE asks for a tail that begins at
 * `directory->start`. After ZIP_READ, release the frames with array_free.
 */
ZipOutcome zip_directory_read(Span tail, uint64_t size, ZipDirectory *directory, Error *error);
