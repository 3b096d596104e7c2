/*
 * A world's side of its connections: it admits players, hands their commands to the rules, and tells each
 * what happens near them. It belongs to one thread, never waits, and reads neither files nor clocks.
 */
#pragma once

#include "format/rules.h"
#include "format/stage.h"
#include "net/connection.h"
#include "world/need.h"
#include "world/profile.h"
#include "world/terms.h"

enum { HOST_PLAYER_LIMIT = 10000 };

typedef struct Host Host;

typedef struct Applicant {
    const char *name;   /* valid; names that differ only in ASCII letter case are the same */
    Digest secret_hash; /* SHA-256 of the client's secret */
    const char *address;
    bool visitor; /* wants no account: refuse a name that has one, and keep nothing */
} Applicant;

typedef struct Admission {
    Parting refusal;    /* PARTING_NONE lets the player in; else usually _NAME_TAKEN or _BANNED */
    const char *detail; /* of a refusal, for the player to read; may be NULL */
    Profile profile;    /* starts as a new player's */
    bool muted;
    bool pending; /* no answer yet: ask again on the next update */
} Admission;

/* Both are called from within the host's functions, must return at once, and may be NULL. */
typedef struct Accounts {
    /* Checks the name against the secret, and makes the account of a new one. */
    void (*admit)(void *context, const Applicant *applicant, Admission *admission);
    /* Within two seconds of a change, and on leaving. Never for visitors. */
    void (*save)(void *context, const char *name, const Profile *profile);
    void *context;
} Accounts;

/* Zero means the default. */
typedef struct HostDesc {
    bool alone; /* the player may go to any scene and chat at any rate, and nothing is logged */
    uint64_t seed;
    int player_limit;
    Accounts accounts;
} HostDesc;

/* It starts with the default rules, and with SCENE_NONE as its start scene. */
Host *host_create(const HostDesc *desc);
/* Saves everyone, and tells them that the world is shutting down. Takes NULL. */
void host_destroy(Host *host);

/* Takes over a connection. */
void host_accept(Host *host, Connection *connection);
/* Dials this host in memory. Valid as long as the host is. */
Dialer host_dialer(Host *host);

/*
 * Reads and answers every connection, and runs the ticks that are due: one each WORLD_TICK_MS, and only a few
 * after a stall. Returns how many it ran. It may be called at any rate.
 */
int host_update(Host *host, double now_ms);
/* When host_update will next run a tick. */
double host_next_tick_ms(const Host *host);

/* Content. The host asks; its owner answers when it can, and again whenever the tree changes. */

/* Call until false after each update. A stage must be answered; a sprite keeps its defaults until it is. */
bool host_next_need(Host *host, Need *need);
/* Needs everything that is in use once more, for when the tree has changed. */
void host_refresh(Host *host);

/*
 * Retains the stage. Where its digest is new, the scene's NPCs and monsters start afresh. A scene other than
 * the start is let go after a minute with nobody in it.
 */
void host_supply_stage(Host *host, const char *scene, const Stage *stage);
/* Those who were on their way there stay where they are, and are told. A loaded scene stays as it is. */
void host_fail_stage(Host *host, const char *scene, const char *cause);
/* Copies it. One that is not in use is passed over. */
void host_supply_sprite(Host *host, int code, const SpriteInfo *info);
/* Copies them. */
void host_set_rules(Host *host, const Rules *rules);
/*
 * Where new players begin, and what they wear if they do not say. The scene is needed at once. Online, those
 * who stand in SCENE_NONE for want of a better one are sent there.
 */
void host_set_start(Host *host, const char *scene, int code);

/* Players. Those that take a name return false where no such player is in the world. */

/* Moves a player once the stage is there. With a NULL `position`, to its start point. */
bool host_send(Host *host, const char *name, const char *scene, const Vec2 *position);
/* While a player waits for a stage, this is where they are going. */
bool host_profile(const Host *host, const char *name, Profile *profile);
/* `detail` is for the player to read, and may be NULL. */
bool host_dismiss(Host *host, const char *name, Parting parting, const char *detail);
bool host_mute(Host *host, const char *name, bool muted);

/* Their strings are valid until the host is next changed. */
typedef struct HostPlayer {
    const char *name, *scene, *address;
    Vec2 position;
    int code;
    bool visitor, muted;
} HostPlayer;

typedef struct HostScene {
    const char *name;
    int players;
} HostScene;

size_t host_player_count(const Host *host);
HostPlayer host_player_at(const Host *host, size_t index);
/* The scenes that are loaded or awaited. SCENE_NONE always is. */
size_t host_scene_count(const Host *host);
HostScene host_scene_at(const Host *host, size_t index);
