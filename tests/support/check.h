/* What every test starts with: cmocka, and assertions that print an Error. */
#pragma once

#include "base/error.h"
#include "base/system.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* `call` succeeds; if not, the Error that it filled in is shown. */
#define assert_ok(call, error)                       \
    do {                                             \
        if (!(call))                                 \
            fail_msg("%s: %s", #call, (error).text); \
    } while (0)

#define assert_contains(text, part)                          \
    do {                                                     \
        const char *whole_ = (text);                         \
        if (!strstr(whole_, part))                           \
            fail_msg("\"%s\" is not in:\n%s", part, whole_); \
    } while (0)

/* Only a broken test ever waits this long. */
enum { PATIENCE_MS = 60000 };

/* Evaluates `condition` again and again until it holds. */
#define wait_until(condition)                                     \
    do {                                                          \
        double deadline_ = system_now_ms() + PATIENCE_MS;         \
        while (!(condition)) {                                    \
            if (system_now_ms() > deadline_)                      \
                fail_msg("gave up waiting until %s", #condition); \
            system_sleep_ms(2);                                   \
        }                                                         \
    } while (0)

#define TEST(name) static void name(void **state __attribute__((unused)))
