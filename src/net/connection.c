#include "net/connection.h"

#include "base/error.h"
#include "base/text.h"
#include "base/thread.h"
#include "net/far_end.h"

#include <stdatomic.h>

typedef struct Pair Pair;

struct Connection {
    Pair *pair;
    Connection *other;

    /* The owner's. */
    Buffer queued, taken;
    Span unread; /* of `taken` */
    ConnectionState state;

    /* Under the pair's mutex. */
    Buffer inbox;
    void (*wake)(void *context);
    void *wake_context;
    bool is_closed;

    /* Lets a quiet connection be polled without taking the lock. */
    atomic_bool has_news;
};

/* The state, and what comes with each state, are written under the mutex, once. */
struct Pair {
    Mutex mutex;
    Connection ends[2];
    ConnectionState state;
    Digest secret;
    Error reason;
    char address[64];
    atomic_bool is_admitted;
};

void far_end_create(const char *address, Connection **near, Connection **far)
{
    Pair *pair = NEW(Pair);
    mutex_init(&pair->mutex);
    text_set(pair->address, sizeof pair->address, address);
    for (int i = 0; i < 2; i++) {
        pair->ends[i].pair = pair;
        pair->ends[i].other = &pair->ends[1 - i];
    }
    *near = &pair->ends[0];
    *far = &pair->ends[1];
}

void connection_pair(Connection **client, Connection **server)
{
    far_end_create("local", client, server);
    (*client)->pair->state = (*client)->state = (*server)->state = CONNECTION_OPEN;
}

/* Hands the queue to the other end, with the mutex held. */
static void pass_on(Connection *connection)
{
    Connection *other = connection->other;
    if (!other->is_closed && connection->queued.size)
        buffer_append(&other->inbox, connection->queued.data, connection->queued.size);
    frame_buffer_clear(&connection->queued);
    other->has_news = true;
    if (!other->is_closed && other->wake)
        other->wake(other->wake_context);
}

void connection_flush(Connection *connection)
{
    if (connection->queued.size == 0)
        return;
    mutex_lock(&connection->pair->mutex);
    pass_on(connection);
    mutex_unlock(&connection->pair->mutex);
}

static void free_pair(Pair *pair)
{
    for (int i = 0; i < 2; i++) {
        buffer_free(&pair->ends[i].queued);
        buffer_free(&pair->ends[i].taken);
        buffer_free(&pair->ends[i].inbox);
    }
    mutex_destroy(&pair->mutex);
    free(pair);
}

static void end_as(Connection *connection, ConnectionState state, const char *reason)
{
    Pair *pair = connection->pair;
    mutex_lock(&pair->mutex);
    bool is_last = connection->other->is_closed;
    connection->is_closed = true;
    if (!is_last) {
        pair->state = state;
        text_set(pair->reason.text, sizeof pair->reason.text,
                 reason && reason[0] ? reason : "the connection was closed");
        text_make_printable(pair->reason.text);
        pass_on(connection);
    }
    mutex_unlock(&pair->mutex);
    if (is_last)
        free_pair(pair);
}

void connection_close(Connection *connection, const char *reason)
{
    if (connection)
        end_as(connection, CONNECTION_CLOSED, reason);
}

void far_end_distrust(Connection *far, const char *reason)
{
    end_as(far, CONNECTION_UNTRUSTED, reason);
}

static void take_inbox(Connection *connection)
{
    Pair *pair = connection->pair;
    Buffer spent = connection->taken;
    frame_buffer_clear(&spent);
    mutex_lock(&pair->mutex);
    connection->taken = connection->inbox;
    connection->inbox = spent;
    connection->unread = buffer_span(&connection->taken);

    /* The end is news for later while frames from before it are unread. */
    bool ends_later = pair->state > CONNECTION_OPEN && connection->unread.size;
    connection->state = ends_later ? CONNECTION_OPEN : pair->state;
    connection->has_news = ends_later;
    mutex_unlock(&pair->mutex);
}

bool connection_receive(Connection *connection, WireFrame *frame)
{
    if (connection->unread.size == 0 && connection->has_news)
        take_inbox(connection);
    return frame_take(&connection->unread, FRAME_LIMIT, frame) == FRAME_WHOLE;
}

ConnectionState connection_state(const Connection *connection)
{
    return connection->state;
}

const char *connection_reason(const Connection *connection)
{
    return connection->state > CONNECTION_OPEN ? connection->pair->reason.text : "";
}

uint8_t *connection_begin(Connection *connection, uint32_t id, size_t size)
{
    return frame_begin(&connection->queued, id, size);
}

void connection_admit(Connection *connection)
{
    connection->pair->is_admitted = true;
}

const char *connection_address(const Connection *connection)
{
    return connection->pair->address;
}

Digest connection_secret(const Connection *connection)
{
    return connection->state == CONNECTION_OPENING ? (Digest){0} : connection->pair->secret;
}

void far_end_open(Connection *far, const Digest *secret)
{
    Pair *pair = far->pair;
    far->state = CONNECTION_OPEN;
    mutex_lock(&pair->mutex);
    if (pair->state == CONNECTION_OPENING) {
        pair->state = CONNECTION_OPEN;
        if (secret)
            pair->secret = *secret;
        pass_on(far);
    }
    mutex_unlock(&pair->mutex);
}

void far_end_watch(Connection *far, void (*wake)(void *context), void *context)
{
    mutex_lock(&far->pair->mutex);
    far->wake = wake;
    far->wake_context = context;
    mutex_unlock(&far->pair->mutex);
}

void far_end_put(Connection *far, WireFrame frame)
{
    frame_put(&far->queued, frame);
}

bool far_end_take(Connection *far, Span *frames)
{
    if (!far->has_news)
        return false;
    take_inbox(far);
    *frames = far->unread;
    far->unread = (Span){0};
    return frames->size > 0;
}

size_t far_end_backlog(Connection *far)
{
    mutex_lock(&far->pair->mutex);
    size_t size = far->other->inbox.size;
    mutex_unlock(&far->pair->mutex);
    return size;
}

bool far_end_is_admitted(Connection *far)
{
    return far->pair->is_admitted;
}

bool far_end_is_abandoned(Connection *far)
{
    mutex_lock(&far->pair->mutex);
    bool is_closed = far->other->is_closed;
    mutex_unlock(&far->pair->mutex);
    return is_closed;
}
