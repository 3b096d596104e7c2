#include "host/request.h"

#include "base/text.h"
#include "host/door.h"
#include "host/news.h"
#include "world/ground.h"

enum {
    WEAR_PAUSE_MS = 200,
    WORLD_LINE_COST = 3, /* in lines, since everybody has to read it */
};

static const Rate chat_rate = {.per_second = 1.5, .burst = 12};

/* The take_ functions return false for nonsense. */

static bool take_order(Host *host, Member *member, uint8_t epoch, Order order)
{
    if (!ground_holds(order.point) || order.direction >= COMPASS_POINTS)
        return false;
    if (epoch == member->actor->player->epoch)
        world_order(host->world, member->actor, order);
    return true;
}

static bool take_step(Host *host, Member *member, const WireFrame *frame)
{
    M_Step_tos step;
    return message_read(frame, &step, &host->arena) &&
           take_order(host, member, step.epoch, (Order){.kind = ORDER_STEP, .point = {step.to.x, step.to.y}});
}

static bool take_attack(Host *host, Member *member, const WireFrame *frame)
{
    M_Attack_tos attack;
    return message_read(frame, &attack, &host->arena) &&
           take_order(host, member, attack.epoch,
                      (Order){.kind = ORDER_ATTACK, .target = attack.target, .direction = attack.direction});
}

static bool take_cast(Host *host, Member *member, const WireFrame *frame)
{
    M_Cast_tos cast;
    if (!message_read(frame, &cast, &host->arena))
        return false;
    Order order = {
        .kind = ORDER_CAST, .target = cast.target, .slot = cast.slot, .point = {cast.point.x, cast.point.y}};
    return take_order(host, member, cast.epoch, order);
}

static bool take_talk(Host *host, Member *member, const WireFrame *frame)
{
    M_Talk_tos talk;
    return message_read(frame, &talk, &host->arena) &&
           take_order(host, member, talk.epoch, (Order){.kind = ORDER_TALK, .target = talk.target});
}

static bool take_wear(Host *host, Member *member, const WireFrame *frame)
{
    M_Wear_tos wear;
    if (!message_read(frame, &wear, &host->arena))
        return false;
    member->wishes = true;
    member->wished_code = wear.code;
    member->wished_serial = wear.serial;
    return true;
}

static void grant_wish(Host *host, Member *member)
{
    int64_t now_ms = world_time_ms(host->world);
    if (!member->wishes || (!host->desc.alone && now_ms < member->worn_ms + WEAR_PAUSE_MS))
        return;
    member->wishes = false;
    member->worn_ms = now_ms;
    member->worn_serial = member->wished_serial;
    if (world_wear(host->world, member->actor, member->wished_code))
        return;
    news_send_body(member);
    news_refuse_code(member);
}

static bool is_text(WireString string, size_t size_limit)
{
    return string.size < size_limit && text_is_printable((Span){(const uint8_t *)string.text, string.size});
}

static bool take_go(Host *host, Member *member, const WireFrame *frame)
{
    M_Go_tos go;
    if (!message_read(frame, &go, &host->arena) || !is_text(go.scene, SCENE_NAME_SIZE))
        return false;
    if (host->desc.alone)
        world_send(host->world, member->actor, go.scene.text, NULL);
    else
        member_notify(member, NOTICE_PORTALS_ONLY, go.scene.text);
    return true;
}

static bool may_speak(const Host *host, Member *member, ChatChannel channel)
{
    if (member->muted) {
        member_notify(member, NOTICE_MUTED, "");
        return false;
    }
    double cost = channel == CHAT_WORLD ? WORLD_LINE_COST : 1;
    if (host->desc.alone ||
        allowance_spend(&member->chat, chat_rate, cost, (double)world_time_ms(host->world)))
        return true;
    member_notify(member, NOTICE_CHAT_TOO_FAST, "");
    return false;
}

static void whisper(const Host *host, Member *member, const M_Chat_tos *chat)
{
    Member *listener = member_named(host, chat->to.text);
    if (!listener) {
        member_notify(member, NOTICE_NO_SUCH_PLAYER, chat->to.text);
        return;
    }
    M_Chat_toc heard = {CHAT_WHISPER, (int32_t)member->id, wire_string(member->name), chat->text};
    M_Chat_toc receipt = {CHAT_WHISPER_SENT, (int32_t)member->id, wire_string(listener->name), chat->text};
    message_send(listener->connection, &heard);
    message_send(member->connection, &receipt);
}

static bool take_chat(Host *host, Member *member, const WireFrame *frame)
{
    M_Chat_tos chat;
    if (!message_read(frame, &chat, &host->arena) || chat.channel > CHAT_WHISPER || chat.text.size == 0 ||
        !is_text(chat.text, CHAT_SIZE) || !is_text(chat.to, ACTOR_NAME_SIZE))
        return false;
    if (!may_speak(host, member, chat.channel))
        return true;
    if (chat.channel == CHAT_WHISPER) {
        whisper(host, member, &chat);
        return true;
    }
    const Actor *actor = member->actor;
    Line line = {
        .channel = chat.channel, .speaker = actor->id, .area = actor->area, .position = actor->position};
    text_set(line.name, sizeof line.name, member->name);
    text_set(line.text, sizeof line.text, chat.text.text);
    array_push(&host->lines, line);
    return true;
}

static bool take_ping(Host *host, Member *member, const WireFrame *frame)
{
    M_Ping_tos ping;
    if (!message_read(frame, &ping, &host->arena))
        return false;
    message_send(member->connection, &(M_Pong_toc){ping.token});
    return true;
}

static bool take(Host *host, Member *member, const WireFrame *frame)
{
    static const struct {
        uint32_t id;
        bool (*take)(Host *host, Member *member, const WireFrame *frame);
    } requests[] = {
        {M_STEP_TOS_ID, take_step}, {M_PING_TOS_ID, take_ping}, {M_ATTACK_TOS_ID, take_attack},
        {M_CAST_TOS_ID, take_cast}, {M_TALK_TOS_ID, take_talk}, {M_CHAT_TOS_ID, take_chat},
        {M_WEAR_TOS_ID, take_wear}, {M_GO_TOS_ID, take_go},
    };
    if (frame->id == M_HELLO_TOS_ID)
        return door_greet(host, member, frame);
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        if (requests[i].id == frame->id)
            return member->actor && requests[i].take(host, member, frame);
    return true; /* perhaps from a newer client */
}

void request_read_all(Host *host, Member *member)
{
    if (member->connection && member->greeted && !member->actor)
        door_consider(host, member);
    WireFrame frame;
    while (member->connection && connection_receive(member->connection, &frame))
        if (!take(host, member, &frame))
            member_part(host, member, PARTING_NONSENSE, messages_name(frame.id));

    if (member->connection && connection_state(member->connection) != CONNECTION_OPEN)
        member_part(host, member, PARTING_NONE, NULL);
    if (member->actor)
        grant_wish(host, member);
}
