#include "delivery/downloads.h"

#include "base/path.h"
#include "delivery/plain.h"
#include "delivery/published.h"

enum {
    RENEWAL_LIMIT = 4 << 20, /* in all, since the update waits for them */
    REREAD_LIMIT = 8 << 20,  /* at a time, so that checking a large cache does not hold up orders */
};

void downloads_init(Downloads *downloads, Assets *assets, Task *task, const Manifest *shipped)
{
    *downloads = (Downloads){.assets = assets, .shipped = shipped};
    for (int i = 0; i < DOWNLOAD_SLOTS; i++)
        downloads->slots[i].file = downloads->slots[i].pack = (Claim){.task = task, .is_bulk = true};
}

static void empty_slot(DownloadSlot *slot)
{
    claim_release(&slot->file);
    claim_release(&slot->pack);
    slot->item = (DownloadItem){0};
    slot->is_busy = false;
}

void downloads_clear(Downloads *downloads)
{
    for (int i = 0; i < DOWNLOAD_SLOTS; i++)
        empty_slot(&downloads->slots[i]);
    crawl_free(&downloads->crawl);
    array_free(&downloads->items);
    downloads->next = downloads->planned_bytes = downloads->finished_bytes = 0;
}

void downloads_plan_release(Downloads *downloads, const Manifest *manifest, bool all)
{
    ARRAY_EACH (const ManifestEntry, entry, manifest) {
        uint64_t bytes = all || entry->required ? published_bytes_missing(downloads->assets, entry) : 0;
        bool was_cached = bytes < manifest_entry_size(entry);
        if (bytes > 0 || (all && !published_is_in_place(downloads->assets, entry)))
            array_push(&downloads->items, (DownloadItem){entry, .bytes = bytes, .was_cached = was_cached});
        downloads->planned_bytes += bytes;
    }
}

static bool is_renewal(Assets *assets, const ManifestEntry *entry, const Manifest *playing)
{
    if (entry->required || release_role(entry->path) != ROLE_RESOURCE)
        return false;
    const ManifestEntry *old = manifest_find(playing, entry->path);
    return !old || (!digest_equal(&old->object.digest, &entry->object.digest) &&
                    published_bytes_missing(assets, old) == 0);
}

void downloads_plan_renewals(Downloads *downloads, const Manifest *manifest, const Manifest *playing)
{
    uint64_t room = playing->count > 0 ? RENEWAL_LIMIT : 0;
    ARRAY_EACH (const ManifestEntry, entry, manifest) {
        if (entry->object.size > room || !is_renewal(downloads->assets, entry, playing))
            continue;
        uint64_t bytes = published_bytes_missing(downloads->assets, entry);
        if (bytes > 0)
            array_push(&downloads->items, (DownloadItem){entry, .bytes = bytes, .is_renewal = true});
        downloads->planned_bytes += bytes;
        room -= bytes;
    }
}

void downloads_plan_tree(Downloads *downloads)
{
    crawl_start(&downloads->crawl);
    error_write(
        &downloads->no_codes,
        "%s: the host lists no folders and has no Index.xml, so nothing says what there is to download",
        downloads->assets->origin);
}

static void claim_lead(Claim *claim, Assets *assets, const Lead *lead)
{
    char *folder = path_folder(lead->path);
    if (lead->kind == LEAD_LISTING)
        plain_claim_listing(claim, assets, folder);
    else if (lead->kind == LEAD_PACK)
        plain_claim_pack(claim, assets, folder);
    else if (lead->kind == LEAD_INFO)
        plain_claim_info(claim, assets, folder);
    else
        claim_attach(claim, assets, &(AssetDesc){ASSET_FILE, lead->path, .limit = RELEASE_OBJECT_LIMIT});
    claim_need(claim, WHOLE_FILE);
    free(folder);
}

static bool advance_plain(Downloads *downloads, DownloadSlot *slot)
{
    const Lead *lead = slot->item.lead;
    if (!slot->file.asset) {
        claim_lead(&slot->file, downloads->assets, lead);
        slot->item.was_cached = slot->file.asset->blob;
    }
    Asset *asset = slot->file.asset;
    if (asset->outcome == TREE_MISSING) {
        crawl_missed(&downloads->crawl, lead);
        return true;
    }
    if (asset->outcome != TREE_FOUND || asset_is_checking(asset) || !claim_is_met(&slot->file))
        return false;
    Buffer bytes = {0};
    bool is_read = !(lead_names_others(lead) || slot->item.was_cached) || asset_read_whole(asset, &bytes);
    if (is_read)
        crawl_found(&downloads->crawl, lead, buffer_span(&bytes));
    buffer_free(&bytes);
    return is_read;
}

static bool is_sound(Asset *file)
{
    Buffer bytes = {0};
    bool ok = asset_read_whole(file, &bytes);
    buffer_free(&bytes);
    return ok;
}

static bool advance_published(Downloads *downloads, DownloadSlot *slot)
{
    const ManifestEntry *entry = slot->item.entry;
    if (published_claim(&slot->file, downloads->assets, entry))
        claim_need(&slot->file, WHOLE_FILE);
    if (!claim_is_met(&slot->file) || (slot->pack.asset && !claim_is_met(&slot->pack)))
        return false;
    if (entry->frame_bytes == 0)
        return !slot->item.was_cached || is_sound(slot->file.asset);
    PackTable table;
    if (!published_read_table(&slot->file, &table))
        return false;
    if (!slot->pack.asset) {
        published_claim_pack(&slot->pack, downloads->assets, entry, &table, downloads->shipped);
        claim_need(&slot->pack, (ByteRange){0, entry->frame_bytes});
    }
    bool is_done = claim_is_met(&slot->pack) && published_verify_pack(slot->pack.asset, &table);
    pack_table_free(&table);
    return is_done;
}

static uint64_t present_bytes(const Claim *claim, uint64_t end)
{
    return claim->asset && claim->asset->blob ? blob_present_bytes(claim->asset->blob, (ByteRange){0, end})
                                              : 0;
}

static uint64_t bytes_done(const DownloadSlot *slot)
{
    const ManifestEntry *entry = slot->item.entry;
    uint64_t present = present_bytes(&slot->file, UINT64_MAX);
    if (!entry)
        return present;
    uint64_t missing = manifest_entry_size(entry) - present - present_bytes(&slot->pack, entry->frame_bytes);
    return slot->item.bytes - MIN_OF(missing, slot->item.bytes);
}

static bool fill_slot(Downloads *downloads, DownloadSlot *slot)
{
    if (downloads->next < downloads->items.count)
        slot->item = downloads->items.items[downloads->next++];
    else
        slot->item.lead = crawl_next(&downloads->crawl);
    slot->file.is_bulk = !slot->item.is_renewal; /* the update must not wait for packs that are filling in */
    slot->is_busy = slot->item.entry || slot->item.lead;
    return slot->is_busy;
}

/* Keeps the slot filled until it has to wait. Returns whether it finished anything. */
static bool advance_slot(Downloads *downloads, DownloadSlot *slot)
{
    bool has_finished = false;
    while (downloads->reread_bytes < REREAD_LIMIT && (slot->is_busy || fill_slot(downloads, slot)) &&
           (slot->item.entry ? advance_published(downloads, slot) : advance_plain(downloads, slot))) {
        downloads->finished_bytes += bytes_done(slot);
        if (slot->item.was_cached)
            downloads->reread_bytes +=
                present_bytes(&slot->file, UINT64_MAX) + present_bytes(&slot->pack, UINT64_MAX);
        empty_slot(slot);
        has_finished = true;
    }
    return has_finished;
}

DownloadProgress downloads_advance(Downloads *downloads)
{
    DownloadSlot *const end = downloads->slots + DOWNLOAD_SLOTS;
    downloads->reread_bytes = 0;
    for (bool has_finished = true; has_finished;) { /* what one slot finds may be work for an earlier one */
        has_finished = false;
        for (DownloadSlot *slot = downloads->slots; slot < end; slot++)
            has_finished |= advance_slot(downloads, slot);
    }
    bool has_paused = downloads->reread_bytes >= REREAD_LIMIT;
    if (has_paused)
        task_wake(downloads->slots->file.task);
    DownloadProgress progress = {.is_done = !has_paused, .done_bytes = downloads->finished_bytes};
    uint64_t discovered = downloads->finished_bytes;
    for (const DownloadSlot *slot = downloads->slots; slot < end; slot++) {
        if (!slot->is_busy)
            continue;
        const Asset *asset = slot->pack.asset ? slot->pack.asset : slot->file.asset;
        progress.is_done = false;
        progress.done_bytes += bytes_done(slot);
        discovered += asset_size(asset) == SIZE_UNKNOWN ? 0 : asset_size(asset);
        if (asset->outcome != TREE_FOUND)
            progress.trouble = asset->trouble;
    }
    progress.total_bytes = downloads->planned_bytes ? downloads->planned_bytes : discovered;
    if (progress.is_done && downloads->crawl.leads && !downloads->crawl.knows_codes)
        return (DownloadProgress){.trouble = &downloads->no_codes, .is_hopeless = true};
    return progress;
}
