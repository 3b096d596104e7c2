#include "host/cable.h"

#include "base/array.h"
#include "net/far_end.h"

#include <math.h>

/* One direction. */
typedef struct Lane {
    Connection *from, *to;
    Buffer frames;
    ARRAY(double) arrivals_ms;
} Lane;

struct Cable {
    CableDesc desc;
    Lane up, down;
    double stalled_ms;
    Buffer heard;
};

Cable *cable_create(const CableDesc *desc, Connection *server, Connection **client)
{
    Cable *cable = NEW(Cable);
    cable->desc = *desc;
    far_end_create("cable", client, &cable->up.from);
    far_end_open(cable->up.from, &(Digest){{desc->secret}});
    cable->down.to = cable->up.from;
    cable->up.to = cable->down.from = server;
    return cable;
}

static void free_lane(Lane *lane)
{
    connection_close(lane->from, NULL);
    buffer_free(&lane->frames);
    array_free(&lane->arrivals_ms);
}

void cable_destroy(Cable *cable)
{
    if (!cable)
        return;
    free_lane(&cable->up);
    free_lane(&cable->down);
    buffer_free(&cable->heard);
    free(cable);
}

static void carry(Cable *cable, Lane *lane, double now_ms, double arrival_ms)
{
    WireFrame frame;
    while (connection_receive(lane->from, &frame)) {
        frame_put(&lane->frames, frame);
        array_push(&lane->arrivals_ms, arrival_ms);
        if (lane == &cable->down)
            frame_put(&cable->heard, frame);
    }
    Span rest = buffer_span(&lane->frames);
    while (lane->arrivals_ms.count > 0 && fmax(lane->arrivals_ms.items[0], cable->stalled_ms) <= now_ms) {
        frame_take(&rest, FRAME_LIMIT, &frame);
        far_end_put(lane->to, frame);
        array_remove(&lane->arrivals_ms, 0);
    }
    buffer_consume(&lane->frames, lane->frames.size - rest.size);
    connection_flush(lane->to);
}

static bool has_ended(const Lane *lane)
{
    return connection_state(lane->from) != CONNECTION_OPEN && lane->arrivals_ms.count == 0;
}

void cable_carry(Cable *cable, double now_ms, Random *random)
{
    if (!cable->up.from)
        return;
    double earliest_ms = now_ms + cable->desc.latency_ms;
    carry(cable, &cable->up, now_ms, earliest_ms + random_between(random, 0, 1) * cable->desc.jitter_ms);
    carry(cable, &cable->down, now_ms, earliest_ms + random_between(random, 0, 1) * cable->desc.jitter_ms);
    if (!has_ended(&cable->up) && !has_ended(&cable->down))
        return;
    free_lane(&cable->up);
    free_lane(&cable->down);
    cable->up = cable->down = (Lane){0};
}

void cable_stall(Cable *cable, double until_ms)
{
    cable->stalled_ms = until_ms;
}

Digest cable_digest(const Cable *cable)
{
    return digest_of(buffer_span(&cable->heard));
}
