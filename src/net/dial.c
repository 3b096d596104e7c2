#include "net/dial.h"

#include "base/lookup.h"
#include "base/memory.h"
#include "base/system.h"

enum { LOOKUP_POLL_MS = 2 };

struct Dial {
    Loop *loop;
    int port;
    double deadline_ms;
    void (*done)(void *context, int socket, const char *reason);
    void *context;

    Lookup *lookup;
    size_t tried;
    int socket;
    struct event *event;
    Error error; /* of the last attempt */
};

void dial_cancel(Dial *dial)
{
    if (!dial)
        return;
    event_free(dial->event);
    socket_close(dial->socket);
    lookup_free(dial->lookup);
    free(dial);
}

static void finish(Dial *dial)
{
    Dial outcome = *dial;
    dial->socket = -1;
    dial_cancel(dial);
    outcome.done(outcome.context, outcome.socket, outcome.error.text);
}

static void on_answer(evutil_socket_t socket, short what, void *context);

/* Each address gets its share of the time that is left, so that one that swallows packets spoils nothing. */
static void try_next_address(Dial *dial)
{
    const LookupResult *found = lookup_poll(dial->lookup);
    while (dial->socket < 0 && dial->tried < found->count)
        dial->socket = socket_connect(found->addresses[dial->tried++], dial->port, &dial->error);
    if (dial->socket < 0) {
        finish(dial);
        return;
    }
    event_free(dial->event);
    dial->event = loop_event(dial->loop, dial->socket, EV_WRITE, on_answer, dial);
    loop_event_after(dial->event,
                     (dial->deadline_ms - system_now_ms()) / (double)(found->count - dial->tried + 1));
}

static void on_answer(evutil_socket_t socket, short what, void *context)
{
    Dial *dial = context;
    if (what & EV_WRITE ? socket_connected(socket, &dial->error) : error_set(&dial->error, "no answer")) {
        finish(dial);
        return;
    }
    socket_close(socket);
    dial->socket = -1;
    try_next_address(dial);
}

static void on_lookup_poll(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    Dial *dial = context;
    const LookupResult *found = lookup_poll(dial->lookup);
    if (found) {
        dial->error = found->error;
        try_next_address(dial);
    } else if (system_now_ms() < dial->deadline_ms) {
        loop_event_after(dial->event, LOOKUP_POLL_MS);
    } else {
        error_write(&dial->error, "looking up the name took too long");
        finish(dial);
    }
}

Dial *dial_start(Loop *loop, const Address *address, double timeout_ms,
                 void (*done)(void *context, int socket, const char *reason), void *context)
{
    Dial *dial = NEW(Dial);
    *dial = (Dial){
        .loop = loop,
        .port = address->port,
        .deadline_ms = system_now_ms() + timeout_ms,
        .done = done,
        .context = context,
        .lookup = lookup_start(address->host),
        .socket = -1,
        .event = loop_event(loop, -1, 0, on_lookup_poll, dial),
    };
    event_active(dial->event, 0, 0);
    return dial;
}
