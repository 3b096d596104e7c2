#include "delivery/published.h"

#include "base/path.h"
#include "base/text.h"

enum { COPY_RUN_LIMIT = 1 << 20 };

bool published_claim(Claim *claim, Assets *assets, const ManifestEntry *entry)
{
    return claim_attach(claim, assets, &(AssetDesc){ASSET_FILE, entry->path, .object = &entry->object});
}

bool published_read_table(Claim *claim, PackTable *table)
{
    Buffer bytes = {0};
    Error cause;
    bool is_there = claim_read_whole(claim, &bytes);
    bool ok = is_there && pack_table_parse(buffer_span(&bytes), table, &cause);
    if (is_there && !ok) {
        claim_need_only(claim, WHOLE_FILE);
        asset_refuse(claim->asset, cause.text);
    }
    buffer_free(&bytes);
    return ok;
}

static CacheName pack_name_of_table(const ReleaseObject *table)
{
    return asset_name_of_object(table, ASSET_PACK);
}

CacheName published_pack_name(const ManifestEntry *entry)
{
    return pack_name_of_table(&entry->object);
}

/* The record of which table a sprite had when it was last used. */
static CacheName lineage_name(const char *path)
{
    char *key = text_format("lineage:%s", path);
    CacheName name = cache_name(key, false);
    free(key);
    return name;
}

static bool load_lineage(Store *store, const char *path, ReleaseObject *table)
{
    CacheName name = lineage_name(path);
    Buffer record = {0};
    bool found = store_load(store, &name, &record);
    Reader reader = reader_of(buffer_span(&record));
    *table = release_object_take(&reader);
    buffer_free(&record);
    return found && !reader.failed;
}

static void save_lineage(Store *store, const ManifestEntry *entry)
{
    CacheName name = lineage_name(entry->path);
    Buffer record = {0};
    release_object_put(&entry->object, &record);
    store_save(store, &name, buffer_span(&record));
    buffer_free(&record);
}

/* A frame with the zip header before it, which is the same wherever the same frame lies. */
static ByteRange entry_of(const PackTable *table, const TableFrame *frame)
{
    return (ByteRange){frame == table->frames.items ? 0 : frame[-1].range.end, frame->range.end};
}

static bool read_old_entry(Asset *old_pack, const PackTable *old, const TableFrame *frame, uint64_t size,
                           Buffer *bytes)
{
    const TableFrame *old_frame = pack_table_find(old, frame->id);
    ByteRange range = old_frame ? entry_of(old, old_frame) : (ByteRange){0};
    size_t png_size = frame->range.end - frame->range.start;
    return range.end - range.start == size && digest_equal(&old_frame->digest, &frame->digest) &&
           asset_has(old_pack, range) && blob_read(old_pack->blob, range, bytes, NULL) &&
           table_frame_matches(frame, (Span){bytes->data + size - png_size, png_size});
}

static void write_run(Asset *pack, uint64_t end, Buffer *run, size_t kept)
{
    if (run->size > 0 && !pack->blob)
        asset_adopt(pack, &(Version){.size = pack->object.size}, (Span){0});
    if (run->size > 0)
        blob_write(pack->blob, end - run->size, buffer_span(run));
    buffer_consume(run, run->size - kept);
}

static void copy_frames(Asset *pack, const PackTable *table, Asset *old_pack, const PackTable *old)
{
    Buffer run = {0}, bytes = {0};
    ARRAY_EACH (const TableFrame, frame, &table->frames) {
        ByteRange range = entry_of(table, frame);
        if (!read_old_entry(old_pack, old, frame, range.end - range.start, &bytes)) {
            write_run(pack, range.start, &run, 0);
            continue;
        }
        buffer_append(&run, bytes.data, bytes.size);
        if (run.size > COPY_RUN_LIMIT)
            write_run(pack, range.end, &run, BLOCK_SIZE);
    }
    write_run(pack, pack_table_frame_bytes(table), &run, 0);
    buffer_free(&bytes);
    buffer_free(&run);
}

static Asset *obtain_pack(Assets *assets, const ManifestEntry *entry, const PackTable *table)
{
    CacheName name = published_pack_name(entry);
    return asset_obtain(assets, &(AssetDesc){ASSET_PACK, entry->path, .object = &table->pack, .name = &name});
}

/* Uses only what is here: the claims are gone again before the queue could see them. */
static void inherit(Claim *heir, const PackTable *table, const ManifestEntry *ancestor)
{
    Assets *assets = heir->asset->assets;
    Claim old_table = {.task = heir->task}, old_pack = {.task = heir->task};
    PackTable old;
    published_claim(&old_table, assets, ancestor);
    if (published_read_table(&old_table, &old)) {
        claim_join(&old_pack, obtain_pack(assets, ancestor, &old));
        copy_frames(heir->asset, table, old_pack.asset, &old);
        pack_table_free(&old);
    }
    claim_release(&old_pack);
    claim_release(&old_table);
    asset_notify(heir->asset);
}

void published_claim_pack(Claim *claim, Assets *assets, const ManifestEntry *entry, const PackTable *table,
                          const Manifest *shipped)
{
    claim_join(claim, obtain_pack(assets, entry, table));
    ManifestEntry last = {.path = entry->path};
    bool has_last = !assets->is_local && load_lineage(assets->store, entry->path, &last.object);
    if (assets->is_local || (has_last && digest_equal(&last.object.digest, &entry->object.digest)))
        return;
    const ManifestEntry *ancestor = has_last ? &last : manifest_find(shipped, entry->path);
    if (ancestor && !digest_equal(&ancestor->object.digest, &entry->object.digest) &&
        !asset_has(claim->asset, (ByteRange){0, pack_table_frame_bytes(table)}))
        inherit(claim, table, ancestor);
    save_lineage(assets->store, entry);
}

bool published_verify_pack(Asset *pack, const PackTable *table)
{
    Buffer run = {0};
    ByteRange read = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < table->frames.count; i++) {
        const TableFrame *frame = &table->frames.items[i];
        if (frame->range.end > read.end) {
            read.start = frame->range.start;
            read.end = CLAMP(read.start + COPY_RUN_LIMIT, frame->range.end, pack_table_frame_bytes(table));
            ok = asset_read(pack, read, &run);
        }
        if (ok && !table_frame_matches(frame, (Span){run.data + (frame->range.start - read.start),
                                                     frame->range.end - frame->range.start})) {
            Error cause;
            ok = error_set(&cause, "%s: its SHA-256 is not the release's", frame_name(frame->id).text);
            asset_refuse(pack, cause.text);
        }
    }
    buffer_free(&run);
    return ok;
}

static uint64_t cached_bytes(Store *store, CacheName name, uint64_t size)
{
    Blob *blob = store_open(store, &name);
    uint64_t bytes = blob ? blob_present_bytes(blob, (ByteRange){0, size}) : 0;
    blob_close(blob);
    return bytes;
}

/* A bundle has a sprite's table only together with its pack. */
static bool is_shipped(const Assets *assets, const ManifestEntry *entry)
{
    char *path =
        assets->bundle ? path_join(assets->bundle, release_object_path(&entry->object, false).text) : NULL;
    bool found = path && fs_is_file(path);
    free(path);
    return found;
}

bool published_is_in_place(const Assets *assets, const ManifestEntry *entry)
{
    return assets->is_local || is_shipped(assets, entry);
}

uint64_t published_bytes_missing(Assets *assets, const ManifestEntry *entry)
{
    if (published_is_in_place(assets, entry))
        return 0;
    uint64_t cached =
        cached_bytes(assets->store, asset_name_of_object(&entry->object, ASSET_FILE), entry->object.size);
    if (entry->is_sprite)
        cached += cached_bytes(assets->store, published_pack_name(entry), entry->frame_bytes);
    return manifest_entry_size(entry) - cached;
}

void published_list_names(Assets *assets, const ManifestEntry *entry, CacheNames *names)
{
    array_push(names, asset_name_of_object(&entry->object, ASSET_FILE));
    if (!entry->is_sprite)
        return;
    array_push(names, published_pack_name(entry));
    ReleaseObject last;
    if (!load_lineage(assets->store, entry->path, &last))
        return;
    array_push(names, lineage_name(entry->path));
    array_push(names, asset_name_of_object(&last, ASSET_FILE));
    array_push(names, pack_name_of_table(&last));
}
