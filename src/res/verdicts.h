/*
 * Remembers, in the user's cache folder, which packs of a tree have passed a check, so that the next check
 * decodes only those that have changed. A cache that cannot be read or written only costs time.
 */
#pragma once

#include "res/findings.h"

typedef struct Verdicts Verdicts;

Verdicts *verdicts_load(const char *tree);
void verdicts_free(Verdicts *verdicts);

/* A CheckExemption for check_path_except. */
bool verdicts_has_passed(void *verdicts, const char *path);
/* Keeps the packs that were asked about and that `findings` do not mention. */
void verdicts_save(Verdicts *verdicts, const Findings *findings);
