/* Carries frames between a stream and a connection's far end, and holds the peer to its limits. */
#pragma once

#include "net/far_end.h"
#include "net/stream.h"

enum {
    LINK_SILENCE_MS = 10000,      /* the default; a quiet side speaks up five times as often */
    LINK_BACKLOG_LIMIT = 8 << 20, /* bytes received that the connection's owner has not come for */
};

typedef struct LinkDesc {
    Loop *loop;
    Stream *stream;  /* ready for frames */
    Connection *far; /* open */

    size_t frame_limit;
    Rate frames;
    size_t unsent_limit;
    double silence_timeout_ms; /* also for a peer that reads nothing */
    double admit_by_ms;        /* on system_now_ms; 0 for never */

    /* Hears why the link has dropped its peer. May be NULL. */
    void (*dropped)(void *context, const char *reason);
    void *context;
} LinkDesc;

/* Takes over the stream and the far end. The link frees itself when either side ends. */
void link_start(const LinkDesc *desc);

/* Closes a stream, with the reason as its last frame. */
void link_say_goodbye(Stream *stream, const char *reason);
