/* What the head of an HTTP answer says. */
#pragma once

#include "base/bytes.h"
#include "delivery/version.h"
#include "format/zip_directory.h"

typedef struct HttpHead {
    int status;
    Version version; /* its size is that of the whole file, or SIZE_UNKNOWN */
    ByteRange range; /* from Content-Range; empty where there is none that makes sense */
    bool encoded;    /* compressed on the way, so that lengths are not those of the file */
    bool closes;     /* HTTP/1.0, with a connection a request */
    bool multiplexed;
    int64_t date; /* seconds since 1970, or 0 */
} HttpHead;

/* Takes one line as libcurl gives it. A status line starts afresh. */
void http_head_add_line(HttpHead *head, Span line);
/* Call after the last line. `length` is the Content-Length, or negative. */
void http_head_finish(HttpHead *head, int64_t length);
