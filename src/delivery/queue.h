/*
 * Turns waiting claims into transfers, most urgent first.
 *
 * Bytes that are already asked for cannot be overtaken on a shared link. So bulk runs only while nothing
 * urgent does, and has no more on its way than the link carries in a round trip and a little over. Behind the
 * patch screen nobody watches for what is urgent, and bulk rushes: whole files, and many at once.
 */
#pragma once

#include "delivery/transfer.h"

typedef struct Flight {
    Transfer *transfer;
    uint64_t bytes_before; /* what had come in all when it started */
    bool is_rushed;
} Flight;

typedef struct Queue {
    Assets *assets;
    Hosts hosts; /* none when offline, or for a folder */
    Http *http;  /* NULL then too */

    bool rushes;

    ARRAY(Flight) flights;
    double window;        /* bytes of bulk that may be on their way */
    double round_trip_ms; /* the shortest seen */
} Queue;

/* Acts on the answers that have come. */
void queue_collect(Queue *queue);
/* Ends the transfers that nobody wants, and starts what it can. */
void queue_dispatch(Queue *queue);
bool queue_has_urgent_work(const Queue *queue);

/* Starts the checks and retries whose time has come. */
void queue_tick(Queue *queue);
/* Asks about everything now. */
void queue_reload(Queue *queue);
bool queue_is_reloading(const Queue *queue);

/* Call once all claims are released. */
void queue_free(Queue *queue);
