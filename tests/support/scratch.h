/* A folder of the test's own, removed when the program ends. */
#pragma once

#include "base/bytes.h"

/* For cmocka_unit_test_setup: starts an empty folder, and points HOME and the XDG folders into it. */
int scratch_setup(void **state);
#define scratch_test(name) cmocka_unit_test_setup(name, scratch_setup)

/* An absolute path in the current folder. It stays valid until the program ends. */
const char *scratch_path(const char *format, ...) PRINTF_LIKE(1, 2);

/* These take a name in the folder. The writers return its absolute path. */
const char *scratch_write(const char *name, Span bytes);
const char *scratch_write_text(const char *name, const char *text);
/* Valid until the program ends, with a NUL after the bytes. */
Span scratch_read(const char *name);
const char *scratch_read_text(const char *name);
