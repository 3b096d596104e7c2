/*
 * How failure travels. A function that can fail on bad input takes an Error last, and returns false or NULL
 * after filling it in. The innermost function states the cause; callers put the place and the file before
 * it, so the user reads "Sprite/7/Info.xml: line 2: Speed is not a number".
 */
#pragma once

#include "base/attributes.h"

#include <stdbool.h>

typedef struct Error {
    char text[512];
} Error;

void error_write(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
void error_write_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
/* "<subject>: <what errno means>" */
void error_write_system(Error *error, const char *subject);

static inline bool error_failed(void)
{
    return false;
}

/* These are false, so that `return error_set(...)` fails in one line. `error` may be NULL. */
#define error_set(...) (error_write(__VA_ARGS__), error_failed())
/* Puts the formatted text and ": " before what the error already says. */
#define error_prefix(...) (error_write_prefix(__VA_ARGS__), error_failed())
#define error_from_system(error, subject) (error_write_system(error, subject), error_failed())
