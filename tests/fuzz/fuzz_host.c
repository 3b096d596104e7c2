/*
 * Whatever one client sends, another that is watching must stay in the world, and nobody may end up in a
 * wall. The input is records of a kind, a length and a body, each of which is followed by a tick.
 */
#include "fuzz.h"
#include "guest/guest.h"
#include "host/host.h"
#include "net/message.h"
#include "support/scenery.h"

enum { RECORD_LIMIT = 200, LAST_TICKS = 20 };

static const uint32_t ids[] = {M_HELLO_TOS_ID, M_STEP_TOS_ID, M_ATTACK_TOS_ID, M_CAST_TOS_ID, M_TALK_TOS_ID,
                               M_WEAR_TOS_ID,  M_GO_TOS_ID,   M_CHAT_TOS_ID,   M_PING_TOS_ID, M_TICK_TOC_ID};

static const Stage *town(void)
{
    static const Stage *stage;
    if (!stage)
        stage = scenery_stage("Town", PROPS({"<Monster Code='1' Damage='60'/>", {40, 0}},
                                            {"<Npc Code='2'><Line>Hello</Line></Npc>", {0, 40}},
                                            {"<Block Width='40' Height='40'/>", {-40, 0}},
                                            {"<Portal Scene='Cave'/>", {0, -60}}));
    return stage;
}

static void tick(Host *host, Guest *witness, double *now_ms)
{
    *now_ms += WORLD_TICK_MS;
    host_update(host, *now_ms);
    for (Need need; host_next_need(host, &need);)
        if (need.kind == NEED_STAGE)
            host_fail_stage(host, need.scene, "there is no such scene");
    guest_update(witness, *now_ms);
    /* In memory all clients share one secret, so the witness's name can be taken over. */
    if (guest_status(witness).phase != GUEST_PLAYING && guest_status(witness).parting != PARTING_REPLACED)
        abort();
    for (size_t i = 0; i < host_player_count(host); i++) {
        HostPlayer player = host_player_at(host, i);
        if (strcmp(player.scene, "Town") == 0 && vec2_distance(player.position, (Vec2){-40, 0}) < 8)
            abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Host *host = host_create(&(HostDesc){.alone = size % 2});
    host_set_start(host, "Town", 0);
    host_supply_stage(host, "Town", town());
    Dialer dialer = host_dialer(host);
    Guest *witness = guest_create(&(GuestDesc){dialer, "Witness", .visitor = true});
    double now_ms = 0;
    guest_update(witness, now_ms);

    Connection *client = dialer.dial(dialer.context);
    Reader reader = reader_of((Span){data, size});
    for (int records = 0; records < RECORD_LIMIT; records++) {
        uint32_t id = ids[reader_be(&reader, 1) % COUNT_OF(ids)];
        Span body = reader_take(&reader, reader_be(&reader, 1));
        if (reader.failed)
            break;
        memcpy(connection_begin(client, id, body.size), body.data, body.size);
        connection_flush(client);
        tick(host, witness, &now_ms);
    }
    for (int i = 0; i < LAST_TICKS; i++)
        tick(host, witness, &now_ms);
    connection_close(client, NULL);
    guest_destroy(witness);
    host_destroy(host);
    return 0;
}
