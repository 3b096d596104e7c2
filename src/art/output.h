/* The folder that the art goes to. The first failure is kept, and later writes do nothing: check once, at the
 * end. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct Output {
    const char *folder;
    const char *tree; /* within the folder, with a slash after it, or empty: what paths are relative to */
    bool overwrite;
    bool failed;
    Error error;
} Output;

/* Writes `bytes` to the formatted path, and frees them. */
void output_save(Output *output, Buffer *bytes, const char *format, ...) PRINTF_LIKE(3, 4);
