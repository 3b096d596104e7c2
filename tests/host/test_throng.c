/* Many players at once, doing everything at random. */
#include "host/party.h"

#include <stdio.h>

#define GAME                                                                                     \
    "<Game><Player Damage='40' Respawn='500'/><Monster Respawn='900'/><Hotbar><Spell Magic='0' " \
    "Radius='90'/>"                                                                              \
    "<Spell Magic='1' Heal='20'/></Hotbar></Game>"

static Party *open_fair(uint64_t seed)
{
    const char *wolf = "<Monster Code='5' Name='Wolf'/>";
    const char *rock = "<Block Shape='diamond' Width='200' Height='100'/>";
    Party *party = party_create(&(HostDesc){.seed = seed}, GAME,
                                PROPS({wolf, {300, 0}}, {wolf, {-300, 100}}, {rock, {150, 150}},
                                      {rock, {-200, -90}}, {"<Portal Scene='Cave'/>", {0, -200}}));
    party_add_scene(party, "Cave",
                    PROPS({"<Monster Code='6' Spell='0'/>", {0, 250}}, {rock, {-150, 0}},
                          {"<Portal Scene='" PARTY_SCENE "'/>", {150, 0}}));
    return party;
}

static void invite_many(Party *party, int count, CableDesc cabling)
{
    for (int i = 0; i < count; i++) {
        char name[16];
        snprintf(name, sizeof name, "Bot %d", i);
        party_invite(party, (GuestDesc){.name = name, .visitor = true}, cabling);
    }
}

static Vec2 random_point(Random *random, float reach)
{
    float x = random_between(random, -reach, reach);
    return (Vec2){x, random_between(random, -reach, reach)};
}

static void do_something(Friend *friend, Random *random)
{
    Guest *guest = friend->guest;
    size_t count;
    const GuestActor *actors = guest_actors(guest, &count);
    ActorId target = actors[random_below(random, (int)count)].id;
    Vec2 point = random_point(random, 400);
    int choice = random_below(random, 10);
    guest_steer(guest, choice == 0 ? point : (Vec2){0});
    if (choice == 1)
        guest_attack(guest, target);
    else if (choice == 2)
        guest_cast(guest, random_below(random, 2), target, &point);
    else if (choice == 3)
        guest_wear(guest, random_below(random, 5));
    else if (choice == 4)
        friend_say(friend, CHAT_NEAR, NULL, "ha");
    else if (choice > 4)
        guest_walk_to(guest, point);
}

static void riot(Party *party, int seconds)
{
    Random random = {5};
    for (int frame = 0; frame < 60 * seconds; frame++) {
        ARRAY_EACH (Friend *, friend, &party->friends)
            if (random_below(&random, 60) == 0)
                do_something(*friend, &random);
        party_frame(party);
    }
}

static Digest transcript(uint64_t seed)
{
    Party *party = open_fair(seed);
    invite_many(party, 8, (CableDesc){40, 30, 0});
    riot(party, 40);
    const Friend *witness = party->friends.items[0];
    assert_true(friend_count(witness, GUEST_EVENT_DEATH) > 0 && friend_count(witness, GUEST_EVENT_SPELL) > 0);
    Digest digest = cable_digest(witness->cable);
    party_destroy(party);
    return digest;
}

TEST(the_same_seed_and_commands_give_the_same_bytes)
{
    Digest first = transcript(1), again = transcript(1), other = transcript(2);
    assert_true(digest_equal(&first, &again));
    assert_false(digest_equal(&first, &other));
}

/* Takes the fight out of everybody, and waits until all is still. */
static void calm_down(Party *party)
{
    party_set_rules(party, "<Game ViewRange='10000'><Player Regeneration='0' Respawn='500'/>"
                           "<Monster Damage='0'/></Game>");
    for (int round = 0; round < 2; round++) {
        ARRAY_EACH (Friend *, friend, &party->friends) {
            guest_steer((*friend)->guest, (Vec2){0});
            guest_walk_to((*friend)->guest, friend_self(*friend)->position);
        }
        party_run(party, 2500);
    }
}

static void assert_agree(const Friend *viewer, const Friend *friend)
{
    const GuestActor *self = friend_self(friend), *seen = friend_sees(viewer, self->name);
    assert_int_equal(seen != NULL, strcmp(guest_scene(viewer->guest), guest_scene(friend->guest)) == 0);
    if (!seen)
        return;
    assert_true(vec2_distance(seen->position, self->position) < 1);
    assert_int_equal(seen->health, self->health);
    assert_int_equal(seen->code, self->code);
    assert_true(seen->state != STATE_RUN && seen->state != STATE_DEATH);
}

/* Once with few enough for a report every tick, and once with too many. */
TEST(after_a_riot_all_agree_and_nobody_was_put_back)
{
    static const int counts[] = {12, 70};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        Party *party = open_fair(1);
        invite_many(party, counts[i], (CableDesc){100, 60, 0});
        riot(party, 30);
        calm_down(party);
        ARRAY_EACH (Friend *, viewer, &party->friends) {
            assert_int_equal((*viewer)->dials, 1);
            assert_int_equal(guest_status((*viewer)->guest).corrections, 0);
            ARRAY_EACH (Friend *, friend, &party->friends)
                assert_agree(*viewer, *friend);
        }
        party_destroy(party);
    }
}

TEST(two_hundred_moving_in_one_view_cost_each_under_10_kb_a_second)
{
    enum { SECONDS = 4 };
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    invite_many(party, 200, (CableDesc){0});
    Random random = {1};
    ARRAY_EACH (Friend *, friend, &party->friends)
        guest_steer((*friend)->guest, compass_vector(random_below(&random, COMPASS_POINTS)));
    party_run(party, 600);

    Guest *witness = party->friends.items[0]->guest;
    uint64_t before = guest_status(witness).received_bytes;
    party_run(party, SECONDS * 1000);
    size_t count, running = 0;
    const GuestActor *actors = guest_actors(witness, &count);
    for (size_t i = 0; i < count; i++)
        running += actors[i].state == STATE_RUN;
    assert_int_equal(running, 200);
    assert_in_range((guest_status(witness).received_bytes - before) / SECONDS, 1000, 7000);
    party_destroy(party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_seed_and_commands_give_the_same_bytes),
        cmocka_unit_test(after_a_riot_all_agree_and_nobody_was_put_back),
        cmocka_unit_test(two_hundred_moving_in_one_view_cost_each_under_10_kb_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
