/* Decides which connections a listener takes, by how many there are and where they come from. */
#pragma once

#include "base/socket.h"
#include "net/allowance.h"

/* How many more than a limit are let in far enough to be told about it. */
enum { GATE_MARGIN = 16 };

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
void gate_leave(Gate *gate, const SocketPeer *peer);
