/*
 * Gets the bytes of a tree's files: from the cache, from what ships with the client, or from the network.
 *
 * The owner holds a ticket for each thing that it wants and polls for results. Network and disk are used only
 * on delivery's own threads, so nothing here waits, unless it says so. Call from one thread.
 */
#pragma once

#include "base/array.h"
#include "base/bytes.h"
#include "base/error.h"
#include "format/codes.h"
#include "format/sprite_info.h"
#include "format/tree.h"

typedef struct Delivery Delivery;

typedef enum DeliveryMode { MODE_HOST, MODE_WEB, MODE_OFFLINE, MODE_SIMULATE } DeliveryMode;

enum {
    DELIVERY_DISK_BUDGET_MIB = 2048,
    DELIVERY_MEMORY_BUDGET_MIB = 48,
    DELIVERY_ASK_ABOVE_MIB = 50,
    DELIVERY_STALL_MS = 10000,
    DELIVERY_CHECK_MS = 30000,
    DELIVERY_RETRY_MS = 3000,
};

/* Zero means the default, as above. The strings are copied. */
typedef struct DeliveryDesc {
    const char *source;   /* an http or https URL, or a folder */
    const char *fallback; /* a second host with the same files */
    DeliveryMode mode;
    const char *trusted_key;   /* the text of the public key that releases must be signed with */
    const char *cache_folder;  /* shared by all servers, and by clients that run at once */
    const char *data_folder;   /* remembers the newest release seen */
    const char *bundle_folder; /* what `publish --bundle` wrote; need not exist */
    uint64_t disk_budget;
    bool download_all; /* fetches everything before play, and asks no question */

    const char *authorities; /* a PEM file to verify https against, in place of the system's */
    uint64_t memory_budget;  /* for downloads in web mode, or while the disk refuses them */
    uint64_t ask_above;      /* bytes of required files that are downloaded without a question */
    double stall_ms;         /* a request that makes no progress for this long has failed */
    double check_ms;         /* how often the host is asked whether what is held has changed */
    double retry_ms;         /* the longest wait before what is missing or failed is tried again */
} DeliveryDesc;

/* Fails only for a description that can never work, such as a malformed URL or key. */
Delivery *delivery_create(const DeliveryDesc *desc, Error *error);
/* Returns within a second, whatever the server does. */
void delivery_destroy(Delivery *delivery);

typedef enum Priority {
    PRIORITY_PLAYER,
    PRIORITY_VIEW,
    PRIORITY_NEAR, /* likely to be in view soon. From here on, changes are noticed later the more is held. */
    PRIORITY_BACKGROUND,
    PRIORITY_COUNT
} Priority;

/* Never 0, and never used twice. */
typedef uint64_t Ticket;

/*
 * While a ticket is held, a failure is tried again with back-off, and a file that changes is delivered again.
 * `user` comes back with each result.
 */
Ticket delivery_want_file(Delivery *delivery, const char *path, size_t limit, Priority priority, void *user);

/*
 * Delivers the Info.xml of a folder such as "Sprite/7", and again, with a new `edition`, when it or the
 * frames change. While the ticket is held, the rest of the pack fills in behind all that is more urgent.
 *
 * An edition is a hash of the content, and never 0. An Info.xml that comes before anything is known of the
 * frames is delivered at once, under an edition that gets no frames; the true one follows.
 */
Ticket delivery_want_sprite(Delivery *delivery, const char *folder, Priority priority, void *user);

/* The same for one that the tree may well lack, which is then neither logged nor counted as failing. */
Ticket delivery_want_optional_sprite(Delivery *delivery, const char *folder, Priority priority, void *user);

typedef struct ClipRequest {
    Ticket sprite;    /* held for as long as the clip's ticket is */
    uint64_t edition; /* frames of no other edition are delivered */
    int state, direction, frames;
} ClipRequest;

/* Delivers the PNGs of one clip, once, from Body.zip or from loose files. A clip with none at all fails. */
Ticket delivery_want_clip(Delivery *delivery, const ClipRequest *clip, Priority priority, void *user);

void delivery_prioritize(Delivery *delivery, Ticket ticket, Priority priority);
/* No result for the ticket comes after this. A download that nobody wants any more stops. */
void delivery_drop(Delivery *delivery, Ticket ticket);
/* Says that what was delivered cannot be used: it is reported, forgotten, and fetched again with back-off. */
void delivery_reject(Delivery *delivery, Ticket ticket, const char *cause);

typedef struct DeliveryResult {
    Ticket ticket;
    void *user;
    TreeResult outcome;
    Error error;      /* with the URL, unless found. A missing plain file is not logged; all else is, once. */
    uint64_t edition; /* of a sprite */
    Buffer bytes;     /* a file, or Info.xml */
    ARRAY(Buffer) frames; /* a clip's, in order. One that the sprite lacks is empty, and has been reported. */
} DeliveryResult;

/* Takes the next result, which the caller then owns. */
bool delivery_poll(Delivery *delivery, DeliveryResult *result);
void delivery_result_free(DeliveryResult *result);

/* Asks the server now what has changed, and tries failures again at once. */
void delivery_reload(Delivery *delivery);
/* Whether a reload still waits for an answer. Its results can be polled before this turns false. */
bool delivery_is_reloading(Delivery *delivery);

/*
 * Starts watching the codes in the host's listing of Sprite/ or in the release; the index is not consulted.
 * Replaces `codes` and returns true when they differ from what the last call gave.
 */
bool delivery_poll_codes(Delivery *delivery, Codes *codes);

/*
 * Blocking reads for one other thread, such as one that loads a scene. Open, cancel and close it on the
 * owner's thread, and close it before the delivery is destroyed.
 */
typedef struct DeliveryReader DeliveryReader;

DeliveryReader *delivery_reader_open(Delivery *delivery, Priority priority);
Tree delivery_reader_tree(DeliveryReader *reader);
/* Makes the read in progress, and each later one, fail at once. */
void delivery_reader_cancel(DeliveryReader *reader);
/* Whether a file that it read, or found missing, has changed since. */
bool delivery_reader_is_stale(DeliveryReader *reader);
void delivery_reader_close(DeliveryReader *reader);

typedef enum PatchStep {
    PATCH_INITIALISE,
    PATCH_REQUEST_VERSION,
    PATCH_UPDATE_MANIFEST,
    PATCH_PLAN_DOWNLOADS,
    PATCH_DOWNLOAD,
    PATCH_FINISH,
    PATCH_CLEAR_CACHE,
    PATCH_START,
} PatchStep;

typedef struct PatchStatus {
    PatchStep step;
    bool blocks_play; /* required files are still to come, or the release is refused: show the patch screen */
    bool asking;      /* a large download waits for PATCH_ACCEPT */
    bool failed;      /* `error` says why */
    bool is_stuck;    /* and trying again cannot help, or has not for `stall_ms` */
    bool can_play_offline;
    uint64_t done_bytes, total_bytes;
    double bytes_per_second;
    Error error;
} PatchStatus;

typedef enum PatchAnswer { PATCH_ACCEPT, PATCH_RETRY, PATCH_PLAY_OFFLINE } PatchAnswer;

void delivery_answer(Delivery *delivery, PatchAnswer answer);

typedef struct DeliveryStatus {
    PatchStatus patch;
    char release[65]; /* empty on a plain tree */
    uint64_t requests, downloaded_bytes;
    uint64_t stored_bytes, store_budget; /* roughly, on disk or else in memory; both 0 for a folder */
    int transferring, queued, failing;
    double bytes_per_second;
    bool unreachable; /* no host answered the last time that one was asked */
    bool codes_known; /* delivery_poll_codes has had its first answer, be it none or an error */
} DeliveryStatus;

/* Cheap enough for every frame. */
DeliveryStatus delivery_status(Delivery *delivery);

typedef struct DeliveryItem {
    char path[128];
    Priority priority;
    bool transferring, failed;
    uint64_t done_bytes, total_bytes;
    Error error;
} DeliveryItem;

/* Failures, then transfers, then the queue, for the overlay. Returns how many it filled in. */
size_t delivery_list(Delivery *delivery, DeliveryItem *items, size_t capacity);
