#include "delivery/store.h"

#include "base/file.h"
#include "base/log.h"
#include "base/path.h"
#include "base/system.h"
#include "base/table.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    IN_USE_MS = 2000, /* a blob touched this recently may be half-way to its reader */
    RESCAN_MS = 500,
    DISK_BLOCK = 4096,
    DAMAGE_LIMIT = 3, /* after which the disk is not trusted with that blob */
};

struct Blob {
    Store *store; /* NULL for a file read in place */
    CacheName name;
    Version version;
    char *path;
    bool *present;    /* for each block */
    uint8_t **blocks; /* only of a blob in memory */
    int opened, damaged;
    double used_ms;
    UT_hash_handle hh;
};

struct Store {
    char *folder;
    Blob *blobs; /* those that are open, and those in memory */
    uint64_t disk_budget, disk_used;
    uint64_t memory_budget, memory_used;
    uint64_t open_bytes;
    double scan_after_ms;
    bool scanned, disk_refuses;
};

Store *store_create(const StoreDesc *desc)
{
    Store *store = NEW(Store);
    store->folder = desc->cache_folder ? cache_server_folder(desc->cache_folder, desc->server) : NULL;
    store->disk_budget = desc->disk_budget;
    store->memory_budget = desc->memory_budget;
    store->scan_after_ms = system_now_ms() + IN_USE_MS; /* not while the first sprites load */
    return store;
}

static uint64_t memory_overhead(const Blob *blob)
{
    return sizeof *blob + block_count(blob->version.size) * (sizeof *blob->blocks + sizeof *blob->present);
}

static void drop_blocks(Blob *blob, ByteRange range)
{
    for (uint64_t i = range.start / BLOCK_SIZE; i < block_count(range.end); i++) {
        if (blob->blocks && blob->present[i]) {
            free(blob->blocks[i]);
            blob->store->memory_used -= BLOCK_SIZE;
        }
        blob->present[i] = false;
    }
}

static void drop_all_blocks(Blob *blob)
{
    drop_blocks(blob, (ByteRange){0, blob->version.size});
}

static void release_contents(Blob *blob)
{
    if (blob->blocks) {
        drop_all_blocks(blob);
        blob->store->memory_used -= memory_overhead(blob);
    }
    free(blob->blocks);
    free(blob->present);
    blob->blocks = NULL;
    blob->present = NULL;
}

static void free_blob(Blob *blob)
{
    if (blob->store)
        TABLE_REMOVE(blob->store->blobs, blob);
    release_contents(blob);
    free(blob->path);
    free(blob);
}

static Blob *find_blob(const Store *store, const char *name)
{
    Blob *blob;
    HASH_FIND_STR(store->blobs, name, blob);
    return blob;
}

static Blob *add_blob(Store *store, const CacheName *name)
{
    Blob *blob = NEW(Blob);
    blob->store = store;
    blob->name = *name;
    blob->path = store->folder ? path_join(store->folder, name->text) : NULL;
    HASH_ADD_STR(store->blobs, name.text, blob);
    return blob;
}

static Blob *open_blob(Blob *blob)
{
    if (blob->opened++ == 0)
        blob->store->open_bytes += blob->version.size;
    return blob;
}

void blob_close(Blob *blob)
{
    if (!blob || --blob->opened > 0)
        return;
    if (blob->store)
        blob->store->open_bytes -= blob->version.size;
    if (!blob->blocks)
        free_blob(blob);
}

static bool is_in_use(const Blob *blob, double now)
{
    return blob->opened > 0 && now - blob->used_ms < IN_USE_MS;
}

static int compare_use(const Blob *a, const Blob *b)
{
    if ((a->opened > 0) != (b->opened > 0))
        return a->opened > 0 ? 1 : -1;
    return (a->used_ms > b->used_ms) - (a->used_ms < b->used_ms);
}

/* Evicting a little more than it must spares the next write another pass. */
static uint64_t low_water(uint64_t budget)
{
    return budget - budget / 8;
}

static void trim_memory(Store *store, double now)
{
    HASH_SORT(store->blobs, compare_use);
    Blob *blob, *following;
    HASH_ITER (hh, store->blobs, blob, following) {
        if (store->memory_used <= low_water(store->memory_budget) || !blob->blocks || is_in_use(blob, now))
            continue;
        if (blob->opened > 0)
            drop_all_blocks(blob);
        else
            free_blob(blob);
    }
}

static void evict_files(Store *store, CacheFiles *files, bool open_ones, double now)
{
    ARRAY_EACH (CacheFile, file, files) {
        Blob *blob = find_blob(store, path_name(file->path));
        bool is_open = blob && !blob->blocks && text_equal(blob->path, file->path);
        if (store->disk_used <= low_water(store->disk_budget) || file->lasting || is_open != open_ones ||
            (is_open && is_in_use(blob, now)) || !fs_remove(file->path, NULL))
            continue;
        store->disk_used -= file->size;
        if (is_open)
            drop_all_blocks(blob);
    }
}

/* Counts afresh, because other clients write and evict here too. */
static void trim_disk(Store *store, double now)
{
    CacheFiles files = cache_scan(store->folder);
    store->scanned = true;
    store->disk_used = 0;
    ARRAY_EACH (CacheFile, file, &files)
        store->disk_used += file->size;
    if (store->disk_used > store->disk_budget) {
        evict_files(store, &files, false, now);
        evict_files(store, &files, true, now);
    }
    store->scan_after_ms = now + RESCAN_MS;
    cache_files_free(&files);
}

static bool may_be_over_budget(const Store *store)
{
    return store->folder && (!store->scanned || store->disk_used > store->disk_budget);
}

void store_trim(Store *store)
{
    double now = system_now_ms();
    if (store->memory_used > store->memory_budget)
        trim_memory(store, now);
    if (may_be_over_budget(store) && now >= store->scan_after_ms)
        trim_disk(store, now);
}

void store_destroy(Store *store)
{
    Blob *blob, *following;
    HASH_ITER (hh, store->blobs, blob, following)
        free_blob(blob);
    if (may_be_over_budget(store))
        trim_disk(store, system_now_ms());
    free(store->folder);
    free(store);
}

static bool uses_disk(const Store *store)
{
    return store->folder && !store->disk_refuses;
}

uint64_t store_budget(const Store *store)
{
    return uses_disk(store) ? store->disk_budget : store->memory_budget;
}

uint64_t store_used(const Store *store)
{
    return uses_disk(store) ? store->disk_used : store->memory_used;
}

bool store_has_room(const Store *store, uint64_t more)
{
    return store->open_bytes + more <= low_water(low_water(store_budget(store)));
}

void store_keep_only(Store *store, CacheNames *kept)
{
    if (store->folder)
        cache_keep_only(store->folder, kept);
}

/* The time of modification is what every client evicts by. */
static void note_use(Blob *blob, bool touch)
{
    double now = system_now_ms();
    if (touch && !blob->blocks && (blob->used_ms == 0 || now - blob->used_ms > RESCAN_MS))
        fs_touch(blob->path);
    blob->used_ms = now;
}

Blob *store_open(Store *store, const CacheName *name)
{
    Blob *blob = find_blob(store, name->text);
    if (blob || !store->folder)
        return blob ? open_blob(blob) : NULL;
    blob = add_blob(store, name);
    BlockOutcome outcome = block_file_load(blob->path, &blob->version, &blob->present);
    if (outcome == BLOCKS_DONE)
        return open_blob(blob);
    if (outcome == BLOCKS_FAILED) {
        log_warning("%s: this cache file is damaged, and will be fetched again", blob->path);
        fs_remove(blob->path, NULL);
    }
    free_blob(blob);
    return NULL;
}

static void move_to_memory(Blob *blob)
{
    drop_all_blocks(blob);
    blob->blocks = NEW_ARRAY(uint8_t *, block_count(blob->version.size) + 1);
    blob->store->memory_used += memory_overhead(blob);
}

static void note_disk_write(Blob *blob, bool ok, uint64_t size, const Error *error)
{
    Store *store = blob->store;
    if (!ok && !store->disk_refuses)
        log_warning("the cache cannot be written, so downloads stay in memory: %s", error->text);
    if (ok)
        store->disk_used += size + DISK_BLOCK;
    else
        move_to_memory(blob);
    store->disk_refuses = !ok;
}

/* `range` is of whole blocks, which are on the disk already unless the blob is in memory. */
static void add_blocks(Blob *blob, ByteRange range, const uint8_t *data)
{
    for (uint64_t at = range.start; at < range.end; at += BLOCK_SIZE) {
        uint64_t i = at / BLOCK_SIZE;
        if (blob->blocks && !blob->present[i]) {
            blob->blocks[i] = memory_copy(data + (at - range.start), MIN_OF(BLOCK_SIZE, range.end - at));
            blob->store->memory_used += BLOCK_SIZE;
        }
        blob->present[i] = true;
    }
    note_use(blob, false);
}

Blob *store_put(Store *store, const CacheName *name, const Version *version, Span content)
{
    Blob *blob = find_blob(store, name->text);
    if (!blob)
        blob = add_blob(store, name);
    release_contents(open_blob(blob));
    store->open_bytes += version->size - blob->version.size;
    blob->version = *version;
    blob->present = NEW_ARRAY(bool, block_count(version->size) + 1);
    Error error;
    if (store->folder)
        note_disk_write(blob, block_file_create(blob->path, version, content, &error), content.size, &error);
    else
        move_to_memory(blob);
    add_blocks(blob, (ByteRange){0, content.size}, content.data);
    return blob;
}

void store_remove(Store *store, const CacheName *name)
{
    Blob *blob = find_blob(store, name->text);
    if (!blob)
        blob = add_blob(store, name);
    if (blob->path)
        fs_remove(blob->path, NULL);
    if (blob->opened > 0)
        drop_all_blocks(blob);
    else
        free_blob(blob);
}

void store_save(Store *store, const CacheName *name, Span bytes)
{
    blob_close(
        store_put(store, name, &(Version){.size = bytes.size, .checksum = version_checksum(bytes)}, bytes));
}

bool store_load(Store *store, const CacheName *name, Buffer *bytes)
{
    Blob *blob = store_open(store, name);
    bool ok = blob && blob_read(blob, (ByteRange){0, blob->version.size}, bytes, NULL);
    blob_close(blob);
    return ok;
}

static Version version_in_place(const FsInfo *info)
{
    Version version = {.size = info->size};
    snprintf(version.etag, sizeof version.etag, "%" PRIx64, info->identity);
    return version;
}

Blob *blob_in_place(const char *path, const FsInfo *info)
{
    Blob *blob = NEW(Blob);
    *blob = (Blob){.version = version_in_place(info), .path = text_copy(path), .opened = 1};
    return blob;
}

const Version *blob_version(const Blob *blob)
{
    return &blob->version;
}

bool blob_is_in_place(const Blob *blob)
{
    return !blob->store;
}

ByteRange blob_missing(const Blob *blob, ByteRange range)
{
    if (blob_is_in_place(blob) || range.start >= MIN_OF(range.end, blob->version.size))
        return (ByteRange){0};
    range = block_cover(range, blob->version.size);
    uint64_t first = range.start / BLOCK_SIZE;
    uint64_t count = block_count(range.end);
    while (first < count && blob->present[first])
        first++;
    uint64_t after = first;
    while (after < count && !blob->present[after])
        after++;
    return first < count ? (ByteRange){first * BLOCK_SIZE, MIN_OF(after * BLOCK_SIZE, range.end)}
                         : (ByteRange){0};
}

uint64_t blob_present_bytes(const Blob *blob, ByteRange range)
{
    range.end = MIN_OF(range.end, blob->version.size);
    uint64_t bytes = range.end - range.start;
    for (ByteRange gap; (gap = blob_missing(blob, range)).end > 0; range.start = gap.end)
        bytes -= MIN_OF(gap.end, range.end) - MAX_OF(gap.start, range.start);
    return bytes;
}

static bool read_in_place(const Blob *blob, ByteRange range, Buffer *bytes, Error *error)
{
    size_t size = range.end - range.start;
    File *file = file_open(blob->path, FILE_READ, error);
    bool ok = file && file_read(file, range.start, buffer_extend(bytes, size), size, error);
    file_close(file);
    FsInfo info = fs_info(blob->path);
    Version now = version_in_place(&info);
    return ok && (version_matches(&now, &blob->version) || error_set(error, "it changed while it was read"));
}

static bool read_from_disk(Blob *blob, ByteRange blocks, uint8_t *data)
{
    BlockOutcome outcome = block_file_read(blob->path, &blob->version, blocks, data);
    if (outcome == BLOCKS_DONE)
        return true;
    if (outcome == BLOCKS_GONE) {
        drop_all_blocks(blob);
        return false;
    }
    if (blob->damaged++ == 0)
        log_warning("%s: this cache file is damaged, and will be fetched again", blob->path);
    store_remove(blob->store, &blob->name);
    if (blob->damaged == DAMAGE_LIMIT)
        move_to_memory(blob);
    return false;
}

bool blob_read(Blob *blob, ByteRange range, Buffer *bytes, Error *error)
{
    bytes->size = 0;
    if (range.end > blob->version.size || blob_missing(blob, range).end > 0)
        return error_set(error, "not all of it is in the cache");
    if (blob_is_in_place(blob))
        return read_in_place(blob, range, bytes, error);
    ByteRange blocks = block_cover(range, blob->version.size);
    uint8_t *data = buffer_extend(bytes, blocks.end - blocks.start);
    if (!blob->blocks && !read_from_disk(blob, blocks, data))
        return error_set(error, "the cached copy is lost");
    for (uint64_t at = blocks.start; blob->blocks && at < blocks.end; at += BLOCK_SIZE)
        memcpy(data + (at - blocks.start), blob->blocks[at / BLOCK_SIZE],
               MIN_OF(BLOCK_SIZE, blocks.end - at));
    buffer_consume(bytes, range.start - blocks.start);
    bytes->size = range.end - range.start;
    note_use(blob, true);
    return true;
}

static void write_to_disk(Blob *blob, ByteRange blocks, const uint8_t *data)
{
    Error error;
    BlockOutcome outcome = block_file_write(blob->path, &blob->version, blocks, data, &error);
    if (outcome == BLOCKS_GONE) {
        drop_all_blocks(blob);
        if (block_file_create(blob->path, &blob->version, (Span){0}, &error))
            outcome = block_file_write(blob->path, &blob->version, blocks, data, &error);
        else
            outcome = BLOCKS_FAILED;
    }
    if (outcome == BLOCKS_GONE)
        error_write(&error, "%s: another program keeps replacing it", blob->path);
    note_disk_write(blob, outcome == BLOCKS_DONE, blocks.end - blocks.start, &error);
}

void blob_write(Blob *blob, uint64_t offset, Span bytes)
{
    uint64_t end = offset + bytes.size;
    ByteRange blocks = {block_count(offset) * BLOCK_SIZE,
                        end >= blob->version.size ? blob->version.size : end / BLOCK_SIZE * BLOCK_SIZE};
    if (blocks.start >= blocks.end || blob_is_in_place(blob))
        return;
    const uint8_t *data = bytes.data + (blocks.start - offset);
    if (!blob->blocks)
        write_to_disk(blob, blocks, data);
    add_blocks(blob, blocks, data);
}

void blob_forget(Blob *blob, ByteRange range)
{
    if (blob_is_in_place(blob))
        return;
    range = block_cover(range, blob->version.size);
    drop_blocks(blob, range);
    if (!blob->blocks)
        block_file_write(blob->path, &blob->version, range, NULL, NULL);
}
