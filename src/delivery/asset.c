#include "delivery/asset.h"

#include "base/log.h"
#include "base/path.h"
#include "base/table.h"
#include "base/text.h"
#include "delivery/hosts.h"

#include <utlist.h>

enum {
    LISTING_BYTES_PER_MS = 100, /* what watching a large listing may cost */
    RETRY_BYTES_PER_MS = 250,   /* and fetching a large file that keeps being refused */
};

CacheName asset_name_of_object(const ReleaseObject *object, AssetKind kind)
{
    return cache_name(release_object_path(object, kind == ASSET_PACK).text, false);
}

CacheName asset_name(const AssetDesc *desc)
{
    if (desc->name || desc->object)
        return desc->name ? *desc->name : asset_name_of_object(desc->object, desc->kind);
    char *key = text_format("%d:%s", desc->kind, desc->path);
    CacheName name = cache_name(key, desc->kind == ASSET_VERSION);
    free(key);
    return name;
}

uint64_t asset_size(const Asset *asset)
{
    if (asset->is_object)
        return asset->object.size;
    return asset->blob ? blob_version(asset->blob)->size : SIZE_UNKNOWN;
}

bool asset_has(const Asset *asset, ByteRange range)
{
    return asset->blob && blob_missing(asset->blob, range).end == 0;
}

bool asset_is_checking(const Asset *asset)
{
    return asset->check_due || asset->checking;
}

bool claim_is_met(const Claim *claim)
{
    ARRAY_EACH (const ByteRange, range, &claim->ranges)
        if (!asset_has(claim->asset, *range))
            return false;
    return claim->asset->blob || (claim->asset->is_object && claim->ranges.count == 0);
}

Priority claim_priority(const Claim *claim)
{
    return claim->is_bulk ? PRIORITY_BACKGROUND : claim->task->priority;
}

void claim_leave_lane(Claim *claim)
{
    if (!claim->lane)
        return;
    DL_DELETE2(*claim->lane, claim, lane_prev, lane_next);
    claim->lane = NULL;
    claim->asset->assets->waiting--;
}

/* LANE_COUNT for a claim with nothing to ask. Questions and polls for what is missing yield to real needs. */
static Lane lane_for(const Claim *claim)
{
    const Asset *asset = claim->asset;
    bool is_met = claim_is_met(claim);
    if (asset->resting || asset->assets->is_local || (is_met && !asset->check_due))
        return LANE_COUNT;
    bool is_question = is_met || asset->outcome == TREE_MISSING || asset->refused;
    if (claim_priority(claim) == PRIORITY_BACKGROUND)
        return is_question ? LANE_CHECK : LANE_BULK;
    return is_question && !asset->hurried ? LANE_CHECK : (Lane)claim_priority(claim);
}

void claim_refresh(Claim *claim)
{
    if (!claim->asset)
        return;
    Assets *assets = claim->asset->assets;
    Lane lane = lane_for(claim);
    if (lane < LANE_COUNT && claim->lane == &assets->lanes[lane])
        return;
    claim_leave_lane(claim);
    if (lane == LANE_COUNT)
        return;
    claim->lane = &assets->lanes[lane];
    DL_APPEND2(*claim->lane, claim, lane_prev, lane_next);
    assets->waiting++;
}

void asset_notify(Asset *asset)
{
    Claim *claim;
    DL_FOREACH (asset->claims, claim) {
        task_wake(claim->task);
        claim_refresh(claim);
    }
}

Error asset_error(const Asset *asset, const char *cause)
{
    Error error;
    const char *origin = asset->assets->origin;
    if (asset->is_object)
        error_write(&error, "%s%s (%s): %s", origin,
                    release_object_path(&asset->object, asset->kind == ASSET_PACK).text, asset->path, cause);
    else
        error_write(&error, "%s%s: %s", origin, asset->path, cause);
    return error;
}

static void set_trouble(Asset *asset, const char *cause)
{
    if (!asset->trouble)
        asset->trouble = NEW(Error);
    *asset->trouble = asset_error(asset, cause);
}

void asset_log_trouble(Asset *asset)
{
    uint32_t sum = block_checksum(span_of_text(asset->trouble->text));
    if (sum != asset->logged)
        log_warning("%s", asset->trouble->text);
    asset->logged = sum;
}

void asset_complain(Asset *asset, const char *cause)
{
    set_trouble(asset, cause);
    asset_log_trouble(asset);
}

void asset_withdraw_complaint(Asset *asset)
{
    if (asset->outcome != TREE_FOUND)
        return;
    free(asset->trouble);
    asset->trouble = NULL;
}

static void end_attempt(Asset *asset, TreeResult outcome, double wait_ms)
{
    asset->outcome = outcome;
    asset->resting = outcome != TREE_FOUND;
    asset->since_ms = asset->assets->tasks.now;
    asset->wait_ms = wait_ms;
    asset->check_due &= !asset->resting;
    asset->hurried &= asset->check_due;
    asset->reloading &= asset->check_due;
    asset_notify(asset);
}

static double retry_wait(Asset *asset, int failures, double extra_ms)
{
    Assets *assets = asset->assets;
    double longest = assets->is_local ? assets->check_ms : assets->retry_ms + extra_ms;
    return back_off_ms(failures, assets->retry_ms / 8, longest, &assets->random);
}

static double check_wait(Asset *asset)
{
    Assets *assets = asset->assets;
    double period = assets->check_ms;
    if (asset->kind == ASSET_VERSION)
        period /= 4;
    if (asset->kind == ASSET_LISTING && asset->blob && !assets->is_local)
        period = MAX_OF(assets->retry_ms, (double)asset_size(asset) / LISTING_BYTES_PER_MS);
    return period * random_between(&assets->random, 0.8F, 1);
}

static void set_blob(Asset *asset, Blob *blob)
{
    blob_close(asset->blob);
    asset->blob = blob;
}

static void forget_refusal(Asset *asset)
{
    free(asset->refused);
    asset->refused = NULL;
}

static void note_new_content(Asset *asset)
{
    if (asset->refused && !version_matches(asset->refused, blob_version(asset->blob)))
        asset->refusals = 0;
    forget_refusal(asset);
    asset->generation++;
    asset->was_missing = false;
    asset->outcome = TREE_FOUND;
    asset_withdraw_complaint(asset);
}

void asset_adopt(Asset *asset, const Version *version, Span content)
{
    const Version *old = asset->blob ? blob_version(asset->blob) : NULL;
    bool is_same =
        old && (old->checksum && version->checksum
                    ? old->checksum == version->checksum && old->size == version->size
                    : version_matches(old, version) && (asset->is_object || version_has_validator(old)));
    bool is_stored = is_same && version_matches(old, version) && old->unsettled == version->unsettled &&
                     (content.size == 0 || asset_has(asset, WHOLE_FILE));
    if (!is_stored)
        set_blob(asset, store_put(asset->assets->store, &asset->name, version, content));
    if (!is_same)
        note_new_content(asset);
    asset->known_changed = false;
}

static void rest_refused(Asset *asset, uint64_t size)
{
    end_attempt(asset, TREE_FAILED, retry_wait(asset, ++asset->refusals, (double)size / RETRY_BYTES_PER_MS));
}

void asset_succeed(Asset *asset, bool unchanged)
{
    asset->failures = 0;
    asset->avoided_host = NULL;
    if (asset->refused) {
        rest_refused(asset, 0);
        return;
    }
    bool had_failed = asset->outcome != TREE_FOUND;
    asset->outcome = TREE_FOUND;
    if (had_failed)
        asset_withdraw_complaint(asset);
    if (unchanged && !asset->trouble)
        asset->logged = 0;
    end_attempt(asset, TREE_FOUND, check_wait(asset));
}

void asset_fail(Asset *asset, const char *cause)
{
    asset_complain(asset, cause);
    asset->suspect = true;
    end_attempt(asset, TREE_FAILED, retry_wait(asset, ++asset->failures, 0));
}

void asset_refuse(Asset *asset, const char *cause)
{
    asset_complain(asset, cause);
    if (!asset->blob)
        return;
    Version version = *blob_version(asset->blob);
    bool can_tell_change = !asset->is_object && version_has_validator(&version) && !version.unsettled;
    forget_refusal(asset);
    if (can_tell_change)
        asset->refused = memory_copy(&version, sizeof version);
    if (!blob_is_in_place(asset->blob))
        store_remove(asset->assets->store, &asset->name);
    asset->suspect = true;
    set_blob(asset, NULL);
    rest_refused(asset, can_tell_change ? 0 : version.size);
}

void asset_distrust(Asset *asset, ByteRange range)
{
    asset->suspect = true;
    if (asset->blob && blob_is_in_place(asset->blob) && !asset->assets->is_local)
        set_blob(asset, NULL);
    else if (asset->blob)
        blob_forget(asset->blob, range);
    asset_notify(asset);
}

static void become_missing(Asset *asset, const char *cause, double wait_ms)
{
    set_trouble(asset, cause);
    forget_refusal(asset);
    asset->generation += asset->blob != NULL;
    set_blob(asset, NULL);
    end_attempt(asset, TREE_MISSING, wait_ms);
}

/* Most trees lack some optional files for good, and every client would keep asking for them. */
static double missing_wait(Asset *asset)
{
    Assets *assets = asset->assets;
    bool was_never_there = !asset->blob && asset->generation == 1 && !asset->is_expected;
    if (was_never_there && (asset->kind == ASSET_VERSION || asset->kind == ASSET_LISTING))
        return assets->check_ms;
    bool is_missed = asset->logged != 0 || asset->kind == ASSET_PACK || asset->is_expected;
    return retry_wait(asset, ++asset->failures, is_missed ? 0 : 1.5 * assets->retry_ms);
}

void asset_set_missing(Asset *asset, const char *cause)
{
    if (asset->is_object) {
        asset_fail(asset, cause);
        return;
    }
    /* With the host gone, an optional file that it never had must not look like one that failed. */
    if (asset->outcome != TREE_MISSING && !asset->was_missing && !asset->assets->is_local)
        blob_close(store_put(asset->assets->store, &asset->name, &(Version){.missing = true}, (Span){0}));
    become_missing(asset, cause, missing_wait(asset));
}

void asset_set_unreachable(Asset *asset, const char *cause, double wait_ms, bool is_offline)
{
    wait_ms += asset->assets->retry_ms / 8 * random_between(&asset->assets->random, 0, 1);
    if (!asset->blob && !asset->is_object &&
        (is_offline || asset->outcome == TREE_MISSING || asset->was_missing)) {
        become_missing(asset, cause, wait_ms);
        return;
    }
    bool is_missed = false;
    const Claim *claim;
    DL_FOREACH (asset->claims, claim)
        is_missed |= !claim_is_met(claim) && !claim->is_bulk && asset->kind != ASSET_VERSION;
    if (is_missed)
        asset_complain(asset, cause);
    else
        set_trouble(asset, cause); /* the host's outage has been logged */
    end_attempt(asset, TREE_FAILED, wait_ms);
}

/* NULL, with a cause unless it is missing, where it cannot be used. */
static Blob *open_in_place(const Asset *asset, const char *folder, Error *cause)
{
    char *path = path_join(folder, asset->is_object
                                       ? release_object_path(&asset->object, asset->kind == ASSET_PACK).text
                                       : asset->path);
    FsInfo info = fs_info(path);
    bool ok = info.kind == (asset->kind == ASSET_LISTING ? FS_FOLDER : FS_FILE);
    if (ok && info.size > asset->limit)
        ok = error_set(cause, "%s is over the limit of %s", text_of_size(info.size).text,
                       text_of_size(asset->limit).text);
    if (ok && asset->is_object && info.size != asset->object.size)
        ok = error_set(cause, "its size is not what the release says");
    Blob *blob = ok ? blob_in_place(path, &info) : NULL;
    free(path);
    return blob;
}

static void look_locally(Asset *asset)
{
    Error cause = {""};
    Blob *blob = open_in_place(asset, asset->assets->origin, &cause);
    const Version *known = asset->blob ? blob_version(asset->blob) : asset->refused;
    asset->check_due = false;
    if (blob && known && version_matches(known, blob_version(blob))) {
        blob_close(blob);
        asset_succeed(asset, true);
    } else if (blob) {
        set_blob(asset, blob);
        note_new_content(asset);
        asset_succeed(asset, false);
    } else if (cause.text[0]) {
        set_blob(asset, NULL);
        asset_fail(asset, cause.text);
    } else {
        asset_set_missing(asset, "no such file");
    }
}

static void believe_cache(Asset *asset)
{
    if (!asset->was_missing || asset->outcome != TREE_FOUND || asset->kind == ASSET_VERSION)
        return;
    set_trouble(asset, "it was missing when the host last answered");
    asset->outcome = TREE_MISSING;
    asset_notify(asset);
}

void assets_believe_cache(Assets *assets)
{
    for (Asset *asset = assets->table; asset && !assets->is_unanswered; asset = asset->hh.next)
        believe_cache(asset);
    assets->is_unanswered = true;
}

static void look_in_layers(Asset *asset)
{
    Assets *assets = asset->assets;
    Blob *blob = store_open(assets->store, &asset->name);
    const Version *version = blob ? blob_version(blob) : NULL;
    set_blob(asset, blob);
    asset->was_missing = blob && version->missing;
    if (blob && (version->missing || version->size > asset->limit || version->size != asset_size(asset)))
        set_blob(asset, NULL);
    Blob *shipped = NULL;
    if (asset->is_object && assets->bundle && !asset_has(asset, WHOLE_FILE))
        shipped = open_in_place(asset, assets->bundle, NULL);
    if (shipped)
        set_blob(asset, shipped);
    asset->check_due = !asset->is_object;
    if (assets->is_unanswered)
        believe_cache(asset);
}

Asset *asset_obtain(Assets *assets, const AssetDesc *desc)
{
    CacheName name = asset_name(desc);
    Asset *asset;
    HASH_FIND_STR(assets->table, name.text, asset);
    if (asset) {
        asset->limit = MAX_OF(asset->limit, desc->limit);
        return asset;
    }
    asset = NEW(Asset);
    *asset = (Asset){.assets = assets, .kind = desc->kind, .name = name, .path = text_copy(desc->path)};
    asset->limit = desc->object ? desc->object->size : MIN_OF(desc->limit, BLOCK_FILE_LIMIT);
    asset->vet = desc->vet;
    asset->is_object = desc->object;
    asset->object = desc->object ? *desc->object : (ReleaseObject){0};
    asset->generation = 1;
    HASH_ADD_STR(assets->table, name.text, asset);
    if (assets->is_local)
        look_locally(asset);
    else
        look_in_layers(asset);
    return asset;
}

void asset_free_if_unused(Asset *asset)
{
    if (asset->claims || asset->in_flight.count > 0)
        return;
    TABLE_REMOVE(asset->assets->table, asset);
    blob_close(asset->blob);
    array_free(&asset->in_flight);
    free(asset->refused);
    free(asset->trouble);
    free(asset->path);
    free(asset);
}

void asset_retry(Asset *asset)
{
    /* The bytes may have been spoilt on the way, so a refused file does get fetched, ever more rarely. */
    if (asset->refused && (asset->hurried || (asset->refusals & (asset->refusals - 1)) == 0))
        forget_refusal(asset);
    asset->resting = false;
    asset->check_due = !asset->is_object;
    asset->hurried &= asset->check_due;
    asset->reloading &= asset->check_due;
    if (asset->assets->is_local)
        look_locally(asset);
    else
        asset_notify(asset);
}

void asset_check_now(Asset *asset)
{
    asset->hurried = true;
    asset_retry(asset);
}

bool asset_read(Asset *asset, ByteRange range, Buffer *bytes)
{
    Error cause;
    if (blob_read(asset->blob, range, bytes, &cause))
        return true;
    uint64_t generation = asset->generation;
    if (asset->assets->is_local)
        look_locally(asset);
    if (asset->blob && blob_is_in_place(asset->blob) && asset->generation == generation)
        asset_refuse(asset, cause.text);
    asset_notify(asset);
    return false;
}

bool asset_read_whole(Asset *asset, Buffer *bytes)
{
    if (!asset_read(asset, (ByteRange){0, asset_size(asset)}, bytes))
        return false;
    Error cause;
    bool ok = !asset->vet || asset->vet(asset->path, buffer_span(bytes), &cause);
    if (ok && asset->is_object) {
        Digest digest = digest_of(buffer_span(bytes));
        ok = digest_equal(&digest, &asset->object.digest) ||
             error_set(&cause, "its SHA-256 is not the release's");
    }
    if (!ok)
        asset_refuse(asset, cause.text);
    return ok;
}
