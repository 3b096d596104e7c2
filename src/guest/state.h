/* The inside of a guest, by how long each part lasts: the guest, a connection, a stay in a scene. */
#pragma once

#include "base/random.h"
#include "guest/replica.h"
#include "world/need.h"
#include "world/path.h"

/* One try at being in the world. */
typedef struct Session {
    Connection *connection; /* NULL between tries */
    bool greeted;
    int32_t wear_serial, ping_token;
    bool pinging;
    double pinged_ms, wore_ms;
} Session;

/* What the world has said of its rules, and of the player's body. */
typedef struct Terms {
    int attack_range, attack_cooldown_ms, talk_range;
    bool players_fight;
    GuestSpell hotbar[HOTBAR_SLOTS];
    size_t spell_count;
    Codes wearable;

    float speed;
    Timing attack, cast;
} Terms;

typedef struct Stay {
    char scene[SCENE_NAME_SIZE];
    Digest digest;      /* of the world's stage */
    const Stage *stage; /* ours, or NULL */
    double compare_ms;  /* when to tell whether the two differ; infinite for never */
} Stay;

typedef enum Aim { AIM_NONE, AIM_WALK, AIM_ATTACK, AIM_CAST, AIM_TALK } Aim;

/* What the player is about. */
typedef struct Intent {
    Aim aim;
    ActorId target;
    Vec2 point;
    int slot;
    double plan_ms;    /* when to look for a way; 0 at first */
    PathResult result; /* of the last look */
} Intent;

typedef struct Pilot {
    Intent intent;
    Vec2 steering;
    Route route;
    PathFinder *finder; /* made with the first stage */

    uint8_t epoch;
    Vec2 last_step; /* that the world was told of */
    double stepped_ms;
    double held_ms; /* until when a blow or a cast holds the player */
    double attack_ready_ms;
} Pilot;

struct Guest {
    GuestDesc desc;
    char *name;
    bool changed_code; /* desc.code is yet to be sent */

    GuestStatus status;
    char detail[1024];
    double dial_ms, back_off_ms;
    Random random;

    WireArena arena;
    Mailbox mailbox;
    Session session;
    Terms terms;
    Stay stay;
    Replica replica;
    Pilot pilot;
};

/* There is one from the first join on. */
static inline GuestActor *state_self(const Guest *guest)
{
    return guest->replica.actors.items;
}

static inline double state_now_ms(const Guest *guest)
{
    return guest->replica.now_ms;
}
