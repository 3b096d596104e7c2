#include "base/team.h"

#include "base/array.h"
#include "base/system.h"
#include "base/thread.h"

struct Team {
    Mutex mutex;
    Condition has_tasks, all_done;
    ARRAY(Thread *) members;
    bool stopping;

    void (*task)(void *context, size_t index);
    void *context;
    size_t count, started, done;
};

/* Called with the mutex held. */
static void run_tasks(Team *team)
{
    while (team->started < team->count) {
        size_t index = team->started++;
        mutex_unlock(&team->mutex);
        team->task(team->context, index);
        mutex_lock(&team->mutex);
        if (++team->done == team->count)
            condition_signal(&team->all_done);
    }
}

static void serve(void *context)
{
    Team *team = context;
    mutex_lock(&team->mutex);
    for (run_tasks(team); !team->stopping; run_tasks(team))
        condition_wait(&team->has_tasks, &team->mutex);
    mutex_unlock(&team->mutex);
}

Team *team_create(int threads)
{
    Team *team = NEW(Team);
    mutex_init(&team->mutex);
    condition_init(&team->has_tasks);
    condition_init(&team->all_done);
    for (int left = threads > 0 ? threads : system_processor_count(); left > 1; left--)
        array_push(&team->members, thread_start("team", serve, team));
    return team;
}

void team_destroy(Team *team)
{
    if (!team)
        return;
    mutex_lock(&team->mutex);
    team->stopping = true;
    condition_broadcast(&team->has_tasks);
    mutex_unlock(&team->mutex);
    ARRAY_EACH (Thread *, member, &team->members)
        thread_join(*member);
    array_free(&team->members);
    condition_destroy(&team->all_done);
    condition_destroy(&team->has_tasks);
    mutex_destroy(&team->mutex);
    free(team);
}

int team_size(const Team *team)
{
    return (int)team->members.count + 1;
}

void team_run(Team *team, size_t count, void (*task)(void *context, size_t index), void *context)
{
    mutex_lock(&team->mutex);
    team->task = task;
    team->context = context;
    team->count = count;
    team->started = team->done = 0;
    condition_broadcast(&team->has_tasks);
    run_tasks(team);
    while (team->done < count)
        condition_wait(&team->all_done, &team->mutex);
    mutex_unlock(&team->mutex);
}
