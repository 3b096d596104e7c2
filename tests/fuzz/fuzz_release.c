/* What a release is made of: Release.xml, a page of the manifest, a sprite's table; and the text of a key. */
#include "base/path.h"
#include "base/text.h"
#include "format/release_manifest.h"
#include "format/release_table.h"
#include "fuzz.h"

#include <assert.h>

static void check_version_file(Span bytes)
{
    Release release, again;
    if (!release_parse(bytes, &release, NULL))
        return;
    Buffer text = {0};
    release_write(&release, &text);
    bool reads_back = release_parse(buffer_span(&text), &again, NULL);
    assert(reads_back && again.serial == release.serial);
    assert(text_equal(release_name(&again).text, release_name(&release).text));
    buffer_free(&text);
    release_free(&again);
    release_free(&release);
}

static void check_page(Span bytes)
{
    Manifest manifest = {0};
    manifest_read_page(&manifest, bytes, NULL);
    ARRAY_EACH (const ManifestEntry, entry, &manifest) {
        assert(path_is_safe(entry->path) && manifest_find(&manifest, entry->path) == entry);
        assert(manifest_entry_size(entry) <= 2 * (uint64_t)RELEASE_OBJECT_LIMIT);
        assert(release_role(entry->path) == ROLE_NONE || !release_is_sprite(entry->path));
    }
    manifest_free(&manifest);
}

static void check_table(Span bytes)
{
    PackTable table;
    if (!pack_table_parse(bytes, &table, NULL))
        return;
    uint64_t end = 0;
    ARRAY_EACH (const TableFrame, frame, &table.frames) {
        assert(end <= frame->range.start && frame->range.start < frame->range.end);
        assert(pack_table_find(&table, frame->id) == frame);
        end = frame->range.end;
    }
    assert(end <= table.pack.size);
    pack_table_free(&table);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Span bytes = {data, size};
    check_version_file(bytes);
    check_page(bytes);
    check_table(bytes);
    char *text = text_from_span(bytes);
    if (strstr(text, "KEY")) /* OpenSSL's decoder is too slow to try on every input */
        key_parse_public(text, &(PublicKey){0}, NULL);
    free(text);
    return 0;
}
