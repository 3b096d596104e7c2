/* Parallel HTTP over libcurl's multi interface, for one thread. Nothing calls back: the owner looks. */
#pragma once

#include "base/error.h"
#include "base/memory.h"
#include "delivery/http_head.h"

enum { HTTP_REDIRECT_LIMIT = 8 };

typedef struct Http Http;

/* `authorities` is a PEM file to verify https against in place of the system's, or NULL. */
Http *http_create(const char *authorities, double stall_ms);
/* Every exchange must have ended. */
void http_destroy(Http *http);

/* Sleeps until there is traffic, a wake-up or the time-out, then moves all exchanges on. */
void http_work(Http *http, double timeout_ms);
/* The one call that any thread may make. */
void http_wake(Http *http);

typedef struct HttpTotals {
    uint64_t requests, bytes;
} HttpTotals;

HttpTotals http_totals(const Http *http);

typedef struct HttpRequest {
    const char *url;
    ByteRange range;          /* empty for the whole file */
    uint64_t tail;            /* or this many of its last bytes */
    const Version *unless;    /* asks for 304 if the file is still this */
    uint64_t limit;           /* bytes of body, once decompressed */
    bool head_only, compress; /* compress: the host may gzip */
    bool fresh;               /* caches on the way must ask the origin */
} HttpRequest;

typedef enum HttpFault {
    HTTP_NO_FAULT,
    HTTP_BAD_ANSWER, /* the host spoke, but wrongly or not to the end */
    HTTP_STALLED,
    HTTP_UNREACHABLE, /* no name, connection or certificate */
} HttpFault;

/* What has come so far. Redirects are followed first, and only a body with a 2xx status is kept. */
typedef struct HttpAnswer {
    bool has_head, finished;
    HttpHead head;
    double retry_after_ms;
    double head_ms; /* how long the head took to come */
    Buffer body;    /* the owner may consume it as it grows */
    HttpFault fault;
    Error error;
} HttpAnswer;

typedef struct HttpExchange HttpExchange;

HttpExchange *http_start(Http *http, const HttpRequest *request);
HttpAnswer *http_answer(HttpExchange *exchange);
/* Frees it, finished or not. */
void http_end(HttpExchange *exchange);
