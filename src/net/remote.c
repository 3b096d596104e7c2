#include "net/remote.h"

#include "base/socket.h"
#include "base/text.h"
#include "net/dial.h"
#include "net/link.h"
#include "net/trust.h"

enum { CONNECT_TIMEOUT_MS = 6000, UNSENT_LIMIT = 4 << 20 };

struct Remote {
    Address address;
    char *local_socket, *authorities;
    bool has_pin;
    double connect_timeout_ms, silence_timeout_ms;
    Loop *loop;

    /* The loop's. */
    Trust *trust;
    TlsContext *tls;
};

/* One attempt, from the dial until a link takes over. */
typedef struct Call {
    Remote *remote;
    Connection *far;
    LoopTask attending;
    Dial *dial;
    Stream *stream;
    struct event *deadline;
} Call;

/* Its far end has been closed or passed on, so the task cannot be posted again. */
static void free_call(Call *call)
{
    loop_cancel(call->remote->loop, &call->attending);
    dial_cancel(call->dial);
    if (call->stream)
        stream_abort(call->stream);
    if (call->deadline)
        event_free(call->deadline);
    free(call);
}

static void fail(void *context, const char *cause)
{
    Call *call = context;
    Error reason;
    error_write(&reason, "%s", cause);
    if (!call->remote->local_socket)
        error_write_prefix(&reason, "%s", address_to_text(&call->remote->address).text);
    connection_close(call->far, reason.text);
    free_call(call);
}

static void open_link(Call *call, const TlsPeer *peer)
{
    Remote *remote = call->remote;
    Digest secret;
    Error error;
    if (!trust_admit(remote->trust, peer, &secret, &error)) {
        far_end_distrust(call->far, error.text);
        free_call(call);
        return;
    }
    far_end_open(call->far, &secret);
    link_start(&(LinkDesc){
        .loop = remote->loop,
        .stream = call->stream,
        .far = call->far,
        .frame_limit = FRAME_LIMIT,
        .unsent_limit = UNSENT_LIMIT,
        .silence_timeout_ms = remote->silence_timeout_ms,
    });
    call->stream = NULL;
    free_call(call);
}

static void on_handshake(void *context)
{
    Call *call = context;
    const Tls *tls = stream_tls(call->stream);
    if (!tls_is_ready(tls))
        return;
    TlsPeer peer;
    Error error;
    if (tls_peer(tls, &peer, &error))
        open_link(call, &peer);
    else
        fail(call, error.text);
}

static void on_deadline(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    fail(context, "the TLS handshake took too long");
}

/* Reading the authorities takes a while, so it is done here, on the loop, and only where they have a say. */
static Tls *start_tls(Remote *remote, Error *error)
{
    if (!remote->tls) {
        TlsContext *context = tls_client_context(error);
        if (!context || (!remote->has_pin && !tls_trust_authorities(context, remote->authorities, error))) {
            tls_context_free(context);
            return NULL;
        }
        remote->tls = context;
    }
    return tls_create(remote->tls, remote->address.host, error);
}

static void on_dialled(void *context, int socket, const char *reason)
{
    Call *call = context;
    Remote *remote = call->remote;
    call->dial = NULL;
    if (socket < 0) {
        fail(call, reason);
        return;
    }
    call->stream = stream_create(
        &(StreamDesc){.loop = remote->loop, .socket = socket, .handlers = {on_handshake, fail, call}});
    if (remote->address.is_plain) {
        open_link(call, NULL);
        return;
    }

    Error error;
    Tls *tls = start_tls(remote, &error);
    if (!tls) {
        fail(call, error.text);
        return;
    }
    stream_start_tls(call->stream, tls);
    call->deadline = loop_event(remote->loop, -1, 0, on_deadline, call);
    loop_event_after(call->deadline, remote->connect_timeout_ms);
}

/* Runs first to begin the call, and then whenever the owner flushes or gives up. */
static void attend(void *context)
{
    Call *call = context;
    Remote *remote = call->remote;
    if (far_end_is_abandoned(call->far)) {
        fail(call, "nobody is waiting");
    } else if (remote->local_socket) {
        Error error;
        on_dialled(call, socket_connect_local(remote->local_socket, &error), error.text);
    } else if (!call->dial && !call->stream) {
        call->dial = dial_start(remote->loop, &remote->address, remote->connect_timeout_ms, on_dialled, call);
    }
}

static void wake(void *context)
{
    Call *call = context;
    loop_post(call->remote->loop, &call->attending);
}

static Connection *dial(void *context)
{
    Call *call = NEW(Call);
    call->remote = context;
    call->attending = (LoopTask){.run = attend, .context = call};
    Connection *near;
    far_end_create("", &near, &call->far);
    far_end_watch(call->far, wake, call);
    wake(call);
    return near;
}

Dialer remote_dialer(Remote *remote)
{
    return (Dialer){dial, remote};
}

static bool read_desc(const RemoteDesc *desc, Remote *remote, Digest *pin, Error *error)
{
    if (desc->local_socket) {
        remote->address.is_plain = true;
        return true;
    }
    if (!address_parse(desc->address ? desc->address : "", &remote->address, error))
        return false;
    remote->has_pin = desc->pin && desc->pin[0];
    if (remote->has_pin && !pin_from_text(desc->pin, pin))
        return error_set(error, "the pin \"%.100s\" is not \"sha256:\" and 64 hexadecimal digits", desc->pin);
    if (remote->has_pin && remote->address.is_plain)
        return error_set(error, "a pin needs TLS, which tcp:// turns off");
    return true;
}

Remote *remote_create(const RemoteDesc *desc, Error *error)
{
    Remote remote = {
        .connect_timeout_ms = desc->connect_timeout_ms > 0 ? desc->connect_timeout_ms : CONNECT_TIMEOUT_MS,
        .silence_timeout_ms = desc->silence_timeout_ms,
    };
    Digest pin;
    remote.loop = read_desc(desc, &remote, &pin, error) ? loop_create(error) : NULL;
    if (!remote.loop)
        return NULL;
    remote.local_socket = desc->local_socket ? text_copy(desc->local_socket) : NULL;
    remote.authorities = desc->authorities ? text_copy(desc->authorities) : NULL;
    remote.trust = trust_create(desc->data_folder, &remote.address, remote.has_pin ? &pin : NULL);
    return memory_copy(&remote, sizeof remote);
}

void remote_destroy(Remote *remote)
{
    if (!remote)
        return;
    loop_stop(remote->loop);
    loop_destroy(remote->loop);
    tls_context_free(remote->tls);
    trust_destroy(remote->trust);
    free(remote->local_socket);
    free(remote->authorities);
    free(remote);
}
