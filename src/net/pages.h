/*
 * A few documents, served over HTTP by a listener. libevent's HTTP server cannot share a port with frames,
 * and all that is needed is to recognise a request's first line. For any thread.
 */
#pragma once

#include "base/bytes.h"

enum { PAGES_REQUEST_LIMIT = 8192 };

typedef struct Pages Pages;

Pages *pages_create(void);
void pages_destroy(Pages *pages);

/* Adds or replaces a page, copying the body. `path` and `type` are literals. */
void pages_publish(Pages *pages, const char *path, const char *type, Span body);
/*
 * False while the request is incomplete. Otherwise appends the response, after which the connection closes.
 */
bool pages_answer(Pages *pages, Span request, Buffer *response);
