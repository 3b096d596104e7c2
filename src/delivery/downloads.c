#include "delivery/downloads.h"

#include "base/path.h"
#include "base/text.h"
#include "delivery/plain.h"
#include "delivery/published.h"

enum { WALK_DEPTH_LIMIT = 8, WALK_ITEM_LIMIT = 2000000 };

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
    free(slot->item.path);
    slot->item = (DownloadItem){0};
    slot->is_busy = false;
}

void downloads_clear(Downloads *downloads)
{
    for (int i = 0; i < DOWNLOAD_SLOTS; i++)
        empty_slot(&downloads->slots[i]);
    for (size_t i = downloads->next; i < downloads->items.count; i++)
        free(downloads->items.items[i].path);
    array_free(&downloads->items);
    downloads->next = downloads->planned_bytes = downloads->finished_bytes = 0;
}

void downloads_plan_release(Downloads *downloads, const Manifest *manifest, bool all)
{
    ARRAY_EACH (const ManifestEntry, entry, manifest) {
        uint64_t bytes = all || entry->required ? published_bytes_missing(downloads->assets, entry) : 0;
        if (bytes > 0)
            array_push(&downloads->items, (DownloadItem){.entry = entry, .bytes = bytes});
        downloads->planned_bytes += bytes;
    }
}

void downloads_plan_tree(Downloads *downloads)
{
    static const char *const roots[] = {"Index.xml", "Game.xml", "Sprite/", "Magic/", "Scene/",
                                        "Prefab/",   "Map/",     "Music/",  "Sound/"};
    for (size_t i = 0; i < COUNT_OF(roots); i++)
        array_push(&downloads->items, (DownloadItem){.path = text_copy(roots[i])});
}

static bool is_folder(const char *path)
{
    return *path_name(path) == '\0';
}

static bool is_worth_fetching(const char *folder, const char *name, bool has_pack)
{
    char *path = path_join(folder, name);
    bool names_folder = is_folder(path);
    if (names_folder)
        path[strlen(path) - 1] = '\0';
    char *parent = path_folder(path);
    int depth = 0;
    for (const char *letter = path; *letter; letter++)
        depth += *letter == '/';
    FrameId id;
    bool is_wanted = names_folder ? depth < WALK_DEPTH_LIMIT : release_role(path) != ROLE_NONE;
    if (release_is_sprite(parent))
        is_wanted = text_equal(name, "Info.xml") || text_equal(name, "Body.zip") ||
                    (!has_pack && frame_name_parse(name, &id));
    is_wanted &= path_is_safe(path);
    free(parent);
    free(path);
    return is_wanted;
}

static bool advance_folder(Downloads *downloads, DownloadSlot *slot)
{
    FsNames names = {0};
    if (!plain_read_listing(&slot->file, &names))
        return false;
    bool has_pack = false;
    ARRAY_EACH (char *, name, &names)
        has_pack |= text_equal(*name, "Body.zip");
    ARRAY_EACH (char *, name, &names)
        if (downloads->items.count < WALK_ITEM_LIMIT && is_worth_fetching(slot->item.path, *name, has_pack))
            array_push(&downloads->items, (DownloadItem){.path = path_join(slot->item.path, *name)});
    fs_names_free(&names);
    return true;
}

static void claim_plain(Downloads *downloads, DownloadSlot *slot)
{
    const char *path = slot->item.path;
    char *folder = path_folder(path);
    if (is_folder(path))
        plain_claim_listing(&slot->file, downloads->assets, folder);
    else if (text_equal(path_name(path), "Body.zip"))
        plain_claim_pack(&slot->file, downloads->assets, folder);
    else if (text_equal(path_name(path), "Info.xml"))
        plain_claim_info(&slot->file, downloads->assets, folder);
    else
        claim_attach(&slot->file, downloads->assets,
                     &(AssetDesc){ASSET_FILE, path, .limit = RELEASE_OBJECT_LIMIT});
    claim_need(&slot->file, WHOLE_FILE);
    free(folder);
}

static bool advance_plain(Downloads *downloads, DownloadSlot *slot)
{
    if (!slot->file.asset)
        claim_plain(downloads, slot);
    Asset *asset = slot->file.asset;
    if (asset->outcome == TREE_MISSING && text_equal(slot->item.path, "Sprite/")) {
        asset_complain(asset,
                       "the host lists no folders, so only a published release can be downloaded whole");
        return false;
    }
    if (asset->outcome != TREE_FOUND || asset_is_checking(asset) || !claim_is_met(&slot->file))
        return asset->outcome == TREE_MISSING;
    return !is_folder(slot->item.path) || advance_folder(downloads, slot);
}

static bool advance_published(Downloads *downloads, DownloadSlot *slot)
{
    const ManifestEntry *entry = slot->item.entry;
    if (published_claim(&slot->file, downloads->assets, entry))
        claim_need(&slot->file, WHOLE_FILE);
    if (!claim_is_met(&slot->file) || (slot->pack.asset && !claim_is_met(&slot->pack)))
        return false;
    PackTable table;
    if (entry->frame_bytes == 0 || !published_read_table(&slot->file, &table))
        return entry->frame_bytes == 0;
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

/* Keeps the slot filled until it has to wait. */
static void advance_slot(Downloads *downloads, DownloadSlot *slot)
{
    while (slot->is_busy || downloads->next < downloads->items.count) {
        if (!slot->is_busy)
            slot->item = downloads->items.items[downloads->next++];
        slot->is_busy = true;
        if (!(slot->item.entry ? advance_published(downloads, slot) : advance_plain(downloads, slot)))
            return;
        downloads->finished_bytes += bytes_done(slot);
        empty_slot(slot);
    }
}

DownloadProgress downloads_advance(Downloads *downloads)
{
    for (int i = 0; i < DOWNLOAD_SLOTS; i++)
        advance_slot(downloads, &downloads->slots[i]);
    DownloadProgress progress = {.is_done = true, .done_bytes = downloads->finished_bytes};
    uint64_t discovered = downloads->finished_bytes;
    for (DownloadSlot *slot = downloads->slots; slot < downloads->slots + DOWNLOAD_SLOTS; slot++) {
        advance_slot(downloads, slot); /* for what a listing in a later slot has just added */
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
    return progress;
}
