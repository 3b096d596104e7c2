#include "guest/guest.h"

#include "base/text.h"
#include "guest/inbox.h"
#include "guest/pilot.h"
#include "guest/session.h"

#include <stdio.h>

enum {
    DEFAULT_RETRY_MS = 3000,
    LONGEST_FRAME_MS = 250, /* after a longer stall the player has simply stood still, as the world has */
};

Guest *guest_create(const GuestDesc *desc)
{
    Guest *guest = NEW(Guest);
    guest->desc = *desc;
    guest->desc.name = guest->name = text_copy(desc->name ? desc->name : "");
    guest->desc.retry_ms = desc->retry_ms > 0 ? desc->retry_ms : DEFAULT_RETRY_MS;
    guest->random = (Random){desc->seed};
    guest->replica.mailbox = &guest->mailbox;
    guest->status.detail = guest->detail;
    if (!terms_name_is_valid(guest->name))
        session_part(guest, PARTING_BAD_NAME, NULL);
    return guest;
}

void guest_destroy(Guest *guest)
{
    if (!guest)
        return;
    session_close(guest);
    pilot_free(&guest->pilot);
    replica_free(&guest->replica);
    mailbox_free(&guest->mailbox);
    wire_arena_free(&guest->arena);
    stage_release(guest->stay.stage);
    array_free(&guest->terms.wearable);
    free(guest->name);
    free(guest);
}

static void compare_stages(Guest *guest)
{
    Stay *stay = &guest->stay;
    if (!stay->stage || state_now_ms(guest) < stay->compare_ms)
        return;
    stay->compare_ms = INFINITY;
    bool is_checked = !digest_equal(&stay->digest, &(Digest){0});
    if (is_checked && !digest_equal(&stay->stage->digest, &stay->digest))
        mailbox_notify(&guest->mailbox, NOTICE_CONTENT_MISMATCH, stay->scene);
}

void guest_update(Guest *guest, double now_ms)
{
    Replica *replica = &guest->replica;
    double elapsed_ms = CLAMP(now_ms - replica->now_ms, 0, LONGEST_FRAME_MS);
    replica->now_ms = now_ms;

    session_receive(guest);
    if (guest->status.phase == GUEST_PLAYING) {
        timeline_advance(&replica->timeline, now_ms, elapsed_ms);
        if (replica_catch_up(replica, false, &guest->arena)) {
            pilot_update(guest, elapsed_ms);
            compare_stages(guest);
        } else {
            session_part(guest, PARTING_NONSENSE, messages_name(M_TICK_TOC_ID));
        }
    }
    session_send(guest);
}

GuestStatus guest_status(const Guest *guest)
{
    GuestStatus status = guest->status;
    status.is_pinging = guest->session.pinging;
    return status;
}

const GuestActor *guest_actors(Guest *guest, size_t *count)
{
    replica_animate_all(&guest->replica);
    *count = guest->replica.actors.count;
    return guest->replica.actors.items;
}

const GuestActor *guest_self(const Guest *guest)
{
    return state_self(guest);
}

const GuestActor *guest_find(Guest *guest, ActorId id)
{
    return replica_find(&guest->replica, id);
}

const GuestSpell *guest_hotbar(const Guest *guest, size_t *count)
{
    *count = guest->terms.spell_count;
    return guest->terms.hotbar;
}

bool guest_may_wear(const Guest *guest, int code)
{
    return rules_allow_code(&(Rules){.wearable = guest->terms.wearable}, code);
}

const char *guest_scene(const Guest *guest)
{
    return guest->stay.scene;
}

void guest_set_stage(Guest *guest, const Stage *stage)
{
    Stay *stay = &guest->stay;
    if (!stage || stage == stay->stage || !text_equal(stage->name, stay->scene))
        return;
    if (!stay->stage || !digest_equal(&stay->stage->digest, &stage->digest)) {
        inbox_doubt_stage(guest);
        guest->pilot.intent.plan_ms = 0;
    }
    stage_release(stay->stage);
    stay->stage = stage_retain(stage);
}

bool guest_poll(Guest *guest, GuestEvent *event)
{
    return mailbox_poll(&guest->mailbox, event);
}

static bool require_world(const Guest *guest, Error *error)
{
    return guest->status.phase == GUEST_PLAYING || error_set(error, "not in the world");
}

bool guest_chat(Guest *guest, ChatChannel channel, const char *to, const char *text, Error *error)
{
    if (!terms_chat_is_valid(text))
        return error_set(error, "chat is 1 to %d bytes of printable UTF-8", CHAT_SIZE - 1);
    if (channel > CHAT_WHISPER)
        return error_set(error, "players do not speak on that channel");
    if (channel == CHAT_WHISPER && (!to || !terms_name_is_valid(to)))
        return error_set(error, "a whisper needs a player's name");
    if (!require_world(guest, error))
        return false;
    M_Chat_tos chat = {(uint8_t)channel, wire_string(channel == CHAT_WHISPER ? to : ""), wire_string(text)};
    message_send(guest->session.connection, &chat);
    return true;
}

void guest_wear(Guest *guest, int code)
{
    if (!guest_may_wear(guest, code)) {
        char detail[16];
        snprintf(detail, sizeof detail, "%d", code);
        mailbox_notify(&guest->mailbox, NOTICE_CODE_REFUSED, detail);
        return;
    }
    guest->desc.has_code = guest->changed_code = true;
    guest->desc.code = code;
    if (state_self(guest))
        state_self(guest)->code = code;
}

bool guest_go(Guest *guest, const char *scene, Error *error)
{
    if (!terms_scene_is_valid(scene))
        return error_set(error, "that cannot be the name of a scene");
    if (!require_world(guest, error))
        return false;
    message_send(guest->session.connection, &(M_Go_tos){wire_string(scene)});
    return true;
}
