/* A loop that has more to do than it can: no kind of work keeps another waiting for ever. */
#include "net/loop.h"
#include "support/check.h"

#include <stdatomic.h>
#include <sys/socket.h>
#include <unistd.h>

enum { ENOUGH = 20 };

/* Three kinds of work, none of which ever ends. */
typedef struct Overload {
    Loop *loop;
    LoopTask posted, deferred;
    struct event *readable;
    atomic_int posted_runs, deferred_runs, reads;
    atomic_bool is_over;
} Overload;

static void run_posted(void *context)
{
    Overload *overload = context;
    if (overload->posted_runs++ == 0) {
        loop_defer(overload->loop, &overload->deferred);
        event_add(overload->readable, NULL);
    }
    if (!overload->is_over)
        loop_post(overload->loop, &overload->posted);
}

static void run_deferred(void *context)
{
    Overload *overload = context;
    overload->deferred_runs++;
    if (!overload->is_over)
        loop_defer(overload->loop, &overload->deferred);
}

static void leave_unread(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    ((Overload *)context)->reads++;
}

TEST(sockets_posted_tasks_and_deferred_tasks_all_get_their_turns)
{
    int pair[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, pair), 0);
    assert_int_equal(write(pair[1], "x", 1), 1);
    Overload overload = {.loop = loop_create(NULL)};
    overload.posted = (LoopTask){.run = run_posted, .context = &overload};
    overload.deferred = (LoopTask){.run = run_deferred, .context = &overload};
    overload.readable = loop_event(overload.loop, pair[0], EV_READ | EV_PERSIST, leave_unread, &overload);
    loop_post(overload.loop, &overload.posted);

    for (int i = 0; i < ENOUGH; i++) {
        int posted = overload.posted_runs, deferred = overload.deferred_runs, reads = overload.reads;
        wait_until(overload.posted_runs > posted && overload.deferred_runs > deferred &&
                   overload.reads > reads);
    }
    overload.is_over = true;
    loop_stop(overload.loop);
    event_free(overload.readable);
    loop_destroy(overload.loop);
    close(pair[0]);
    close(pair[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sockets_posted_tasks_and_deferred_tasks_all_get_their_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
