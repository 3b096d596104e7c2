/* What a release holds. It is published in pages, so that an update fetches only those that changed. */
#pragma once

#include "format/release.h"

enum { MANIFEST_ENTRY_LIMIT = 500000 };

typedef struct ManifestEntry {
    char *path;           /* of a file, or of a sprite's folder */
    ReleaseObject object; /* the file, or the sprite's table */
    uint64_t frame_bytes; /* a sprite's pack, up to the end of its last frame */
    bool is_sprite;
    bool required; /* comes before play */
} ManifestEntry;

/* What a client downloads to have all of it. */
static inline uint64_t manifest_entry_size(const ManifestEntry *entry)
{
    return entry->object.size + entry->frame_bytes;
}

/* Sorted by path, and owns the paths. All zeroes is an empty one. */
typedef ARRAY(ManifestEntry) Manifest;

void manifest_free(Manifest *manifest);
void manifest_sort(Manifest *manifest);
/* NULL where it has none. */
const ManifestEntry *manifest_find(const Manifest *manifest, const char *path);

/* Appends a page's entries, which must sort after those that are there. */
bool manifest_read_page(Manifest *manifest, Span page, Error *error);
/* Writes the page that begins with the entry `first`, and returns where the next one begins. */
size_t manifest_write_page(const Manifest *manifest, size_t first, Buffer *page);
