/* A listener on loopback, and ways to be its client: through a remote, or as a bare socket. */
#pragma once

#include "net/listener.h"
#include "net/remote.h"

typedef struct Rig {
    TlsContext *tls;
    Listener *listener;
    int port;
    char address[64];
} Rig;

/* `identity` names NAME.crt and NAME.key in the scratch folder, made if missing; NULL is plain TCP. */
Rig rig_start(const char *identity, int port, ListenerDesc desc);
void rig_stop(Rig *rig);
/* Waits for the next connection. */
Connection *rig_accept(Rig *rig);

Remote *remote_of(RemoteDesc desc);
/* Dials, and waits until the connection is no longer opening. */
Connection *dial_and_wait(Remote *remote);

void send_text(Connection *connection, uint32_t id, const char *text);
void expect_text(Connection *connection, uint32_t id, const char *text);
/* Passes over frames until the connection ends, checks why, and closes it. */
void expect_end(Connection *connection, const char *reason);

/* A blocking socket to a port on loopback. */
int bare_connect(int port);
void bare_send(int socket, Span bytes);
/* Reads to the end, closes the socket, and checks that what came holds `text`. */
void bare_expect(int socket, const char *text);
