#include "base/random.h"
#include "base/socket.h"
#include "base/text.h"
#include "net/address.h"
#include "net/rig.h"
#include "support/check.h"
#include "support/hosts.h"
#include "support/scratch.h"

#include <stdio.h>
#include <unistd.h>

enum { ID = 100 };

static void assert_carries_both_ways_then_ends(Connection *client, Connection *server)
{
    send_text(client, ID, "你好");
    send_text(client, ID + 1, "");
    expect_text(server, ID, "你好");
    expect_text(server, ID + 1, "");

    /* What was queued, even unflushed, comes before the end, and the reason is made harmless. */
    send_text(server, ID, "first");
    memcpy(connection_begin(server, ID, 4), "last", 4);
    connection_close(server, "bye\033[2J");
    expect_text(client, ID, "first");
    expect_text(client, ID, "last");
    expect_end(client, "bye?[2J");
}

TEST(a_pair_in_memory)
{
    Connection *client, *server;
    connection_pair(&client, &server);
    assert_int_equal(connection_state(client), CONNECTION_OPEN);
    assert_string_equal(connection_address(server), "local");
    assert_carries_both_ways_then_ends(client, server);
}

TEST(sockets_with_and_without_tls)
{
    const char *const identities[] = {"server", NULL};
    for (size_t i = 0; i < COUNT_OF(identities); i++) {
        Rig rig = rig_start(identities[i], 0, (ListenerDesc){0});
        Remote *remote = remote_of((RemoteDesc){.address = rig.address});
        Dialer dialer = remote_dialer(remote);
        Connection *client = dialer.dial(dialer.context);
        send_text(client, ID, "sent while opening");
        Connection *server = rig_accept(&rig);
        assert_string_equal(connection_address(server), "127.0.0.1");
        expect_text(server, ID, "sent while opening");
        assert_carries_both_ways_then_ends(client, server);
        remote_destroy(remote);
        rig_stop(&rig);
    }
}

TEST(frames_of_every_size_arrive_whole_and_in_order)
{
    Rig rig = rig_start("server", 0, (ListenerDesc){.unsent_limit = MIB(16)});
    char address[32];
    snprintf(address, sizeof address, "LocalHost:%d", rig.port);
    Remote *remote = remote_of((RemoteDesc){.address = address});
    Connection *client = dial_and_wait(remote), *server = rig_accept(&rig);

    char *text = memory_new(FRAME_LIMIT + 1, 1);
    Random random = {1};
    for (size_t i = 0; i < FRAME_LIMIT; i++)
        text[i] = (char)('a' + random_below(&random, 26));
    for (size_t size = 1; size <= FRAME_LIMIT; size *= 2)
        send_text(server, ID, text + FRAME_LIMIT - size);
    for (size_t size = 1; size <= FRAME_LIMIT; size *= 2)
        expect_text(client, ID, text + FRAME_LIMIT - size);
    free(text);

    connection_close(client, "done");
    remote_destroy(remote);
    expect_end(server, "done");
    rig_stop(&rig);
}

TEST(bytes_may_arrive_one_at_a_time)
{
    Rig rig = rig_start(NULL, 0, (ListenerDesc){0});
    Buffer bytes = {0};
    frame_put(&bytes, (WireFrame){.id = FRAME_KEEP_ALIVE});
    frame_put(&bytes, (WireFrame){ID, span_of_text("slow")});
    int socket = bare_connect(rig.port);
    for (size_t i = 0; i < bytes.size; i++) {
        bare_send(socket, (Span){bytes.data + i, 1});
        wait_until(listener_counts(rig.listener).received_bytes == i + 1);
    }
    buffer_free(&bytes);
    Connection *server = rig_accept(&rig);
    expect_text(server, ID, "slow");
    close(socket);
    expect_end(server, "closed");
    rig_stop(&rig);
}

TEST(a_failed_dial_says_where_and_why)
{
    char address[32];
    snprintf(address, sizeof address, "127.0.0.1:%d", port_free());
    Remote *remote = remote_of((RemoteDesc){.address = address});
    Connection *connection = dial_and_wait(remote);
    assert_int_equal(connection_state(connection), CONNECTION_CLOSED);
    assert_contains(connection_reason(connection), address);
    expect_end(connection, "refused");
    remote_destroy(remote);
}

TEST(each_side_explains_a_disagreement_about_tls)
{
    Rig plain = rig_start(NULL, 0, (ListenerDesc){0});
    Remote *remote = remote_of((RemoteDesc){.address = plain.address + strlen("tcp://")});
    expect_end(dial_and_wait(remote), "does not speak TLS");
    remote_destroy(remote);
    rig_stop(&plain);

    Rig secure = rig_start("server", 0, (ListenerDesc){0});
    char *address = text_format("tcp://%s", secure.address);
    remote = remote_of((RemoteDesc){.address = address});
    Connection *connection = dial_and_wait(remote);
    send_text(connection, ID, "hello");
    expect_end(connection, "takes only TLS");
    free(address);
    remote_destroy(remote);
    rig_stop(&secure);
}

TEST(a_server_that_never_answers_is_given_up_on_or_abandoned)
{
    Error error;
    int port = 0, deaf = socket_listen("127.0.0.1", &port, &error);
    char address[32];
    snprintf(address, sizeof address, "127.0.0.1:%d", port);
    Remote *remote = remote_of((RemoteDesc){.address = address, .connect_timeout_ms = 100});
    expect_end(dial_and_wait(remote), "took too long");
    remote_destroy(remote);

    remote = remote_of((RemoteDesc){.address = address, .connect_timeout_ms = 1e9});
    Dialer dialer = remote_dialer(remote);
    for (int wait_ms = 0; wait_ms < 40; wait_ms += 10) {
        Connection *connection = dialer.dial(dialer.context);
        system_sleep_ms(wait_ms);
        connection_close(connection, NULL);
    }
    remote_destroy(remote);
    socket_close(deaf);
}

TEST(addresses_as_players_type_them)
{
    static const char *const good[][2] = {
        {" World.Example:80 ", "world.example:80"},
        {"host", "host:7777"},
        {"[::1]:5", "[::1]:5"},
        {"[::1]", "[::1]:7777"},
        {"tls://host:1", "host:1"},
        {"TCP://h:65535", "tcp://h:65535"},
    };
    Address address;
    Error error;
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        assert_ok(address_parse(good[i][0], &address, &error), error);
        assert_string_equal(address_to_text(&address).text, good[i][1]);
    }
    static const char *const bad[][2] = {
        {"", "host"},        {":80", "host"},
        {"../x:80", "host"}, {"h:0", "port"},
        {"h:65536", "port"}, {"h:", "port"},
        {"h:1e3", "port"},   {"::1:80", "IPv6"},
        {"[::1:80", "IPv6"}, {"http://h:80/", "not a URL"},
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(address_parse(bad[i][0], &address, &error));
        assert_contains(error.text, bad[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pair_in_memory),
        scratch_test(sockets_with_and_without_tls),
        scratch_test(frames_of_every_size_arrive_whole_and_in_order),
        scratch_test(bytes_may_arrive_one_at_a_time),
        scratch_test(a_failed_dial_says_where_and_why),
        scratch_test(each_side_explains_a_disagreement_about_tls),
        scratch_test(a_server_that_never_answers_is_given_up_on_or_abandoned),
        cmocka_unit_test(addresses_as_players_type_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
