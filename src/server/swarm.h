/* A load test: many bots, each a real client on a connection of its own, and what they measured. */
#pragma once

#include "server/bot.h"
#include "server/spread.h"

typedef struct SwarmDesc {
    const char *address;
    const char *tree; /* for obstacles; may be NULL */
    int count;
    double duration_ms; /* from when the last has joined */
    BotActivity activity;
} SwarmDesc;

typedef struct SwarmReport {
    int joined;
    int dropped; /* or never let in */
    Spread join_ms;

    /* From when the last had joined. */
    double duration_ms;
    Spread round_trip_ms;
    uint64_t received_bytes, corrections;
    uint64_t lines_said, hits, deaths; /* that the world confirmed */

    double mean_in_view; /* at the end */
} SwarmReport;

/* Blocks, until the time is up or system_quit_requested. Fails only where it cannot begin. */
bool swarm_run(const SwarmDesc *desc, SwarmReport *report, Error *error);
