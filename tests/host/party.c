#include "host/party.h"

#include "base/text.h"

void party_set_rules(Party *party, const char *game)
{
    Error error;
    rules_free(&party->rules);
    assert_ok(rules_parse(span_of_text(game ? game : "<Game/>"), &party->rules, &error), error);
    if (party->host)
        host_set_rules(party->host, &party->rules);
}

void party_add_scene(Party *party, const char *name, const Prop *props)
{
    array_push(&party->stages, scenery_stage(name, props));
}

/* The newest of that name, or NULL. */
static const Stage *stage_named(const Party *party, const char *name)
{
    for (size_t i = party->stages.count; i-- > 0;)
        if (text_equal(party->stages.items[i]->name, name))
            return party->stages.items[i];
    return NULL;
}

static void feed_host(Party *party)
{
    for (Need need; host_next_need(party->host, &need);) {
        const Stage *stage = stage_named(party, need.scene);
        if (need.kind == NEED_STAGE && stage)
            host_supply_stage(party->host, need.scene, stage);
        else if (need.kind == NEED_STAGE)
            host_fail_stage(party->host, need.scene, "there is no such scene");
    }
}

void party_start_host(Party *party)
{
    party->host = host_create(&party->desc);
    host_set_rules(party->host, &party->rules);
    host_set_start(party->host, PARTY_SCENE, 0);
    feed_host(party);
}

void party_stop_host(Party *party)
{
    host_destroy(party->host);
    party->host = NULL;
}

Party *party_create(const HostDesc *desc, const char *game, const Prop *props)
{
    Party *party = NEW(Party);
    party->desc = *desc;
    party->now_ms = 1000;
    party_set_rules(party, game);
    party_add_scene(party, PARTY_SCENE, props);
    party_start_host(party);
    return party;
}

void party_leave(Friend *friend)
{
    guest_destroy(friend->guest);
    friend->guest = NULL;
}

void party_destroy(Party *party)
{
    ARRAY_EACH (Friend *, each, &party->friends) {
        Friend *friend = *each;
        party_leave(friend);
        cable_destroy(friend->cable);
        stage_release(friend->stage);
        ARRAY_EACH (Heard, heard, &friend->heard) {
            free((char *)heard->event.name);
            free((char *)heard->event.text);
        }
        array_free(&friend->heard);
        free(friend);
    }
    party_stop_host(party);
    ARRAY_EACH (const Stage *, stage, &party->stages)
        stage_release(*stage);
    array_free(&party->stages);
    array_free(&party->friends);
    rules_free(&party->rules);
    free(party);
}

static Connection *dial(void *context)
{
    Friend *friend = context;
    friend->dials++;
    Connection *near, *far, *client;
    connection_pair(&near, &far);
    if (!friend->party->host) {
        connection_close(far, "connection refused");
        return near;
    }
    host_accept(friend->party->host, far);
    cable_destroy(friend->cable);
    friend->cable = cable_create(&friend->cabling, near, &client);
    return client;
}

static void update_friend(Friend *friend)
{
    guest_update(friend->guest, friend->party->now_ms);
    for (GuestEvent event; guest_poll(friend->guest, &event);) {
        event.name = text_copy(event.name);
        event.text = text_copy(event.text);
        array_push(&friend->heard, (Heard){event, friend->party->now_ms});
    }
    guest_set_stage(friend->guest,
                    friend->stage ? friend->stage : stage_named(friend->party, guest_scene(friend->guest)));
}

void party_frame(Party *party)
{
    party->now_ms += PARTY_FRAME_MS;
    ARRAY_EACH (Friend *, friend, &party->friends) {
        if ((*friend)->guest)
            update_friend(*friend);
        if ((*friend)->cable)
            cable_carry((*friend)->cable, party->now_ms, &party->random);
    }
    if (party->host) {
        host_update(party->host, party->now_ms);
        feed_host(party);
    }
}

void party_run(Party *party, double ms)
{
    for (double end_ms = party->now_ms + ms; party->now_ms < end_ms;)
        party_frame(party);
}

Friend *party_invite(Party *party, GuestDesc desc, CableDesc cabling)
{
    Friend *friend = NEW(Friend);
    desc.dialer = (Dialer){dial, friend};
    *friend = (Friend){.party = party, .guest = guest_create(&desc), .cabling = cabling};
    array_push(&party->friends, friend);
    party_run_until(party, 5000, guest_status(friend->guest).phase != GUEST_JOINING);
    return friend;
}

Friend *party_place(Party *party, const char *name, CableDesc cabling, Vec2 position)
{
    Friend *friend = party_invite(party, (GuestDesc){.name = name}, cabling);
    assert_true(host_send(party->host, name, PARTY_SCENE, &position));
    party_run(party, 300 + 2 * (cabling.latency_ms + cabling.jitter_ms));
    return friend;
}

Vec2 party_position(const Party *party, const char *name)
{
    Profile profile;
    assert_true(host_profile(party->host, name, &profile));
    return profile.position;
}

const GuestActor *friend_self(const Friend *friend)
{
    return guest_self(friend->guest);
}

const GuestActor *friend_sees(const Friend *friend, const char *name)
{
    size_t count;
    const GuestActor *actors = guest_actors(friend->guest, &count);
    for (size_t i = 0; i < count; i++)
        if (text_equal(actors[i].name, name))
            return &actors[i];
    return NULL;
}

int friend_count(const Friend *friend, GuestEventKind kind)
{
    int count = 0;
    ARRAY_EACH (const Heard, heard, &friend->heard)
        count += heard->event.kind == kind;
    return count;
}

const Heard *friend_last(const Friend *friend, GuestEventKind kind)
{
    for (size_t i = friend->heard.count; i-- > 0;)
        if (friend->heard.items[i].event.kind == kind)
            return &friend->heard.items[i];
    return NULL;
}

const GuestEvent *friend_notice(const Friend *friend, Notice notice)
{
    for (size_t i = friend->heard.count; i-- > 0;) {
        const GuestEvent *event = &friend->heard.items[i].event;
        if (event->kind == GUEST_EVENT_NOTICE && event->notice == notice)
            return event;
    }
    return NULL;
}

void friend_say(Friend *friend, ChatChannel channel, const char *to, const char *text)
{
    Error error;
    assert_ok(guest_chat(friend->guest, channel, to, text, &error), error);
}
