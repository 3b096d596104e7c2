/* A progress bar on standard error, which stays quiet unless that is a terminal. */
#pragma once

#include <stdint.h>

typedef struct Progress Progress;

/* `label` must outlive the bar. */
Progress *progress_start(const char *label, uint64_t total);
/* From any thread. */
void progress_add(Progress *progress, uint64_t amount);
void progress_set(Progress *progress, uint64_t done, uint64_t total);
/* Wipes the bar and frees it. */
void progress_finish(Progress *progress);
