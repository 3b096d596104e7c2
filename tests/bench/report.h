/* What benchmarks print: rows of the table in docs/performance.md. */
#pragma once

#include "base/attributes.h"

#include <stdbool.h>
#include <stddef.h>

/* One row. `target` is NULL for a figure that has none; `met` then means nothing. */
void report_row(const char *what, const char *target, bool met, const char *format, ...) PRINTF_LIKE(4, 5);

/* Sorts the samples. `fraction` is 0.5 for the median. */
double report_percentile(double *samples, size_t count, double fraction);

/* The tree of imported Flare art, which scripts/bench names in THRONG_BENCH_TREE. */
const char *report_flare_tree(void);
