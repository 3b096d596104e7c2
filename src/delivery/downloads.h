/* Files fetched ahead of their use, a few at a time: those that a release requires, or a whole tree. */
#pragma once

#include "delivery/claim.h"
#include "delivery/crawl.h"
#include "format/release_manifest.h"

enum { DOWNLOAD_SLOTS = 96 };

typedef struct DownloadItem {
    const ManifestEntry *entry; /* in a release */
    const Lead *lead;           /* on a plain tree */
    uint64_t bytes;             /* that were missing when it was planned */
    bool is_renewal;
    bool was_cached; /* in part at least, and may have been damaged since */
} DownloadItem;

typedef struct DownloadSlot {
    bool is_busy;
    DownloadItem item;
    Claim file, pack;
} DownloadSlot;

typedef struct Downloads {
    Assets *assets;
    const Manifest *shipped;
    ARRAY(DownloadItem) items;
    size_t next;
    Crawl crawl;
    Error no_codes;
    DownloadSlot slots[DOWNLOAD_SLOTS];
    uint64_t planned_bytes, finished_bytes;
    uint64_t reread_bytes; /* of the cache, in this downloads_advance */
} Downloads;

/* `task` is woken when downloads_advance has something to do. */
void downloads_init(Downloads *downloads, Assets *assets, Task *task, const Manifest *shipped);
/* Drops the plan, and whatever is under way. */
void downloads_clear(Downloads *downloads);

/*
 * Plans the required entries that are not here yet; or all, where those in the cache are checked. The
 * manifest must outlive the plan.
 */
void downloads_plan_release(Downloads *downloads, const Manifest *manifest, bool all);
/*
 * Adds the scenes, rules and other descriptions that are new, or that replace one which is here. A sprite or
 * a picture has a stand-in while it streams, but without these the update would take away what could be
 * played.
 */
void downloads_plan_renewals(Downloads *downloads, const Manifest *manifest, const Manifest *playing);
/* Plans a crawl, so the total grows as it goes. */
void downloads_plan_tree(Downloads *downloads);

typedef struct DownloadProgress {
    bool is_done;
    uint64_t done_bytes, total_bytes;
    const Error *trouble; /* of one that is failing, or NULL. It is tried again by itself. */
    bool is_hopeless;     /* unless this is set */
} DownloadProgress;

DownloadProgress downloads_advance(Downloads *downloads);
