#include "report.h"

#include "base/bytes.h"
#include "base/log.h"

#include <stdio.h>
#include <stdlib.h>

void report_row(const char *what, const char *target, bool met, const char *format, ...)
{
    printf("| %s | ", what);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    printf(" | %s%s |\n", target ? target : "", !target ? "" : met ? ": met" : ": **missed**");
    fflush(stdout);
}

static int compare_samples(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double report_percentile(double *samples, size_t count, double fraction)
{
    qsort(samples, count, sizeof *samples, compare_samples);
    return samples[MIN_OF((size_t)(fraction * (double)count), count - 1)];
}

const char *report_flare_tree(void)
{
    const char *tree = getenv("THRONG_BENCH_TREE");
    if (!tree) {
        log_error("set THRONG_BENCH_TREE to a tree from `throng-res import flare`, or run scripts/bench");
        exit(EXIT_FAILURE);
    }
    return tree;
}
