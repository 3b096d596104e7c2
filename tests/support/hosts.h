/* Real HTTP servers on loopback. */
#pragma once

#include "support/process.h"

typedef struct WebHost {
    Process *process;
    int port;
    char url[64]; /* ends with a slash */
} WebHost;

/* A port that nothing listens on. */
int port_free(void);
bool port_is_open(int port);
/* A blocking socket, or -1. */
int port_connect(int port);

/* Each returns once the server accepts connections. `options` are more arguments, from ARGS, or NULL. */
WebHost web_host_throng(const char *folder, const char *const *options);
WebHost web_host_python(const char *folder);
/* `directives` go into the server block. Requests are logged to nginx-<port>.log in the scratch folder. */
WebHost web_host_nginx(const char *folder, const char *directives);
void web_host_stop(WebHost *host);
