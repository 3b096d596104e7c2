#include "guest/session.h"

#include "base/text.h"
#include "guest/inbox.h"
#include "guest/pilot.h"

enum { FIRST_BACK_OFF_MS = 250, PING_PERIOD_MS = 1000, WEAR_PERIOD_MS = WORLD_TICK_MS };

void session_part(Guest *guest, Parting parting, const char *detail)
{
    text_set(guest->detail, sizeof guest->detail, detail ? detail : "");
    text_make_printable(guest->detail);
    connection_close(guest->session.connection,
                     parting == PARTING_NONSENSE ? terms_parting_text(parting) : NULL);
    guest->session = (Session){0};
    timeline_free(&guest->replica.timeline);
    if (guest->status.phase == GUEST_PLAYING) {
        GuestActor *self = replica_restart(&guest->replica, state_self(guest)->id);
        pilot_place(guest, 0, self->position);
        if (self->state != STATE_DEATH)
            replica_set_state(&guest->replica, self, STATE_STAND);
    }
    guest->status.parting = parting;
    guest->status.phase = terms_parting_is_temporary(parting) ? GUEST_RETRYING : GUEST_REFUSED;

    /* At random, so that a world which restarts is not met by all its players at once. */
    guest->back_off_ms = fmin(fmax(2 * guest->back_off_ms, FIRST_BACK_OFF_MS), guest->desc.retry_ms);
    guest->dial_ms = state_now_ms(guest) + guest->back_off_ms * random_between(&guest->random, 0.5F, 1);
}

static void greet(Guest *guest)
{
    Digest secret = connection_secret(guest->session.connection);
    M_Hello_tos hello = {.version = PROTOCOL_VERSION,
                         .name = wire_string(guest->name),
                         .secret = {secret.bytes, sizeof secret.bytes},
                         .code = guest->desc.has_code ? guest->desc.code : -1,
                         .visitor = guest->desc.visitor};
    message_send(guest->session.connection, &hello);
    guest->session.greeted = true;
    guest->changed_code = false;
}

static void take_parting(Guest *guest, const WireFrame *frame)
{
    M_Parting_toc parting;
    if (!message_read(frame, &parting, &guest->arena)) {
        session_part(guest, PARTING_NONSENSE, messages_name(frame->id));
        return;
    }
    bool known = parting.parting != PARTING_NONE && parting.parting < PARTING_COUNT;
    session_part(guest, known ? parting.parting : PARTING_KICKED, parting.detail.text);
}

void session_receive(Guest *guest)
{
    Session *session = &guest->session;
    if (!session->connection && guest->status.phase != GUEST_REFUSED && state_now_ms(guest) >= guest->dial_ms)
        session->connection = guest->desc.dialer.dial(guest->desc.dialer.context);

    WireFrame frame;
    while (session->connection && connection_receive(session->connection, &frame)) {
        guest->status.received_bytes += FRAME_HEADER_SIZE + frame.body.size;
        if (frame.id == M_PARTING_TOC_ID)
            take_parting(guest, &frame);
        else if (!inbox_take(guest, &frame))
            session_part(guest, PARTING_NONSENSE, messages_name(frame.id));
    }
    if (!session->connection)
        return;

    ConnectionState state = connection_state(session->connection);
    Parting lost = guest->status.phase == GUEST_PLAYING ? PARTING_LOST : PARTING_UNREACHABLE;
    if (state == CONNECTION_OPEN && !session->greeted)
        greet(guest);
    else if (state == CONNECTION_CLOSED || state == CONNECTION_UNTRUSTED)
        session_part(guest, state == CONNECTION_CLOSED ? lost : PARTING_UNTRUSTED,
                     connection_reason(session->connection));
}

static void send_code(Guest *guest)
{
    Session *session = &guest->session;
    if (!guest->changed_code)
        return;
    guest->changed_code = false;
    session->wore_ms = state_now_ms(guest);
    session->wear_serial++;
    message_send(session->connection, &(M_Wear_tos){session->wear_serial, guest->desc.code});
}

static void ping(Guest *guest)
{
    Session *session = &guest->session;
    if (session->pinging || state_now_ms(guest) - session->pinged_ms < PING_PERIOD_MS)
        return;
    session->pinging = true;
    session->pinged_ms = state_now_ms(guest);
    session->ping_token++;
    message_send(session->connection, &(M_Ping_tos){session->ping_token});
}

void session_send(Guest *guest)
{
    Session *session = &guest->session;
    if (guest->status.phase == GUEST_PLAYING) {
        if (session->wear_serial == 0 || state_now_ms(guest) - session->wore_ms >= WEAR_PERIOD_MS)
            send_code(guest);
        ping(guest);
    }
    if (session->connection)
        connection_flush(session->connection);
}

void session_close(Guest *guest)
{
    if (guest->status.phase == GUEST_PLAYING) {
        pilot_send_step(guest);
        send_code(guest);
    }
    connection_close(guest->session.connection, NULL);
}
