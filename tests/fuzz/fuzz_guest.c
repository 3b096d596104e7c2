/*
 * Whatever a world sends, what the guest shows must be fit to draw. The input is records of a kind, a length
 * and a body. The kind's high bits choose what the player does next.
 */
#include "base/text.h"
#include "fuzz.h"
#include "guest/guest.h"
#include "net/message.h"
#include "support/scenery.h"
#include "world/ground.h"

enum { RECORD_LIMIT = 200, FRAME_MS = 130 };

static const uint32_t ids[] = {M_RULES_TOC_ID,  M_BODY_TOC_ID,    M_ENTER_TOC_ID,
                               M_TICK_TOC_ID,   M_CORRECT_TOC_ID, M_CHAT_TOC_ID,
                               M_NOTICE_TOC_ID, M_PONG_TOC_ID,    M_PARTING_TOC_ID};

static const Stage *town(void)
{
    static const Stage *stage;
    if (!stage)
        stage = scenery_stage("Town", PROPS({"<Block Width='40' Height='90'/>", {50, 0}}));
    return stage;
}

static Connection *dial(void *context)
{
    Connection **world = context, *client;
    connection_close(*world, NULL);
    connection_pair(&client, world);
    return client;
}

static void require(bool condition)
{
    if (!condition)
        abort();
}

/* Returns the last actor in view, or 0. */
static ActorId look(Guest *guest)
{
    for (GuestEvent event; guest_poll(guest, &event);)
        require(text_is_printable(span_of_text(event.name)) && text_is_printable(span_of_text(event.text)) &&
                event.state < STATE_COUNT && event.code >= 0 && ground_holds(event.to));
    size_t count;
    const GuestActor *actors = guest_actors(guest, &count);
    require(count <= VIEW_LIMIT);
    for (const GuestActor *actor = actors; count > 0 && actor < actors + count; actor++)
        require(actor->direction >= 0 && actor->direction < COMPASS_POINTS && actor->state < STATE_COUNT &&
                actor->code >= 0 && actor->health >= 0 && actor->health <= actor->max_health &&
                ground_holds(actor->position) && text_is_printable(span_of_text(actor->name)));
    return count > 0 ? actors[count - 1].id : 0;
}

static void play(Guest *guest, unsigned choice, ActorId target)
{
    guest_set_stage(guest, town());
    guest_steer(guest, (Vec2){choice == 1 ? 1 : 0, 0});
    if (choice == 2)
        guest_walk_to(guest, (Vec2){100, 0});
    else if (choice == 3)
        guest_attack(guest, target);
    else if (choice == 4)
        guest_cast(guest, 0, target, NULL);
    else if (choice == 5)
        guest_talk(guest, target);
    else if (choice == 6)
        guest_wear(guest, 3);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Connection *world = NULL;
    Guest *guest = guest_create(&(GuestDesc){{dial, &world}, .name = "Ada"});
    guest_update(guest, 0);
    Reader reader = reader_of((Span){data, size});
    for (int records = 1; records <= RECORD_LIMIT; records++) {
        unsigned kind = (unsigned)reader_be(&reader, 1);
        Span body = reader_take(&reader, reader_be(&reader, 1));
        if (reader.failed)
            break;
        memcpy(connection_begin(world, ids[kind % 16 % COUNT_OF(ids)], body.size), body.data, body.size);
        connection_flush(world);
        guest_update(guest, records * FRAME_MS);
        play(guest, kind / 16, look(guest));
    }
    guest_destroy(guest);
    connection_close(world, NULL);
    return 0;
}
