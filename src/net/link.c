#include "net/link.h"

#include "base/system.h"
#include "base/text.h"

enum { KEEP_ALIVES_IN_A_TIMEOUT = 5, CHECKS_IN_A_TIMEOUT = 10 };

typedef struct Link {
    LinkDesc desc;
    LoopTask sending;
    struct event *checking;
    Allowance frames;
    double heard_ms, spoke_ms;
} Link;

static void write_frame(Stream *stream, WireFrame frame)
{
    Buffer bytes = {0};
    frame_put(&bytes, frame);
    stream_write(stream, buffer_span(&bytes));
    buffer_free(&bytes);
}

void link_say_goodbye(Stream *stream, const char *reason)
{
    write_frame(stream, (WireFrame){FRAME_GOODBYE, span_of_text(reason)});
    stream_close(stream);
}

/* The stream has been closed. */
static void destroy(Link *link, const char *reason)
{
    connection_close(link->desc.far, reason);
    loop_cancel(link->desc.loop, &link->sending); /* only now can it not be posted again */
    event_free(link->checking);
    free(link);
}

static void drop(Link *link, const char *reason)
{
    if (link->desc.dropped)
        link->desc.dropped(link->desc.context, reason);
    link_say_goodbye(link->desc.stream, reason);
    destroy(link, reason);
}

static void on_ended(void *context, const char *reason)
{
    Link *link = context;
    if (stream_was_flooded(link->desc.stream)) {
        drop(link, reason);
        return;
    }
    stream_close(link->desc.stream);
    destroy(link, reason);
}

static void hear_goodbye(Link *link, Span body)
{
    char *reason = text_from_span(body);
    on_ended(link, reason);
    free(reason);
}

static void on_progressed(void *context)
{
    Link *link = context;
    const LinkDesc *desc = &link->desc;
    Buffer *input = stream_input(desc->stream);
    double now = system_now_ms();
    link->heard_ms = now;

    Span rest = buffer_span(input);
    WireFrame frame;
    FrameResult result;
    while ((result = frame_take(&rest, desc->frame_limit, &frame)) == FRAME_WHOLE) {
        if (frame.id == FRAME_GOODBYE) {
            hear_goodbye(link, frame.body);
            return;
        }
        if (!allowance_spend(&link->frames, desc->frames, 1, now)) {
            drop(link, "sent too many messages, too fast");
            return;
        }
        if (frame.id != FRAME_KEEP_ALIVE)
            far_end_put(desc->far, frame);
    }
    buffer_consume(input, input->size - rest.size);
    connection_flush(desc->far);

    if (result == FRAME_TOO_LONG)
        drop(link, "sent a message that is too long, or that is not Throng's");
    else if (far_end_backlog(desc->far) > LINK_BACKLOG_LIMIT)
        drop(link, "more arrived than could be handled");
}

/* All that was flushed leaves in one system call. */
static void send_frames(void *context)
{
    Link *link = context;
    const LinkDesc *desc = &link->desc;
    for (Span frames; far_end_take(desc->far, &frames);)
        stream_write(desc->stream, frames);
    link->spoke_ms = system_now_ms();

    if (connection_state(desc->far) != CONNECTION_OPEN) {
        link_say_goodbye(desc->stream, connection_reason(desc->far));
        destroy(link, NULL);
    } else if (stream_unsent(desc->stream) > desc->unsent_limit) {
        drop(link, "does not read what it is sent");
    }
}

static void wake(void *context)
{
    Link *link = context;
    loop_post(link->desc.loop, &link->sending);
}

static void schedule_check(Link *link, double now)
{
    double delay = link->desc.silence_timeout_ms / CHECKS_IN_A_TIMEOUT;
    if (link->desc.admit_by_ms > now)
        delay = MIN_OF(delay, link->desc.admit_by_ms - now);
    loop_event_after(link->checking, delay);
}

static void on_check(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    Link *link = context;
    const LinkDesc *desc = &link->desc;
    double now = system_now_ms();
    if (desc->admit_by_ms > 0 && now >= desc->admit_by_ms && !far_end_is_admitted(desc->far)) {
        drop(link, "did not join in time");
    } else if (now - stream_stalled_since_ms(desc->stream) > desc->silence_timeout_ms) {
        drop(link, "does not read what it is sent");
    } else if (now - link->heard_ms > desc->silence_timeout_ms) {
        drop(link, "the connection went silent");
    } else {
        if (now - link->spoke_ms >= desc->silence_timeout_ms / KEEP_ALIVES_IN_A_TIMEOUT) {
            write_frame(desc->stream, (WireFrame){.id = FRAME_KEEP_ALIVE});
            link->spoke_ms = now;
        }
        schedule_check(link, now);
    }
}

void link_start(const LinkDesc *desc)
{
    Link *link = NEW(Link);
    link->desc = *desc;
    if (desc->silence_timeout_ms == 0)
        link->desc.silence_timeout_ms = LINK_SILENCE_MS;
    link->sending = (LoopTask){.run = send_frames, .context = link};
    link->checking = loop_event(desc->loop, -1, 0, on_check, link);
    link->spoke_ms = system_now_ms();
    schedule_check(link, link->spoke_ms);
    stream_hand_over(desc->stream, (StreamHandlers){on_progressed, on_ended, link});
    far_end_watch(desc->far, wake, link);

    /* Either side may have spoken already. */
    wake(link);
    on_progressed(link);
}
