#include "delivery/task.h"

#include <utlist.h>

void task_stop(Task *task)
{
    if (task->list)
        DL_DELETE(*task->list, task);
    task->list = NULL;
}

static void move_to(Task *task, Task **list)
{
    if (task->list == list)
        return;
    task_stop(task);
    task->list = list;
    DL_APPEND(*list, task);
}

void task_wake(Task *task)
{
    move_to(task, &task->tasks->ready[task->priority]);
}

void task_wake_at(Task *task, double time)
{
    task->alarm = time;
    if (!task->list)
        move_to(task, &task->tasks->sleeping);
}

void tasks_ring_alarms(Tasks *tasks)
{
    Task *task, *following;
    DL_FOREACH_SAFE (tasks->sleeping, task, following)
        if (task->alarm <= tasks->now)
            task_wake(task);
}

static Task *first_awake(const Tasks *tasks)
{
    for (Priority priority = 0; priority < PRIORITY_COUNT; priority++)
        if (tasks->ready[priority])
            return tasks->ready[priority];
    return NULL;
}

bool tasks_run_one(Tasks *tasks)
{
    Task *task = first_awake(tasks);
    if (!task)
        return false;
    task_stop(task);
    task->advance(task);
    return true;
}

bool tasks_are_idle(const Tasks *tasks)
{
    return !first_awake(tasks);
}
