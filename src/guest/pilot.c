#include "guest/pilot.h"

#include "world/ground.h"

enum {
    STEP_PERIOD_MS = WORLD_TICK_MS,
    FOLLOW_PERIOD_MS = 250, /* between looks for a way to one who may be moving */
    SHORTEST_HOLD_MS = 2 * WORLD_TICK_MS,
    EARLY_MS = 400, /* a cast that is asked for this long before it is ready still happens */
    LONGEST_SLIDE = 4,
    CAST_AHEAD = 200,
};

void pilot_free(Pilot *pilot)
{
    route_free(&pilot->route);
    path_finder_destroy(pilot->finder);
}

static void intend(Pilot *pilot, Intent intent)
{
    pilot->intent = intent;
    route_clear(&pilot->route);
}

static bool is_steering(const Pilot *pilot)
{
    return !ground_same(pilot->steering, (Vec2){0});
}

void pilot_place(Guest *guest, uint8_t epoch, Vec2 position)
{
    Pilot *pilot = &guest->pilot;
    intend(pilot, (Intent){0});
    pilot->epoch = epoch;
    pilot->last_step = state_self(guest)->position = position;
}

void pilot_send_step(Guest *guest)
{
    Pilot *pilot = &guest->pilot;
    Vec2 position = state_self(guest)->position;
    if (ground_same(position, pilot->last_step))
        return;
    message_send(guest->session.connection, &(M_Step_tos){pilot->epoch, {position.x, position.y}});
    pilot->last_step = position;
    pilot->stepped_ms = state_now_ms(guest);
}

static bool is_clear(const Guest *guest, Vec2 from, Vec2 to)
{
    return !guest->stay.stage || ground_is_clear(&guest->stay.stage->walk, from, to);
}

static void move_to(Guest *guest, Vec2 position)
{
    /* The world goes straight from step to step, so it must hear of a corner that it could not cut. */
    if (!is_clear(guest, guest->pilot.last_step, position))
        pilot_send_step(guest);
    state_self(guest)->position = position;
}

static void steer(Guest *guest, float distance)
{
    GuestActor *self = state_self(guest);
    Vec2 heading = ground_heading((Vec2){0}, guest->pilot.steering);
    distance *= fminf(vec2_length(guest->pilot.steering), 1);
    replica_turn(self, heading);
    if (!guest->stay.stage) {
        move_to(guest, ground_clamp(vec2_add(self->position, vec2_scale(heading, distance))));
        return;
    }
    int slides = (int)ceilf(distance / LONGEST_SLIDE);
    for (int i = 0; i < slides; i++)
        move_to(guest,
                ground_slide(&guest->stay.stage->walk, self->position, heading, distance / (float)slides));
}

static void plan(Guest *guest, Vec2 goal)
{
    Pilot *pilot = &guest->pilot;
    pilot->intent.plan_ms = pilot->intent.target ? state_now_ms(guest) + FOLLOW_PERIOD_MS : INFINITY;
    if (!guest->stay.stage) {
        route_aim(&pilot->route, goal);
        return;
    }
    Vec2 from = state_self(guest)->position;
    if (!pilot->finder)
        pilot->finder = path_finder_create();
    pilot->intent.result =
        path_find(pilot->finder, &guest->stay.stage->walk, from, goal, PATH_FULL_EFFORT, &pilot->route);
    /* Searching again helps only from somewhere else. */
    if (pilot->intent.result == PATH_PARTIAL &&
        vec2_distance(from, *array_last(&pilot->route.corners)) < (float)guest->stay.stage->walk.cell_size)
        pilot->intent.result = PATH_NEAREST;
}

static void walk(Guest *guest, Vec2 goal, float distance)
{
    Pilot *pilot = &guest->pilot;
    GuestActor *self = state_self(guest);
    if (pilot->intent.plan_ms == 0 || state_now_ms(guest) >= pilot->intent.plan_ms)
        plan(guest, goal);
    Vec2 from = self->position;
    while (distance > 0 && !route_is_done(&pilot->route))
        move_to(guest, route_advance(&pilot->route, self->position, &distance));
    replica_turn(self, vec2_sub(self->position, from));
    if (!route_is_done(&pilot->route))
        return;

    bool following = pilot->intent.target && pilot->intent.result == PATH_FOUND;
    if (following || pilot->intent.result == PATH_PARTIAL) {
        pilot->intent.plan_ms = 0;
        return;
    }
    if (pilot->intent.target)
        mailbox_notify(&guest->mailbox, NOTICE_OUT_OF_RANGE, NULL);
    intend(pilot, (Intent){0});
}

static bool is_within_reach(const Guest *guest, const GuestActor *target)
{
    const Intent *intent = &guest->pilot.intent;
    if (intent->aim == AIM_WALK || !target)
        return intent->aim != AIM_WALK;
    Vec2 from = state_self(guest)->position;
    float distance = vec2_distance(from, target->position);
    if (intent->aim == AIM_ATTACK)
        return distance <= (float)guest->terms.attack_range && is_clear(guest, from, target->position);
    return distance <= (float)(intent->aim == AIM_TALK ? guest->terms.talk_range
                                                       : guest->terms.hotbar[intent->slot].range);
}

static void begin_pose(Guest *guest, SpriteState state, Timing timing)
{
    replica_pose(&guest->replica, 0, state, state_self(guest)->direction, timing);
    guest->pilot.held_ms = state_now_ms(guest) + MAX_OF(timing.effect_ms, SHORTEST_HOLD_MS);
}

static double ready_ms(const Guest *guest)
{
    const Intent *intent = &guest->pilot.intent;
    if (intent->aim == AIM_CAST)
        return guest->terms.hotbar[intent->slot].ready_ms;
    return intent->aim == AIM_ATTACK ? guest->pilot.attack_ready_ms : -INFINITY;
}

/* Attacks, casts or talks. */
static void act(Guest *guest, const GuestActor *target)
{
    Pilot *pilot = &guest->pilot;
    Intent intent = pilot->intent;
    GuestActor *self = state_self(guest);
    Connection *connection = guest->session.connection;
    Vec2 point = target ? target->position : intent.point;
    if ((target || intent.aim == AIM_CAST) && !ground_same(point, self->position))
        self->direction = compass_toward(vec2_sub(point, self->position));
    pilot_send_step(guest);

    int32_t target_id = (int32_t)intent.target;
    if (intent.aim == AIM_ATTACK) {
        message_send(connection, &(M_Attack_tos){pilot->epoch, target_id, (uint8_t)self->direction});
        pilot->attack_ready_ms = state_now_ms(guest) + guest->terms.attack_cooldown_ms;
        begin_pose(guest, STATE_ATTACK, guest->terms.attack);
    } else if (intent.aim == AIM_CAST) {
        GuestSpell *spell = &guest->terms.hotbar[intent.slot];
        message_send(connection,
                     &(M_Cast_tos){pilot->epoch, (uint8_t)intent.slot, target_id, {point.x, point.y}});
        spell->ready_ms = state_now_ms(guest) + spell->cooldown_ms;
        begin_pose(guest, STATE_CAST, guest->terms.cast);
    } else {
        message_send(connection, &(M_Talk_tos){pilot->epoch, target_id});
        pilot->held_ms = state_now_ms(guest) + SHORTEST_HOLD_MS;
    }
    bool again = intent.aim == AIM_ATTACK && target && !is_steering(pilot);
    intend(pilot, again ? (Intent){.aim = AIM_ATTACK, .target = intent.target} : (Intent){0});
}

/* Gives up what can no longer be done. Returns the target that remains, or NULL. */
static const GuestActor *revise_intent(Guest *guest)
{
    Pilot *pilot = &guest->pilot;
    Intent intent = pilot->intent;
    const GuestActor *target = replica_find(&guest->replica, intent.target);
    bool lost = intent.target && (!target || target->state == STATE_DEATH);
    if (!lost && (!is_steering(pilot) || is_within_reach(guest, target)))
        return target;

    /* One who steers approaches nobody, but a key that they press should still do something. */
    if (!lost && target && (intent.aim == AIM_ATTACK || intent.aim == AIM_CAST))
        intend(pilot, (Intent){.aim = intent.aim, .slot = intent.slot, .point = target->position});
    else
        intend(pilot, (Intent){0});
    return NULL;
}

static void pursue_intent(Guest *guest, float distance)
{
    const Intent *intent = &guest->pilot.intent;
    const GuestActor *target = revise_intent(guest);
    bool within_reach = is_within_reach(guest, target);
    if (intent->aim != AIM_NONE && within_reach && state_now_ms(guest) >= ready_ms(guest))
        act(guest, target);
    else if (is_steering(&guest->pilot))
        steer(guest, distance);
    else if (intent->aim != AIM_NONE && !within_reach)
        walk(guest, target ? target->position : intent->point, distance);
}

void pilot_update(Guest *guest, double elapsed_ms)
{
    Pilot *pilot = &guest->pilot;
    GuestActor *self = state_self(guest);
    double now_ms = state_now_ms(guest);
    if (self->state == STATE_DEATH) {
        intend(pilot, (Intent){0});
        return;
    }
    Vec2 before = self->position;
    if (now_ms >= pilot->held_ms)
        pursue_intent(guest, guest->terms.speed * (float)fmin(elapsed_ms, now_ms - pilot->held_ms));

    if (!ground_same(self->position, before))
        replica_set_state(&guest->replica, self, STATE_RUN);
    else if (self->state == STATE_RUN ? elapsed_ms > 0 : now_ms >= guest->replica.poses[0].end_ms)
        replica_set_state(&guest->replica, self, STATE_STAND);
    if (now_ms - pilot->stepped_ms >= STEP_PERIOD_MS)
        pilot_send_step(guest);
}

static bool takes_commands(const Guest *guest)
{
    return guest->status.phase == GUEST_PLAYING && state_self(guest)->state != STATE_DEATH;
}

static bool is_foe(const Guest *guest, const GuestActor *actor)
{
    return actor && actor != state_self(guest) && actor->health > 0 &&
           (actor->kind != ACTOR_PLAYER || guest->terms.players_fight);
}

void guest_walk_to(Guest *guest, Vec2 point)
{
    if (takes_commands(guest))
        intend(&guest->pilot, (Intent){.aim = AIM_WALK, .point = ground_clamp(point)});
}

void guest_steer(Guest *guest, Vec2 direction)
{
    Pilot *pilot = &guest->pilot;
    direction = ground_clamp(direction);
    if (!is_steering(pilot) && !ground_same(direction, (Vec2){0}))
        intend(pilot, (Intent){0});
    pilot->steering = direction;
}

void guest_attack(Guest *guest, ActorId target)
{
    if (takes_commands(guest) && (!target || is_foe(guest, replica_find(&guest->replica, target))))
        intend(&guest->pilot, (Intent){.aim = AIM_ATTACK, .target = target});
}

void guest_cast(Guest *guest, int slot, ActorId target, const Vec2 *point)
{
    if (!takes_commands(guest) || slot < 0 || (size_t)slot >= guest->terms.spell_count)
        return;
    const GuestSpell *spell = &guest->terms.hotbar[slot];
    if (spell->ready_ms > state_now_ms(guest) + EARLY_MS) {
        mailbox_notify(&guest->mailbox, NOTICE_NOT_READY, NULL);
        return;
    }
    const GuestActor *self = state_self(guest);
    Intent intent = {.aim = AIM_CAST, .slot = slot, .point = self->position};
    if (spell->range > 0 && is_foe(guest, replica_find(&guest->replica, target)))
        intent.target = target;
    else if (spell->range > 0)
        intent.point = ground_clamp(
            point ? *point
                  : vec2_add(self->position, vec2_scale(compass_vector(self->direction), CAST_AHEAD)));
    intend(&guest->pilot, intent);
}

void guest_talk(Guest *guest, ActorId npc)
{
    const GuestActor *actor = replica_find(&guest->replica, npc);
    if (takes_commands(guest) && actor && actor->kind == ACTOR_NPC)
        intend(&guest->pilot, (Intent){.aim = AIM_TALK, .target = npc});
}

bool guest_is_busy(const Guest *guest)
{
    return guest->pilot.intent.aim != AIM_NONE;
}
