/* Handing over to another of Throng's programs. */
#pragma once

#include "base/error.h"

/*
 * Replaces this process with the program `arguments[0]` from the folder that this one is in. `arguments` ends
 * with NULL. Returns only on failure.
 */
void launch_sibling(const char *const *arguments, Error *error);
