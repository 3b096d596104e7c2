/* What the servers need of sockets that libevent does not offer. */
#pragma once

#include "base/error.h"

/*
 * A non-blocking TCP socket that listens on a name or an address, or -1. A `*port` of 0 is replaced by the
 * one that the system picks. The connections that it accepts send small writes at once.
 */
int socket_listen(const char *address, int *port, Error *error);
