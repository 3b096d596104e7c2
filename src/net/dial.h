/* Finds a host and connects to the first of its addresses that answers. It belongs to its loop's thread. */
#pragma once

#include "net/address.h"
#include "net/loop.h"

typedef struct Dial Dial;

/*
 * `done` is called once, from the loop, when the dial has already been freed: with a socket, or with -1 and
 * the reason. The time-out is for the whole.
 */
Dial *dial_start(Loop *loop, const Address *address, double timeout_ms,
                 void (*done)(void *context, int socket, const char *reason), void *context);
/* Takes NULL. */
void dial_cancel(Dial *dial);
