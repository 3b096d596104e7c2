#include "net/stream.h"

#include "base/memory.h"
#include "base/socket.h"
#include "base/system.h"
#include "net/frame.h"

/* One read each time round the loop, so that no peer can keep the others waiting. */
enum { READ_SIZE = 32 * 1024 };

struct Stream {
    StreamDesc desc;
    struct event *readable, *writable;
    struct event *finale; /* reports the end to the handlers and, after closing, frees the stream */
    LoopTask reading;
    Tls *tls;
    Buffer input, unsent;
    Allowance intake;
    double stalled_since_ms;
    bool is_handed_over, is_waiting_to_write, has_ended, is_broken, was_flooded, is_closed;
    Error reason;
};

static void stop_reading(Stream *stream)
{
    event_del(stream->readable);
    loop_cancel(stream->desc.loop, &stream->reading);
}

static void destroy(Stream *stream)
{
    stop_reading(stream);
    event_free(stream->readable);
    event_free(stream->writable);
    event_free(stream->finale);
    socket_close(stream->desc.socket);
    tls_free(stream->tls);
    buffer_free(&stream->input);
    buffer_free(&stream->unsent);
    if (stream->desc.released)
        stream->desc.released(stream->desc.released_context);
    free(stream);
}

static void on_finale(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    Stream *stream = context;
    if (stream->is_closed)
        destroy(stream);
    else
        stream->desc.handlers.ended(stream->desc.handlers.context, stream->reason.text);
}

/* The first reason stands. */
static void end(Stream *stream, const Error *reason)
{
    if (!stream->has_ended)
        stream->reason = *reason;
    stream->has_ended = true;
    stop_reading(stream);
    event_active(stream->finale, 0, 0);
}

static void wait_to_write(Stream *stream, bool waits)
{
    if (waits && !stream->is_waiting_to_write)
        event_add(stream->writable, NULL);
    else if (!waits && stream->is_waiting_to_write)
        event_del(stream->writable);
    stream->is_waiting_to_write = waits;
}

static void send_unsent(Stream *stream)
{
    Span rest = buffer_span(&stream->unsent);
    /* A failure is left for reading to report, after the peer's last words. */
    if (rest.size && socket_send(stream->desc.socket, &rest, NULL) == SOCKET_ENDED)
        stream->is_broken = true;
    size_t sent = stream->unsent.size - rest.size;
    if (stream->desc.traffic)
        stream->desc.traffic->sent += sent;
    buffer_consume(&stream->unsent, stream->is_broken ? stream->unsent.size : sent);
    if (stream->unsent.size == 0)
        frame_buffer_clear(&stream->unsent);

    if (stream->unsent.size && (sent || !stream->is_waiting_to_write))
        stream->stalled_since_ms = system_now_ms();
    wait_to_write(stream, stream->unsent.size > 0);
    if (stream->is_closed && stream->unsent.size == 0)
        socket_finish_sending(stream->desc.socket);
}

static void on_writable(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    send_unsent(context);
}

static void take_in(Stream *stream, Span bytes)
{
    if (!stream->tls) {
        buffer_append(&stream->input, bytes.data, bytes.size);
        return;
    }
    Error error;
    if (!tls_receive(stream->tls, bytes, &stream->input, &stream->unsent, &error))
        end(stream, &error);
    if (stream->unsent.size && !stream->is_waiting_to_write)
        send_unsent(stream);
}

static void read_once(Stream *stream)
{
    uint8_t bytes[READ_SIZE];
    size_t size = 0;
    Error error;
    SocketResult result = socket_receive(stream->desc.socket, bytes, sizeof bytes, &size, &error);
    if (result == SOCKET_ENDED)
        end(stream, &error);
    if (result != SOCKET_MOVED)
        return;

    if (stream->desc.traffic)
        stream->desc.traffic->received += size;
    if (!allowance_spend(&stream->intake, stream->desc.intake, (double)size, system_now_ms())) {
        stream->was_flooded = true;
        if (stream->is_closed)
            stop_reading(stream);
        else
            end(stream, &(Error){"sent too much, too fast"});
    } else if (!stream->is_closed) {
        take_in(stream, (Span){bytes, size});
        stream->desc.handlers.progressed(stream->desc.handlers.context);
    }
}

static void read_deferred(void *context)
{
    Stream *stream = context;
    event_add(stream->readable, NULL);
    read_once(stream);
}

static void on_readable(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    Stream *stream = context;
    if (stream->is_handed_over || stream->is_closed) {
        read_once(stream);
    } else {
        event_del(stream->readable);
        loop_defer(stream->desc.loop, &stream->reading);
    }
}

Stream *stream_create(const StreamDesc *desc)
{
    Stream *stream = NEW(Stream);
    stream->desc = *desc;
    stream->readable = loop_event(desc->loop, desc->socket, EV_READ | EV_PERSIST, on_readable, stream);
    stream->writable = loop_event(desc->loop, desc->socket, EV_WRITE | EV_PERSIST, on_writable, stream);
    stream->finale = loop_event(desc->loop, -1, 0, on_finale, stream);
    stream->reading = (LoopTask){.run = read_deferred, .context = stream};
    event_add(stream->readable, NULL);
    return stream;
}

/* Closing a socket with input unread resets it, which can destroy our last words: so read on for a while. */
void stream_close(Stream *stream)
{
    stream->is_closed = true;
    if (stream->tls)
        tls_finish(stream->tls, &stream->unsent);
    send_unsent(stream);
    event_add(stream->readable, NULL);
    event_del(stream->finale);
    loop_event_after(stream->finale, STREAM_LINGER_MS);
}

void stream_abort(Stream *stream)
{
    stream->is_closed = true;
    stop_reading(stream);
    event_active(stream->finale, 0, 0);
}

void stream_start_tls(Stream *stream, Tls *tls)
{
    Buffer early = stream->input;
    stream->input = (Buffer){0};
    stream->tls = tls;
    take_in(stream, buffer_span(&early));
    buffer_free(&early);
}

const Tls *stream_tls(const Stream *stream)
{
    return stream->tls;
}

void stream_hand_over(Stream *stream, StreamHandlers handlers)
{
    stream->desc.handlers = handlers;
    stream->is_handed_over = true;
}

Buffer *stream_input(Stream *stream)
{
    return &stream->input;
}

void stream_write(Stream *stream, Span bytes)
{
    if (bytes.size == 0 || stream->is_broken)
        return;
    Error error;
    if (!stream->tls)
        buffer_append(&stream->unsent, bytes.data, bytes.size);
    else if (!tls_send(stream->tls, bytes, &stream->unsent, &error))
        end(stream, &error);
    if (!stream->is_waiting_to_write)
        send_unsent(stream);
}

size_t stream_unsent(const Stream *stream)
{
    return stream->unsent.size;
}

double stream_stalled_since_ms(const Stream *stream)
{
    return stream->unsent.size ? stream->stalled_since_ms : system_now_ms();
}

bool stream_was_flooded(const Stream *stream)
{
    return stream->was_flooded;
}
