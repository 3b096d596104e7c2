/* What a check has found. All zeroes is an empty list. For one thread at a time. */
#pragma once

#include "base/array.h"
#include "base/error.h"

#include <stdio.h>

typedef enum Severity {
    SEVERITY_ERROR,   /* players would see the fault */
    SEVERITY_WARNING, /* it plays, but perhaps not as its maker meant */
    SEVERITY_COUNT
} Severity;

typedef struct Finding {
    Severity severity;
    char *file; /* in the tree, or in a sprite's folder that lies in none */
    char *cause;
    size_t order; /* keeps the findings about one file as they were added */
} Finding;

typedef ARRAY(Finding) Findings;

void findings_add(Findings *findings, Severity severity, const char *file, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* Moves all of `from` to the end of `findings`. */
void findings_take(Findings *findings, Findings *from);
/* By file, with repeats dropped. */
void findings_sort(Findings *findings);
size_t findings_count(const Findings *findings, Severity severity);
void findings_free(Findings *findings);

/* "error" or "warning" */
const char *severity_name(Severity severity);
/* One a line: "Sprite/7/Body.zip: error: 1-2-3.png is missing". */
void findings_print(const Findings *findings, FILE *stream);
