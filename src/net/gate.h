/* Decides which connections a listener takes, by how many there are and where they come from. */
#pragma once

#include "base/socket.h"
#include "net/allowance.h"

/* How many more than a limit are let in far enough to be told about it. */
enum { GATE_MARGIN = 16 };
/* How many discounted visits count as one arrival. */
enum { GATE_DISCOUNT = 8 };

typedef struct GateLimits {
    int total;
    int per_network; /* these two spare loopback */
    Rate arrivals;   /* from one network */
} GateLimits;

typedef enum GateVerdict {
    GATE_OPEN,
    GATE_FULL,    /* tell them so, and close */
    GATE_CROWDED, /* the same, for too many from their network */
    GATE_SHUT,    /* close at once, and do not call gate_leave */
} GateVerdict;

typedef struct Gate Gate;

Gate *gate_create(GateLimits limits);
void gate_destroy(Gate *gate);

GateVerdict gate_enter(Gate *gate, const SocketPeer *peer, double now_ms);
/* Takes back most of what entering has counted against their network, for a visit that cost little. */
void gate_discount(Gate *gate, const SocketPeer *peer);
void gate_leave(Gate *gate, const SocketPeer *peer);
