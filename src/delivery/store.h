/*
 * The one store of bytes. A blob is the blocks that have come of one version of one file. It lives in the
 * disk cache; or in bounded memory, where there is no cache or the disk refuses; or it is a file read in
 * place. Blocks can vanish at any time, to eviction, damage or another client, so a read may always fail.
 */
#pragma once

#include "delivery/block_file.h"
#include "delivery/cache_folder.h"

typedef struct Store Store;
typedef struct Blob Blob;

typedef struct StoreDesc {
    const char *cache_folder; /* NULL for memory only */
    const char *server;
    uint64_t disk_budget, memory_budget;
} StoreDesc;

Store *store_create(const StoreDesc *desc);
/* Every blob must be closed. */
void store_destroy(Store *store);

/* Evicts what is over the budgets: closed blobs first, and never one that is being used right now. */
void store_trim(Store *store);
/* These two are of the disk, or of memory where downloads go there. */
uint64_t store_budget(const Store *store);
uint64_t store_used(const Store *store);
/* Whether all open blobs would fit whole, and `more` bytes, so that filling them in evicts none of them. */
bool store_has_room(const Store *store, uint64_t more);
/* Removes the rest of this server's files from the disk. */
void store_keep_only(Store *store, CacheNames *kept);

/* NULL where the store has nothing. A name may be open more than once. */
Blob *store_open(Store *store, const CacheName *name);
/* Replaces what the store has under the name. `content` is all of the bytes, or empty. */
Blob *store_put(Store *store, const CacheName *name, const Version *version, Span content);
void store_remove(Store *store, const CacheName *name);

/* Small whole records of delivery's own. */
void store_save(Store *store, const CacheName *name, Span bytes);
bool store_load(Store *store, const CacheName *name, Buffer *bytes);

/* A file outside the store. Reading fails once it is no longer as `info` describes it. */
Blob *blob_in_place(const char *path, const FsInfo *info);
/* Takes NULL. */
void blob_close(Blob *blob);

const Version *blob_version(const Blob *blob);
bool blob_is_in_place(const Blob *blob);
/* The first run of blocks that `range` needs and the blob lacks; empty where there is none. */
ByteRange blob_missing(const Blob *blob, ByteRange range);
/* How many bytes of `range` are there. */
uint64_t blob_present_bytes(const Blob *blob, ByteRange range);

/* Replaces the contents of `bytes`. After a failure, blob_missing knows what was lost. */
bool blob_read(Blob *blob, ByteRange range, Buffer *bytes, Error *error);
/* Keeps the blocks that `bytes` cover whole. */
void blob_write(Blob *blob, uint64_t offset, Span bytes);
void blob_forget(Blob *blob, ByteRange range);
