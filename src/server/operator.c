#include "server/operator.h"

#include "base/fs.h"
#include "base/log.h"
#include "base/socket.h"
#include "base/system.h"
#include "base/text.h"
#include "net/listener.h"
#include "net/remote.h"
#include "server/operator_messages.h"

#include <stdio.h>

enum { CALL_LIMIT = 16, ANSWER_LIMIT = 8 << 20, ANSWER_PATIENCE_MS = 30000, ANSWER_POLL_MS = 2 };

#define SEND(connection, ...)                                                                         \
    ((void)operator_messages_encode((__VA_ARGS__),                                                    \
                                    connection_begin(connection, operator_messages_id((__VA_ARGS__)), \
                                                     operator_messages_size((__VA_ARGS__)))))

typedef struct Call {
    Connection *connection;
    Change awaited; /* 0 for none */
} Call;

struct OperatorDesk {
    char *socket_path;
    Host *host;
    Registry *registry;
    Listener *listener;
    ARRAY(Call) calls;
    WireArena arena;
};

OperatorDesk *operator_desk_open(const char *socket_path, Host *host, Registry *registry, Error *error)
{
    ListenerDesc desc = {.socket = socket_listen_local(socket_path, error),
                         .connection_limit = CALL_LIMIT,
                         .unsent_limit = ANSWER_LIMIT};
    Listener *listener = desc.socket < 0 ? NULL : listener_create(&desc, error);
    if (!listener)
        return NULL;
    OperatorDesk *desk = NEW(OperatorDesk);
    *desk = (OperatorDesk){text_copy(socket_path), host, registry, .listener = listener};
    return desk;
}

void operator_desk_close(OperatorDesk *desk)
{
    if (!desk)
        return;
    fs_remove(desk->socket_path, NULL);
    ARRAY_EACH (Call, call, &desk->calls)
        connection_close(call->connection, "the world is shutting down");
    listener_destroy(desk->listener);
    array_free(&desk->calls);
    wire_arena_free(&desk->arena);
    free(desk->socket_path);
    free(desk);
}

static void send_line(void *connection, const char *line)
{
    SEND(connection, &(M_Line_toc){wire_string(line)});
}

static bool carry_out(OperatorDesk *desk, Call *call, const WireFrame *frame, Error *error)
{
    M_Order_tos message;
    bool is_order = frame->id == M_ORDER_TOS_ID &&
                    m_order_tos_decode(&message, frame->body.data, frame->body.size, &desk->arena);
    const Verb *verb = is_order ? verb_named(message.verb.text) : NULL;
    if (!verb)
        return error_set(error, "the running world does not know that command");
    const char *name = message.name.text, *reason = message.reason.text;
    if (strlen(reason) >= BAN_REASON_SIZE || !text_is_printable(span_of_text(reason)))
        return error_set(error, "a reason is one line of at most %d bytes", BAN_REASON_SIZE - 1);

    OperatorOrder order = {desk->host, desk->registry, name, reason, send_line, .context = call->connection};
    if (!verb->carry_out(&order, error))
        return false;
    if (verb->arguments != VERB_ALONE)
        log_info("operator: %s %s%s%s", verb->word, name, reason[0] ? ": " : "", reason);
    call->awaited = order.change;
    return true;
}

/* False once the command has hung up. */
static bool attend(OperatorDesk *desk, Call *call)
{
    Error error = {""};
    WireFrame frame;
    while (!call->awaited && connection_receive(call->connection, &frame)) {
        connection_admit(call->connection);
        if (!carry_out(desk, call, &frame, &error) || !call->awaited)
            SEND(call->connection, &(M_Outcome_toc){wire_string(error.text)});
    }
    ChangeFate fate = call->awaited ? registry_fate(desk->registry, call->awaited, &error) : CHANGE_PENDING;
    if (fate == CHANGE_FAILED)
        error_write_prefix(&error, "it is done, but a restart may undo it");
    if (fate != CHANGE_PENDING) {
        call->awaited = 0;
        SEND(call->connection, &(M_Outcome_toc){wire_string(error.text)});
    }
    connection_flush(call->connection);
    return connection_state(call->connection) <= CONNECTION_OPEN;
}

void operator_desk_update(OperatorDesk *desk)
{
    for (Connection *connection; (connection = listener_accept(desk->listener));)
        array_push(&desk->calls, (Call){.connection = connection});
    for (size_t i = desk->calls.count; i-- > 0;) {
        if (!attend(desk, &desk->calls.items[i])) {
            connection_close(desk->calls.items[i].connection, NULL);
            array_remove_unordered(&desk->calls, i);
        }
    }
}

static bool await_outcome(Connection *connection, WireArena *arena, Error *error)
{
    for (double deadline = system_now_ms() + ANSWER_PATIENCE_MS; system_now_ms() < deadline;) {
        for (WireFrame frame; connection_receive(connection, &frame);) {
            M_Line_toc line;
            M_Outcome_toc outcome;
            if (frame.id == M_LINE_TOC_ID &&
                m_line_toc_decode(&line, frame.body.data, frame.body.size, arena))
                puts(line.text.text);
            if (frame.id == M_OUTCOME_TOC_ID &&
                m_outcome_toc_decode(&outcome, frame.body.data, frame.body.size, arena))
                return outcome.failure.size == 0 || error_set(error, "%s", outcome.failure.text);
        }
        if (connection_state(connection) > CONNECTION_OPEN)
            return error_set(error, "no world answers (is it running, with this --data?): %s",
                             connection_reason(connection));
        system_sleep_ms(ANSWER_POLL_MS);
    }
    return error_set(error, "the world did not answer in time");
}

bool operator_send(const char *socket_path, const Verb *verb, const char *name, const char *reason,
                   Error *error)
{
    if (!text_is_utf8(span_of_text(name)) || !text_is_utf8(span_of_text(reason)))
        return error_set(error, "names and reasons are UTF-8");
    Remote *remote = remote_create(&(RemoteDesc){.local_socket = socket_path}, error);
    if (!remote)
        return false;
    Dialer dialer = remote_dialer(remote);
    Connection *connection = dialer.dial(dialer.context);
    SEND(connection, &(M_Order_tos){wire_string(verb->word), wire_string(name), wire_string(reason)});
    connection_flush(connection);

    WireArena arena = {0};
    bool done = await_outcome(connection, &arena, error);
    wire_arena_free(&arena);
    connection_close(connection, NULL);
    remote_destroy(remote);
    return done;
}
