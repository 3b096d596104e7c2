#include "world/combat.h"

#include "world/ground.h"

enum {
    PLAYER_SLACK = 72,  /* pixels beyond the range of a blow or a spell */
    MONSTER_SLACK = 20, /* little enough to step away from a blow */
    POINT_BLANK = 20,   /* so near that it is ahead whichever way one faces */
    SPELL_WIDTH = 48,   /* around a point, in which a spell for one target finds it */
    FLIGHT_WIDTH = 28,  /* either side of its line, in which a flying spell meets somebody */
    VICTIM_LIMIT = 64,  /* of one spell */
    FLINCH_MS = 300,
    FLINCH_PAUSE_MS = 700, /* between two, so that a crowd cannot hold a monster still for good */
    CALM_MS = 5000,        /* after a blow, until health comes back */
    REGENERATION_PERIOD_MS = 2000,
};

/* The cosine of half the arc that a blow sweeps. */
#define ARC 0.35F

bool combat_are_foes(const World *world, const Actor *actor, const Actor *other)
{
    if (actor == other || !actor_can_fight(other))
        return false;
    return actor->kind != other->kind || (actor->player && world->rules.players_fight);
}

static float reach_of(const Actor *actor)
{
    return (float)(actor->fighter.range + (actor->player ? PLAYER_SLACK : MONSTER_SLACK));
}

bool combat_can_strike(const Actor *actor, const Actor *target)
{
    return vec2_distance(actor->position, target->position) <= reach_of(actor) &&
           ground_is_clear(actor_ground(actor), actor->position, target->position);
}

static void announce(World *world, const Actor *actor, SpriteState state, Timing timing)
{
    state_emit(world, (WorldEvent){.kind = WORLD_ACT,
                                   .actor = actor->id,
                                   .state = state,
                                   .direction = actor->direction,
                                   .timing = timing});
}

static void set_health(World *world, Actor *actor, int64_t health, int damage, const Actor *source)
{
    actor->health = (int)CLAMP(health, 0, actor->fighter.health);
    state_emit(world, (WorldEvent){.kind = WORLD_HEALTH,
                                   .actor = actor->id,
                                   .other = source ? source->id : 0,
                                   .damage = damage,
                                   .health = actor->health});
}

void combat_restore(World *world, Actor *actor, int amount)
{
    if (actor->health < actor->fighter.health)
        set_health(world, actor, (int64_t)actor->health + amount, 0, NULL);
}

/* Only a monster is held up by it, and nobody who is in the middle of a blow. */
static void flinch(World *world, Actor *actor)
{
    bool busy = actor->player ? actor->player->orders.count > 0 || world->now_ms < actor->action.end_ms
                              : world->now_ms < actor->monster.flinch_ms + FLINCH_PAUSE_MS;
    if (busy || actor->action.pending)
        return;
    actor->monster.flinch_ms = world->now_ms + FLINCH_MS;
    announce(world, actor, STATE_INJURE, (Timing){.length_ms = FLINCH_MS});
}

static void hurt(World *world, Actor *victim, Actor *attacker, int damage)
{
    float spread = world->rules.damage_spread / 100;
    double rolled = damage * (1 + (double)random_between(&world->random, -spread, spread));
    int dealt = damage > 0 ? (int)fmax(round(rolled), 1) : 0;

    set_health(world, victim, (int64_t)victim->health - dealt, dealt, attacker);
    victim->fought_ms = attacker->fought_ms = world->now_ms;
    state_wake(world, victim);
    if (victim->health == 0) {
        victim->action = (Action){0};
        victim->respawn_ms = world->now_ms + victim->fighter.respawn_ms;
        return;
    }
    if (!victim->monster.prey && victim->monster.mood != MOOD_RETURNING)
        victim->monster.prey = attacker->id;
    flinch(world, victim);
}

/* Leaves them in `world->nearby`. */
static void find_foes(World *world, const Actor *actor, Vec2 center, float radius)
{
    Neighbours *found = &world->nearby;
    found->count = 0;
    crowd_find(&actor->area->residents, center, radius, SIZE_MAX, found);
    crowd_find(&actor->area->players, center, radius, SIZE_MAX, found);
    size_t kept = 0;
    ARRAY_EACH (const Neighbour, neighbour, found)
        if (combat_are_foes(world, actor, neighbour->actor))
            found->items[kept++] = *neighbour;
    found->count = kept;
}

static int compare_distances(const void *a, const void *b)
{
    const Neighbour *first = a, *second = b;
    if (first->distance != second->distance)
        return first->distance < second->distance ? -1 : 1;
    return (first->actor->id > second->actor->id) - (first->actor->id < second->actor->id);
}

static Actor *foe_ahead(World *world, const Actor *actor)
{
    find_foes(world, actor, actor->position, (float)(actor->fighter.range + MONSTER_SLACK));
    array_sort(&world->nearby, compare_distances);
    Vec2 facing = compass_vector(actor->direction);
    ARRAY_EACH (const Neighbour, foe, &world->nearby) {
        Vec2 way = ground_heading(actor->position, foe->actor->position);
        bool ahead = foe->distance < POINT_BLANK || vec2_dot(way, facing) >= ARC;
        if (ahead && combat_can_strike(actor, foe->actor))
            return foe->actor;
    }
    return NULL;
}

static void strike(World *world, Actor *actor, ActorId target_id)
{
    Actor *target = target_id ? state_actor_near(world, actor, target_id) : foe_ahead(world, actor);
    if (target && combat_are_foes(world, actor, target) && combat_can_strike(actor, target))
        hurt(world, target, actor, actor->fighter.damage);
}

static void land(World *world, const Missile *missile)
{
    Actor *caster = world_actor(world, missile->caster);
    if (!caster || caster->area != missile->area || missile->damage == 0)
        return;
    Actor *target = state_actor_near(world, caster, missile->target);
    if (target && missile->radius == 0) {
        if (combat_are_foes(world, caster, target))
            hurt(world, target, caster, missile->damage);
        return;
    }
    float radius = (float)(missile->radius ? missile->radius : SPELL_WIDTH);
    find_foes(world, caster, target ? target->position : missile->point, radius);
    array_sort(&world->nearby, compare_distances);
    size_t victims = MIN_OF(world->nearby.count, missile->radius ? (size_t)VICTIM_LIMIT : 1);
    for (size_t i = 0; i < victims; i++)
        hurt(world, world->nearby.items[i].actor, caster, missile->damage);
}

void combat_tick_missiles(World *world)
{
    for (size_t i = world->missiles.count; i-- > 0;) {
        if (world->missiles.items[i].lands_ms > world->now_ms)
            continue;
        land(world, &world->missiles.items[i]);
        array_remove_unordered(&world->missiles, i);
    }
}

/* The first that a spell would meet on its way to a point, or NULL. */
static const Actor *foe_in_line(World *world, const Actor *caster, Vec2 point)
{
    find_foes(world, caster, caster->position, vec2_distance(caster->position, point));
    array_sort(&world->nearby, compare_distances);
    Vec2 way = ground_heading(caster->position, point);
    ARRAY_EACH (const Neighbour, foe, &world->nearby) {
        Vec2 offset = vec2_sub(foe->actor->position, caster->position);
        if (vec2_dot(offset, way) > 0 && fabsf(offset.x * way.y - offset.y * way.x) <= FLIGHT_WIDTH)
            return foe->actor;
    }
    return NULL;
}

static void release(World *world, Actor *caster, const Order *order, const Spell *spell)
{
    const SpriteInfo *magic = world_magic(world, spell->magic);
    bool at_caster = magic->place == MAGIC_AT_CASTER;
    const Actor *target = at_caster ? NULL : state_actor_near(world, caster, order->target);
    if (!target && magic->place == MAGIC_FLYING && spell->damage > 0)
        target = foe_in_line(world, caster, order->point);
    Vec2 point = at_caster ? caster->position : target ? target->position : order->point;
    float flight_ms = 0;
    if (magic->place == MAGIC_FLYING)
        flight_ms = vec2_distance(caster->position, point) / sprite_pixels_per_ms(magic);

    WorldEvent event = {.kind = WORLD_RELEASE, .actor = caster->id, .magic = spell->magic, .to = point};
    event.other = target ? target->id : 0;
    event.flight_ms = (int)ceilf(fminf(flight_ms, ACTION_LIMIT_MS));
    event.seed = (uint32_t)random_next(&world->random);
    state_emit(world, event);

    if (spell->heal > 0) {
        int healed = MIN_OF(spell->heal, caster->fighter.health - caster->health);
        set_health(world, caster, caster->health + healed, -healed, caster);
    }
    array_push(&world->missiles, (Missile){.caster = caster->id,
                                           .target = event.other,
                                           .area = caster->area,
                                           .point = point,
                                           .damage = spell->damage,
                                           .radius = spell->radius,
                                           .lands_ms = world->now_ms + event.flight_ms});
}

int64_t combat_ready_ms(const Actor *actor, const Order *order)
{
    return order->kind == ORDER_CAST && actor->player ? actor->player->spell_ready_ms[order->slot]
                                                      : actor->attack_ready_ms;
}

static Spell spell_of(World *world, const Actor *caster, int slot)
{
    if (caster->player)
        return world->rules.hotbar[slot];
    Spell spell = {.magic = caster->origin->prefab->actor.spell,
                   .damage = caster->fighter.damage,
                   .range = caster->fighter.range};
    if (world_magic(world, spell.magic)->place == MAGIC_AT_CASTER)
        spell.radius = spell.range + MONSTER_SLACK;
    return spell;
}

static bool aim_cast(World *world, Actor *caster, const Actor *target, const Spell *spell, Order *order)
{
    if (state_use_body(world, KIND_MAGIC, spell->magic)->info.place == MAGIC_AT_CASTER)
        return true;
    float range = (float)spell->range;
    if (target && vec2_distance(caster->position, target->position) > range + PLAYER_SLACK)
        return false;
    order->point = target ? target->position : ground_advance(caster->position, order->point, &range);
    actor_face(caster, order->point);
    return true;
}

bool combat_begin(World *world, Actor *actor, Order order)
{
    const Actor *target = state_actor_near(world, actor, order.target);
    order.target = target ? target->id : 0;
    bool casts = order.kind == ORDER_CAST;
    Spell spell = casts ? spell_of(world, actor, order.slot) : (Spell){0};
    if (casts && !aim_cast(world, actor, target, &spell, &order))
        return false;
    /* A blow at one who has stepped away is struck all the same, and misses. */
    if (!casts && target)
        actor_face(actor, target->position);
    else if (!casts)
        actor->direction = order.direction;

    /* It may have been due since any moment of the last tick. Counting from then keeps up with the client. */
    int64_t due_ms = MAX_OF(combat_ready_ms(actor, &order), actor->action.effect_ms);
    int64_t began_ms = MAX_OF(due_ms, world->now_ms - WORLD_TICK_MS + 1);
    if (casts && actor->player)
        actor->player->spell_ready_ms[order.slot] = began_ms + spell.cooldown_ms;
    else
        actor->attack_ready_ms = began_ms + actor->fighter.cooldown_ms;

    SpriteState state = casts ? STATE_CAST : STATE_ATTACK;
    Timing timing = actor_timing(actor, state);
    actor->action = (Action){order, spell, true, began_ms + timing.effect_ms, began_ms + timing.length_ms};
    announce(world, actor, state, timing);
    return true;
}

void combat_tick(World *world, Actor *actor)
{
    Action *action = &actor->action;
    if (action->pending && world->now_ms >= action->effect_ms) {
        action->pending = false;
        if (action->order.kind == ORDER_CAST)
            release(world, actor, &action->order, &action->spell);
        else
            strike(world, actor, action->order.target);
    }
    if (world->now_ms - actor->fought_ms >= CALM_MS && actor->fighter.regeneration > 0 &&
        state_is_turn_of(world, actor, REGENERATION_PERIOD_MS)) {
        double share = fmin(actor->fighter.regeneration / 100.0 * REGENERATION_PERIOD_MS / 1000, 1);
        combat_restore(world, actor, (int)fmax(round(actor->fighter.health * share), 1));
    }
}
