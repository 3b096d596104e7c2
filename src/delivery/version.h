/* What tells one state of a file on a host from another. */
#pragma once

#include "base/bytes.h"

#define SIZE_UNKNOWN UINT64_MAX

typedef struct Version {
    uint64_t size;
    char etag[160], modified[40]; /* as the host wrote them; either may be empty */
    uint32_t checksum;            /* of a file that arrived in one piece, else 0 */
    bool unsettled; /* so new when it was fetched that it could change and keep its validators */
    bool missing;   /* the host said that there is no such file */
} Version;

/*
 * Never 0. Not a CRC-32, which tells PNGs apart by 16 bits only, as each of their chunks ends with its own.
 */
uint32_t version_checksum(Span content);

/* Goes by the validators, and by the sizes where both are known. */
bool version_matches(const Version *a, const Version *b);
/* Whether matching can tell if the file has changed. */
bool version_has_validator(const Version *version);
/* Whether ranges that match are certainly of the same bytes, which a weak ETag alone does not promise. */
bool version_joins_ranges(const Version *version);
