#include "server/spread.h"

#include <stdlib.h>

static int compare_floats(const void *a, const void *b)
{
    float first = *(const float *)a, second = *(const float *)b;
    return (first > second) - (first < second);
}

static double at_percent(const float *sorted, size_t count, size_t percent)
{
    return sorted[(count * percent + 99) / 100 - 1];
}

Spread spread_of(float *samples, size_t count)
{
    if (count == 0)
        return (Spread){0};
    qsort(samples, count, sizeof *samples, compare_floats);
    return (Spread){at_percent(samples, count, 50), at_percent(samples, count, 90),
                    at_percent(samples, count, 99), samples[count - 1]};
}

json_t *spread_to_json(Spread spread)
{
    return json_pack("{sf sf sf sf}", "p50", spread.p50, "p90", spread.p90, "p99", spread.p99, "max",
                     spread.max);
}
