#include "world/actor.h"

#include "world/ground.h"

enum { CASTER_RANGE = 260 }; /* of a monster with a spell, unless its prefab says */

const char *actor_name(const Actor *actor)
{
    if (actor->player)
        return actor->player->name;
    const char *given = actor->origin->prefab->actor.name;
    return given[0] ? given : actor->body->info.name;
}

Timing actor_timing(const Actor *actor, SpriteState state)
{
    /* A sprite that lacks the state takes the usual time, not that of the Stand which it shows. */
    Animation animation = actor->body->info.states[state];
    if (animation.frames == 0)
        animation = sprite_info_default(KIND_SPRITE).states[state];
    return (Timing){MIN_OF(animation_effect_ms(&animation), ACTION_LIMIT_MS),
                    MIN_OF(animation_length_ms(&animation), ACTION_LIMIT_MS)};
}

float actor_speed(const Actor *actor)
{
    return fminf(sprite_pixels_per_ms(&actor->body->info), SPEED_LIMIT);
}

const WalkGrid *actor_ground(const Actor *actor)
{
    return &actor->area->stage->walk;
}

static int given_or(int given, int otherwise)
{
    return given == PREFAB_UNSET ? otherwise : given;
}

static FighterRules monster_rules(const PrefabActor *prefab, FighterRules rules)
{
    if (prefab->spell != PREFAB_UNSET)
        rules.range = CASTER_RANGE;
    return (FighterRules){
        .health = MAX_OF(given_or(prefab->health, rules.health), 1),
        .damage = given_or(prefab->damage, rules.damage),
        .range = given_or(prefab->range, rules.range),
        .cooldown_ms = given_or(prefab->cooldown_ms, rules.cooldown_ms),
        .respawn_ms = MAX_OF(given_or(prefab->respawn_ms, rules.respawn_ms), RULES_SHORTEST_RESPAWN_MS),
        .regeneration = rules.regeneration,
    };
}

void actor_apply_rules(Actor *actor, const Rules *rules)
{
    if (actor->kind == ACTOR_NPC)
        return;
    if (actor->kind == ACTOR_MONSTER) {
        const PrefabActor *prefab = &actor->origin->prefab->actor;
        actor->monster.aggression = given_or(prefab->aggression, rules->monster.aggression);
        actor->monster.wander = given_or(prefab->wander, rules->monster.wander);
    }
    int before = actor->fighter.health;
    actor->fighter =
        actor->player ? rules->player : monster_rules(&actor->origin->prefab->actor, rules->monster.fighter);
    int64_t full = actor->fighter.health;
    if (full == before)
        return;
    actor->health = (int)(before ? (actor->health * full + before - 1) / before : full);
    actor->revision++;
}

void actor_face(Actor *actor, Vec2 point)
{
    if (!ground_same(point, actor->position))
        actor->direction = compass_toward(vec2_sub(point, actor->position));
}

static Crowd *crowd_of(const Actor *actor)
{
    return actor->player ? &actor->area->players : &actor->area->residents;
}

void actor_walk(Actor *actor, Vec2 position)
{
    actor_face(actor, position);
    actor->position = position;
    crowd_move(crowd_of(actor), &actor->footing, position);
}

void actor_place(Actor *actor, Area *area, Vec2 position)
{
    if (actor->area) {
        crowd_remove(crowd_of(actor), &actor->footing);
        actor->area->player_count -= actor->kind == ACTOR_PLAYER;
    }
    actor->area = area;
    actor->position = position;
    actor->action = (Action){0};
    actor->revision++;
    if (area) {
        actor->footing.actor = actor;
        crowd_add(crowd_of(actor), &actor->footing, position);
        area->player_count += actor->kind == ACTOR_PLAYER;
    }
}
