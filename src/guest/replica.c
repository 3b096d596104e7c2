#include "guest/replica.h"

#include "base/text.h"
#include "world/ground.h"

enum {
    RUN_ON_MS = 60,   /* after its last move, so that one late step does not show as a stop */
    GLIDE_LIMIT = 64, /* pixels: one who is shown again further away than this has jumped */
    GONE = -1,
};

/* The cosine of the angle from its direction within which an actor does not turn. */
#define STEADY 0.87F

void replica_free(Replica *replica)
{
    timeline_free(&replica->timeline);
    array_free(&replica->actors);
    array_free(&replica->cues);
}

GuestActor *replica_restart(Replica *replica, ActorId self)
{
    if (replica->actors.count == 0)
        array_push(&replica->actors, (GuestActor){.scale = {1, 1}, .state_began_ms = replica->now_ms});
    replica->actors.count = 1;
    replica->cues.count = 0;
    memset(replica->tracks, 0, sizeof replica->tracks);
    replica->poses[0] = (Pose){0};
    replica->tracks[0].id = replica->actors.items[0].id = self;
    return &replica->actors.items[0];
}

void replica_set_state(const Replica *replica, GuestActor *actor, SpriteState state)
{
    if (actor->state != state)
        actor->state_began_ms = replica->now_ms;
    actor->state = state;
}

void replica_turn(GuestActor *actor, Vec2 way)
{
    Vec2 facing = compass_vector(actor->direction);
    if (vec2_dot(way, facing) < STEADY * vec2_length(way))
        actor->direction = compass_toward(way);
}

static void animate(Replica *replica, uint8_t slot, GuestActor *actor)
{
    const Timeline *timeline = &replica->timeline;
    const Track *track = &replica->tracks[slot];
    const Pose *pose = &replica->poses[slot];
    bool gliding = track->moved_ms == timeline->to_ms;
    actor->position = gliding ? vec2_lerp(track->from, track->to, timeline_progress(timeline)) : track->to;
    if (actor->state == STATE_DEATH)
        return;
    bool moved_since = track->moved_ms > pose->tick_ms;
    if (moved_since)
        replica_turn(actor, vec2_sub(track->to, track->from));
    if (moved_since && timeline->shown_ms < track->moved_ms + RUN_ON_MS)
        replica_set_state(replica, actor, STATE_RUN);
    else if (moved_since || replica->now_ms >= pose->end_ms)
        replica_set_state(replica, actor, STATE_STAND);
}

/* NULL where the slot is free. */
static GuestActor *actor_in(Replica *replica, uint8_t slot)
{
    const Track *track = &replica->tracks[slot];
    if (!track->id || track->index == GONE)
        return NULL;
    GuestActor *actor = &replica->actors.items[track->index];
    if (slot != 0)
        animate(replica, slot, actor);
    return actor;
}

void replica_animate_all(Replica *replica)
{
    for (size_t index = 1; index < replica->actors.count; index++)
        animate(replica, replica->slots[index], &replica->actors.items[index]);
}

GuestActor *replica_find(Replica *replica, ActorId id)
{
    for (size_t slot = 0; id && slot < VIEW_LIMIT; slot++)
        if (replica->tracks[slot].id == id)
            return actor_in(replica, (uint8_t)slot);
    return NULL;
}

static void hide(Replica *replica, uint8_t slot)
{
    Track *track = &replica->tracks[slot];
    if (!track->id || track->index == GONE)
        return;
    uint8_t last_slot = replica->slots[replica->actors.count - 1];
    replica->slots[track->index] = last_slot;
    replica->tracks[last_slot].index = track->index;
    array_remove_unordered(&replica->actors, track->index);
    track->index = GONE;
}

static void cue(Replica *replica, uint8_t slot, SpriteState state, double delay_ms)
{
    Cue added = {slot, replica->tracks[slot].id, state, replica->now_ms + delay_ms};
    if (replica->cues.count < GUEST_EVENT_LIMIT)
        array_push(&replica->cues, added);
}

/* A cue of Death takes the corpse away. */
static void play_cues(Replica *replica)
{
    size_t kept = 0;
    ARRAY_EACH (const Cue, next, &replica->cues) {
        if (next->due_ms > replica->now_ms) {
            replica->cues.items[kept++] = *next;
            continue;
        }
        GuestActor *actor = replica->tracks[next->slot].id == next->id ? actor_in(replica, next->slot) : NULL;
        if (actor && actor->state == STATE_DEATH && next->state == STATE_DEATH &&
            next->due_ms >= actor->state_began_ms + GUEST_CORPSE_MS)
            hide(replica, next->slot);
        else if (actor && actor->state != STATE_DEATH && next->state != STATE_DEATH)
            mailbox_post_about(replica->mailbox, actor,
                               (GuestEvent){.kind = GUEST_EVENT_EFFECT, .state = next->state});
    }
    replica->cues.count = kept;
}

void replica_pose(Replica *replica, uint8_t slot, SpriteState state, int direction, Timing timing)
{
    GuestActor *actor = actor_in(replica, slot);
    if (!actor || actor->state == STATE_DEATH)
        return;
    /* The player may have begun something that the world has not yet heard of. */
    if (slot == 0 && state == STATE_INJURE && actor->state != STATE_STAND)
        return;
    if (slot != 0 || state != STATE_INJURE)
        actor->direction = direction;
    actor->state = state;
    actor->state_began_ms = replica->now_ms;
    replica->poses[slot] = (Pose){replica->timeline.to_ms, replica->now_ms + timing.length_ms};
    if (state != STATE_STAND)
        cue(replica, slot, state, timing.effect_ms);
}

static void move(Replica *replica, Track *track, Vec2 to)
{
    if (track->moved_ms != replica->timeline.to_ms)
        track->from = track->to;
    track->moved_ms = replica->timeline.to_ms;
    track->to = to;
}

static GuestActor *add(Replica *replica, const P_Actor *shown)
{
    hide(replica, shown->slot);
    Vec2 position = {(float)shown->x, (float)shown->y};
    replica->tracks[shown->slot] =
        (Track){position, position, -INFINITY, (ActorId)shown->id, (int)replica->actors.count};
    replica->poses[shown->slot] = (Pose){0};
    replica->slots[replica->actors.count] = shown->slot;
    array_push(&replica->actors, (GuestActor){.id = (ActorId)shown->id,
                                              .kind = shown->kind,
                                              .position = position,
                                              .direction = shown->direction,
                                              .state_began_ms = replica->now_ms});
    return array_last(&replica->actors);
}

static bool is_sound(const P_Actor *shown)
{
    return shown->id != 0 && shown->kind < ACTOR_KIND_COUNT && shown->direction < COMPASS_POINTS &&
           shown->code >= 0 && shown->code <= SPRITE_CODE_LIMIT && shown->health >= 0 &&
           shown->health <= shown->max_health && ground_holds((Vec2){(float)shown->x, (float)shown->y});
}

static void show_other(Replica *replica, const P_Actor *shown)
{
    Track *track = &replica->tracks[shown->slot];
    Vec2 position = {(float)shown->x, (float)shown->y};
    bool known = track->id == (ActorId)shown->id, dead = shown->max_health > 0 && shown->health == 0;
    bool present = known && track->index != GONE;
    GuestActor *actor = present ? actor_in(replica, shown->slot) : NULL;
    bool risen = known && !dead && (!present || actor->state == STATE_DEATH);
    if (!present || risen || vec2_distance(track->to, position) > GLIDE_LIMIT)
        actor = add(replica, shown);
    else if (!ground_same(track->to, position))
        move(replica, track, position);

    actor->code = shown->code;
    actor->scale = (Vec2){(float)shown->scale_x / 100, (float)shown->scale_y / 100};
    actor->health = shown->health;
    actor->max_health = shown->max_health;
    text_set(actor->name, sizeof actor->name, shown->name.text);
    text_make_printable(actor->name);
    if (risen)
        mailbox_post_about(replica->mailbox, actor, (GuestEvent){.kind = GUEST_EVENT_RESPAWN});
    if (!dead || actor->state == STATE_DEATH)
        return;

    /* It died out of view, so it is past falling. */
    actor->state = STATE_DEATH;
    actor->state_began_ms = replica->now_ms - GUEST_CORPSE_MS;
    if (actor->kind == ACTOR_MONSTER)
        hide(replica, shown->slot);
}

static void die(Replica *replica, uint8_t slot, GuestActor *actor, ActorId killer)
{
    replica_set_state(replica, actor, STATE_DEATH);
    mailbox_post_about(replica->mailbox, actor, (GuestEvent){.kind = GUEST_EVENT_DEATH, .other = killer});
    mailbox_post_about(replica->mailbox, actor,
                       (GuestEvent){.kind = GUEST_EVENT_EFFECT, .state = STATE_DEATH});
    if (actor->kind == ACTOR_MONSTER)
        cue(replica, slot, STATE_DEATH, GUEST_CORPSE_MS);
}

static ActorId other_in(const Replica *replica, uint8_t slot, uint8_t other)
{
    return other == slot ? 0 : replica->tracks[other].id;
}

static void change_health(Replica *replica, const P_Health *change)
{
    GuestActor *actor = actor_in(replica, change->slot);
    if (!actor)
        return;
    actor->health = CLAMP(change->health, 0, actor->max_health);
    ActorId source = other_in(replica, change->slot, change->source);
    if (change->damage != 0)
        mailbox_post_about(
            replica->mailbox, actor,
            (GuestEvent){.kind = GUEST_EVENT_DAMAGE, .other = source, .amount = change->damage});
    if (actor->health == 0 && actor->state != STATE_DEATH)
        die(replica, change->slot, actor, source);
}

static bool release(Replica *replica, const P_Release *spell)
{
    GuestEvent event = {.kind = GUEST_EVENT_SPELL,
                        .other = other_in(replica, spell->slot, spell->target),
                        .code = spell->magic,
                        .to = {spell->to.x, spell->to.y},
                        .flight_ms = spell->flight_ms,
                        .seed = (uint32_t)spell->seed};
    if (!ground_holds(event.to) || event.code < 0 || event.code > SPRITE_CODE_LIMIT || event.flight_ms < 0)
        return false;
    const GuestActor *caster = actor_in(replica, spell->slot);
    if (caster)
        mailbox_post_about(replica->mailbox, caster, event);
    return true;
}

static bool apply_actors(Replica *replica, const M_Tick_toc *tick)
{
    ARRAY_EACH (const uint8_t, slot, &tick->gone) {
        if (*slot == 0)
            return false;
        hide(replica, *slot);
        replica->tracks[*slot].id = 0;
    }
    ARRAY_EACH (const P_Actor, shown, &tick->shown) {
        if (!is_sound(shown))
            return false;
        if (shown->slot != 0) {
            show_other(replica, shown);
            continue;
        }
        replica->actors.items[0].health = shown->health;
        replica->actors.items[0].max_health = shown->max_health;
    }
    ARRAY_EACH (const P_Move, step, &tick->moves) {
        Track *track = &replica->tracks[step->slot];
        Vec2 to = vec2_add(track->to, (Vec2){(float)(step->dx - MOVE_BIAS), (float)(step->dy - MOVE_BIAS)});
        if (!ground_holds(to))
            return false;
        move(replica, track, to);
    }
    return true;
}

static bool apply_deeds(Replica *replica, const M_Tick_toc *tick)
{
    ARRAY_EACH (const P_Act, act, &tick->acts) {
        if (act->state == STATE_RUN || act->state >= STATE_DEATH || act->direction >= COMPASS_POINTS)
            return false;
        replica_pose(replica, act->slot, act->state, act->direction,
                     (Timing){act->timing.effect_ms, act->timing.length_ms});
    }
    ARRAY_EACH (const P_Release, spell, &tick->releases)
        if (!release(replica, spell))
            return false;
    ARRAY_EACH (const P_Health, change, &tick->healths)
        change_health(replica, change);
    return true;
}

bool replica_catch_up(Replica *replica, bool all, WireArena *arena)
{
    WireFrame frame;
    while (timeline_take(&replica->timeline, all, &frame)) {
        M_Tick_toc tick;
        if (!message_read(&frame, &tick, arena) || !apply_actors(replica, &tick) ||
            !apply_deeds(replica, &tick))
            return false;
    }
    play_cues(replica);
    return true;
}
