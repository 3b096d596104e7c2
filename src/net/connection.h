/*
 * One end of an ordered stream of frames, over a socket or in memory. Nothing here waits. Each end belongs to
 * one thread, and lives until its owner calls connection_close, whatever the other end does.
 *
 * The transport keeps a quiet connection alive, notices a dead one, and drops a peer that floods or stops
 * reading: the owner only sees it end, with a reason.
 */
#pragma once

#include "base/crypto.h"
#include "net/frame.h"

typedef struct Connection Connection;

typedef enum ConnectionState {
    CONNECTION_OPENING, /* still dialling; what is sent now waits until the server is trusted */
    CONNECTION_OPEN,
    CONNECTION_CLOSED,    /* lost, never reached, or closed by the other end: dialling again may help */
    CONNECTION_UNTRUSTED, /* the server is not who it was: dialling again is no use until the user acts */
} ConnectionState;

/* Two open ends in memory, for one thread. What one flushes, the other can receive at once. */
void connection_pair(Connection **client, Connection **server);

/* Sends what is queued, then `reason` (may be NULL), and frees this end. Takes NULL. */
void connection_close(Connection *connection, const char *reason);

/* Takes the next frame, which is valid until the next call. Call until false: it also updates the state. */
bool connection_receive(Connection *connection, WireFrame *frame);
/* As of the last connection_receive. It ends only once every frame before the end has been received. */
ConnectionState connection_state(const Connection *connection);
/* Why it ended, as printable text for a player or a log. Empty until then. */
const char *connection_reason(const Connection *connection);

/* Queues a frame and returns its body, to be filled at once. net/message.h has the typed way. */
uint8_t *connection_begin(Connection *connection, uint32_t id, size_t size);
/* Sends what is queued. Call it once a tick or a frame; with nothing queued it costs nothing. */
void connection_flush(Connection *connection);

/* On a server: the client has joined. One that is not admitted in time is dropped. */
void connection_admit(Connection *connection);
/* On a server: the client's address without its port, or "local". */
const char *connection_address(const Connection *connection);

/* On a client, once open: what proves to this server that a name is ours. All zeroes in memory. */
Digest connection_secret(const Connection *connection);

/* A way to reach one world, again and again. `dial` never waits, and never returns NULL. */
typedef struct Dialer {
    Connection *(*dial)(void *context);
    void *context;
} Dialer;
