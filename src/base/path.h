/* File names as text, with '/' between the parts. Nothing here touches the disk. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

/* New strings, which the caller frees. */
char *path_join(const char *folder, const char *name) ALLOCATES;
/* "." for a name with no folder. */
char *path_folder(const char *path) ALLOCATES;
/* The last part without its extension. */
char *path_stem(const char *path) ALLOCATES;

/* The last part, inside `path`. */
const char *path_name(const char *path);

/*
 * Whether a name from a server, a manifest or an archive may be joined to one of our folders: printable
 * UTF-8, relative, with no backslash or colon, and no part that is empty or starts with a dot.
 */
bool path_is_safe(const char *path);
