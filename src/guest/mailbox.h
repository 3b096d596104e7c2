/* The events that wait to be polled, with their text. All zeroes is an empty one. */
#pragma once

#include "guest/guest.h"

typedef struct Letter {
    GuestEvent event;
    char *name, *text; /* NULL for empty */
} Letter;

typedef struct Mailbox {
    ARRAY(Letter) letters;
    size_t polled;
} Mailbox;

void mailbox_free(Mailbox *mailbox);
/* Copies the name and the text, which may be NULL, and makes them printable. */
void mailbox_post(Mailbox *mailbox, GuestEvent event);
/* Fills in what an event says of its actor. */
void mailbox_post_about(Mailbox *mailbox, const GuestActor *actor, GuestEvent event);
void mailbox_notify(Mailbox *mailbox, Notice notice, const char *detail);
bool mailbox_poll(Mailbox *mailbox, GuestEvent *event);
