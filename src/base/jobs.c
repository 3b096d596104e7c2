#include "base/jobs.h"

#include "base/array.h"
#include "base/thread.h"

#include <utlist.h>

struct Jobs {
    Mutex mutex;
    Condition has_work;
    Job *waiting, *finished;
    bool stopping;
    ARRAY(Thread *) workers;
};

static void stop_waiting(Jobs *jobs, Job *job)
{
    DL_DELETE(jobs->waiting, job);
    job->waiting = false;
}

static void work(void *context)
{
    Jobs *jobs = context;
    thread_lower_priority();
    mutex_lock(&jobs->mutex);
    while (!jobs->stopping) {
        Job *job = jobs->waiting;
        if (!job) {
            condition_wait(&jobs->has_work, &jobs->mutex);
            continue;
        }
        stop_waiting(jobs, job);
        mutex_unlock(&jobs->mutex);
        job->run(job);
        mutex_lock(&jobs->mutex);
        DL_APPEND(jobs->finished, job);
    }
    mutex_unlock(&jobs->mutex);
}

Jobs *jobs_create(const char *name, int threads)
{
    Jobs *jobs = NEW(Jobs);
    mutex_init(&jobs->mutex);
    condition_init(&jobs->has_work);
    do
        array_push(&jobs->workers, thread_start(name, work, jobs));
    while (--threads > 0);
    return jobs;
}

void jobs_destroy(Jobs *jobs, void (*discard)(Job *job))
{
    if (!jobs)
        return;
    mutex_lock(&jobs->mutex);
    jobs->stopping = true;
    condition_broadcast(&jobs->has_work);
    mutex_unlock(&jobs->mutex);
    ARRAY_EACH (Thread *, worker, &jobs->workers)
        thread_join(*worker);

    Job *job, *next;
    DL_CONCAT(jobs->finished, jobs->waiting);
    DL_FOREACH_SAFE (jobs->finished, job, next)
        if (discard)
            discard(job);
    array_free(&jobs->workers);
    condition_destroy(&jobs->has_work);
    mutex_destroy(&jobs->mutex);
    free(jobs);
}

void jobs_submit(Jobs *jobs, Job *job)
{
    mutex_lock(&jobs->mutex);
    Job *before = jobs->waiting ? jobs->waiting->prev : NULL; /* from the tail, where most jobs belong */
    while (before && before->priority > job->priority)
        before = before == jobs->waiting ? NULL : before->prev;
    DL_APPEND_ELEM(jobs->waiting, before, job);
    job->waiting = true;
    mutex_unlock(&jobs->mutex);
    condition_signal(&jobs->has_work);
}

bool jobs_cancel(Jobs *jobs, Job *job)
{
    mutex_lock(&jobs->mutex);
    bool was_waiting = job->waiting;
    if (was_waiting)
        stop_waiting(jobs, job);
    mutex_unlock(&jobs->mutex);
    return was_waiting;
}

Job *jobs_poll(Jobs *jobs)
{
    mutex_lock(&jobs->mutex);
    Job *job = jobs->finished;
    if (job)
        DL_DELETE(jobs->finished, job);
    mutex_unlock(&jobs->mutex);
    return job;
}
