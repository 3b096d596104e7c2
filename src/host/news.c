#include "host/news.h"

#include <stdio.h>

void news_send_rules(const Host *host, Member *member)
{
    const Buffer *body = &host->rules_message;
    memcpy(connection_begin(member->connection, M_RULES_TOC_ID, body->size), body->data, body->size);
}

static void encode_rules(const World *world, Buffer *out)
{
    const Rules *rules = world_rules(world);
    P_Spell hotbar[HOTBAR_SLOTS];
    for (int slot = 0; slot < rules->spell_count; slot++) {
        const Spell *spell = &rules->hotbar[slot];
        const SpriteInfo *magic = world_magic(world, spell->magic);
        hotbar[slot] = (P_Spell){.magic = spell->magic,
                                 .name = wire_string(spell->name[0] ? spell->name : magic->name),
                                 .range = magic->place == MAGIC_AT_CASTER ? 0 : spell->range,
                                 .cooldown_ms = spell->cooldown_ms};
    }
    Buffer wearable = {0};
    codes_write(&rules->wearable, &wearable);
    M_Rules_toc message = {.attack_range = rules->player.range,
                           .attack_cooldown_ms = rules->player.cooldown_ms,
                           .talk_range = rules->talk_range,
                           .players_fight = rules->players_fight,
                           .hotbar = {hotbar, rules->spell_count},
                           .wearable = wire_string(buffer_text(&wearable))};
    m_rules_toc_encode(&message, buffer_extend(out, m_rules_toc_size(&message)));
    buffer_free(&wearable);
}

void news_revise_rules(Host *host)
{
    Buffer before = host->rules_message;
    host->rules_message = (Buffer){0};
    encode_rules(host->world, &host->rules_message);
    if (!span_equal(buffer_span(&before), buffer_span(&host->rules_message)))
        ARRAY_EACH (Member *, member, &host->players)
            news_send_rules(host, *member);
    buffer_free(&before);
}

void news_send_body(Member *member)
{
    const Actor *actor = member->actor;
    M_Body_toc body = {.serial = member->worn_serial,
                       .code = actor->body->code,
                       .speed = actor_speed(actor),
                       .attack = news_timing(actor_timing(actor, STATE_ATTACK)),
                       .cast = news_timing(actor_timing(actor, STATE_CAST))};
    message_send(member->connection, &body);
}

void news_refuse_code(Member *member)
{
    char code[16];
    snprintf(code, sizeof code, "%d", member->wished_code);
    member_notify(member, NOTICE_CODE_REFUSED, code);
}

static void send_entry(Host *host, Member *member)
{
    const Actor *actor = member->actor;
    const Digest *digest = &actor->area->stage->digest;
    M_Enter_toc enter = {.scene = wire_string(actor->area->name),
                         .digest = {digest->bytes, sizeof digest->bytes},
                         .epoch = actor->player->epoch,
                         .id = (int32_t)actor->id,
                         .position = news_point(actor->position),
                         .direction = (uint8_t)actor->direction,
                         .health = actor->health,
                         .max_health = actor->fighter.health};
    message_send(member->connection, &enter);
    memset(member->told, 0, sizeof member->told);
    member->events_told = host->first_event + host->events.count;
}

static void send_speech(const Host *host, Member *member, const WorldEvent *event)
{
    M_Chat_toc chat = {.channel = CHAT_NPC,
                       .speaker = (int32_t)event->other,
                       .name = wire_string(actor_name(world_actor(host->world, event->other))),
                       .text = wire_string(event->text)};
    message_send(member->connection, &chat);
}

static void tell(Host *host, Member *member, const WorldEvent *event)
{
    const Actor *actor = member->actor;
    switch (event->kind) {
    case WORLD_ENTER:
        send_entry(host, member);
        break;
    case WORLD_CORRECT:
        message_send(member->connection, &(M_Correct_toc){actor->player->epoch, news_point(actor->position)});
        break;
    case WORLD_BODY:
        news_send_body(member);
        break;
    case WORLD_SPEECH:
        send_speech(host, member, event);
        break;
    default:
        member_notify(member, event->notice, event->text);
    }
}

void news_deliver(Host *host)
{
    WorldEvent event;
    while (world_poll(host->world, &event)) {
        if (event.kind == WORLD_ACT || event.kind == WORLD_HEALTH || event.kind == WORLD_RELEASE) {
            array_push(&host->events, event);
            continue;
        }
        Member *member = member_of_actor(host, event.actor);
        if (member)
            tell(host, member, &event);
    }
}
