/* A host and its guests, joined by cables, at 60 frames a second of simulated time. */
#pragma once

#include "guest/guest.h"
#include "host/cable.h"
#include "host/host.h"
#include "support/check.h"
#include "support/scenery.h"

#define PARTY_SCENE "Town"
#define PARTY_FRAME_MS (1000.0 / 60)

typedef struct Party Party;

typedef struct Heard {
    GuestEvent event; /* its strings last as long as the party */
    double time_ms;
} Heard;

typedef struct Friend {
    Party *party;
    Guest *guest;
    CableDesc cabling;
    Cable *cable;
    const Stage *stage; /* in place of the party's, where it is set */
    int dials;
    ARRAY(Heard) heard;
} Friend;

struct Party {
    HostDesc desc;
    Host *host; /* NULL while it is down */
    Rules rules;
    ARRAY(const Stage *) stages;
    ARRAY(Friend *) friends;
    double now_ms;
    Random random;
};

/* `game` is Game.xml, or NULL. The props make the start scene. */
Party *party_create(const HostDesc *desc, const char *game, const Prop *props);
void party_destroy(Party *party);
void party_add_scene(Party *party, const char *name, const Prop *props);
void party_set_rules(Party *party, const char *game);
void party_stop_host(Party *party);
void party_start_host(Party *party);

/* Returns once the guest is in the world, or has been told why not. The desc's dialer is filled in. */
Friend *party_invite(Party *party, GuestDesc desc, CableDesc cabling);
/* Joins, and is put at a point. */
Friend *party_place(Party *party, const char *name, CableDesc cabling, Vec2 position);
void party_leave(Friend *friend);

void party_frame(Party *party);
void party_run(Party *party, double ms);
/* Runs until `condition` holds, which it must within `ms`. */
#define party_run_until(party, ms, condition)                        \
    for (double end_ = (party)->now_ms + (ms); !(condition);) {      \
        if ((party)->now_ms > end_)                                  \
            fail_msg("not within %d ms: %s", (int)(ms), #condition); \
        party_frame(party);                                          \
    }

/* Where the world has a player. */
Vec2 party_position(const Party *party, const char *name);

const GuestActor *friend_self(const Friend *friend);
/* NULL where nobody of that name is in view. */
const GuestActor *friend_sees(const Friend *friend, const char *name);
int friend_count(const Friend *friend, GuestEventKind kind);
/* These give the latest, or NULL. */
const Heard *friend_last(const Friend *friend, GuestEventKind kind);
const GuestEvent *friend_notice(const Friend *friend, Notice notice);
void friend_say(Friend *friend, ChatChannel channel, const char *to, const char *text);
