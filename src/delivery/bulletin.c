#include "delivery/bulletin.h"

#include "base/text.h"

#include <math.h>
#include <utlist.h>

enum { SPEED_MEMORY_MS = 1000 };

typedef struct Items {
    DeliveryItem items[BULLETIN_ITEM_LIMIT];
    const Asset *assets[BULLETIN_ITEM_LIMIT];
    size_t count;
} Items;

/* An optional file that is not there is no failure, and whoever found otherwise has logged it. */
static bool is_failing(const Asset *asset)
{
    return asset->trouble && asset->outcome == TREE_MISSING
               ? asset->logged != 0
               : asset->trouble && (asset->logged != 0 || !asset->blob);
}

static void add_item(Items *list, const Asset *asset)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->assets[i] == asset)
            return;
    if (list->count == BULLETIN_ITEM_LIMIT)
        return;
    list->assets[list->count] = asset;
    DeliveryItem *item = &list->items[list->count++];
    *item = (DeliveryItem){.priority = PRIORITY_BACKGROUND, .transferring = asset->in_flight.count > 0};
    text_set(item->path, sizeof item->path, asset->path);
    const Claim *claim;
    DL_FOREACH (asset->claims, claim)
        item->priority = MIN_OF(item->priority, claim_priority(claim));
    item->done_bytes = asset->blob ? blob_present_bytes(asset->blob, WHOLE_FILE) : 0;
    item->total_bytes = asset_size(asset) == SIZE_UNKNOWN ? 0 : asset_size(asset);
    item->failed = is_failing(asset);
    if (item->failed)
        item->error = *asset->trouble;
}

static void measure_speed(Bulletin *bulletin, const Queue *queue)
{
    double elapsed = MAX_OF(queue->assets->tasks.now - bulletin->posted_ms, 1);
    uint64_t bytes = queue->http ? http_totals(queue->http).bytes : 0;
    double speed = (double)(bytes - bulletin->posted_bytes) * 1000 / elapsed;
    double weight = bulletin->bytes_per_second < 1 ? 1 : 1 - exp(-elapsed / SPEED_MEMORY_MS);
    bulletin->bytes_per_second += (speed - bulletin->bytes_per_second) * weight;
    if (speed == 0 && queue->flights.count == 0)
        bulletin->bytes_per_second = 0;
    bulletin->posted_ms = queue->assets->tasks.now;
    bulletin->posted_bytes = bytes;
}

void bulletin_post_items(Bulletin *bulletin, const Queue *queue, Mailbox *mailbox)
{
    Items *list = memory_resize(NULL, 1, sizeof *list);
    list->count = 0;
    bulletin->failing = 0;
    for (const Asset *asset = queue->assets->table; asset; asset = asset->hh.next) {
        bulletin->failing += is_failing(asset);
        if (is_failing(asset) && list->count < BULLETIN_ITEM_LIMIT)
            add_item(list, asset);
    }
    ARRAY_EACH (const Flight, flight, &queue->flights)
        add_item(list, flight->transfer->asset);
    for (Lane lane = 0; lane < LANE_COUNT; lane++)
        for (const Claim *claim = queue->assets->lanes[lane]; claim && list->count < BULLETIN_ITEM_LIMIT;
             claim = claim->lane_next)
            add_item(list, claim->asset);
    mailbox_post_items(mailbox, list->items, list->count);
    free(list);
    measure_speed(bulletin, queue);
}

DeliveryStatus bulletin_status(const Bulletin *bulletin, const Queue *queue)
{
    HttpTotals totals = queue->http ? http_totals(queue->http) : (HttpTotals){0};
    const Assets *assets = queue->assets;
    return (DeliveryStatus){
        .requests = totals.requests,
        .downloaded_bytes = totals.bytes,
        .transferring = (int)queue->flights.count,
        .queued = assets->waiting,
        .stored_bytes = store_used(assets->store),
        .store_budget = assets->is_local ? 0 : store_budget(assets->store),
        .failing = bulletin->failing,
        .bytes_per_second = bulletin->bytes_per_second,
        .unreachable = hosts_are_down(&queue->hosts),
    };
}
