#include "delivery/version.h"

#include "base/crypto.h"
#include "base/text.h"

uint32_t version_checksum(Span content)
{
    Digest digest = digest_of(content);
    return (uint32_t)bytes_load_le(digest.bytes, 4) | 1;
}

/* A host weakens its ETag when it compresses, so one file may come with both forms. */
static const char *opaque_part(const char *etag)
{
    return text_starts_with(etag, "W/") ? etag + 2 : etag;
}

static bool has_strong_etag(const Version *version)
{
    return version->etag[0] && opaque_part(version->etag) == version->etag;
}

bool version_matches(const Version *a, const Version *b)
{
    if (a->size != b->size && a->size != SIZE_UNKNOWN && b->size != SIZE_UNKNOWN)
        return false;
    return a->missing == b->missing && text_equal(opaque_part(a->etag), opaque_part(b->etag)) &&
           ((has_strong_etag(a) && has_strong_etag(b)) || text_equal(a->modified, b->modified));
}

bool version_has_validator(const Version *version)
{
    return version->etag[0] || version->modified[0];
}

bool version_joins_ranges(const Version *version)
{
    return has_strong_etag(version) || version->modified[0];
}
