#include "delivery/relay.h"

#include "base/array.h"
#include "base/socket.h"
#include "base/thread.h"
#include "support/check.h"

#include <stdatomic.h>
#include <sys/socket.h>

typedef struct Passage {
    int from, to;
    int era;
    Buffer waiting;
} Passage;

struct Relay {
    int listener, port, target_port;
    Thread *thread;
    atomic_bool stops;
    atomic_int era;
};

static void pass_on(Passage *passage)
{
    uint8_t data[65536];
    size_t size = 0;
    if (socket_receive(passage->from, data, sizeof data, &size, NULL) == SOCKET_MOVED)
        buffer_append(&passage->waiting, data, size);
    Span rest = buffer_span(&passage->waiting);
    if (rest.size > 0 && socket_send(passage->to, &rest, NULL) == SOCKET_MOVED)
        buffer_consume(&passage->waiting, passage->waiting.size - rest.size);
}

static void run(void *context)
{
    Relay *relay = context;
    ARRAY(Passage) passages = {0};
    for (; !relay->stops; system_sleep_ms(1)) {
        int near = accept4(relay->listener, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK);
        if (near >= 0) {
            int far = socket_connect("127.0.0.1", relay->target_port, NULL);
            array_push(&passages, (Passage){near, far, .era = relay->era});
            array_push(&passages, (Passage){far, near, .era = relay->era});
        }
        ARRAY_EACH (Passage, passage, &passages)
            if (passage->era == relay->era)
                pass_on(passage);
    }
    ARRAY_EACH (Passage, passage, &passages) {
        socket_close(passage->from);
        buffer_free(&passage->waiting);
    }
    array_free(&passages);
}

Relay *relay_start(int target_port)
{
    Relay *relay = NEW(Relay);
    Error error;
    relay->target_port = target_port;
    relay->listener = socket_listen("127.0.0.1", &relay->port, &error);
    assert_ok(relay->listener >= 0, error);
    relay->thread = thread_start("relay", run, relay);
    return relay;
}

void relay_stop(Relay *relay)
{
    relay->stops = true;
    thread_join(relay->thread);
    socket_close(relay->listener);
    free(relay);
}

int relay_port(const Relay *relay)
{
    return relay->port;
}

void relay_forget(Relay *relay)
{
    relay->era++;
}
