/* Players of a live world, as guests over real sockets, and small trees for them to play in. */
#pragma once

#include "guest/guest.h"
#include "net/remote.h"
#include "support/check.h"
#include "support/live_world.h"

enum { PARTY_LIMIT = 8 };

typedef struct Person {
    Remote *remote;
    Guest *guest;
    Buffer heard; /* a line for each chat, "name: text", and each notice, "text detail" */
} Person;

typedef struct Party {
    LiveWorld world;
    Person people[PARTY_LIMIT];
} Party;

/* On the tree of tree_make, which this makes if the test has not. `options` are as for live_world_start. */
Party *party_start(const char *const *options);
/*
 * Everybody leaves, the world is stopped if it still runs, and the party is freed. Returns the world's log.
 */
const char *party_end(Party *party);

/* Updates everybody, and is false, for party_until. */
bool party_update(Party *party);
#define party_until(party, condition) wait_until(party_update(party) || (condition))

/* `computer` names the data folder that holds the secret. Returns once the world has answered. */
Person *party_knock(Party *party, const char *computer, GuestDesc desc);
/* From a computer of that name, and must get in. */
Person *party_join(Party *party, const char *name);
/* Must be turned away so, and leaves. */
void party_expect_refusal(Party *party, const char *computer, GuestDesc desc, Parting parting,
                          const char *detail);
/* Returns once the world has the player there too. */
void party_walk(Party *party, Person *person, Vec2 point);
/* Returns once `listener` has heard it. */
void party_say(Party *party, Person *speaker, Person *listener, const char *text);

void person_leave(Person *person);
bool person_plays(const Person *person);
bool person_has_heard(Person *person, const char *text);
/* Must be out of the world, for that reason. */
void person_expect_parting(const Person *person, Parting parting, const char *detail);

/*
 * The scratch folder's "tree": the sprites 3 and 4, and the scene Town, which starts at the origin and has a
 * portal to Cave 200 pixels east of it.
 */
const char *tree_make(void);
/* Objects are "Prefab:x", with x in pixels, from ARGS. */
void tree_write_scene(const char *name, const char *const *objects);
void tree_write_sprite(int code, const char *speed);
