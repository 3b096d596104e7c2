/* Feeds a host from a tree, and follows changes to it. Files are read on a thread of its own. */
#pragma once

#include "host/host.h"

enum { CONTENT_WATCH_MS = 500 };

typedef struct Content Content;

/* Blocks until the host has its rules and its start scene, and fails where those or the index are broken. */
Content *content_create(const char *folder, Host *host, Error *error);
/* Takes NULL. */
void content_destroy(Content *content);

/* Call it after each host_update. Never waits. */
void content_update(Content *content, double now_ms);
