/* The actors in view, as the world's ticks describe them. The player, in slot 0, is moved by the pilot. */
#pragma once

#include "guest/mailbox.h"
#include "guest/timeline.h"
#include "net/message.h"

/* What a tick touches of each slot. It is apart from the actor, which is large, for the sake of bots. */
typedef struct Track {
    Vec2 from, to;
    double moved_ms; /* the world's time of the last tick that moved it */
    ActorId id;      /* 0 where the slot is free */
    int index;       /* among the actors, or negative for a corpse that has gone */
} Track;

/* An attack, a cast or a flinch. */
typedef struct Pose {
    double tick_ms; /* the world's time of the tick that began it */
    double end_ms;
} Pose;

/* An effect frame that is to come. */
typedef struct Cue {
    uint8_t slot;
    ActorId id;
    SpriteState state;
    double due_ms;
} Cue;

/* All zeroes, and a mailbox, is an empty replica. */
typedef struct Replica {
    Mailbox *mailbox;
    Timeline timeline;
    double now_ms;

    Track tracks[VIEW_LIMIT];
    Pose poses[VIEW_LIMIT];
    ARRAY(GuestActor) actors;
    uint8_t slots[VIEW_LIMIT]; /* of the actors */
    ARRAY(Cue) cues;
} Replica;

void replica_free(Replica *replica);
/* Forgets everybody but the player, who gets this id. Returns the player. */
GuestActor *replica_restart(Replica *replica, ActorId self);

/* Applies the ticks that are due or, with `all`, every one that has arrived. False for nonsense. */
bool replica_catch_up(Replica *replica, bool all, WireArena *arena);
/* Starts an animation, and sees to its effect frame. Stand only turns the actor. */
void replica_pose(Replica *replica, uint8_t slot, SpriteState state, int direction, Timing timing);

/* These bring actors up to the present first, which is left until somebody looks. */
void replica_animate_all(Replica *replica);
GuestActor *replica_find(Replica *replica, ActorId id);

/* Begins a state, unless the actor is in it. */
void replica_set_state(const Replica *replica, GuestActor *actor, SpriteState state);
/* Turns an actor the way that it goes, but not back and forth where that is between two compass points. */
void replica_turn(GuestActor *actor, Vec2 way);
