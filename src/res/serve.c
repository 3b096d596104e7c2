#include "res/serve.h"

#include "base/fs.h"
#include "base/log.h"
#include "base/socket.h"
#include "base/system.h"
#include "res/serve_link.h"
#include "res/serve_reply.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/listener.h>
#include <inttypes.h>
#include <stdio.h>

enum {
    BACKLOG_LIMIT = 256 * 1024, /* bytes held for a client that reads more slowly than we send */
    FIXED_HEAD_SIZE = 56,       /* the status line, the date and the empty line, which libevent writes */
    QUIT_POLL_US = 100000,
    ACCEPT_PAUSE_US = 250000,
};

struct WebServer {
    ServeDesc desc;
    char *root;
    int port;
    struct event_base *events;
    struct evhttp *http;
    ServeLink *link;
};

/* One request, from its arrival to the last byte of its answer. */
typedef struct Exchange {
    LinkSender sender;
    WebServer *server;
    struct evhttp_request *request;
    struct evhttp_connection *connection;
    struct event *delay;
    ServeReply reply;
    size_t head_left; /* bytes of the head that have still to cross the link */
} Exchange;

static void exchange_free(Exchange *exchange)
{
    evhttp_connection_set_closecb(exchange->connection, NULL, NULL);
    serve_link_withdraw(exchange->server->link, &exchange->sender);
    if (exchange->delay)
        event_free(exchange->delay);
    serve_reply_free(&exchange->reply);
    free(exchange);
}

static void on_close(struct evhttp_connection *connection, void *context)
{
    (void)connection;
    Exchange *exchange = context;
    /* libevent leaves an unanswered request to us when the client has gone, but not when we close. */
    if (!evhttp_request_get_connection(exchange->request))
        evhttp_request_free(exchange->request);
    exchange_free(exchange);
}

static void ask_for_turn(Exchange *exchange)
{
    serve_link_ask(exchange->server->link, &exchange->sender, exchange->head_left + exchange->reply.size);
}

static void on_drained(struct evhttp_connection *connection, void *context)
{
    (void)connection;
    ask_for_turn(context);
}

static void on_delay_over(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    ask_for_turn(context);
}

/* Fails where the file has shrunk since it was opened. */
static bool send_body(Exchange *exchange, size_t size)
{
    ServeReply *reply = &exchange->reply;
    struct evbuffer *chunk = evbuffer_new();
    struct evbuffer_iovec space;
    bool read = evbuffer_reserve_space(chunk, (ev_ssize_t)size, &space, 1) == 1;
    if (read && reply->file)
        read = file_read(reply->file, reply->offset, space.iov_base, size, NULL);
    else if (read)
        memcpy(space.iov_base, reply->page.data + reply->offset, size);
    if (read) {
        space.iov_len = size;
        evbuffer_commit_space(chunk, &space, 1);
        evhttp_send_reply_chunk_with_cb(exchange->request, chunk, on_drained, exchange);
        reply->offset += size;
        reply->size -= size;
    }
    evbuffer_free(chunk);
    return read;
}

static void take_turn(LinkSender *sender, size_t size)
{
    Exchange *exchange = (Exchange *)sender;
    struct evhttp_request *request = exchange->request;
    struct bufferevent *stream = evhttp_connection_get_bufferevent(exchange->connection);

    size_t of_head = MIN_OF(size, exchange->head_left);
    exchange->head_left -= of_head;
    if (of_head > 0 && exchange->head_left == 0)
        evhttp_send_reply_start(request, exchange->reply.status, NULL);

    if (size > of_head && !send_body(exchange, size - of_head)) {
        evhttp_connection_free(exchange->connection); /* the only way left to say that the body is short */
    } else if (exchange->head_left == 0 && exchange->reply.size == 0) {
        exchange_free(exchange);
        evhttp_send_reply_end(request);
    } else if (evbuffer_get_length(bufferevent_get_output(stream)) < BACKLOG_LIMIT) {
        ask_for_turn(exchange);
    }
}

static void add_headers(Exchange *exchange)
{
    const ServeReply *reply = &exchange->reply;
    char length[24] = "";
    if (reply->status != HTTP_NOTMODIFIED)
        snprintf(length, sizeof length, "%" PRIu64, reply->size);
    const char *const headers[][2] = {
        {"Content-Type", reply->content_type},
        {"Content-Length", length},
        {"Content-Range", reply->content_range},
        {"ETag", reply->etag},
        {"Last-Modified", reply->last_modified},
        {"Location", reply->location},
        {"Accept-Ranges", "bytes"},
        {"Cache-Control", "no-cache"},
    };
    exchange->head_left = FIXED_HEAD_SIZE;
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        const char *name = headers[i][0];
        const char *value = headers[i][1];
        if (value && value[0]) {
            evhttp_add_header(evhttp_request_get_output_headers(exchange->request), name, value);
            exchange->head_left += strlen(name) + strlen(value) + strlen(": \r\n");
        }
    }
}

static ServeReply reply_to(const WebServer *server, struct evhttp_request *request)
{
    struct evkeyvalq *headers = evhttp_request_get_input_headers(request);
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
    ServeRequest asked = {
        .path = path ? path : "",
        .range = evhttp_find_header(headers, "Range"),
        .if_range = evhttp_find_header(headers, "If-Range"),
        .if_none_match = evhttp_find_header(headers, "If-None-Match"),
        .if_modified_since = evhttp_find_header(headers, "If-Modified-Since"),
    };
    ServeReply reply = serve_reply_to(server->root, &asked);
    if (server->desc.log)
        log_info("%d %s %s", reply.status, asked.path, reply.content_range);
    return reply;
}

static void on_request(struct evhttp_request *request, void *context)
{
    WebServer *server = context;
    Exchange *exchange = NEW(Exchange);
    *exchange = (Exchange){.sender.send = take_turn,
                           .server = server,
                           .request = request,
                           .connection = evhttp_request_get_connection(request),
                           .reply = reply_to(server, request)};
    add_headers(exchange);
    if (evhttp_request_get_command(request) == EVHTTP_REQ_HEAD)
        exchange->reply.size = 0;

    struct bufferevent *stream = evhttp_connection_get_bufferevent(exchange->connection);
    bufferevent_set_max_single_write(stream, 2 * BACKLOG_LIMIT);
    bufferevent_disable(stream, EV_READ); /* or a long download would count as an idle connection */
    evhttp_connection_set_closecb(exchange->connection, on_close, exchange);

    int latency = server->desc.latency_ms;
    if (latency == 0) {
        ask_for_turn(exchange);
        return;
    }
    exchange->delay = evtimer_new(server->events, on_delay_over, exchange);
    evtimer_add(exchange->delay, &((struct timeval){latency / 1000, latency % 1000 * 1000}));
}

static void resume_accepting(evutil_socket_t socket, short what, void *listener)
{
    (void)socket, (void)what;
    evconnlistener_enable(listener);
}

/* Out of descriptors, the socket stays readable, and libevent would try again without end. */
static void on_accept_failed(struct evconnlistener *listener, void *http)
{
    (void)http;
    log_warning("cannot accept a connection: %s", evutil_socket_error_to_string(EVUTIL_SOCKET_ERROR()));
    evconnlistener_disable(listener);
    event_base_once(evconnlistener_get_base(listener), -1, EV_TIMEOUT, resume_accepting, listener,
                    &(struct timeval){.tv_usec = ACCEPT_PAUSE_US});
}

static struct event_base *precise_event_base(void)
{
    struct event_config *config = event_config_new();
    event_config_set_flag(config, EVENT_BASE_FLAG_PRECISE_TIMER | EVENT_BASE_FLAG_NO_CACHE_TIME);
    struct event_base *events = event_base_new_with_config(config);
    event_config_free(config);
    return events;
}

WebServer *serve_create(const ServeDesc *desc, Error *error)
{
    char *root = fs_is_folder(desc->tree) ? fs_resolve(desc->tree) : NULL;
    if (!root) {
        error_write(error, "%s is not a folder", desc->tree);
        return NULL;
    }
    int port = desc->port;
    int socket = socket_listen(desc->address ? desc->address : "127.0.0.1", &port, error);
    struct event_base *events = socket >= 0 ? precise_event_base() : NULL;
    if (socket >= 0 && !events) {
        error_write(error, "cannot start the event loop");
        socket_close(socket);
    }
    if (!events) {
        free(root);
        return NULL;
    }

    WebServer *server = NEW(WebServer);
    *server = (WebServer){.desc = *desc, .root = root, .port = port, .events = events};
    server->link = serve_link_create(server->events, desc->kilobits);
    server->http = evhttp_new(server->events);
    evhttp_set_allowed_methods(server->http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD);
    evhttp_set_max_headers_size(server->http, SERVE_HEADER_LIMIT);
    evhttp_set_max_body_size(server->http, 0);
    evhttp_set_timeout(server->http, SERVE_IDLE_LIMIT_S);
    evhttp_set_gencb(server->http, on_request, server);
    struct evconnlistener *listener =
        evconnlistener_new(server->events, NULL, NULL, LEV_OPT_CLOSE_ON_FREE, 0, socket);
    evconnlistener_set_error_cb(listener, on_accept_failed);
    evhttp_bind_listener(server->http, listener);
    return server;
}

void serve_destroy(WebServer *server)
{
    evhttp_free(server->http);
    serve_link_destroy(server->link);
    event_base_free(server->events);
    free(server->root);
    free(server);
}

int serve_port(const WebServer *server)
{
    return server->port;
}

void serve_run(WebServer *server)
{
    while (!system_quit_requested()) {
        event_base_loopexit(server->events, &(struct timeval){.tv_usec = QUIT_POLL_US});
        event_base_dispatch(server->events);
    }
}
