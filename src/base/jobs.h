/* Background work: jobs go in by priority, and come back, finished, to whoever polls. */
#pragma once

#include <stdbool.h>

/* The first member of the owner's own struct. It belongs to the pool from submit until poll or cancel. */
typedef struct Job Job;
struct Job {
    void (*run)(Job *job); /* on a worker */
    int priority;          /* lower runs sooner; equals run in order */

    Job *prev, *next; /* the pool's */
    bool waiting;
};

typedef struct Jobs Jobs;

/* The workers run at a lower priority than drawing. The queue is as long as its owner lets it be. */
Jobs *jobs_create(const char *name, int threads);
/* Waits for running jobs, then hands every job that was not polled, run or not, to `discard`, if there is
 * one. */
void jobs_destroy(Jobs *jobs, void (*discard)(Job *job));

void jobs_submit(Jobs *jobs, Job *job);
/* Takes back a job that has not started. False means that it will come out of jobs_poll. */
bool jobs_cancel(Jobs *jobs, Job *job);
/* A finished job, or NULL. Never waits. */
Job *jobs_poll(Jobs *jobs);
