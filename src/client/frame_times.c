#include "client/frame_times.h"

#include <math.h>
#include <string.h>

#define SHORTEST_MS 0.001
#define BUCKET_RATIO 1.01

void frame_times_add(FrameTimes *times, double duration_ms)
{
    double bucket = log(fmax(duration_ms, SHORTEST_MS) / SHORTEST_MS) / log(BUCKET_RATIO);
    times->buckets[(int)fmin(bucket, FRAME_BUCKETS - 1)]++;
    times->count++;
    times->longest_ms = fmax(times->longest_ms, duration_ms);
    times->history[times->total++ % FRAME_HISTORY] = (float)duration_ms;
}

static double percentile(const FrameTimes *times, double fraction)
{
    uint64_t rank = (uint64_t)ceil(fraction * (double)times->count), seen = 0;
    int bucket = 0;
    while ((seen += times->buckets[bucket]) < rank)
        bucket++;
    return fmin(SHORTEST_MS * pow(BUCKET_RATIO, bucket + 1), times->longest_ms);
}

FrameSummary frame_times_take(FrameTimes *times)
{
    FrameSummary summary = {times->count, percentile(times, 0.5), percentile(times, 0.99), times->longest_ms};
    memset(times->buckets, 0, sizeof times->buckets);
    times->count = 0;
    times->longest_ms = 0;
    return summary;
}
