/* Bytes both ways over a socket, with or without TLS. It belongs to its loop's thread. */
#pragma once

#include "net/allowance.h"
#include "net/loop.h"
#include "net/tls.h"

#include <stdatomic.h>

/* How long a closed stream goes on trying to deliver its last bytes. */
enum { STREAM_LINGER_MS = 400 };

typedef struct Stream Stream;

/* Bytes on the wire, for any thread to read. */
typedef struct Traffic {
    atomic_uint_fast64_t received, sent;
} Traffic;

/* They are called from the loop, never from within a call to the stream, and may close it. */
typedef struct StreamHandlers {
    /* Something has happened: bytes were added to stream_input, or the handshake has moved on. */
    void (*progressed)(void *context);
    /* Nothing more will come. The stream must now be closed. */
    void (*ended)(void *context, const char *reason);
    void *context;
} StreamHandlers;

typedef struct StreamDesc {
    Loop *loop;
    int socket; /* which the stream takes over */
    StreamHandlers handlers;
    Rate intake;      /* of bytes from the peer; more ends the stream */
    Traffic *traffic; /* may be NULL */
    /* Called once the socket is really closed, some time after stream_close. May be NULL. */
    void (*released)(void *context);
    void *released_context;
} StreamDesc;

/* Until it is handed over, what it reads is dealt with as loop_defer says. */
Stream *stream_create(const StreamDesc *desc);
/* No handler is called after this. The stream sends what it can and then frees itself. */
void stream_close(Stream *stream);
/* The same, without sending any more. */
void stream_abort(Stream *stream);

/* Takes over `tls`, and feeds it the input so far. */
void stream_start_tls(Stream *stream, Tls *tls);
/* NULL without TLS. */
const Tls *stream_tls(const Stream *stream);
/* Passes the stream to other handlers, who hear of what arrives at once. */
void stream_hand_over(Stream *stream, StreamHandlers handlers);

/* What has arrived and has not been consumed. */
Buffer *stream_input(Stream *stream);
void stream_write(Stream *stream, Span bytes);
/* Bytes that the system has not yet taken, and when it last took some or had nothing to take. */
size_t stream_unsent(const Stream *stream);
double stream_stalled_since_ms(const Stream *stream);
/* Whether it ended because the peer went past its intake. */
bool stream_was_flooded(const Stream *stream);
