#include "net/loop.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/thread.h"

#include <event2/thread.h>
#include <threads.h>
#include <utlist.h>

/* How many events of low priority may run before the loop looks for others again. */
enum { LOW_PRIORITY_BATCH = 4 };

struct Loop {
    struct event_base *base;
    struct event *has_tasks;
    Thread *thread;

    Mutex mutex;
    LoopTask *tasks;
    bool is_held;
};

static void unlink_task(Loop *loop, LoopTask *task)
{
    if (task->prev)
        DL_DELETE(loop->tasks, task);
    task->prev = NULL;
}

static LoopTask *next_task(Loop *loop)
{
    mutex_lock(&loop->mutex);
    LoopTask *task = loop->tasks;
    if (task)
        unlink_task(loop, task);
    mutex_unlock(&loop->mutex);
    return task;
}

static void run_tasks(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    for (LoopTask *task; (task = next_task(context));)
        task->run(task->context);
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
    event_config_set_max_dispatch_interval(config, NULL, LOW_PRIORITY_BATCH, LOOP_PRIORITY_LOW);
    struct event_base *base = event_base_new_with_config(config);
    event_config_free(config);
    if (base && event_base_priority_init(base, LOOP_PRIORITY_LOW + 1) != 0) {
        event_base_free(base);
        return NULL;
    }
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
    loop->has_tasks = loop_event(loop, -1, 0, run_tasks, loop);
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
    event_free(loop->has_tasks);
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
    bool wakes = !loop->tasks && !loop->is_held;
    if (!task->prev)
        DL_APPEND(loop->tasks, task);
    mutex_unlock(&loop->mutex);
    if (wakes)
        event_active(loop->has_tasks, 0, 0);
}

void loop_cancel(Loop *loop, LoopTask *task)
{
    mutex_lock(&loop->mutex);
    unlink_task(loop, task);
    mutex_unlock(&loop->mutex);
}

void loop_hold(Loop *loop, bool held)
{
    mutex_lock(&loop->mutex);
    loop->is_held = held;
    bool wakes = loop->tasks && !held;
    mutex_unlock(&loop->mutex);
    if (wakes)
        event_active(loop->has_tasks, 0, 0);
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
