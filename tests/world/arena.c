#include "arena.h"

#include "base/text.h"

void arena_set_rules(Arena *arena, const char *attributes, const char *game)
{
    char *text = text_format("<Game %s>%s</Game>", attributes, game);
    Rules rules;
    Error error;
    assert_ok(rules_parse(span_of_text(text), &rules, &error), error);
    world_set_rules(arena->world, &rules);
    rules_free(&rules);
    free(text);
}

void arena_supply(Arena *arena, const char *scene, const Prop *props)
{
    const Stage *stage = scenery_stage(scene, props);
    world_supply_stage(arena->world, scene, stage);
    stage_release(stage);
}

void arena_supply_magic(Arena *arena, int code, MagicPlace place)
{
    SpriteInfo magic = sprite_info_default(KIND_MAGIC);
    magic.place = place;
    magic.speed = 2;
    world_supply_sprite(arena->world, code, &magic);
}

Arena arena_open(const char *game, const Prop *props)
{
    Arena arena = {.world = world_create(1)};
    arena_set_rules(&arena, "DamageSpread='0'", game);
    world_set_start(arena.world, ARENA_SCENE, 0);
    arena_supply(&arena, ARENA_SCENE, props);
    return arena;
}

void arena_close(Arena *arena)
{
    world_destroy(arena->world);
    array_free(&arena->record);
}

Actor *arena_join(Arena *arena, Vec2 position)
{
    return world_join(arena->world, "Ada",
                      &(Profile){.has_position = true, .position = position, .code = -1});
}

Actor *arena_resident(const Actor *player, size_t index)
{
    return player->area->spawned.items[index];
}

void arena_run(Arena *arena, int ms)
{
    for (; ms > 0; ms -= WORLD_TICK_MS) {
        world_tick(arena->world);
        for (WorldEvent event; world_poll(arena->world, &event);)
            array_push(&arena->record, (Happening){event, world_time_ms(arena->world)});
    }
}

const Happening *arena_find(const Arena *arena, WorldEventKind kind, const Actor *actor, int index)
{
    ARRAY_EACH (const Happening, happening, &arena->record)
        if (happening->event.kind == kind && happening->event.actor == actor->id && index-- == 0)
            return happening;
    return NULL;
}

int arena_count(const Arena *arena, WorldEventKind kind, const Actor *actor)
{
    int count = 0;
    while (arena_find(arena, kind, actor, count))
        count++;
    return count;
}

void arena_step(Arena *arena, Actor *player, Vec2 to)
{
    world_order(arena->world, player, (Order){.kind = ORDER_STEP, .point = to});
}

void arena_attack(Arena *arena, Actor *player, const Actor *target)
{
    world_order(arena->world, player, (Order){.kind = ORDER_ATTACK, .target = target->id});
}

void arena_cast(Arena *arena, Actor *player, int slot, const Actor *target, Vec2 point)
{
    Order order = {.kind = ORDER_CAST, .slot = slot, .target = target ? target->id : 0, .point = point};
    world_order(arena->world, player, order);
}
