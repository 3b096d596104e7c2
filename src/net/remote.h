/*
 * A world on another machine, as a player sees it. Name resolution, TLS, the decision to trust the server and
 * the files that remember it all happen on the remote's own thread, so nothing here waits.
 */
#pragma once

#include "base/error.h"
#include "net/connection.h"

typedef struct Remote Remote;

/* Zero means the default. The strings are copied. */
typedef struct RemoteDesc {
    const char *address; /* HOST:PORT, [IPv6]:PORT or HOST; behind "tcp://" for no TLS */
    const char
        *data_folder; /* keeps pins and secrets under worlds/; with NULL they last as long as the remote */
    const char *pin;  /* the only key to accept, as throng-world prints it; may be empty */
    const char *authorities;   /* a PEM file to trust in place of the system's authorities */
    const char *local_socket;  /* a socket in the file system, in place of all the above */
    double connect_timeout_ms; /* for each of reaching the server and the TLS handshake */
    double silence_timeout_ms;
} RemoteDesc;

/* Fails only for a description that can never work, such as a malformed address or pin. */
Remote *remote_create(const RemoteDesc *desc, Error *error);
/* Close its connections first. Their last frames get a moment to leave; returns well within a second. */
void remote_destroy(Remote *remote);

/* Valid as long as the remote is. Any number of its connections may be open at once. */
Dialer remote_dialer(Remote *remote);
