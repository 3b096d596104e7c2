#include "format/release_manifest.h"

#include "base/path.h"
#include "base/text.h"

enum { IS_SPRITE = 1, IS_REQUIRED = 2, SHORTEST_PAGE = 64, LONGEST_PAGE = 512, PAGE_BREAK_ODDS = 128 };

static const char magic[] = "Throng manifest 1\n";

void manifest_free(Manifest *manifest)
{
    ARRAY_EACH (ManifestEntry, entry, manifest)
        free(entry->path);
    array_free(manifest);
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const ManifestEntry *)a)->path, ((const ManifestEntry *)b)->path);
}

static int compare_with_entry(const void *path, const void *entry)
{
    return strcmp(path, ((const ManifestEntry *)entry)->path);
}

void manifest_sort(Manifest *manifest)
{
    array_sort(manifest, compare_entries);
}

const ManifestEntry *manifest_find(const Manifest *manifest, const char *path)
{
    if (manifest->count == 0)
        return NULL;
    return bsearch(path, manifest->items, manifest->count, sizeof(ManifestEntry), compare_with_entry);
}

static bool read_entry(Reader *reader, Manifest *manifest, Error *error)
{
    Span path = reader_take(reader, reader_varint(reader));
    uint64_t flags = reader_le(reader, 1);
    ManifestEntry entry = {.is_sprite = flags & IS_SPRITE, .required = flags & IS_REQUIRED};
    entry.object = release_object_take(reader);
    entry.frame_bytes = entry.is_sprite ? reader_varint(reader) : 0;
    if (reader->failed || entry.frame_bytes > RELEASE_OBJECT_LIMIT)
        return error_set(error, "cut short, or over the limit of %s",
                         text_of_size(RELEASE_OBJECT_LIMIT).text);

    entry.path = text_from_span(path);
    bool is_safe = strlen(entry.path) == path.size && path_is_safe(entry.path);
    if (is_safe && (manifest->count == 0 || compare_entries(array_last(manifest), &entry) < 0)) {
        array_push(manifest, entry);
        return true;
    }
    error_write(error, "'%s' is %s", entry.path, is_safe ? "out of order" : "not a path inside the tree");
    free(entry.path);
    return false;
}

bool manifest_read_page(Manifest *manifest, Span page, Error *error)
{
    Reader reader = reader_of(page);
    if (!span_equal(reader_take(&reader, strlen(magic)), span_of_text(magic)))
        return error_set(error, "not a manifest page that this version can read");
    while (reader_left(&reader) > 0) {
        if (manifest->count == MANIFEST_ENTRY_LIMIT)
            return error_set(error, "more than %d entries", MANIFEST_ENTRY_LIMIT);
        if (!read_entry(&reader, manifest, error))
            return error_prefix(error, "entry %zu", manifest->count + 1);
    }
    return true;
}

/* Breaks depend on paths and not on positions, so that a new entry leaves the later pages as they were. */
static bool ends_page(const ManifestEntry *entry, size_t count)
{
    return count == LONGEST_PAGE ||
           (count >= SHORTEST_PAGE && digest_of(span_of_text(entry->path)).bytes[0] % PAGE_BREAK_ODDS == 0);
}

size_t manifest_write_page(const Manifest *manifest, size_t first, Buffer *page)
{
    buffer_append(page, magic, strlen(magic));
    size_t next = first;
    while (next < manifest->count) {
        const ManifestEntry *entry = &manifest->items[next++];
        buffer_put_varint(page, strlen(entry->path));
        buffer_append(page, entry->path, strlen(entry->path));
        buffer_put_le(page, (entry->is_sprite ? IS_SPRITE : 0) | (entry->required ? IS_REQUIRED : 0), 1);
        release_object_put(&entry->object, page);
        if (entry->is_sprite)
            buffer_put_varint(page, entry->frame_bytes);
        if (ends_page(entry, next - first))
            break;
    }
    return next;
}
