#include "net/rig.h"

#include "base/socket.h"
#include "net/certificate.h"
#include "support/check.h"
#include "support/hosts.h"
#include "support/scratch.h"

#include <stdio.h>
#include <unistd.h>

Rig rig_start(const char *identity, int port, ListenerDesc desc)
{
    Rig rig = {.port = port};
    Error error;
    if (identity) {
        const char *certificate = scratch_path("%s.crt", identity), *key = scratch_path("%s.key", identity);
        assert_ok(certificate_ensure(certificate, key, &error), error);
        assert_ok(rig.tls = tls_server_context(certificate, key, &error), error);
    }
    desc.tls = rig.tls;
    desc.socket = socket_listen("127.0.0.1", &rig.port, &error);
    assert_ok(desc.socket >= 0, error);
    assert_ok(rig.listener = listener_create(&desc, &error), error);
    snprintf(rig.address, sizeof rig.address, "%s127.0.0.1:%d", identity ? "" : "tcp://", rig.port);
    return rig;
}

void rig_stop(Rig *rig)
{
    listener_destroy(rig->listener);
    tls_context_free(rig->tls);
}

Connection *rig_accept(Rig *rig)
{
    Connection *connection;
    wait_until((connection = listener_accept(rig->listener)) != NULL);
    return connection;
}

Remote *remote_of(RemoteDesc desc)
{
    Error error;
    Remote *remote = remote_create(&desc, &error);
    assert_ok(remote, error);
    return remote;
}

static ConnectionState state_after_draining(Connection *connection)
{
    for (WireFrame frame; connection_receive(connection, &frame);)
        continue;
    return connection_state(connection);
}

Connection *dial_and_wait(Remote *remote)
{
    Dialer dialer = remote_dialer(remote);
    Connection *connection = dialer.dial(dialer.context);
    wait_until(state_after_draining(connection) != CONNECTION_OPENING);
    return connection;
}

void send_text(Connection *connection, uint32_t id, const char *text)
{
    Span body = span_of_text(text);
    memcpy(connection_begin(connection, id, body.size), body.data, body.size);
    connection_flush(connection);
}

void expect_text(Connection *connection, uint32_t id, const char *text)
{
    WireFrame frame = {0};
    wait_until(connection_receive(connection, &frame) || connection_state(connection) > CONNECTION_OPEN);
    assert_string_equal(connection_reason(connection), "");
    assert_int_equal(frame.id, id);
    assert_true(span_equal(frame.body, span_of_text(text)));
}

void expect_end(Connection *connection, const char *reason)
{
    wait_until(state_after_draining(connection) > CONNECTION_OPEN);
    assert_contains(connection_reason(connection), reason);
    connection_close(connection, NULL);
}

int bare_connect(int port)
{
    int descriptor = port_connect(port);
    assert_true(descriptor >= 0);
    return descriptor;
}

void bare_send(int socket, Span bytes)
{
    while (bytes.size)
        assert_int_equal(socket_send(socket, &bytes, NULL), SOCKET_MOVED);
}

void bare_expect(int socket, const char *text)
{
    Buffer all = {0};
    char bytes[4096];
    for (ssize_t size; (size = read(socket, bytes, sizeof bytes)) > 0;)
        buffer_append(&all, bytes, (size_t)size);
    close(socket);
    if (!memmem(buffer_text(&all), all.size, text, strlen(text)))
        fail_msg("\"%s\" is not in the %zu bytes that came: %s", text, all.size, buffer_text(&all));
    buffer_free(&all);
}
