#include "delivery/engine.h"

#include "base/path.h"
#include "base/system.h"
#include "base/text.h"
#include "base/thread.h"
#include "delivery/bulletin.h"
#include "delivery/code_watch.h"
#include "delivery/patch.h"
#include "delivery/url.h"
#include "delivery/want_clip.h"
#include "delivery/want_file.h"
#include "delivery/want_sprite.h"

enum {
    TICK_MS = 200,
    SHORTEST_TICK_MS = 5,
    SLICE_MS = 4, /* of tasks, before orders and the network get their turn */
    SIMULATE_CHECK_MS = 200,
    FOLDER_CHECK_MS = 1000,
};

struct Engine {
    Thread *thread;
    Mailbox *mailbox;
    char *origin, *bundle, *authorities;
    double stall_ms, tick_ms, next_tick_ms;
    bool quits;
    uint64_t reloads_taken, reloads_done;

    Assets assets;
    Queue queue;
    Wants wants;
    Patch patch;
    CodeWatch code_watch;
    Bulletin bulletin;
};

static void obey_about_ticket(Engine *engine, const Order *order)
{
    Want *want = want_find(&engine->wants, order->ticket);
    if (want && order->kind == ORDER_PRIORITIZE)
        want_prioritize(want, order->priority);
    else if (want && order->kind == ORDER_REJECT)
        want->class->reject(want, order->text);
    else if (want)
        want_destroy(want);
}

static void obey(Engine *engine, Order *order)
{
    switch (order->kind) {
    case ORDER_FILE:
        want_file_create(&engine->wants, order);
        break;
    case ORDER_SPRITE:
        want_sprite_create(&engine->wants, order);
        break;
    case ORDER_CLIP:
        want_clip_create(&engine->wants, order);
        break;
    case ORDER_PRIORITIZE:
    case ORDER_DROP:
    case ORDER_REJECT:
        obey_about_ticket(engine, order);
        break;
    case ORDER_RELOAD:
        engine->reloads_taken++;
        queue_reload(&engine->queue);
        break;
    case ORDER_WATCH_CODES:
        code_watch_start(&engine->code_watch, &engine->wants);
        break;
    case ORDER_ANSWER:
        if (order->answer == PATCH_RETRY)
            queue_reload(&engine->queue);
        patch_answer(&engine->patch, order->answer);
        break;
    case ORDER_QUIT:
        engine->quits = true;
        break;
    }
    free(order->text);
}

static void take_orders(Engine *engine)
{
    Orders orders = {0};
    mailbox_take_orders(engine->mailbox, &orders);
    ARRAY_EACH (Order, order, &orders)
        obey(engine, order);
    array_free(&orders);
}

static void tick(Engine *engine)
{
    engine->next_tick_ms = engine->assets.tasks.now + engine->tick_ms;
    tasks_ring_alarms(&engine->assets.tasks);
    queue_tick(&engine->queue);
    bulletin_post_items(&engine->bulletin, &engine->queue, engine->mailbox);
}

static void post_status(Engine *engine)
{
    if (engine->reloads_done < engine->reloads_taken && tasks_are_idle(&engine->assets.tasks) &&
        !patch_is_busy(&engine->patch) && !queue_has_urgent_work(&engine->queue) &&
        !queue_is_reloading(&engine->queue))
        engine->reloads_done = engine->reloads_taken;
    DeliveryStatus status = bulletin_status(&engine->bulletin, &engine->queue);
    status.patch = engine->patch.status;
    status.patch.bytes_per_second = status.bytes_per_second;
    status.codes_known = engine->code_watch.has_answer;
    text_set(status.release, sizeof status.release, engine->patch.playing.text);
    mailbox_post_status(engine->mailbox, &status, engine->reloads_done);
}

static void wait_for_work(Engine *engine)
{
    double timeout = tasks_are_idle(&engine->assets.tasks) ? engine->next_tick_ms - system_now_ms() : 0;
    if (engine->queue.http)
        http_work(engine->queue.http, timeout);
    else
        mailbox_wait_for_orders(engine->mailbox, timeout);
}

static void turn(Engine *engine)
{
    Tasks *tasks = &engine->assets.tasks;
    tasks->now = system_now_ms();
    queue_collect(&engine->queue);
    take_orders(engine);
    if (tasks->now >= engine->next_tick_ms)
        tick(engine);
    while (tasks_run_one(tasks) && system_now_ms() < tasks->now + SLICE_MS)
        continue;
    engine->queue.rushes = engine->patch.status.blocks_play;
    queue_dispatch(&engine->queue);
    store_trim(engine->assets.store);
    post_status(engine);
}

static void run(void *context)
{
    Engine *engine = context;
    if (engine->queue.hosts.count > 0) {
        engine->queue.http = http_create(engine->authorities, engine->stall_ms);
        mailbox_set_http(engine->mailbox, engine->queue.http);
    }
    for (turn(engine); !engine->quits; turn(engine))
        wait_for_work(engine);

    mailbox_set_http(engine->mailbox, NULL);
    while (engine->wants.table)
        want_destroy(engine->wants.table);
    code_watch_stop(&engine->code_watch);
    patch_stop(&engine->patch);
    queue_free(&engine->queue);
    if (engine->queue.http)
        http_destroy(engine->queue.http);
    store_destroy(engine->assets.store);
}

static bool is_given(const char *text)
{
    return text && *text;
}

static bool find_folder(Engine *engine, const DeliveryDesc *desc, Error *error)
{
    if (!fs_is_folder(desc->source))
        return error_set(error, "%s: neither a folder nor an http or https URL", desc->source);
    engine->origin = path_join(desc->source, "");
    engine->assets.is_local = true;
    return true;
}

static bool find_hosts(Engine *engine, const DeliveryDesc *desc, Error *error)
{
    Hosts *hosts = &engine->queue.hosts;
    if (desc->mode == MODE_SIMULATE)
        return error_set(error, "%s: simulate mode reads a folder, not a URL", desc->source);
    if (desc->mode == MODE_WEB && desc->download_all)
        return error_set(error, "web mode keeps nothing, so it cannot download everything");
    if (!hosts_add(hosts, desc->source, error) ||
        (is_given(desc->fallback) && !hosts_add(hosts, desc->fallback, error)))
        return false;
    engine->origin = text_copy(hosts->items[0].name);
    if (desc->mode == MODE_OFFLINE) {
        hosts_free(hosts);
        hosts->count = 0;
    }
    return true;
}

static double or_default(double value, double fallback)
{
    return value > 0 ? value : fallback;
}

static void set_up_assets(Engine *engine, const DeliveryDesc *desc)
{
    Assets *assets = &engine->assets;
    bool uses_disk = !assets->is_local && desc->mode != MODE_WEB;
    double folder_check_ms = desc->mode == MODE_SIMULATE ? SIMULATE_CHECK_MS : FOLDER_CHECK_MS;
    assets->check_ms = or_default(desc->check_ms, assets->is_local ? folder_check_ms : DELIVERY_CHECK_MS);
    assets->retry_ms = or_default(desc->retry_ms, DELIVERY_RETRY_MS);
    assets->origin = engine->origin;
    assets->bundle = engine->bundle =
        uses_disk && is_given(desc->bundle_folder) ? text_copy(desc->bundle_folder) : NULL;
    assets->random.state =
        (uint64_t)system_calendar_ms() ^ (uint64_t)(system_now_ms() * 1e6); /* only for jitter */
    assets->store = store_create(&(StoreDesc){
        .cache_folder = uses_disk && is_given(desc->cache_folder) ? desc->cache_folder : NULL,
        .server = engine->origin,
        .disk_budget = desc->disk_budget ? desc->disk_budget : MIB(DELIVERY_DISK_BUDGET_MIB),
        .memory_budget = desc->memory_budget ? desc->memory_budget : MIB(DELIVERY_MEMORY_BUDGET_MIB),
    });
    engine->tick_ms = CLAMP(MIN_OF(assets->check_ms, assets->retry_ms / 4) / 2, SHORTEST_TICK_MS, TICK_MS);
    engine->queue.assets = assets;
    engine->queue.hosts.retry_ms = assets->retry_ms;
    engine->queue.hosts.random.state = random_next(&assets->random);
}

static void free_engine(Engine *engine)
{
    free(engine->authorities);
    free(engine->bundle);
    free(engine->origin);
    free(engine);
}

Engine *engine_start(const DeliveryDesc *desc, Mailbox *mailbox, Error *error)
{
    Engine *engine = NEW(Engine);
    PatchDesc patch = {.trust.writes_floor = desc->mode != MODE_WEB, .download_all = desc->download_all};
    bool ok = url_is_meant(desc->source) ? find_hosts(engine, desc, error) : find_folder(engine, desc, error);
    if (!ok || (is_given(desc->trusted_key) &&
                !trust_set_key(&patch.trust, desc->trusted_key, desc->data_folder, engine->origin, error))) {
        hosts_free(&engine->queue.hosts);
        free_engine(engine);
        return NULL;
    }
    engine->mailbox = mailbox;
    engine->authorities = is_given(desc->authorities) ? text_copy(desc->authorities) : NULL;
    engine->stall_ms = or_default(desc->stall_ms, DELIVERY_STALL_MS);
    set_up_assets(engine, desc);
    engine->wants = (Wants){.assets = &engine->assets, .mailbox = mailbox};
    patch.is_offline = desc->mode == MODE_OFFLINE && !engine->assets.is_local;
    patch.ask_above = desc->ask_above ? desc->ask_above : MIB(DELIVERY_ASK_ABOVE_MIB);
    patch.patience_ms = engine->stall_ms;
    patch.listener = &engine->code_watch.task;
    patch_start(&engine->patch, &engine->wants, &patch);
    mailbox_post_status(mailbox, &(DeliveryStatus){.patch = engine->patch.status}, 0);
    engine->thread = thread_start("delivery", run, engine);
    return engine;
}

void engine_stop(Engine *engine)
{
    mailbox_send(engine->mailbox, (Order){.kind = ORDER_QUIT});
    thread_join(engine->thread);
    free_engine(engine);
}
