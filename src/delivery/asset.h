/*
 * An asset is one file that somebody wants: the bytes that there are of it, and when to ask about it again.
 * However many tasks want it, there is one asset, and each task holds a claim that says which bytes it needs.
 * Claims that need the network wait in lanes, from which queue.h makes requests.
 */
#pragma once

#include "base/random.h"
#include "delivery/store.h"
#include "delivery/task.h"
#include "format/release.h"

#include <uthash.h>

typedef struct Asset Asset;
typedef struct Claim Claim;

/* In order of urgency. The first three are the priorities of the same names. */
typedef enum Lane { LANE_PLAYER, LANE_VIEW, LANE_NEAR, LANE_CHECK, LANE_BULK, LANE_COUNT } Lane;

typedef struct Assets {
    Tasks tasks;
    Store *store;
    const char *origin; /* the URL or folder that messages name, ending with a slash */
    const char *bundle; /* may be NULL */
    bool is_local;      /* the origin is a folder, whose files are read in place */
    bool is_unanswered; /* the hosts are slow to say anything, so the cache is believed meanwhile */
    double check_ms, retry_ms;
    Random random;
    uint64_t longest_directory; /* of the packs read so far, in bytes to the end of the file */

    Asset *table;
    Claim *lanes[LANE_COUNT];
    int waiting; /* claims in the lanes */
} Assets;

typedef enum AssetKind {
    ASSET_FILE,
    ASSET_PACK,
    ASSET_LISTING, /* of a folder; its path ends with a slash */
    ASSET_VERSION, /* Release.xml */
} AssetKind;

/* Refuses a whole file before it can replace a good one in the cache. */
typedef bool AssetVet(const char *path, Span bytes, Error *error);

typedef struct AssetDesc {
    AssetKind kind;
    const char *path;
    size_t limit;
    AssetVet *vet;               /* may be NULL */
    const ReleaseObject *object; /* in a release, the content; `path` is then only what messages call it */
    const CacheName *name;       /* in the store; NULL for one made from the path or the object */
} AssetDesc;

struct Asset {
    Assets *assets;
    AssetKind kind;
    CacheName name;
    char *path;
    size_t limit;
    AssetVet *vet;
    bool is_object; /* named by its content, so never checked for change */
    ReleaseObject object;

    Blob *blob;          /* NULL until something of it is known */
    uint64_t generation; /* counts changes of content */
    TreeResult outcome;  /* of the last attempt */
    Error *trouble;      /* NULL while all is well */
    uint32_t logged;     /* a checksum of the last complaint, which is not repeated */
    int failures;
    Version *refused; /* content that could not be used, and is fetched again only now and then */
    int refusals;

    double since_ms, wait_ms; /* the timer of the next check or retry */
    bool resting;             /* until then, nothing is requested */
    bool check_due, checking, hurried, reloading;
    bool was_missing;   /* says the cache, and no host has said since */
    bool is_expected;   /* so one host's word that it is missing is not enough */
    bool known_changed; /* so the next check fetches without a condition */
    bool whole_only;    /* the host's ranges of it cannot be trusted */
    bool suspect;       /* a cache on the way may hold a bad copy */
    const void *avoided_host;

    Claim *claims;
    ARRAY(ByteRange) in_flight; /* one for each transfer */
    UT_hash_handle hh;
};

/* All zeroes, but for the task, claims nothing. The task is woken whenever the asset changes. */
struct Claim {
    Task *task;
    bool is_bulk; /* goes behind everything else, whatever the task's priority */
    Asset *asset;
    ARRAY(ByteRange) ranges; /* in order. With none, the claim only watches. */

    Claim *prev, *next;
    Claim **lane, *lane_prev, *lane_next;
};

#define WHOLE_FILE ((ByteRange){0, UINT64_MAX})

CacheName asset_name_of_object(const ReleaseObject *object, AssetKind kind);
CacheName asset_name(const AssetDesc *desc);
/* Finds or makes the asset, which lasts only as long as it has claims or transfers. */
Asset *asset_obtain(Assets *assets, const AssetDesc *desc);

/* Moves the claim to the lane that it now belongs in, such as after its task's priority changed. */
void claim_refresh(Claim *claim);
void claim_leave_lane(Claim *claim);
Priority claim_priority(const Claim *claim);
/* Whether the asset is known and has the bytes needed. */
bool claim_is_met(const Claim *claim);

/* SIZE_UNKNOWN until something of it is known. */
uint64_t asset_size(const Asset *asset);
bool asset_has(const Asset *asset, ByteRange range);
/* Whether a question about change is still to be answered. */
bool asset_is_checking(const Asset *asset);
/* Asks at the claims' own priority whether it has changed. */
void asset_check_now(Asset *asset);

/* Of bytes that it has. On failure they are lost or refused, and the claims' tasks are woken. */
bool asset_read(Asset *asset, ByteRange range, Buffer *bytes);
/* Also checks a release's object against its hash. */
bool asset_read_whole(Asset *asset, Buffer *bytes);

/* Logs the cause with the URL, unless it did so last, and shows it among the failures. */
void asset_complain(Asset *asset, const char *cause);
void asset_withdraw_complaint(Asset *asset);
/* That a file is missing is logged only by those to whom it is a fault. */
void asset_log_trouble(Asset *asset);
/* Puts the asset's URL before the cause. */
Error asset_error(const Asset *asset, const char *cause);
/* The content cannot be used: it is forgotten, and fetched again with back-off. */
void asset_refuse(Asset *asset, const char *cause);
/* Only these bytes cannot be used. */
void asset_distrust(Asset *asset, ByteRange range);

/* The rest is how transfers report. */

/* Wakes the claims' tasks, and puts the claims in their lanes. */
void asset_notify(Asset *asset);
/* The host has this version. `content` is all of it, or empty. */
void asset_adopt(Asset *asset, const Version *version, Span content);
/* The host answered well. `unchanged`: by saying that nothing has changed. */
void asset_succeed(Asset *asset, bool unchanged);
void asset_fail(Asset *asset, const char *cause);
void asset_set_missing(Asset *asset, const char *cause);
/* No host can be asked for `wait_ms`. In offline mode, what was never fetched counts as missing. */
void asset_set_unreachable(Asset *asset, const char *cause, double wait_ms, bool is_offline);
/* Frees an asset that has neither claims nor transfers. */
void asset_free_if_unused(Asset *asset);

/* Sets `is_unanswered`: what the cache remembers as missing counts as that, while the question stays open. */
void assets_believe_cache(Assets *assets);
/* Ends its rest, and asks again. */
void asset_retry(Asset *asset);
