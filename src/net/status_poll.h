/* Asks a world for its status over HTTP, again and again, on a thread of its own. Nothing here waits. */
#pragma once

#include "base/error.h"

typedef struct StatusPoll StatusPoll;

typedef enum WorldReach { WORLD_ASKING, WORLD_UP, WORLD_DOWN } WorldReach;

typedef struct WorldStatus {
    WorldReach reach;
    Error error; /* why it is down, a malformed address included */
    int players, scenes;
    double tick_ms;       /* the 99th percentile */
    double round_trip_ms; /* of the whole request */
} WorldStatus;

/* `address` is as in RemoteDesc. A period of 0 means every two seconds. */
StatusPoll *status_poll_start(const char *address, double period_ms);
/* Returns at once, whatever the network does. Takes NULL. */
void status_poll_stop(StatusPoll *poll);

/* Cheap enough for every frame. */
WorldStatus status_poll_latest(StatusPoll *poll);
