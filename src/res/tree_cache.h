/* What the tools remember of a tree lies in the user's cache: in the tree it would be uploaded. */
#pragma once

#include "base/memory.h"

/* The file of one purpose, such as "checked", however `tree` is spelled. The caller frees the name. */
char *tree_cache_path(const char *purpose, const char *tree) ALLOCATES;
