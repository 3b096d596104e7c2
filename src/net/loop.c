#include "net/loop.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/system.h"
#include "base/thread.h"

#include <event2/thread.h>
#include <threads.h>
#include <utlist.h>

/* Deferred tasks run in slices, between which the loop sees to all else, and get this much of a busy loop. */
#define DEFERRED_SHARE 0.25
enum { SHORTEST_SLICE_MS = 1, LONGEST_SLICE_MS = 10 };

/* How many posted tasks run before the loop looks at its sockets again. */
enum { TASK_BATCH = 1024 };

typedef struct LoopQueue {
    LoopTask *tasks;
    struct event *running;
    bool is_scheduled; /* until it has been found empty */
} LoopQueue;

struct Loop {
    struct event_base *base;
    Thread *thread;
    double deferred_since_ms;

    Mutex mutex;
    LoopQueue posted, deferred;
    bool is_held;
};

/* These three with the mutex held. */

static void link_task(LoopQueue *queue, LoopTask *task)
{
    if (task->queue)
        return;
    task->queue = queue;
    DL_APPEND(queue->tasks, task);
}

static void unlink_task(LoopTask *task)
{
    if (task->queue)
        DL_DELETE(task->queue->tasks, task);
    task->queue = NULL;
}

/* Whether the caller must see that the queue is run. */
static bool claim_start(LoopQueue *queue)
{
    bool starts = queue->tasks && !queue->is_scheduled;
    queue->is_scheduled |= starts;
    return starts;
}

/* False where there is none. */
static bool run_first(Loop *loop, LoopQueue *queue)
{
    mutex_lock(&loop->mutex);
    LoopTask *task = queue->tasks;
    queue->is_scheduled = task != NULL;
    if (task)
        unlink_task(task);
    mutex_unlock(&loop->mutex);
    if (task)
        task->run(task->context);
    return task != NULL;
}

/* These two go on by a time-out and not by event_active, which would run before sockets are polled. */
static void run_posted(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    Loop *loop = context;
    for (int i = 0; i < TASK_BATCH; i++)
        if (!run_first(loop, &loop->posted))
            return;
    loop_event_after(loop->posted.running, 0);
}

static void run_deferred(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    Loop *loop = context;
    double began_ms = system_now_ms();
    double earned_ms = (began_ms - loop->deferred_since_ms) * DEFERRED_SHARE / (1 - DEFERRED_SHARE);
    double until_ms = began_ms + CLAMP(earned_ms, SHORTEST_SLICE_MS, LONGEST_SLICE_MS);
    do {
        if (!run_first(loop, &loop->deferred))
            return;
        loop->deferred_since_ms = system_now_ms();
    } while (loop->deferred_since_ms < until_ms);
    loop_event_after(loop->deferred.running, 0);
}

static void run_loop(void *context)
{
    event_base_loop(((Loop *)context)->base, EVLOOP_NO_EXIT_ON_EMPTY);
}

static void use_threads(void)
{
    if (evthread_use_pthreads() != 0) {
        log_error("libevent cannot use threads");
        abort();
    }
}

static struct event_base *create_base(void)
{
    /* A second call would reset the attributes with which other loops are making their locks. */
    static once_flag once = ONCE_FLAG_INIT;
    call_once(&once, use_threads);
    struct event_config *config = event_config_new();
    if (!config)
        return NULL;
    /* One round of handshakes can take long enough for a cached clock to end a time-out early. */
    event_config_set_flag(config, EVENT_BASE_FLAG_NO_CACHE_TIME);
    struct event_base *base = event_base_new_with_config(config);
    event_config_free(config);
    return base;
}

Loop *loop_create(Error *error)
{
    struct event_base *base = create_base();
    if (!base) {
        error_write(error, "cannot start a network thread");
        return NULL;
    }
    Loop *loop = NEW(Loop);
    loop->base = base;
    loop->posted.running = loop_event(loop, -1, 0, run_posted, loop);
    loop->deferred.running = loop_event(loop, -1, 0, run_deferred, loop);
    mutex_init(&loop->mutex);
    loop->thread = thread_start("network", run_loop, loop);
    return loop;
}

static void break_loop(void *context)
{
    event_base_loopbreak(context);
}

void loop_stop(Loop *loop)
{
    /* From within, because libevent forgets a break that comes before its loop has begun. */
    LoopTask stop = {.run = break_loop, .context = loop->base};
    loop_hold(loop, false);
    loop_post(loop, &stop);
    thread_join(loop->thread);
}

void loop_destroy(Loop *loop)
{
    event_base_dispatch(loop->base);
    event_free(loop->posted.running);
    event_free(loop->deferred.running);
    event_base_free(loop->base);
    mutex_destroy(&loop->mutex);
    free(loop);
}

struct event_base *loop_base(Loop *loop)
{
    return loop->base;
}

void loop_post(Loop *loop, LoopTask *task)
{
    mutex_lock(&loop->mutex);
    link_task(&loop->posted, task);
    bool wakes = !loop->is_held && claim_start(&loop->posted);
    mutex_unlock(&loop->mutex);
    if (wakes)
        event_active(loop->posted.running, 0, 0);
}

void loop_defer(Loop *loop, LoopTask *task)
{
    mutex_lock(&loop->mutex);
    link_task(&loop->deferred, task);
    bool starts = claim_start(&loop->deferred);
    mutex_unlock(&loop->mutex);
    if (starts) {
        loop->deferred_since_ms = system_now_ms();
        loop_event_after(loop->deferred.running, 0);
    }
}

void loop_cancel(Loop *loop, LoopTask *task)
{
    mutex_lock(&loop->mutex);
    unlink_task(task);
    mutex_unlock(&loop->mutex);
}

void loop_hold(Loop *loop, bool held)
{
    mutex_lock(&loop->mutex);
    loop->is_held = held;
    bool wakes = !held && claim_start(&loop->posted);
    mutex_unlock(&loop->mutex);
    if (wakes)
        event_active(loop->posted.running, 0, 0);
}

struct event *loop_event(Loop *loop, int socket, short what, event_callback_fn run, void *context)
{
    struct event *event = event_new(loop->base, socket, what, run, context);
    if (!event) {
        log_error("out of memory");
        abort();
    }
    return event;
}

void loop_event_after(struct event *event, double delay_ms)
{
    int64_t microseconds = (int64_t)(MAX_OF(delay_ms, 0) * 1000);
    struct timeval delay = {microseconds / 1000000, microseconds % 1000000};
    event_add(event, &delay);
}
