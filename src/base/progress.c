#include "base/progress.h"

#include "base/system.h"
#include "base/thread.h"

#include <stdio.h>

enum { BAR_WIDTH = 30, REDRAW_MS = 100 };

struct Progress {
    Mutex mutex;
    const char *label;
    uint64_t done, total;
    bool visible;
    double drawn_ms;
};

Progress *progress_start(const char *label, uint64_t total)
{
    Progress *progress = NEW(Progress);
    *progress = (Progress){.label = label,
                           .total = total,
                           .visible = system_errors_go_to_terminal(),
                           .drawn_ms = system_now_ms()};
    mutex_init(&progress->mutex);
    return progress;
}

static void draw(Progress *progress)
{
    if (!progress->visible || system_now_ms() - progress->drawn_ms < REDRAW_MS)
        return;
    progress->drawn_ms = system_now_ms();
    double share = progress->total ? MIN_OF((double)progress->done / (double)progress->total, 1) : 0;
    char bar[BAR_WIDTH + 1] = {0};
    memset(bar, '#', (size_t)(share * BAR_WIDTH));
    fprintf(stderr, "\r%s [%-*s] %3.0f%%\033[K", progress->label, BAR_WIDTH, bar, share * 100);
}

void progress_add(Progress *progress, uint64_t amount)
{
    mutex_lock(&progress->mutex);
    progress->done += amount;
    draw(progress);
    mutex_unlock(&progress->mutex);
}

void progress_set(Progress *progress, uint64_t done, uint64_t total)
{
    mutex_lock(&progress->mutex);
    progress->done = done;
    progress->total = total;
    draw(progress);
    mutex_unlock(&progress->mutex);
}

void progress_finish(Progress *progress)
{
    if (!progress)
        return;
    if (progress->visible)
        fputs("\r\033[K", stderr);
    mutex_destroy(&progress->mutex);
    free(progress);
}
