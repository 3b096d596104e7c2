#include "base/socket.h"
#include "net/rig.h"
#include "net/status_poll.h"
#include "support/check.h"
#include "support/hosts.h"
#include "support/scratch.h"

#include <stdio.h>

static void assert_answer(const Rig *rig, const char *request, const char *part)
{
    int socket = bare_connect(rig->port);
    bare_send(socket, span_of_text(request));
    bare_expect(socket, part);
}

TEST(http_shares_the_port_with_tls)
{
    Pages *pages = pages_create();
    pages_publish(pages, "/status", "application/json", span_of_text("{}"));
    Rig rig = rig_start("server", 0, (ListenerDesc){.pages = pages});
    assert_answer(&rig, "GET /status?now HTTP/1.1\r\nHost: x\r\n\r\n", "close\r\n\r\n{}");
    assert_answer(&rig, "HEAD /status HTTP/1.0\n\n", "Content-Length: 2\r\n");
    assert_answer(&rig, "GET /metrics HTTP/1.1\r\n\r\n", "HTTP/1.1 404");
    assert_answer(&rig, "POST /status HTTP/1.1\r\n\r\n", "HTTP/1.1 405");
    char endless[PAGES_REQUEST_LIMIT + 1] = {0};
    memset(endless, 'A', PAGES_REQUEST_LIMIT);
    assert_answer(&rig, endless, "HTTP/1.1 431");
    assert_null(listener_accept(rig.listener));
    rig_stop(&rig);
    pages_destroy(pages);
}

TEST(a_poll_follows_a_world_up_and_down)
{
    int port = port_free();
    char address[32];
    snprintf(address, sizeof address, "localhost:%d", port);
    StatusPoll *poll = status_poll_start(address, 10);
    wait_until(status_poll_latest(poll).reach == WORLD_DOWN);
    WorldStatus status = status_poll_latest(poll);
    assert_contains(status.error.text, "no world answers");

    Pages *pages = pages_create();
    pages_publish(pages, "/status", "text/html", span_of_text("<h1>Log in</h1>"));
    Rig rig = rig_start("server", port, (ListenerDesc){.pages = pages});
    wait_until((status = status_poll_latest(poll), strstr(status.error.text, "not a Throng world")));
    pages_publish(pages, "/status", "application/json",
                  span_of_text("{\"players\": 3, \"scenes\": [{}, {}], \"tick_ms\": {\"p99\": 1.5}}"));
    wait_until((status = status_poll_latest(poll)).reach == WORLD_UP);
    assert_true(status.players == 3 && status.scenes == 2 && status.tick_ms == 1.5);

    rig_stop(&rig);
    wait_until(status_poll_latest(poll).reach == WORLD_DOWN);
    status_poll_stop(poll);
    pages_destroy(pages);
}

TEST(a_poll_explains_a_bad_address_and_stops_while_it_waits)
{
    StatusPoll *poll = status_poll_start("host:port", 0);
    WorldStatus status = status_poll_latest(poll);
    assert_int_equal(status.reach, WORLD_DOWN);
    assert_contains(status.error.text, "the port must be");
    status_poll_stop(poll);

    int port = 0, deaf = socket_listen("127.0.0.1", &port, NULL);
    char address[32];
    snprintf(address, sizeof address, "127.0.0.1:%d", port);
    for (int wait_ms = 0; wait_ms <= 20; wait_ms += 20) {
        poll = status_poll_start(address, 0);
        system_sleep_ms(wait_ms);
        assert_int_not_equal(status_poll_latest(poll).reach, WORLD_UP);
        status_poll_stop(poll);
    }
    socket_close(deaf);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(http_shares_the_port_with_tls),
        scratch_test(a_poll_follows_a_world_up_and_down),
        scratch_test(a_poll_explains_a_bad_address_and_stops_while_it_waits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
