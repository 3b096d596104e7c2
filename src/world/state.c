#include "world/state.h"

#include "base/table.h"
#include "base/text.h"

enum {
    RESIDENT_LIMIT = 1000000, /* which leaves indices for more players than a host admits */
    SPARE_SEATS = 1024,       /* an index is one of so many free ones, so that ids come round slowly */
};

void state_emit(World *world, WorldEvent event)
{
    array_push(&world->events, event);
}

void state_notify(World *world, const Actor *player, Notice notice, const char *detail)
{
    state_emit(world,
               (WorldEvent){.kind = WORLD_NOTICE, .actor = player->id, .notice = notice, .text = detail});
}

void state_need_stage(World *world, const char *scene)
{
    Need need = {.kind = NEED_STAGE};
    text_set(need.scene, sizeof need.scene, scene);
    array_push(&world->needs, need);
}

void state_need_sprite(World *world, const Body *body)
{
    array_push(&world->needs,
               (Need){.kind = NEED_SPRITE, .sprite_kind = body->info.kind, .code = body->code});
}

Body *state_find_body(const World *world, SpriteKind kind, int code)
{
    Body *body = NULL;
    HASH_FIND_INT(world->bodies[kind], &code, body);
    return body;
}

Body *state_use_body(World *world, SpriteKind kind, int code)
{
    Body *body = state_find_body(world, kind, code);
    if (!body) {
        body = NEW(Body);
        body->code = code;
        body->info = sprite_info_default(kind);
        HASH_ADD_INT(world->bodies[kind], code, body);
        state_need_sprite(world, body);
    }
    body->users = kind == KIND_MAGIC ? 1 : body->users + 1;
    return body;
}

void state_release_body(World *world, Body *body)
{
    if (--body->users > 0)
        return;
    TABLE_REMOVE(world->bodies[body->info.kind], body);
    free(body);
}

static Seat *take_seat(World *world)
{
    if (world->free_seats.count < SPARE_SEATS) {
        array_push(&world->seats, (Seat){.id = (ActorId)world->seats.count});
        return array_last(&world->seats);
    }
    size_t pick = random_below(&world->random, (int)world->free_seats.count);
    Seat *seat = &world->seats.items[world->free_seats.items[pick]];
    array_remove_unordered(&world->free_seats, pick);
    return seat;
}

Actor *state_create_actor(World *world, ActorKind kind, int code)
{
    if (kind != ACTOR_PLAYER && world->seats.count - world->free_seats.count >= RESIDENT_LIMIT)
        return NULL;
    Seat *seat = take_seat(world);
    do
        seat->id += 1U << ACTOR_INDEX_BITS;
    while (seat->id == 0);

    Actor *actor = seat->actor = NEW(Actor);
    actor->id = seat->id;
    actor->kind = kind;
    actor->body = state_use_body(world, KIND_SPRITE, code);
    return actor;
}

void state_destroy_actor(World *world, Actor *actor)
{
    actor_place(actor, NULL, actor->position);
    state_release_body(world, actor->body);
    world->seats.items[actor_index(actor->id)].actor = NULL;
    array_push(&world->free_seats, actor_index(actor->id));
    route_free(&actor->monster.route);
    free(actor);
}

Actor *world_actor(const World *world, ActorId id)
{
    size_t index = actor_index(id);
    return index < world->seats.count && world->seats.items[index].id == id ? world->seats.items[index].actor
                                                                            : NULL;
}

Actor *state_actor_near(const World *world, const Actor *near, ActorId id)
{
    Actor *actor = world_actor(world, id);
    return actor && actor->area == near->area ? actor : NULL;
}

bool state_is_turn_of(const World *world, const Actor *actor, int period_ms)
{
    return (world->now_ms / WORLD_TICK_MS + actor->id) % (period_ms / WORLD_TICK_MS) == 0;
}

void state_wake(World *world, Actor *actor)
{
    if (actor->kind != ACTOR_MONSTER)
        return;
    actor->monster.seen_ms = world->now_ms;
    if (!actor->monster.awake)
        array_push(&world->awake, actor->id);
    actor->monster.awake = true;
}
