/*
 * The server's side of sockets. A thread of its own accepts them, does their handshakes, holds them to their
 * limits and answers HTTP on the same port; the owner's thread sees only open connections.
 */
#pragma once

#include "net/connection.h"
#include "net/pages.h"
#include "net/tls.h"

enum {
    LISTENER_CONNECTION_LIMIT = 12000,
    LISTENER_PER_ADDRESS_LIMIT =
        32,                        /* at once; twice as many may arrive in a burst, then an eighth a second */
    LISTENER_HANDSHAKE_MS = 10000, /* from accepting to connection_admit */
    LISTENER_FRAME_LIMIT = 16 * 1024,
    LISTENER_FRAMES_A_SECOND = 200,
    LISTENER_BYTES_A_SECOND = 32 * 1024,
    LISTENER_BURST_SECONDS = 5, /* of frames and bytes, which a stalled network delivers all at once */
    LISTENER_UNSENT_LIMIT = 512 * 1024,
};

typedef struct Listener Listener;

/* Zero means the default. What the pointers point to must outlive the listener. */
typedef struct ListenerDesc {
    int socket;      /* listening; it is taken over, even on failure */
    TlsContext *tls; /* NULL for plain TCP */
    Pages *pages;    /* NULL to answer no HTTP */
    bool pages_only;
    int connection_limit, per_address_limit;
    size_t unsent_limit;
    double handshake_timeout_ms, silence_timeout_ms;
} ListenerDesc;

Listener *listener_create(const ListenerDesc *desc, Error *error);
/* Close its connections first. Their last frames get a moment to leave. Takes NULL. */
void listener_destroy(Listener *listener);

/* The next new connection, which the caller then owns, or NULL. */
Connection *listener_accept(Listener *listener);
/* While it is held, what its connections flush may wait, to leave together on release. */
void listener_hold(Listener *listener, bool held);

typedef struct ListenerCounts {
    uint64_t connections;                /* now */
    uint64_t accepted, refused, dropped; /* so far: the second at the gate, the third for misbehaving */
    uint64_t received_bytes, sent_bytes;
} ListenerCounts;

ListenerCounts listener_counts(Listener *listener);
