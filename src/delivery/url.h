/* The addresses of trees, and the links in a host's listing of a folder. Safe on any thread. */
#pragma once

#include "base/fs.h"

/* Whether a source is meant as a URL rather than as a folder. */
bool url_is_meant(const char *source);
/* The URL in one spelling, ending with a slash, which the caller frees. NULL unless it is http or https. */
char *url_of_tree(const char *source, bool with_login, Error *error);
bool url_is_loopback(const char *url);
/* `path` is escaped. The caller frees the result. */
char *url_join(const char *tree, const char *path) ALLOCATES;

/* Appends the last part of each link on an HTML page, unescaped. That of a folder ends with a slash. */
void url_list_links(Span page, FsNames *names);
