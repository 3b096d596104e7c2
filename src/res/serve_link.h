/* A pretended network link of limited speed, which all senders share in turns of a packet. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct event_base;

typedef struct ServeLink ServeLink;

/* The first member of the owner's own struct. */
typedef struct LinkSender LinkSender;
struct LinkSender {
    /* Its turn has come: `size` bytes have crossed the link. It may ask again, or free itself, from here. */
    void (*send)(LinkSender *sender, size_t size);

    LinkSender *prev, *next; /* the link's */
    size_t packet;           /* not 0 while it waits */
};

/* With `kilobits` of 0 a second there is no limit, and a sender's turn comes as soon as it asks. */
ServeLink *serve_link_create(struct event_base *events, int kilobits);
void serve_link_destroy(ServeLink *link);

/* Asks for one turn, to send some of `size` bytes, which is not 0. Does nothing if it waits already. */
void serve_link_ask(ServeLink *link, LinkSender *sender, size_t size);
void serve_link_withdraw(ServeLink *link, LinkSender *sender);
