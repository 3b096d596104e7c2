/* Writing into a maker's folders. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

/* Fails, pointing to --force, if `folder` holds anything but dotfiles, which a fresh clone has. */
bool output_require_vacant(const char *folder, Error *error);
/* Both make the folders, and replace a file that is there. `name` is relative to `folder`. */
bool output_write(const char *folder, const char *name, Span bytes, Error *error);
bool output_copy(const char *folder, const char *name, const char *source, Error *error);
