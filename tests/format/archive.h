/* Zips written by hand, so that a test can have each habit of each archiver, and each lie. */
#pragma once

#include "base/bytes.h"

/* All zeroes gives a plain deflated archive. */
typedef struct Archive {
    bool stored, descriptors, zip64;
    size_t comment_size;
    uint64_t claimed_size; /* what each entry says that it unpacks to, in place of the truth */

    Buffer body, directory;
    size_t count;
} Archive;

void archive_add(Archive *archive, const char *name, Span content);
/* The caller frees the file. */
Buffer archive_finish(Archive *archive);
