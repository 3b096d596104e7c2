/*
 * Joins delivery to the workers: results are handed to whoever wanted them, and finished work is taken up
 * within a time budget. Everything in this folder belongs to the render thread and never waits.
 */
#pragma once

#include "base/jobs.h"
#include "delivery/delivery.h"

typedef struct Loader Loader;

/* Each delivery must outlive the loader. */
Loader *loader_create(Delivery *tree, Delivery *built_in);
/* Waits for the tasks that are running, and discards all. */
void loader_destroy(Loader *loader);

/* Calls back for what has arrived, then for finished tasks, until the frame's share of time is spent. */
void loader_update(Loader *loader, double now_ms);
/*
 * Spends the time until the next frame. While things are arriving it takes them up as they come, since each
 * step of a picture's way would otherwise wait for a frame. Returns the milliseconds that it worked.
 */
double loader_idle(Loader *loader, double until_ms);
/* As of the last update. */
double loader_now_ms(const Loader *loader);
/* Whether the last update took up all that was waiting. */
bool loader_is_caught_up(const Loader *loader);

typedef enum Origin { ORIGIN_TREE, ORIGIN_BUILT_IN, ORIGIN_COUNT } Origin;

Delivery *loader_delivery(const Loader *loader, Origin origin);

/* A ticket, and who gets its results: pass the Order as the ticket's `user`. It must not move meanwhile. */
typedef struct Order {
    Delivery *delivery;
    Ticket ticket; /* 0 while nothing is wanted */
    Priority priority;
    /* May keep the result's buffers, by zeroing them. */
    void (*receive)(void *owner, DeliveryResult *result);
    void *owner;
} Order;

void order_file(Order *order, const char *path, size_t limit, Priority priority);
/* These do nothing without a ticket. */
void order_prioritize(Order *order, Priority priority);
void order_reject(const Order *order, const char *cause);
void order_drop(Order *order);

/* Work for the decoding threads: the first member of the owner's struct. Set `job.run` and its priority. */
typedef struct Task Task;
struct Task {
    Job job;
    void (*finish)(Task *task);  /* on the render thread, unless it was abandoned */
    void (*discard)(Task *task); /* frees it, in the end, whatever happened */
    bool abandoned;
};

void loader_start(Loader *loader, Task *task);
/* Takes NULL. */
void loader_abandon(Loader *loader, Task *task);
