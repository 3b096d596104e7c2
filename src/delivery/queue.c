#include "delivery/queue.h"

#include <utlist.h>

enum {
    SMALLEST_WINDOW = 64 * 1024,
    LARGEST_WINDOW = 64 << 20,
    WINDOW_PARTS = 4, /* bulk requests that share the window, so that the link does not idle between them */
    BULK_DELAY_MS = 100,    /* how long bulk may make an urgent request wait */
    PLAYER_SLOTS = 2,       /* beyond the host's */
    ASSETS_PER_ROUND = 500, /* with more than this, those out of view are checked less often */
};

#define FOREVER_MS 1e15

/* What the link carried during a request, in the time of a round trip and the delay allowed. */
static void measure(Queue *queue, const Flight *flight)
{
    const HttpAnswer *answer = http_answer(flight->transfer->exchange);
    if (!answer->has_head || answer->fault)
        return;
    if (queue->round_trip_ms == 0 || answer->head_ms < queue->round_trip_ms)
        queue->round_trip_ms = answer->head_ms;
    double elapsed = MAX_OF(queue->assets->tasks.now - flight->transfer->asked_ms, 1);
    double rate = (double)(http_totals(queue->http).bytes - flight->bytes_before) / elapsed;
    double window = rate * (queue->round_trip_ms + BULK_DELAY_MS);
    if (flight->transfer->lane == LANE_BULK && window < queue->window)
        queue->window += (window - queue->window) / WINDOW_PARTS;
    else
        queue->window = MAX_OF(queue->window, window);
}

static void end_flight(Queue *queue, size_t index)
{
    Transfer *transfer = queue->flights.items[index].transfer;
    array_remove(&queue->flights, index);
    transfer_free(transfer);
}

void queue_collect(Queue *queue)
{
    for (size_t i = 0; i < queue->flights.count;) {
        if (!transfer_advance(queue->flights.items[i].transfer)) {
            i++;
            continue;
        }
        measure(queue, &queue->flights.items[i]);
        end_flight(queue, i);
    }
}

/* A host that ignores ranges answers each of them with the whole file, and one is enough. */
static bool is_redundant(const Queue *queue, size_t index)
{
    const Transfer *transfer = queue->flights.items[index].transfer;
    for (size_t i = 0; i < queue->flights.count && transfer->request.range.end > 0; i++) {
        const Transfer *other = queue->flights.items[i].transfer;
        bool is_ahead = other->head_accepted && (!transfer->head_accepted || i < index);
        if (other->asset == transfer->asset && is_ahead && other->flying.end == UINT64_MAX &&
            http_answer(other->exchange)->head.status == 200)
            return true;
    }
    return false;
}

typedef struct Load {
    int lanes[LANE_COUNT];
    double bulk_bytes;
} Load;

static Load load_of(const Queue *queue)
{
    Load load = {0};
    ARRAY_EACH (const Flight, flight, &queue->flights) {
        load.lanes[flight->transfer->lane]++;
        if (flight->transfer->lane == LANE_BULK)
            load.bulk_bytes += (double)transfer_bytes_left(flight->transfer);
    }
    return load;
}

static double bulk_window(const Queue *queue)
{
    return CLAMP(queue->window, SMALLEST_WINDOW, LARGEST_WINDOW);
}

static bool is_rushed(const Queue *queue, Lane lane)
{
    return queue->rushes && lane >= LANE_CHECK;
}

static bool has_room(const Queue *queue, const Host *host, Lane lane)
{
    int busy = 0;
    ARRAY_EACH (const Flight, flight, &queue->flights)
        busy += flight->transfer->host == host && flight->is_rushed == is_rushed(queue, lane);
    if (is_rushed(queue, lane))
        return busy < host->rush_slots;
    if (busy >= host->slots + (lane == LANE_PLAYER ? PLAYER_SLOTS : 0))
        return false;
    Load load = load_of(queue);
    int urgent = load.lanes[LANE_PLAYER] + load.lanes[LANE_VIEW];
    if (lane == LANE_BULK)
        return urgent + load.lanes[LANE_NEAR] == 0 && load.lanes[lane] < host->slots * 2 / 3 &&
               load.bulk_bytes < bulk_window(queue) * 7 / 8;
    /* What can wait takes little of the link from what cannot, but does not starve behind it. */
    return lane <= LANE_VIEW || load.lanes[lane] < (lane == LANE_NEAR && urgent > 0 ? 1 : host->slots / 2);
}

static void turn_away(const Queue *queue, Asset *asset)
{
    if (queue->hosts.count == 0) {
        asset_set_unreachable(asset, "not in the cache, and the client is offline", FOREVER_MS, true);
        return;
    }
    const Host *host = hosts_soonest(&queue->hosts);
    asset_set_unreachable(asset, host->trouble.text, host->rest_until_ms - queue->assets->tasks.now, false);
}

/* Returns false where the claim has to wait for room. */
static bool serve(Queue *queue, Claim *claim, Lane lane)
{
    Asset *asset = claim->asset;
    bool is_scout = asset->kind == ASSET_VERSION && !asset->hurried;
    Host *host = hosts_pick(&queue->hosts, asset->avoided_host, is_scout, queue->assets->tasks.now);
    if (!host) {
        turn_away(queue, asset);
        return true;
    }
    if (!has_room(queue, host, lane))
        return false;
    uint64_t part = block_count((uint64_t)bulk_window(queue) / WINDOW_PARTS) * BLOCK_SIZE;
    uint64_t most = claim_priority(claim) == PRIORITY_BACKGROUND && !queue->rushes ? part : UINT64_MAX;
    Transfer *transfer = transfer_start(claim, lane, most, queue->http, &queue->hosts, host);
    if (transfer)
        array_push(&queue->flights,
                   (Flight){transfer, http_totals(queue->http).bytes, is_rushed(queue, lane)});
    if (!transfer || asset_size(asset) == SIZE_UNKNOWN || claim_next_gap(claim).end == 0)
        claim_leave_lane(claim);
    return true;
}

void queue_dispatch(Queue *queue)
{
    for (size_t i = queue->flights.count; i-- > 0;)
        if (!transfer_is_wanted(queue->flights.items[i].transfer) || is_redundant(queue, i))
            end_flight(queue, i);
    Claim **lanes = queue->assets->lanes;
    for (Lane lane = 0; lane < LANE_COUNT; lane++)
        while (lanes[lane] && serve(queue, lanes[lane], lane))
            continue;
}

bool queue_has_urgent_work(const Queue *queue)
{
    Load load = load_of(queue);
    for (Lane lane = LANE_PLAYER; lane <= LANE_VIEW; lane++)
        if (load.lanes[lane] > 0 || queue->assets->lanes[lane])
            return true;
    return false;
}

static bool is_in_view(const Asset *asset)
{
    const Claim *claim;
    DL_FOREACH (asset->claims, claim)
        if (claim_priority(claim) <= PRIORITY_VIEW)
            return true;
    return false;
}

void queue_tick(Queue *queue)
{
    Assets *assets = queue->assets;
    double slowing = MAX_OF((double)HASH_COUNT(assets->table) / ASSETS_PER_ROUND, 1);
    for (Asset *asset = assets->table; asset; asset = asset->hh.next) {
        double waited = assets->tasks.now - asset->since_ms;
        if (waited < asset->wait_ms || (!asset->resting && (asset->is_object || asset_is_checking(asset))))
            continue;
        if (waited >= asset->wait_ms * slowing || is_in_view(asset))
            asset_retry(asset);
    }
}

void queue_reload(Queue *queue)
{
    hosts_wake(&queue->hosts);
    for (Asset *asset = queue->assets->table; asset; asset = asset->hh.next) {
        if (asset->is_object && !asset->resting)
            continue;
        asset->reloading = true;
        asset_check_now(asset);
    }
}

bool queue_is_reloading(const Queue *queue)
{
    for (const Asset *asset = queue->assets->table; asset; asset = asset->hh.next)
        if (asset->reloading && asset_is_checking(asset))
            return true;
    return false;
}

void queue_free(Queue *queue)
{
    while (queue->flights.count > 0)
        end_flight(queue, 0);
    array_free(&queue->flights);
    hosts_free(&queue->hosts);
}
