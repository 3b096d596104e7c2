#include "guest/inbox.h"

#include "base/text.h"
#include "guest/pilot.h"
#include "world/ground.h"

/* When a tree changes, the world and the client take it up at slightly different times. */
enum { STAGE_GRACE_MS = 1000 };

void inbox_doubt_stage(Guest *guest)
{
    guest->stay.compare_ms = state_now_ms(guest) + STAGE_GRACE_MS;
}

static bool is_code(int32_t code)
{
    return code >= 0 && code <= SPRITE_CODE_LIMIT;
}

static bool take_rules(Guest *guest, const WireFrame *frame)
{
    M_Rules_toc rules;
    if (!message_read(frame, &rules, &guest->arena))
        return false;
    Terms *terms = &guest->terms;
    terms->attack_range = rules.attack_range;
    terms->attack_cooldown_ms = rules.attack_cooldown_ms;
    terms->talk_range = rules.talk_range;
    terms->players_fight = rules.players_fight;
    terms->spell_count = MIN_OF(rules.hotbar.count, HOTBAR_SLOTS);
    for (size_t slot = 0; slot < terms->spell_count; slot++) {
        const P_Spell *told = &rules.hotbar.items[slot];
        GuestSpell *spell = &terms->hotbar[slot];
        if (!is_code(told->magic))
            return false;
        spell->magic = told->magic;
        spell->range = MAX_OF(told->range, 0);
        spell->cooldown_ms = MAX_OF(told->cooldown_ms, 0);
        text_set(spell->name, sizeof spell->name, told->name.text);
        text_make_printable(spell->name);
    }
    terms->wearable.count = 0;
    return rules.wearable.size == 0 || codes_parse(rules.wearable.text, &terms->wearable, NULL);
}

static bool take_body(Guest *guest, const WireFrame *frame)
{
    M_Body_toc body;
    if (!message_read(frame, &body, &guest->arena) || !is_code(body.code) ||
        !(body.speed >= 0 && body.speed <= SPEED_LIMIT))
        return false;
    guest->terms.speed = body.speed;
    guest->terms.attack = (Timing){body.attack.effect_ms, body.attack.length_ms};
    guest->terms.cast = (Timing){body.cast.effect_ms, body.cast.length_ms};
    /* An answer to an earlier wish must not undo a later one. */
    if (!guest->changed_code && body.serial == guest->session.wear_serial)
        guest->desc.code = body.code;
    if (guest->replica.actors.count > 0)
        state_self(guest)->code = guest->desc.code;
    return true;
}

static void stay_in(Guest *guest, const M_Enter_toc *enter)
{
    Stay *stay = &guest->stay;
    if (!text_equal(stay->scene, enter->scene.text)) {
        stage_release(stay->stage);
        *stay = (Stay){0};
        text_set(stay->scene, sizeof stay->scene, enter->scene.text);
        mailbox_post(&guest->mailbox, (GuestEvent){.kind = GUEST_EVENT_SCENE, .text = stay->scene});
    }
    if (memcmp(stay->digest.bytes, enter->digest.items, sizeof(Digest)) != 0)
        inbox_doubt_stage(guest);
    memcpy(stay->digest.bytes, enter->digest.items, sizeof(Digest));
}

static bool take_entry(Guest *guest, const WireFrame *frame)
{
    /* What happened before, such as a death, is shown first. */
    M_Enter_toc enter;
    if (!replica_catch_up(&guest->replica, true, &guest->arena) ||
        !message_read(frame, &enter, &guest->arena))
        return false;
    Vec2 position = {enter.position.x, enter.position.y};
    if (enter.id == 0 || enter.digest.count != sizeof(Digest) || !ground_holds(position) ||
        enter.direction >= COMPASS_POINTS || enter.health < 0 || enter.health > enter.max_health ||
        !terms_scene_is_valid(enter.scene.text))
        return false;

    stay_in(guest, &enter);
    GuestActor *self = replica_restart(&guest->replica, (ActorId)enter.id);
    pilot_place(guest, enter.epoch, position);
    text_set(self->name, sizeof self->name, guest->name);
    self->code = guest->desc.code;
    self->direction = enter.direction;
    self->health = enter.health;
    self->max_health = enter.max_health;
    if (self->state == STATE_DEATH && enter.health > 0)
        mailbox_post_about(&guest->mailbox, self, (GuestEvent){.kind = GUEST_EVENT_RESPAWN});
    replica_set_state(&guest->replica, self, enter.health > 0 ? STATE_STAND : STATE_DEATH);

    guest->status.phase = GUEST_PLAYING;
    guest->status.parting = PARTING_NONE;
    guest->detail[0] = '\0';
    guest->back_off_ms = 0;
    return true;
}

static bool take_correction(Guest *guest, const WireFrame *frame)
{
    M_Correct_toc correct;
    if (!message_read(frame, &correct, &guest->arena))
        return false;
    Vec2 position = {correct.position.x, correct.position.y};
    if (!ground_holds(position))
        return false;
    pilot_place(guest, correct.epoch, position);
    guest->status.corrections++;
    return true;
}

static bool take_chat(Guest *guest, const WireFrame *frame)
{
    M_Chat_toc chat;
    if (!message_read(frame, &chat, &guest->arena))
        return false;
    if (chat.channel >= CHAT_CHANNEL_COUNT)
        return true; /* perhaps from a newer world */
    GuestEvent event = {
        .kind = GUEST_EVENT_CHAT, .channel = chat.channel, .name = chat.name.text, .text = chat.text.text};
    const GuestActor *speaker = replica_find(&guest->replica, (ActorId)chat.speaker);
    if (speaker)
        mailbox_post_about(&guest->mailbox, speaker, event);
    else
        mailbox_post(&guest->mailbox, event);
    return true;
}

static bool take_notice(Guest *guest, const WireFrame *frame)
{
    M_Notice_toc notice;
    if (!message_read(frame, &notice, &guest->arena))
        return false;
    if (notice.notice < NOTICE_COUNT)
        mailbox_notify(&guest->mailbox, notice.notice, notice.detail.text);
    return true;
}

static bool take_pong(Guest *guest, const WireFrame *frame)
{
    M_Pong_toc pong;
    if (!message_read(frame, &pong, &guest->arena))
        return false;
    Session *session = &guest->session;
    if (session->pinging && pong.token == session->ping_token) {
        session->pinging = false;
        guest->status.round_trip_ms = state_now_ms(guest) - session->pinged_ms;
        guest->status.round_trips++;
    }
    return true;
}

bool inbox_take(Guest *guest, const WireFrame *frame)
{
    bool playing = guest->status.phase == GUEST_PLAYING;
    switch (frame->id) {
    case M_TICK_TOC_ID:
        return playing && timeline_add(&guest->replica.timeline, *frame, state_now_ms(guest));
    case M_CORRECT_TOC_ID:
        return playing && take_correction(guest, frame);
    case M_RULES_TOC_ID:
        return take_rules(guest, frame);
    case M_BODY_TOC_ID:
        return take_body(guest, frame);
    case M_ENTER_TOC_ID:
        return take_entry(guest, frame);
    case M_CHAT_TOC_ID:
        return take_chat(guest, frame);
    case M_NOTICE_TOC_ID:
        return take_notice(guest, frame);
    case M_PONG_TOC_ID:
        return take_pong(guest, frame);
    default:
        return true;
    }
}
