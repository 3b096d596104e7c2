/* The development web server: a tree over HTTP/1.1, on a link as slow as one likes. For one thread. */
#pragma once

#include "base/error.h"

enum { SERVE_HEADER_LIMIT = 16 * 1024, SERVE_IDLE_LIMIT_S = 120 };

typedef struct ServeDesc {
    const char *tree;
    const char *address; /* loopback by default */
    int port;            /* 0 picks a free one */
    int kilobits;        /* a second, for all connections together, headers included; 0 for no limit */
    int latency_ms;      /* before each answer */
    bool log;            /* a line for each request */
} ServeDesc;

typedef struct WebServer WebServer;

/* Connections are accepted from now on, and answered in serve_run. */
WebServer *serve_create(const ServeDesc *desc, Error *error);
void serve_destroy(WebServer *server);

int serve_port(const WebServer *server);
/* Returns on SIGINT or SIGTERM. */
void serve_run(WebServer *server);
