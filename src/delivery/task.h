/*
 * The delivery thread's units of work. A task is a state machine that looks at what it waits for whenever it
 * is woken, does what it can, and returns. Waking one needlessly does no harm.
 */
#pragma once

#include "delivery/delivery.h"

typedef struct Task Task;

typedef struct Tasks {
    Task *ready[PRIORITY_COUNT];
    Task *sleeping;
    double now; /* the thread's clock, in milliseconds */
} Tasks;

/* The first member of its owner's struct. */
struct Task {
    Tasks *tasks;
    void (*advance)(Task *task);
    Priority priority;

    Task **list, *prev, *next;
    double alarm;
};

void task_wake(Task *task);
/* Wakes it at `time`, unless something else does first. */
void task_wake_at(Task *task, double time);
/* Call before the task is freed. */
void task_stop(Task *task);

void tasks_ring_alarms(Tasks *tasks);
/* Advances the most urgent task that is awake. False where there is none. */
bool tasks_run_one(Tasks *tasks);
bool tasks_are_idle(const Tasks *tasks);
