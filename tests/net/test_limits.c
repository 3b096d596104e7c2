#include "net/gate.h"
#include "net/rig.h"
#include "support/check.h"
#include "support/scratch.h"

#include <arpa/inet.h>
#include <unistd.h>

enum { ID = 100, FOR_EVER_MS = 10 * PATIENCE_MS };

/* A bare client that has sent one frame, and the server's end of it. */
static Connection *greet(Rig *rig, int *socket)
{
    *socket = bare_connect(rig->port);
    bare_send(*socket, (Span){(const uint8_t *)"\0\0\0\0\0\0\0\x64", FRAME_HEADER_SIZE});
    return rig_accept(rig);
}

TEST(a_flood_of_frames_or_bytes_drops_only_its_sender)
{
    Rig rig = rig_start("server", 0, (ListenerDesc){0});
    Remote *remote = remote_of((RemoteDesc){.address = rig.address});
    Connection *good = dial_and_wait(remote), *good_server = rig_accept(&rig);
    connection_admit(good_server);

    const struct {
        size_t count, size;
        const char *reason;
    } floods[] = {
        {10000, 0, "too many messages"},
        {100, LISTENER_FRAME_LIMIT, "too much, too fast"},
        {1, LISTENER_FRAME_LIMIT + 1, "too long"},
    };
    for (size_t i = 0; i < COUNT_OF(floods); i++) {
        Connection *bad = dial_and_wait(remote), *bad_server = rig_accept(&rig);
        for (size_t k = 0; k < floods[i].count; k++)
            memset(connection_begin(bad, ID, floods[i].size), 0, floods[i].size);
        connection_flush(bad);
        expect_end(bad_server, floods[i].reason);
        expect_end(bad, floods[i].reason);
        send_text(good, ID, "still here");
        expect_text(good_server, ID, "still here");
    }
    assert_int_equal(listener_counts(rig.listener).dropped, COUNT_OF(floods));
    connection_close(good, NULL);
    connection_close(good_server, NULL);
    remote_destroy(remote);
    rig_stop(&rig);
}

TEST(a_length_is_refused_before_its_frame_has_come)
{
    Rig rig = rig_start(NULL, 0, (ListenerDesc){0});
    int socket = bare_connect(rig.port);
    bare_send(socket, span_of_text("\xFF\xFF\xFF\xFF"));
    bare_expect(socket, "too long");
    rig_stop(&rig);
}

static bool has_ended_after_sending(Connection *connection)
{
    memset(connection_begin(connection, ID, KIB(64)), 0, KIB(64));
    connection_flush(connection);
    return !connection_receive(connection, &(WireFrame){0}) &&
           connection_state(connection) != CONNECTION_OPEN;
}

TEST(a_client_that_stops_reading_is_dropped)
{
    Rig rig = rig_start(NULL, 0, (ListenerDesc){.silence_timeout_ms = FOR_EVER_MS});
    int socket;
    Connection *server = greet(&rig, &socket);
    connection_admit(server);
    wait_until(has_ended_after_sending(server));
    expect_end(server, "does not read");
    close(socket);
    rig_stop(&rig);
}

TEST(handshakes_that_never_finish_are_dropped)
{
    Rig rig = rig_start("server", 0, (ListenerDesc){.handshake_timeout_ms = 100});
    int mute = bare_connect(rig.port), halfway = bare_connect(rig.port);
    bare_send(halfway, span_of_text("\x16\x03\x01"));
    bare_expect(mute, "");
    bare_expect(halfway, "");
    assert_int_equal(listener_counts(rig.listener).dropped, 2);
    wait_until(listener_counts(rig.listener).connections == 0);
    rig_stop(&rig);

    rig = rig_start(NULL, 0, (ListenerDesc){.handshake_timeout_ms = 1000});
    int stranger;
    Connection *server = greet(&rig, &stranger);
    bare_expect(stranger, "did not join in time");
    expect_end(server, "did not join in time");
    rig_stop(&rig);
}

TEST(nonsense_in_place_of_tls_is_dropped)
{
    Rig rig = rig_start("server", 0, (ListenerDesc){.handshake_timeout_ms = FOR_EVER_MS});
    int socket = bare_connect(rig.port);
    bare_send(socket, span_of_text("\x16 is how TLS starts, but this is not how it goes on"));
    bare_expect(socket, "");
    assert_int_equal(listener_counts(rig.listener).dropped, 1);
    assert_null(listener_accept(rig.listener));
    rig_stop(&rig);
}

TEST(a_quiet_side_speaks_up_and_a_silent_one_is_dropped)
{
    Rig rig = rig_start(NULL, 0, (ListenerDesc){.silence_timeout_ms = 1000});
    int socket;
    Connection *server = greet(&rig, &socket);
    char frame[FRAME_HEADER_SIZE];
    assert_int_equal(recv(socket, frame, sizeof frame, MSG_WAITALL), sizeof frame);
    assert_memory_equal(frame, "\0\0\0\0\0\0\0\1", sizeof frame);
    bare_expect(socket, "went silent");
    expect_end(server, "went silent");
    rig_stop(&rig);
}

TEST(a_full_server_says_so_and_then_has_room_again)
{
    Rig rig = rig_start("server", 0, (ListenerDesc){.connection_limit = 2, .per_address_limit = 1});
    Remote *remote = remote_of((RemoteDesc){.address = rig.address});
    Connection *first = dial_and_wait(remote), *second = dial_and_wait(remote);
    Connection *servers[] = {rig_accept(&rig), rig_accept(&rig)}; /* loopback is spared the second limit */
    expect_end(dial_and_wait(remote), "no room");

    connection_close(first, NULL);
    wait_until(listener_counts(rig.listener).connections == 1);
    first = dial_and_wait(remote);
    connection_close(rig_accept(&rig), "welcome");
    expect_end(first, "welcome");
    connection_close(second, NULL);
    connection_close(servers[0], NULL);
    connection_close(servers[1], NULL);
    remote_destroy(remote);
    rig_stop(&rig);
}

static SocketPeer peer_at(const char *ipv6)
{
    struct sockaddr_in6 address = {.sin6_family = AF_INET6};
    assert_int_equal(inet_pton(AF_INET6, ipv6, &address.sin6_addr), 1);
    return socket_peer((struct sockaddr *)&address);
}

TEST(the_gate_counts_by_network_and_spares_loopback)
{
    Gate *gate = gate_create((GateLimits){.total = 1000, .per_network = 1, .arrivals = {1, 30}});
    SocketPeer one = peer_at("2001:db8::1"), neighbour = peer_at("2001:db8::2");
    SocketPeer other = peer_at("::ffff:192.0.2.1"), local = peer_at("::ffff:127.0.0.1");
    assert_string_equal(other.address, "192.0.2.1");

    assert_int_equal(gate_enter(gate, &one, 0), GATE_OPEN);
    for (int i = 0; i < GATE_MARGIN; i++)
        assert_int_equal(gate_enter(gate, &neighbour, 0), GATE_CROWDED);
    assert_int_equal(gate_enter(gate, &neighbour, 0), GATE_SHUT);
    for (int i = 0; i < 100; i++)
        assert_int_equal(gate_enter(gate, &local, 0), GATE_OPEN);

    for (int i = 0; i < 30; i++) {
        assert_int_equal(gate_enter(gate, &other, 0), GATE_OPEN);
        gate_leave(gate, &other);
    }
    assert_int_equal(gate_enter(gate, &other, 0), GATE_SHUT);
    assert_int_equal(gate_enter(gate, &other, 60000), GATE_OPEN);
    assert_int_equal(gate_enter(gate, &one, 60000), GATE_SHUT);
    gate_destroy(gate);
}

TEST(join_screens_that_poll_from_one_address_leave_room_to_join)
{
    enum { SCREENS = LISTENER_PER_ADDRESS_LIMIT, POLL_MS = 2000 };
    Gate *gate = gate_create((GateLimits){1000, SCREENS, {SCREENS / 8.0, SCREENS * 2.0}});
    SocketPeer school = peer_at("2001:db8::1");
    double now_ms = 0;
    for (int i = 0; i < 100 * SCREENS; i++) {
        now_ms += (double)POLL_MS / SCREENS;
        assert_int_equal(gate_enter(gate, &school, now_ms), GATE_OPEN);
        gate_discount(gate, &school);
        gate_leave(gate, &school);
    }
    for (int i = 0; i < SCREENS; i++)
        assert_int_equal(gate_enter(gate, &school, now_ms), GATE_OPEN);
    gate_destroy(gate);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_flood_of_frames_or_bytes_drops_only_its_sender),
        scratch_test(a_length_is_refused_before_its_frame_has_come),
        scratch_test(a_client_that_stops_reading_is_dropped),
        scratch_test(handshakes_that_never_finish_are_dropped),
        scratch_test(nonsense_in_place_of_tls_is_dropped),
        scratch_test(a_quiet_side_speaks_up_and_a_silent_one_is_dropped),
        scratch_test(a_full_server_says_so_and_then_has_room_again),
        cmocka_unit_test(the_gate_counts_by_network_and_spares_loopback),
        cmocka_unit_test(join_screens_that_poll_from_one_address_leave_room_to_join),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
