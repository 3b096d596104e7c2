/*
 * A connection over a socket is a pair in memory whose far end belongs to a network thread, which carries
 * frames between that end and the socket. These are what that thread needs beyond connection.h.
 */
#pragma once

#include "net/connection.h"

/* Like connection_pair, but the two ends may be on different threads, and start out opening. */
void far_end_create(const char *address, Connection **near, Connection **far);
/* `secret` may be NULL. */
void far_end_open(Connection *far, const Digest *secret);
/* Like connection_close, leaving the near end CONNECTION_UNTRUSTED. */
void far_end_distrust(Connection *far, const char *reason);

/* `wake` runs on the near end's thread when it flushes or closes, and must not use either end. */
void far_end_watch(Connection *far, void (*wake)(void *context), void *context);

/* Queues a frame. */
void far_end_put(Connection *far, WireFrame frame);
/* Like connection_receive, but takes all the frames that are there, with their headers. */
bool far_end_take(Connection *far, Span *frames);
/* Bytes that were flushed and that the near end has not yet looked at. */
size_t far_end_backlog(Connection *far);
bool far_end_is_admitted(Connection *far);
/* Whether the near end is closed, even if frames from it are still to be received. */
bool far_end_is_abandoned(Connection *far);
