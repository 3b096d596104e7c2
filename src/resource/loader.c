#include "resource/loader.h"

#include "base/system.h"

/* Of a frame. At least one result and one task are taken up in each, so loading cannot starve. */
#define UPDATE_BUDGET_MS 1.5

enum {
    DECODER_LIMIT = 6,
    IDLE_POLL_MS = 1,
    ARRIVING_MS = 200, /* after something has arrived, more is expected for this long */
};

struct Loader {
    Delivery *deliveries[ORIGIN_COUNT];
    Jobs *workers;
    double now_ms, arrived_ms;
    bool caught_up;
};

Loader *loader_create(Delivery *tree, Delivery *built_in)
{
    Loader *loader = NEW(Loader);
    int processors = system_processor_count();
    loader->deliveries[ORIGIN_TREE] = tree;
    loader->deliveries[ORIGIN_BUILT_IN] = built_in;
    loader->workers = jobs_create("decode", MIN_OF(processors, DECODER_LIMIT));
    return loader;
}

static void discard_task(Job *job)
{
    Task *task = (Task *)job;
    task->discard(task);
}

void loader_destroy(Loader *loader)
{
    jobs_destroy(loader->workers, discard_task);
    free(loader);
}

static bool take_result(Delivery *delivery)
{
    DeliveryResult result;
    if (!delivery_poll(delivery, &result))
        return false;
    const Order *order = result.user;
    order->receive(order->owner, &result);
    delivery_result_free(&result);
    return true;
}

static bool take_task(Loader *loader)
{
    Task *task = (Task *)jobs_poll(loader->workers);
    if (!task)
        return false;
    if (!task->abandoned)
        task->finish(task);
    task->discard(task);
    return true;
}

static void take_up(Loader *loader, double deadline_ms)
{
    do {
        loader->caught_up = !take_task(loader);
        for (Origin origin = 0; origin < ORIGIN_COUNT; origin++)
            if (take_result(loader->deliveries[origin]))
                loader->caught_up = false;
        if (!loader->caught_up)
            loader->arrived_ms = loader->now_ms;
    } while (!loader->caught_up && system_now_ms() < deadline_ms);
}

void loader_update(Loader *loader, double now_ms)
{
    loader->now_ms = now_ms;
    take_up(loader, system_now_ms() + UPDATE_BUDGET_MS);
}

double loader_idle(Loader *loader, double until_ms)
{
    double worked_ms = 0;
    while (loader->now_ms - loader->arrived_ms < ARRIVING_MS &&
           until_ms - system_now_ms() > 2 * IDLE_POLL_MS) {
        system_sleep_ms(IDLE_POLL_MS);
        double began_ms = system_thread_time_ms();
        take_up(loader, until_ms - IDLE_POLL_MS);
        worked_ms += system_thread_time_ms() - began_ms;
    }
    system_sleep_ms(until_ms - system_now_ms());
    return worked_ms;
}

double loader_now_ms(const Loader *loader)
{
    return loader->now_ms;
}

bool loader_is_caught_up(const Loader *loader)
{
    return loader->caught_up;
}

Delivery *loader_delivery(const Loader *loader, Origin origin)
{
    return loader->deliveries[origin];
}

void order_file(Order *order, const char *path, size_t limit, Priority priority)
{
    order_drop(order);
    order->priority = priority;
    order->ticket = delivery_want_file(order->delivery, path, limit, priority, order);
}

void order_prioritize(Order *order, Priority priority)
{
    if (order->ticket && priority != order->priority)
        delivery_prioritize(order->delivery, order->ticket, priority);
    order->priority = priority;
}

void order_reject(const Order *order, const char *cause)
{
    if (order->ticket)
        delivery_reject(order->delivery, order->ticket, cause);
}

void order_drop(Order *order)
{
    if (order->ticket)
        delivery_drop(order->delivery, order->ticket);
    order->ticket = 0;
}

void loader_start(Loader *loader, Task *task)
{
    jobs_submit(loader->workers, &task->job);
}

void loader_abandon(Loader *loader, Task *task)
{
    if (!task)
        return;
    task->abandoned = true;
    if (jobs_cancel(loader->workers, &task->job))
        task->discard(task);
}
