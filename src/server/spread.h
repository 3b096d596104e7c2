/* Percentiles of measured times. */
#pragma once

#include <jansson.h>
#include <stddef.h>

typedef struct Spread {
    double p50, p90, p99, max;
} Spread;

/* Sorts the samples. With none, it is all zeroes. */
Spread spread_of(float *samples, size_t count);
/* A new object with those four names. */
json_t *spread_to_json(Spread spread);

/* For json_dumps: one line, and no more digits than a measurement has. */
enum { SPREAD_JSON_FLAGS = JSON_REAL_PRECISION(5) };
