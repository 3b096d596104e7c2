/* What a world tells of itself over HTTP: JSON for players' join screens, and metrics for Prometheus. */
#pragma once

#include "host/host.h"
#include "net/listener.h"
#include "server/registry.h"

enum { STATUS_TICK_WINDOW = 400 };

/* How long ticks take. All zeroes is none yet. */
typedef struct TickTimes {
    float recent_ms[STATUS_TICK_WINDOW];
    uint64_t count;
    double total_ms;
} TickTimes;

void tick_times_add(TickTimes *times, double duration_ms);

typedef struct Status {
    const Host *host;
    const TickTimes *ticks;
    ListenerCounts listener;
    RegistryCounts registry;
    bool has_tls;
    int player_limit;
    double uptime_ms;
} Status;

/* Both append. */
void status_write_json(const Status *status, Buffer *out);
void status_write_metrics(const Status *status, Buffer *out);
