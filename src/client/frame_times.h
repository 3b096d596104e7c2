/* How long frames take: the counters that `stats`, the overlay and the benchmarks share. */
#pragma once

#include <stdint.h>

enum { FRAME_HISTORY = 240, FRAME_BUCKETS = 2048 };

/* All zeroes is empty. Its size is fixed, however long nobody reads it. */
typedef struct FrameTimes {
    float history[FRAME_HISTORY]; /* milliseconds; frame n is at n % FRAME_HISTORY */
    uint64_t total;

    uint64_t buckets[FRAME_BUCKETS]; /* since the last summary, each one per cent wider than the one before */
    uint64_t count;
    double longest_ms;
} FrameTimes;

void frame_times_add(FrameTimes *times, double duration_ms);

typedef struct FrameSummary {
    uint64_t frames;
    double p50_ms, p99_ms, max_ms;
} FrameSummary;

/* Of the frames since the last call. */
FrameSummary frame_times_take(FrameTimes *times);
