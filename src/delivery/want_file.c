#include "delivery/want_file.h"

#include "base/log.h"
#include "base/path.h"
#include "base/text.h"
#include "delivery/published.h"

typedef struct FileWant {
    Want want;
    Claim claim;
    size_t limit;
    uint64_t delivered; /* the asset's generation, or 0 */
} FileWant;

/* In a release, a sprite's Info.xml is in its table. */
static char *catalog_path(const Want *want)
{
    char *folder = path_folder(want->path);
    if (want->wants->catalog.kind == CATALOG_RELEASE && text_equal(path_name(want->path), "Info.xml") &&
        release_is_sprite(folder))
        return folder;
    free(folder);
    return text_copy(want->path);
}

static bool read_content(FileWant *file, const ManifestEntry *entry, Buffer *bytes)
{
    if (!entry || !entry->is_sprite)
        return claim_read_whole(&file->claim, bytes);
    PackTable table;
    if (!published_read_table(&file->claim, &table))
        return false;
    buffer_append(bytes, table.info.data, table.info.size);
    pack_table_free(&table);
    return true;
}

static bool is_too_large(FileWant *file, const ManifestEntry *entry)
{
    uint64_t size = asset_size(file->claim.asset);
    if (size == SIZE_UNKNOWN || size <= file->limit || (entry && entry->is_sprite))
        return false;
    Error cause;
    error_write(&cause, "%s is over the limit of %s", text_of_size(size).text,
                text_of_size(file->limit).text);
    Error error = asset_error(file->claim.asset, cause.text);
    claim_need_nothing(&file->claim);
    if (want_fail(&file->want, TREE_FAILED, &error))
        log_warning("%s", error.text);
    return true;
}

static void advance(Task *task)
{
    FileWant *file = (FileWant *)task;
    Assets *assets = file->want.wants->assets;
    const ManifestEntry *entry;
    char *path = catalog_path(&file->want);
    Whereabouts where = want_locate(&file->want, path, &entry);
    free(path);
    if (where == WHERE_NOWHERE) {
        claim_release(&file->claim);
        return;
    }
    if (entry ? published_claim(&file->claim, assets, entry)
              : claim_attach(&file->claim, assets,
                             &(AssetDesc){ASSET_FILE, file->want.path, .limit = file->limit}))
        file->delivered = 0;

    const Asset *asset = file->claim.asset;
    if ((asset->blob && file->delivered == asset->generation) || is_too_large(file, entry))
        return;
    DeliveryResult result = {0};
    if (read_content(file, entry, &result.bytes)) {
        file->delivered = asset->generation;
        want_deliver(&file->want, &result);
        return;
    }
    delivery_result_free(&result);
    if (claim_has_failed(&file->claim))
        want_fail_as(&file->want, asset);
}

static void refresh_claims(Want *want)
{
    claim_refresh(&((FileWant *)want)->claim);
}

static void reject(Want *want, const char *cause)
{
    FileWant *file = (FileWant *)want;
    if (!file->claim.asset || file->delivered != file->claim.asset->generation)
        return; /* a newer one is on its way already */
    want->reported = TREE_FAILED;
    asset_refuse(file->claim.asset, cause);
}

static void release(Want *want)
{
    claim_release(&((FileWant *)want)->claim);
}

void want_file_create(Wants *wants, Order *order)
{
    static const WantClass class = {advance, refresh_claims, reject, release};
    FileWant *file = want_create(wants, &class, sizeof *file, order);
    file->claim.task = &file->want.task;
    file->limit = order->limit;
}
