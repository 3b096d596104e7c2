/* A network in memory, on a clock of the test's own: frames arrive late and unevenly, but in order. */
#pragma once

#include "base/random.h"
#include "net/connection.h"

typedef struct CableDesc {
    double latency_ms; /* each way */
    double jitter_ms;  /* up to this much more */
    uint8_t secret;    /* the first byte of the client's */
} CableDesc;

typedef struct Cable Cable;

/* `server` is an end that was dialled, which the cable takes over. `client` receives the end to use. */
Cable *cable_create(const CableDesc *desc, Connection *server, Connection **client);
/* Cuts it: both sides find their connection closed. Takes NULL. */
void cable_destroy(Cable *cable);

void cable_carry(Cable *cable, double now_ms, Random *random);
/* Nothing arrives before then. */
void cable_stall(Cable *cable, double until_ms);
/* Of all that the server has sent. */
Digest cable_digest(const Cable *cable);
