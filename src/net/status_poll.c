#include "net/status_poll.h"

#include "base/lookup.h"
#include "base/memory.h"
#include "base/system.h"
#include "base/thread.h"
#include "net/address.h"
#include "net/loop.h"

#include <event2/buffer.h>
#include <event2/http.h>
#include <jansson.h>
#include <limits.h>

enum {
    PERIOD_MS = 2000,
    TIMEOUT_SECONDS = 4,
    LOOKUP_POLL_MS = 5,
    HEADERS_LIMIT = 16 * 1024,
    BODY_LIMIT = 4 << 20
};

struct StatusPoll {
    Address address;
    double period_ms;
    Loop *loop; /* NULL where it could not start */

    Mutex mutex;
    WorldStatus latest;

    /* The loop's. */
    struct event *stepping;
    Lookup *lookup; /* during a round */
    size_t tried;
    struct evhttp_connection *http;
    double asked_ms;
};

static void end_round(StatusPoll *poll, WorldStatus status)
{
    if (status.reach == WORLD_DOWN)
        error_write_prefix(&status.error, "%s", address_to_text(&poll->address).text);
    mutex_lock(&poll->mutex);
    poll->latest = status;
    mutex_unlock(&poll->mutex);
    lookup_free(poll->lookup);
    poll->lookup = NULL;
    loop_event_after(poll->stepping, poll->period_ms);
}

static WorldStatus read_status(struct evbuffer *body)
{
    WorldStatus status = {.reach = WORLD_DOWN, .error = {"what answers there is not a Throng world"}};
    size_t size = evbuffer_get_length(body);
    json_t *root = size ? json_loadb((const char *)evbuffer_pullup(body, -1), size, 0, NULL) : NULL;
    json_t *players = json_object_get(root, "players");
    if (json_is_integer(players))
        status = (WorldStatus){
            .reach = WORLD_UP,
            .players = (int)CLAMP(json_integer_value(players), 0, INT_MAX),
            .scenes = (int)json_array_size(json_object_get(root, "scenes")),
            .tick_ms = json_number_value(json_object_get(json_object_get(root, "tick_ms"), "p99")),
        };
    json_decref(root);
    return status;
}

static void on_response(struct evhttp_request *request, void *context)
{
    StatusPoll *poll = context;
    if (!request || evhttp_request_get_response_code(request) == 0) {
        loop_event_after(poll->stepping, 0);
        return;
    }
    WorldStatus status = read_status(evhttp_request_get_input_buffer(request));
    status.round_trip_ms = system_now_ms() - poll->asked_ms;
    end_round(poll, status);
}

/*
 * Given a name and not a number, libevent would look it up on this thread, and stopping would wait for that.
 */
static bool ask(StatusPoll *poll, const char *numeric_address)
{
    Address address = poll->address;
    address.is_plain = false;
    poll->http =
        evhttp_connection_base_new(loop_base(poll->loop), NULL, numeric_address, (uint16_t)address.port);
    struct evhttp_request *request = poll->http ? evhttp_request_new(on_response, poll) : NULL;
    if (!request)
        return false;
    evhttp_connection_set_timeout(poll->http, TIMEOUT_SECONDS);
    evhttp_connection_set_max_headers_size(poll->http, HEADERS_LIMIT);
    evhttp_connection_set_max_body_size(poll->http, BODY_LIMIT);
    evhttp_add_header(evhttp_request_get_output_headers(request), "Host", address_to_text(&address).text);
    poll->asked_ms = system_now_ms();
    return evhttp_make_request(poll->http, request, EVHTTP_REQ_GET, "/status") == 0;
}

/* Never from within the connection's own callback. */
static void hang_up(StatusPoll *poll)
{
    if (poll->http)
        evhttp_connection_free(poll->http);
    poll->http = NULL;
}

static void on_step(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    StatusPoll *poll = context;
    hang_up(poll);
    if (!poll->lookup) {
        poll->lookup = lookup_start(poll->address.host);
        poll->tried = 0;
    }
    const LookupResult *found = lookup_poll(poll->lookup);
    if (!found)
        loop_event_after(poll->stepping, LOOKUP_POLL_MS);
    else if (found->count == 0)
        end_round(poll, (WorldStatus){.reach = WORLD_DOWN, .error = found->error});
    else if (poll->tried == found->count)
        end_round(poll, (WorldStatus){.reach = WORLD_DOWN, .error = {"no world answers there"}});
    else if (!ask(poll, found->addresses[poll->tried++]))
        loop_event_after(poll->stepping, 0);
}

StatusPoll *status_poll_start(const char *address, double period_ms)
{
    StatusPoll *poll = NEW(StatusPoll);
    mutex_init(&poll->mutex);
    poll->period_ms = period_ms > 0 ? period_ms : PERIOD_MS;
    if (address_parse(address, &poll->address, &poll->latest.error))
        poll->loop = loop_create(&poll->latest.error);
    if (!poll->loop) {
        poll->latest.reach = WORLD_DOWN;
        return poll;
    }
    poll->stepping = loop_event(poll->loop, -1, 0, on_step, poll);
    event_active(poll->stepping, 0, 0);
    return poll;
}

void status_poll_stop(StatusPoll *poll)
{
    if (!poll)
        return;
    if (poll->loop) {
        loop_stop(poll->loop);
        hang_up(poll);
        event_free(poll->stepping);
        lookup_free(poll->lookup);
        loop_destroy(poll->loop);
    }
    mutex_destroy(&poll->mutex);
    free(poll);
}

WorldStatus status_poll_latest(StatusPoll *poll)
{
    mutex_lock(&poll->mutex);
    WorldStatus status = poll->latest;
    mutex_unlock(&poll->mutex);
    return status;
}
