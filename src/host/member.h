/* The inside of a host: its connections, and what has happened that some have not yet been told. */
#pragma once

#include "host/host.h"
#include "net/allowance.h"
#include "net/message.h"
#include "world/world.h"

/* What a client knows of the actor in one slot. */
typedef struct Told {
    ActorId id;
    uint32_t revision;
    int x, y;
} Told;

/* One connection. */
typedef struct Member {
    Connection *connection; /* NULL once it has parted, until it is swept away */
    Actor *actor;           /* NULL until it has joined */

    bool greeted;
    char name[ACTOR_NAME_SIZE];
    char key[ACTOR_NAME_SIZE]; /* the name in lower case */
    Digest secret_hash;
    bool visitor, muted;

    ActorId id;
    size_t index; /* among the players */
    UT_hash_handle by_key, by_id;
    Profile saved;

    /* Changes of outfit are paced, and the last wish wins. */
    bool wishes;
    int wished_code;
    int32_t wished_serial, worn_serial;
    int64_t worn_ms;

    Allowance chat;

    Told told[VIEW_LIMIT];
    uint64_t events_told, lines_told;
} Member;

/* Something said to more than one player. */
typedef struct Line {
    ChatChannel channel;
    ActorId speaker;
    const Area *area;
    Vec2 position;
    char name[ACTOR_NAME_SIZE];
    char text[CHAT_SIZE];
} Line;

/* How an actor stands in this tick: read from it once, and then side by side for all who see it. */
typedef struct Sighting {
    Told now;
    const Area *area;
    uint32_t tick;
    uint8_t slot; /* in the view being drafted; true only where that member's `told` agrees */
} Sighting;

/* The parts of the M_Tick_toc that is being put together. */
typedef struct Draft {
    ARRAY(uint8_t) gone;
    ARRAY(P_Actor) shown;
    ARRAY(P_Move) moves;
    ARRAY(P_Act) acts;
    ARRAY(P_Release) releases;
    ARRAY(P_Health) healths;
    ARRAY(Sighting) sightings; /* by actor index */
    uint32_t tick;
} Draft;

struct Host {
    HostDesc desc;
    World *world;
    bool started;
    double next_tick_ms;

    ARRAY(Member *) members;
    ARRAY(Member *) players; /* those who have joined */
    Member *by_key, *by_id;

    WireArena arena;
    Buffer rules_message; /* the body of M_Rules_toc, as every player has it */

    /* The journal of the last two ticks. Entries are numbered from the first that the host ever had. */
    ARRAY(WorldEvent) events;
    ARRAY(Line) lines;
    uint64_t first_event, first_line;
    size_t old_events, old_lines; /* how many were there at the end of the last tick */
    Draft draft;
};

/* NULL where no such player is in the world. */
Member *member_named(const Host *host, const char *name);
Member *member_of_actor(const Host *host, ActorId id);

/* Puts one who has been admitted into the world. */
void member_join(Host *host, Member *member, const Profile *profile);
/* Saves them, takes them out of the world, and closes the connection. PARTING_NONE says nothing first. */
void member_part(Host *host, Member *member, Parting parting, const char *detail);
/* If their profile has changed. */
void member_save(Host *host, Member *member);

void member_notify(Member *member, Notice notice, const char *detail);
