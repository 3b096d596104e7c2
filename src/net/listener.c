#include "net/listener.h"

#include "base/array.h"
#include "base/log.h"
#include "base/system.h"
#include "base/thread.h"
#include "net/gate.h"
#include "net/link.h"

#include <event2/listener.h>
#include <utlist.h>

enum {
    TLS_HANDSHAKE_BYTE = 0x16, /* a frame starts with a zero, and an HTTP request with a capital */
    SYSTEM_UNSENT_BYTES = 64 * 1024,
    ACCEPT_PAUSE_MS = 100,
};

/* Whoever can connect must not be able to fill the log. */
static const Rate LOG_LINES = {.per_second = 2, .burst = 100};

/* A socket, from accepting to really closing it. */
typedef struct Visit Visit;
struct Visit {
    Listener *listener;
    SocketPeer peer;
    GateVerdict verdict;
    double admit_by_ms;

    /* Only during the greeting, which lasts until a link takes over. */
    Stream *stream;
    struct event *deadline;
    Visit *prev, *next;
};

struct Listener {
    ListenerDesc desc;
    Loop *loop;
    Traffic traffic;
    atomic_uint_fast64_t connections, accepted, refused, dropped;

    Mutex mutex;
    ARRAY(Connection *) arrived;

    /* The loop's. */
    struct evconnlistener *acceptor;
    struct event *resuming;
    Gate *gate;
    Visit *greeting;
    Allowance log_lines;
};

static void report(Listener *listener, const char *what, const char *address, const char *reason)
{
    if (allowance_spend(&listener->log_lines, LOG_LINES, 1, system_now_ms()))
        log_warning("%s %s: %s", what, address, reason);
}

static void on_dropped(void *context, const char *reason)
{
    Visit *visit = context;
    visit->listener->dropped++;
    report(visit->listener, "dropped", visit->peer.address, reason);
}

static void on_released(void *context)
{
    Visit *visit = context;
    gate_leave(visit->listener->gate, &visit->peer);
    visit->listener->connections--;
    free(visit);
}

/* Returns the stream, for the caller to close or pass on. */
static Stream *end_greeting(Visit *visit)
{
    DL_DELETE(visit->listener->greeting, visit);
    event_free(visit->deadline);
    return visit->stream;
}

static void open_link(Visit *visit)
{
    Listener *listener = visit->listener;
    Connection *near, *far;
    far_end_create(visit->peer.address, &near, &far);
    far_end_open(far, NULL);
    link_start(&(LinkDesc){
        .loop = listener->loop,
        .stream = end_greeting(visit),
        .far = far,
        .frame_limit = LISTENER_FRAME_LIMIT,
        .frames = {LISTENER_FRAMES_A_SECOND, LISTENER_FRAMES_A_SECOND * LISTENER_BURST_SECONDS},
        .unsent_limit = listener->desc.unsent_limit,
        .silence_timeout_ms = listener->desc.silence_timeout_ms,
        .admit_by_ms = visit->admit_by_ms,
        .dropped = on_dropped,
        .context = visit,
    });
    mutex_lock(&listener->mutex);
    array_push(&listener->arrived, near);
    mutex_unlock(&listener->mutex);
}

static void turn_away(Visit *visit, const char *reason)
{
    visit->listener->refused++;
    report(visit->listener, "refused", visit->peer.address, reason);
    link_say_goodbye(end_greeting(visit), reason);
}

static void let_in(Visit *visit)
{
    if (visit->verdict == GATE_FULL)
        turn_away(visit, "the server has no room for more connections");
    else if (visit->verdict == GATE_CROWDED)
        turn_away(visit, "too many connections come from this address");
    else
        open_link(visit);
}

static void answer_request(Visit *visit)
{
    Buffer response = {0};
    if (pages_answer(visit->listener->desc.pages, buffer_span(stream_input(visit->stream)), &response)) {
        /* Or a classroom of join screens, all polling, would keep each other out. */
        gate_discount(visit->listener->gate, &visit->peer);
        stream_write(visit->stream, buffer_span(&response));
        stream_close(end_greeting(visit));
    }
    buffer_free(&response);
}

static void on_greeting_ended(void *context, const char *reason)
{
    Visit *visit = context;
    /* A probe that only connects and leaves is not worth a line. */
    if (stream_tls(visit->stream))
        on_dropped(visit, reason);
    stream_close(end_greeting(visit));
}

static void begin_tls(Visit *visit)
{
    Error error;
    Tls *tls = tls_create(visit->listener->desc.tls, NULL, &error);
    if (tls)
        stream_start_tls(visit->stream, tls);
    else
        turn_away(visit, error.text);
}

static void on_greeting(void *context)
{
    Visit *visit = context;
    const ListenerDesc *desc = &visit->listener->desc;
    if (stream_tls(visit->stream)) {
        if (tls_is_ready(stream_tls(visit->stream)))
            let_in(visit);
        return;
    }
    uint8_t first = stream_input(visit->stream)->data[0];
    if (desc->pages_only || (desc->pages && first >= 'A' && first <= 'Z'))
        answer_request(visit);
    else if (!desc->tls)
        let_in(visit);
    else if (first == TLS_HANDSHAKE_BYTE)
        begin_tls(visit);
    else
        turn_away(visit, "this world takes only TLS");
}

static void on_deadline(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    on_dropped(context, "did not finish its handshake in time");
    stream_abort(end_greeting(context));
}

static void on_accepted(struct evconnlistener *acceptor, evutil_socket_t socket, struct sockaddr *address,
                        int address_size, void *context)
{
    (void)acceptor, (void)address_size;
    Listener *listener = context;
    double now = system_now_ms();
    SocketPeer peer = socket_peer(address);
    GateVerdict verdict = gate_enter(listener->gate, &peer, now);
    if (verdict == GATE_SHUT) {
        socket_close(socket);
        listener->refused++;
        report(listener, "refused", peer.address, "far too many connections");
        return;
    }

    listener->accepted++;
    listener->connections++;
    Visit *visit = NEW(Visit);
    *visit = (Visit){listener, peer, verdict, .admit_by_ms = now + listener->desc.handshake_timeout_ms};
    visit->stream = stream_create(&(StreamDesc){
        .loop = listener->loop,
        .socket = socket,
        .handlers = {on_greeting, on_greeting_ended, visit},
        .intake = {LISTENER_BYTES_A_SECOND, LISTENER_BYTES_A_SECOND * LISTENER_BURST_SECONDS},
        .traffic = &listener->traffic,
        .released = on_released,
        .released_context = visit,
    });
    visit->deadline = loop_event(listener->loop, -1, 0, on_deadline, visit);
    loop_event_after(visit->deadline, listener->desc.handshake_timeout_ms);
    DL_APPEND(listener->greeting, visit);
}

/* Out of descriptors, the socket stays readable, and trying again at once would spin. */
static void on_accept_failed(struct evconnlistener *acceptor, void *context)
{
    Listener *listener = context;
    report(listener, "cannot accept", "a connection", evutil_socket_error_to_string(EVUTIL_SOCKET_ERROR()));
    evconnlistener_disable(acceptor);
    loop_event_after(listener->resuming, ACCEPT_PAUSE_MS);
}

static void on_resume(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    evconnlistener_enable(((Listener *)context)->acceptor);
}

static ListenerDesc with_defaults(ListenerDesc desc)
{
    if (desc.connection_limit == 0)
        desc.connection_limit = LISTENER_CONNECTION_LIMIT;
    if (desc.per_address_limit == 0)
        desc.per_address_limit = LISTENER_PER_ADDRESS_LIMIT;
    if (desc.unsent_limit == 0)
        desc.unsent_limit = LISTENER_UNSENT_LIMIT;
    if (desc.handshake_timeout_ms == 0)
        desc.handshake_timeout_ms = LISTENER_HANDSHAKE_MS;
    return desc;
}

Listener *listener_create(const ListenerDesc *desc, Error *error)
{
    Loop *loop = loop_create(error);
    if (!loop) {
        socket_close(desc->socket);
        return NULL;
    }
    Listener *listener = NEW(Listener);
    listener->desc = with_defaults(*desc);
    listener->loop = loop;
    mutex_init(&listener->mutex);
    int per_address = listener->desc.per_address_limit;
    listener->gate = gate_create(
        (GateLimits){listener->desc.connection_limit, per_address, {per_address / 8.0, per_address * 2.0}});
    listener->resuming = loop_event(loop, -1, 0, on_resume, listener);

    socket_limit_unsent(desc->socket, SYSTEM_UNSENT_BYTES);
    unsigned flags = LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC | LEV_OPT_THREADSAFE | LEV_OPT_DISABLED;
    listener->acceptor = evconnlistener_new(loop_base(loop), on_accepted, listener, flags, 0, desc->socket);
    if (!listener->acceptor) {
        error_write(error, "cannot accept connections");
        socket_close(desc->socket);
        listener_destroy(listener);
        return NULL;
    }
    evconnlistener_set_error_cb(listener->acceptor, on_accept_failed);
    evconnlistener_enable(listener->acceptor);
    return listener;
}

void listener_destroy(Listener *listener)
{
    if (!listener)
        return;
    loop_stop(listener->loop);
    if (listener->acceptor)
        evconnlistener_free(listener->acceptor);
    event_free(listener->resuming);
    while (listener->greeting)
        stream_abort(end_greeting(listener->greeting));
    for (Connection *connection; (connection = listener_accept(listener));)
        connection_close(connection, "the server is shutting down");
    loop_destroy(listener->loop);

    gate_destroy(listener->gate);
    array_free(&listener->arrived);
    mutex_destroy(&listener->mutex);
    free(listener);
}

Connection *listener_accept(Listener *listener)
{
    Connection *connection = NULL;
    mutex_lock(&listener->mutex);
    if (listener->arrived.count) {
        connection = listener->arrived.items[0];
        array_remove(&listener->arrived, 0);
    }
    mutex_unlock(&listener->mutex);
    return connection;
}

void listener_hold(Listener *listener, bool held)
{
    loop_hold(listener->loop, held);
}

ListenerCounts listener_counts(Listener *listener)
{
    return (ListenerCounts){
        .connections = listener->connections,
        .accepted = listener->accepted,
        .refused = listener->refused,
        .dropped = listener->dropped,
        .received_bytes = listener->traffic.received,
        .sent_bytes = listener->traffic.sent,
    };
}
