/* Small macros that every layer uses. */
#pragma once

#define PRINTF_LIKE(format_index, first_argument) \
    __attribute__((format(printf, format_index, first_argument)))

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* These evaluate their arguments more than once. */
#define MIN_OF(a, b) ((a) < (b) ? (a) : (b))
#define MAX_OF(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN_OF(MAX_OF(value, low), high)

#define KIB(count) ((size_t)(count) << 10)
#define MIB(count) ((size_t)(count) << 20)
