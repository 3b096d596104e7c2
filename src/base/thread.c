#include "base/thread.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/system.h"

#include <errno.h>
#include <sys/resource.h>
#include <unistd.h>

enum { BACKGROUND_NICENESS = 10 };

struct Thread {
    pthread_t handle;
    const char *name;
    void (*run)(void *context);
    void *context;
};

static void check(int status)
{
    if (status != 0 && status != ETIMEDOUT) {
        log_error("a thread call failed: %s", strerror(status));
        abort();
    }
}

void mutex_init(Mutex *mutex)
{
    check(pthread_mutex_init(&mutex->handle, NULL));
}

void mutex_destroy(Mutex *mutex)
{
    check(pthread_mutex_destroy(&mutex->handle));
}

void mutex_lock(Mutex *mutex)
{
    check(pthread_mutex_lock(&mutex->handle));
}

void mutex_unlock(Mutex *mutex)
{
    check(pthread_mutex_unlock(&mutex->handle));
}

void condition_init(Condition *condition)
{
    pthread_condattr_t attributes;
    check(pthread_condattr_init(&attributes));
    check(pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC));
    check(pthread_cond_init(&condition->handle, &attributes));
    check(pthread_condattr_destroy(&attributes));
}

void condition_destroy(Condition *condition)
{
    check(pthread_cond_destroy(&condition->handle));
}

void condition_wait(Condition *condition, Mutex *mutex)
{
    check(pthread_cond_wait(&condition->handle, &mutex->handle));
}

void condition_wait_ms(Condition *condition, Mutex *mutex, double timeout)
{
    const double longest = 1e9;
    int64_t nanoseconds = (int64_t)((system_now_ms() + CLAMP(timeout, 0, longest)) * 1e6);
    struct timespec deadline = {nanoseconds / 1000000000, nanoseconds % 1000000000};
    check(pthread_cond_timedwait(&condition->handle, &mutex->handle, &deadline));
}

void condition_signal(Condition *condition)
{
    check(pthread_cond_signal(&condition->handle));
}

void condition_broadcast(Condition *condition)
{
    check(pthread_cond_broadcast(&condition->handle));
}

static void *enter(void *argument)
{
    const Thread *thread = argument;
    pthread_setname_np(pthread_self(), thread->name);
    thread->run(thread->context);
    return NULL;
}

Thread *thread_start(const char *name, void (*run)(void *context), void *context)
{
    Thread *thread = NEW(Thread);
    *thread = (Thread){.name = name, .run = run, .context = context};
    check(pthread_create(&thread->handle, NULL, enter, thread));
    return thread;
}

void thread_join(Thread *thread)
{
    check(pthread_join(thread->handle, NULL));
    free(thread);
}

void thread_lower_priority(void)
{
    id_t self = (id_t)gettid(); /* Linux keeps a niceness for each thread */
    setpriority(PRIO_PROCESS, self, getpriority(PRIO_PROCESS, self) + BACKGROUND_NICENESS);
}
