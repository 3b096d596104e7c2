/* A network thread: a libevent loop, and a way to hand it work. It is for any thread, except where said. */
#pragma once

#include "base/error.h"

#include <event2/event.h>

typedef struct Loop Loop;

typedef struct LoopTask LoopTask;
struct LoopTask {
    void (*run)(void *context);
    void *context;

    struct LoopQueue *queue; /* these are the loop's */
    LoopTask *prev, *next;
};

Loop *loop_create(Error *error);
/* Ends the thread once it has run the tasks posted so far. From then on the caller is the loop's thread. */
void loop_stop(Loop *loop);
/* After loop_stop: runs the loop until no event is left, which lets closing streams finish, and frees it. */
void loop_destroy(Loop *loop);

struct event_base *loop_base(Loop *loop);

/* Runs the task soon, and once, however often it is posted before then. */
void loop_post(Loop *loop, LoopTask *task);
/*
 * The same, on the loop's thread, for costly work such as handshakes. Such tasks and all else each get a
 * share of a busy loop, so newcomers do not hold up those who play, and are not kept out by them either.
 */
void loop_defer(Loop *loop, LoopTask *task);
void loop_cancel(Loop *loop, LoopTask *task);
/* While it is held, posting does not wake the thread, so a batch costs one switch and not one a task. */
void loop_hold(Loop *loop, bool held);

/* Like event_new, but never NULL. */
struct event *loop_event(Loop *loop, int socket, short what, event_callback_fn run, void *context);
/* Like event_add with a time-out. */
void loop_event_after(struct event *event, double delay_ms);
