#include "res/serve_link.h"

#include "base/system.h"

#include <event2/event.h>
#include <utlist.h>

enum {
    SMALLEST_PACKET = 1460, /* what Ethernet carries */
    LARGEST_PACKET = 256 * 1024,
    SHORTEST_SLEEP_US = 500,
    /* A busy machine wakes us late. Up to this much is made good; more would be a burst that no link has. */
    CATCH_UP_MS = 100,
};

struct ServeLink {
    struct event *timer;
    double bytes_per_ms; /* 0 for no limit */
    size_t packet;
    LinkSender *queue;
    double busy_until; /* when the last packet that was sent had crossed */
    bool sending;
};

static double next_arrival(const ServeLink *link)
{
    return link->busy_until + (double)link->queue->packet / link->bytes_per_ms;
}

static void sleep_until_next_arrival(ServeLink *link, double now)
{
    long sleep_us = MAX_OF((long)((next_arrival(link) - now) * 1000), SHORTEST_SLEEP_US);
    evtimer_add(link->timer, &((struct timeval){sleep_us / 1000000, sleep_us % 1000000}));
}

static void send_what_is_due(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    ServeLink *link = context;
    double now = system_now_ms();
    link->sending = true;
    while (link->queue && next_arrival(link) <= now) {
        LinkSender *sender = link->queue;
        size_t size = sender->packet;
        link->busy_until = MAX_OF(next_arrival(link), now - CATCH_UP_MS);
        serve_link_withdraw(link, sender);
        sender->send(sender, size);
    }
    link->sending = false;
    if (link->queue)
        sleep_until_next_arrival(link, now);
}

ServeLink *serve_link_create(struct event_base *events, int kilobits)
{
    ServeLink *link = NEW(ServeLink);
    link->timer = evtimer_new(events, send_what_is_due, link);
    link->bytes_per_ms = kilobits / 8.0;
    link->packet = kilobits ? (size_t)CLAMP(kilobits / 32, SMALLEST_PACKET, LARGEST_PACKET) : LARGEST_PACKET;
    return link;
}

void serve_link_destroy(ServeLink *link)
{
    event_free(link->timer);
    free(link);
}

void serve_link_ask(ServeLink *link, LinkSender *sender, size_t size)
{
    if (link->bytes_per_ms == 0) {
        sender->send(sender, MIN_OF(size, link->packet));
        return;
    }
    if (sender->packet)
        return;
    bool was_idle = !link->queue && !link->sending;
    sender->packet = MIN_OF(size, link->packet);
    DL_APPEND(link->queue, sender);
    if (was_idle) {
        link->busy_until = system_now_ms(); /* time spent idle is not saved up */
        sleep_until_next_arrival(link, link->busy_until);
    }
}

void serve_link_withdraw(ServeLink *link, LinkSender *sender)
{
    if (sender->packet)
        DL_DELETE(link->queue, sender);
    sender->packet = 0;
}
