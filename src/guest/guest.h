/*
 * A player's side of a world: it joins and rejoins, keeps a replica of what is near, moves the player at once
 * and everybody else smoothly. It belongs to one thread, never waits, and reads neither files nor clocks.
 * Times are on the clock that guest_update is given.
 */
#pragma once

#include "format/rules.h"
#include "format/stage.h"
#include "net/connection.h"
#include "world/terms.h"

enum {
    GUEST_EVENT_LIMIT = 4096, /* waiting to be polled; later ones are dropped */
    GUEST_CORPSE_MS = 4000,   /* how long a dead monster stays among the actors */
};

typedef struct Guest Guest;

/* Zero means the default. */
typedef struct GuestDesc {
    Dialer dialer;
    const char *name; /* copied */
    bool has_code;    /* else the player wears what they last wore, or the world's default */
    int code;
    bool visitor;    /* leaves no account behind */
    double retry_ms; /* the longest wait before dialling again */
    uint64_t seed;
} GuestDesc;

Guest *guest_create(const GuestDesc *desc);
/* Takes NULL. Destroy it before whatever its dialer belongs to. */
void guest_destroy(Guest *guest);

/*
 * Reads the world's news, carries out the commands given since the last call, and sends what has changed. In
 * memory, guest_update, host_update, guest_update is enough to join.
 */
void guest_update(Guest *guest, double now_ms);

typedef enum GuestPhase {
    GUEST_JOINING,
    GUEST_PLAYING,
    GUEST_RETRYING, /* not in the world, and dialling again by itself */
    GUEST_REFUSED,  /* not in the world, and has given up */
} GuestPhase;

typedef struct GuestStatus {
    GuestPhase phase;
    Parting parting;    /* why it is retrying or refused: see terms_parting_text */
    const char *detail; /* what the server or the transport said of it; printable, may be empty */
    double round_trip_ms;
    bool is_pinging;         /* a round trip is being measured, which ends at the update after its answer */
    uint64_t round_trips;    /* how many have been measured, about one a second */
    uint64_t received_bytes; /* frames with their headers */
    uint64_t corrections;    /* how often the world has put the player back */
} GuestStatus;

GuestStatus guest_status(const Guest *guest);

/* What there is to see. Pointers are valid until the next guest_update. */

typedef struct GuestActor {
    ActorId id;
    ActorKind kind;
    int code;
    Vec2 position;
    Vec2 scale;
    int direction; /* a compass point */
    SpriteState state;
    double state_began_ms;
    int health, max_health;     /* both 0 for an NPC */
    char name[ACTOR_NAME_SIZE]; /* empty where neither prefab nor sprite gives one */
} GuestActor;

/* The player comes first. There are none before the first join, and only the player after a parting. */
const GuestActor *guest_actors(Guest *guest, size_t *count);
/* NULL before the first join. */
const GuestActor *guest_self(const Guest *guest);
/* NULL where it is not in view. */
const GuestActor *guest_find(Guest *guest, ActorId id);
/* Whether the player still has somewhere to walk to, or an attack, a cast or a talk to begin. */
bool guest_is_busy(const Guest *guest);

typedef struct GuestSpell {
    int magic;
    char name[SPELL_NAME_SIZE];
    int range, cooldown_ms;
    double ready_ms; /* when its cool-down ends */
} GuestSpell;

const GuestSpell *guest_hotbar(const Guest *guest, size_t *count);
/* Whether the world lets players wear it. */
bool guest_may_wear(const Guest *guest, int code);

/* For stage_load. Empty before the first join. */
const char *guest_scene(const Guest *guest);
/*
 * Retains the stage of the current scene, until the scene changes; one of another scene is passed over.
 * Without it the player walks in straight lines, and the world stops them at obstacles.
 */
void guest_set_stage(Guest *guest, const Stage *stage);

typedef enum GuestEventKind {
    GUEST_EVENT_SCENE,   /* the player is in another scene, `text`; also on the first join */
    GUEST_EVENT_EFFECT,  /* `actor` reached the effect frame of attack or cast, or began injure or death */
    GUEST_EVENT_DAMAGE,  /* `actor` lost `amount` health to `other`; a negative amount is healing */
    GUEST_EVENT_DEATH,   /* of `actor`, by `other` */
    GUEST_EVENT_RESPAWN, /* of `actor` */
    GUEST_EVENT_SPELL,   /* `actor` released the magic `code` from `position` toward `to`, or at `other` */
    GUEST_EVENT_CHAT,    /* `name` said `text` on `channel`; `actor` is 0 where they are not in view */
    GUEST_EVENT_NOTICE,  /* `notice`, with `text` as its detail */
} GuestEventKind;

typedef struct GuestEvent {
    GuestEventKind kind;
    ActorId actor, other; /* `other` is 0 for nobody, or somebody out of view */
    Vec2 position;        /* of `actor` */
    int code;             /* the actor's sprite, but for a spell */
    SpriteState state;
    int amount;

    Vec2 to;       /* where a spell shows, or flies to */
    int flight_ms; /* 0 unless it flies */
    uint32_t seed; /* the same for all who see it */

    ChatChannel channel;
    Notice notice;
    const char *name, *text; /* printable, never NULL, and valid until the next guest_poll */
} GuestEvent;

/* Call until false after each update. */
bool guest_poll(Guest *guest, GuestEvent *event);

/*
 * Commands. Each of the first five replaces what the player was doing, and is passed over while they are dead
 * or not in the world. A blow or a cast that has begun holds them in place until its effect frame.
 */

/* Finds a way there, or as near as there is one. */
void guest_walk_to(Guest *guest, Vec2 point);
/* Holds until the next call. Length 1 or more is full speed, and zero lets go. */
void guest_steer(Guest *guest, Vec2 direction);
/* Approaches the target and strikes until it dies. With 0, strikes once, at whoever is ahead. */
void guest_attack(Guest *guest, ActorId target);
/* At the target, approaching it; with 0, toward `point` as far as it reaches; with NULL too, ahead. */
void guest_cast(Guest *guest, int slot, ActorId target, const Vec2 *point);
/* Approaches the NPC and hears its next line. */
void guest_talk(Guest *guest, ActorId npc);

/* `to` is for a whisper, else NULL. Fails for text that cannot be chat, and while not in the world. */
bool guest_chat(Guest *guest, ChatChannel channel, const char *to, const char *text, Error *error);
/* Shows at once, and is taken back with a notice if the world refuses. Works before joining too. */
void guest_wear(Guest *guest, int code);
/* Asks for another scene; a scene event or a notice follows. Fails for a bad name, or outside the world. */
bool guest_go(Guest *guest, const char *scene, Error *error);
