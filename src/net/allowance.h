/* A token bucket: how much of something may happen, on average and at once. */
#pragma once

#include "base/attributes.h"

#include <stdbool.h>

typedef struct Rate {
    double per_second; /* 0 allows anything */
    double burst;
} Rate;

/* All zeroes has the whole burst left. */
typedef struct Allowance {
    double spent, at_ms;
} Allowance;

/* What is still counted against it. */
static inline double allowance_spent(const Allowance *allowance, Rate rate, double now_ms)
{
    return MAX_OF(0, allowance->spent - (now_ms - allowance->at_ms) * rate.per_second / 1000);
}

/* Spends nothing where there is not enough. */
static inline bool allowance_spend(Allowance *allowance, Rate rate, double amount, double now_ms)
{
    if (rate.per_second == 0)
        return true;
    double spent = allowance_spent(allowance, rate, now_ms) + amount;
    if (spent > rate.burst)
        return false;
    *allowance = (Allowance){spent, now_ms};
    return true;
}
