#include "guest/timeline.h"

#include "world/terms.h"

#include <math.h>

enum {
    PERIOD_MS = 2500,
    DELAY_LIMIT_MS = 500,
    SPARE_MS = 4,
    BACKLOG_LIMIT = 4 << 20, /* bytes, past which nothing is held back */
};

/* The shares by which time may run slow or fast to change the delay, which the eye does not notice. */
#define SLOWING 0.2
#define HASTENING 0.06
#define TIME_LIMIT_MS 1e15

void timeline_free(Timeline *timeline)
{
    buffer_free(&timeline->frames);
    *timeline = (Timeline){0};
}

static double time_of(WireFrame frame)
{
    Reader reader = reader_of(frame.body);
    return (double)reader_be(&reader, sizeof(int64_t));
}

static void start(Timeline *timeline, double time_ms, double now_ms)
{
    timeline->running = true;
    timeline->newest_ms = timeline->from_ms = timeline->to_ms = time_ms - WORLD_TICK_MS;
    timeline->lag_ms = timeline->needed_ms[0] = timeline->needed_ms[1] = now_ms - timeline->newest_ms;
    timeline->period_began_ms = now_ms;
}

bool timeline_add(Timeline *timeline, WireFrame frame, double now_ms)
{
    double time_ms = time_of(frame);
    if (!timeline->running)
        start(timeline, time_ms, now_ms);
    if (time_ms <= timeline->newest_ms || time_ms > TIME_LIMIT_MS)
        return false;

    /* Until now, nothing later than the tick before this one could have been shown. */
    double needed_ms = now_ms - timeline->newest_ms + SPARE_MS;
    if (now_ms - timeline->period_began_ms > PERIOD_MS) {
        timeline->needed_ms[1] = timeline->needed_ms[0];
        timeline->needed_ms[0] = needed_ms;
        timeline->period_began_ms = now_ms;
    }
    timeline->needed_ms[0] = fmax(timeline->needed_ms[0], needed_ms);
    timeline->newest_ms = time_ms;
    timeline->least_lag_ms = now_ms - time_ms;

    buffer_consume(&timeline->frames, timeline->taken);
    timeline->taken = 0;
    frame_put(&timeline->frames, frame);
    return true;
}

void timeline_advance(Timeline *timeline, double now_ms, double elapsed_ms)
{
    double change_ms = fmax(timeline->needed_ms[0], timeline->needed_ms[1]) - timeline->lag_ms;
    timeline->lag_ms += CLAMP(change_ms, -HASTENING * elapsed_ms, SLOWING * elapsed_ms);
    timeline->lag_ms =
        CLAMP(timeline->lag_ms, timeline->least_lag_ms, timeline->least_lag_ms + DELAY_LIMIT_MS);
    timeline->shown_ms = now_ms - timeline->lag_ms;
}

bool timeline_take(Timeline *timeline, bool all, WireFrame *frame)
{
    size_t left = timeline->frames.size - timeline->taken;
    if (left == 0 || (!all && left < BACKLOG_LIMIT && timeline->shown_ms < timeline->to_ms))
        return false;
    Span rest = {timeline->frames.data + timeline->taken, left};
    frame_take(&rest, SIZE_MAX, frame);
    timeline->taken += left - rest.size;
    timeline->from_ms = timeline->to_ms;
    timeline->to_ms = time_of(*frame);
    return true;
}

float timeline_progress(const Timeline *timeline)
{
    if (timeline->shown_ms >= timeline->to_ms)
        return 1;
    return (float)fmax((timeline->shown_ms - timeline->from_ms) / (timeline->to_ms - timeline->from_ms), 0);
}
