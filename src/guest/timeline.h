/*
 * Holds back the world's ticks, so that what is shown runs evenly however unevenly they arrive. The delay is
 * just what the worst of the last few seconds would have needed. All zeroes is an empty timeline.
 */
#pragma once

#include "net/frame.h"

typedef struct Timeline {
    Buffer frames;
    size_t taken; /* bytes of them */

    bool running;
    double newest_ms;       /* the world's time of the last tick to arrive */
    double from_ms, to_ms;  /* and of the last two that were taken */
    double shown_ms;        /* and of what is shown */
    double lag_ms;          /* our clock, less that */
    double least_lag_ms;    /* what would show the newest tick as it arrived */
    double needed_ms[2];    /* the lag that was needed in this period and in the last */
    double period_began_ms; /* on our clock */
} Timeline;

void timeline_free(Timeline *timeline);
/* Takes an M_Tick_toc. False where it has no time that could be one. */
bool timeline_add(Timeline *timeline, WireFrame frame, double now_ms);
void timeline_advance(Timeline *timeline, double now_ms, double elapsed_ms);
/* The next tick, once what is shown has reached the one before it or, with `all`, at once. */
bool timeline_take(Timeline *timeline, bool all, WireFrame *frame);
/* How far what is shown is from the last tick but one to the last, 0 to 1. */
float timeline_progress(const Timeline *timeline);
