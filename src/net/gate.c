#include "net/gate.h"

#include "base/memory.h"
#include "base/table.h"

enum { SWEEP_PERIOD_MS = 1000 };

typedef struct Network {
    char name[SOCKET_ADDRESS_SIZE];
    int connections;
    Allowance arrivals;
    UT_hash_handle hh;
} Network;

struct Gate {
    GateLimits limits;
    int connections;
    Network *networks;
    double swept_ms;
};

Gate *gate_create(GateLimits limits)
{
    Gate *gate = NEW(Gate);
    gate->limits = limits;
    return gate;
}

void gate_destroy(Gate *gate)
{
    TABLE_FREE(Network, gate->networks, free);
    free(gate);
}

/* Forgets the networks that nothing is held against, so the table is only as large as recent traffic. */
static void sweep(Gate *gate, double now_ms)
{
    gate->swept_ms = now_ms;
    Network *network, *next;
    HASH_ITER (hh, gate->networks, network, next) {
        if (network->connections == 0 &&
            allowance_spent(&network->arrivals, gate->limits.arrivals, now_ms) == 0) {
            TABLE_REMOVE(gate->networks, network);
            free(network);
        }
    }
}

static Network *network_of(Gate *gate, const SocketPeer *peer)
{
    Network *network;
    HASH_FIND_STR(gate->networks, peer->network, network);
    if (!network) {
        network = NEW(Network);
        memcpy(network->name, peer->network, sizeof network->name);
        HASH_ADD_STR(gate->networks, name, network);
    }
    return network;
}

GateVerdict gate_enter(Gate *gate, const SocketPeer *peer, double now_ms)
{
    const GateLimits *limits = &gate->limits;
    if (gate->connections >= limits->total + GATE_MARGIN)
        return GATE_SHUT;
    if (now_ms - gate->swept_ms > SWEEP_PERIOD_MS)
        sweep(gate, now_ms);

    bool is_crowded = false;
    if (!peer->is_loopback) {
        Network *network = network_of(gate, peer);
        if (network->connections >= limits->per_network + GATE_MARGIN ||
            !allowance_spend(&network->arrivals, limits->arrivals, 1, now_ms))
            return GATE_SHUT;
        is_crowded = ++network->connections > limits->per_network;
    }
    if (++gate->connections > limits->total)
        return GATE_FULL;
    return is_crowded ? GATE_CROWDED : GATE_OPEN;
}

void gate_discount(Gate *gate, const SocketPeer *peer)
{
    if (!peer->is_loopback)
        network_of(gate, peer)->arrivals.spent -= 1 - 1.0 / GATE_DISCOUNT;
}

void gate_leave(Gate *gate, const SocketPeer *peer)
{
    gate->connections--;
    if (!peer->is_loopback)
        network_of(gate, peer)->connections--;
}
