/* What players do, from the command on one side to the events on the other. */
#include "base/text.h"
#include "host/party.h"

#define DUMMY \
    "<Monster Code='5' Name='Dummy' Health='40' Damage='0' Aggression='0' Wander='0' Respawn='6000'/>"

static const CableDesc slow = {.latency_ms = 100, .jitter_ms = 40};

TEST(alone_two_updates_are_enough_to_join)
{
    Host *host = host_create(&(HostDesc){.alone = true});
    Guest *guest = guest_create(&(GuestDesc){host_dialer(host), "Ada", .has_code = true, .code = 3});
    guest_update(guest, 0);
    host_update(host, 0);
    guest_update(guest, 0);
    assert_int_equal(guest_status(guest).phase, GUEST_PLAYING);
    assert_string_equal(guest_scene(guest), SCENE_NONE);
    assert_int_equal(guest_self(guest)->code, 3);
    guest_destroy(guest);
    host_destroy(host);
}

TEST(only_one_who_is_alone_changes_scene_without_a_portal)
{
    for (int alone = 0; alone < 2; alone++) {
        Party *party = party_create(&(HostDesc){.alone = alone}, NULL, NULL);
        party_add_scene(party, "Cave", NULL);
        Friend *ada = party_place(party, "Ada", slow, (Vec2){0, 0});
        const char *const scenes[] = {"Cave", "Nowhere"};
        for (size_t i = 0; i < COUNT_OF(scenes); i++) {
            assert_true(guest_go(ada->guest, scenes[i], NULL));
            party_run(party, 1000);
        }
        assert_string_equal(guest_scene(ada->guest), alone ? "Cave" : PARTY_SCENE);
        assert_non_null(friend_notice(ada, alone ? NOTICE_SCENE_FAILED : NOTICE_PORTALS_ONLY));
        party_destroy(party);
    }
}

TEST(a_portal_takes_one_out_of_view_and_ends_the_walk)
{
    Party *party = party_create(&(HostDesc){0}, NULL, PROPS({"<Portal Scene='Cave'/>", {200, 0}}));
    party_add_scene(party, "Cave", PROPS({"<Start/>", {10, 20}}, {DUMMY, {500, 0}}));
    Friend *ada = party_place(party, "Ada", slow, (Vec2){0, 0});
    Friend *bob = party_place(party, "Bob", slow, (Vec2){0, 50});
    guest_walk_to(ada->guest, (Vec2){900, 0});
    party_run(party, 3000);
    assert_string_equal(friend_last(ada, GUEST_EVENT_SCENE)->event.text, "Cave");
    assert_true(vec2_distance(friend_self(ada)->position, (Vec2){10, 20}) == 0);
    assert_true(friend_sees(ada, "Dummy") && !friend_sees(ada, "Bob") && !friend_sees(bob, "Ada"));
    party_destroy(party);
}

TEST(an_outfit_shows_at_once_and_the_last_wish_wins)
{
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    Friend *ada = party_place(party, "Ada", slow, (Vec2){0, 0});
    Friend *bob = party_place(party, "Bob", slow, (Vec2){50, 0});
    for (int frame = 0; frame < 120; frame++) {
        if (frame < 40)
            guest_wear(ada->guest, frame);
        party_frame(party);
        assert_int_equal(friend_self(ada)->code, MIN_OF(frame, 39));
    }
    assert_int_equal(friend_sees(bob, "Ada")->code, 39);
    party_destroy(party);
}

TEST(an_outfit_that_the_world_forbids_is_taken_back)
{
    Party *party = party_create(&(HostDesc){0}, "<Game><Player Wear='2-4'/></Game>", NULL);
    Friend *ada = party_invite(party, (GuestDesc){.name = "Ada", .has_code = true, .code = 9}, slow);
    party_run(party, 500);
    assert_string_equal(friend_notice(ada, NOTICE_CODE_REFUSED)->text, "9");
    assert_int_equal(friend_self(ada)->code, 2);
    assert_true(guest_may_wear(ada->guest, 4) && !guest_may_wear(ada->guest, 5));

    guest_wear(ada->guest, 4);
    party_set_rules(party, "<Game><Player Wear='2-3'/></Game>");
    party_run(party, 1000);
    assert_string_equal(friend_notice(ada, NOTICE_CODE_REFUSED)->text, "4");
    assert_int_equal(friend_self(ada)->code, 2);
    party_destroy(party);
}

TEST(a_faster_sprite_runs_faster)
{
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    Friend *ada = party_place(party, "Ada", slow, (Vec2){0, 0});
    SpriteInfo info = sprite_info_default(KIND_SPRITE);
    info.speed = 2;
    host_supply_sprite(party->host, 0, &info);
    party_run(party, 500);
    guest_walk_to(ada->guest, (Vec2){2000, 0});
    party_run_until(party, 4400, party_position(party, "Ada").x == 2000);
    party_destroy(party);
}

TEST(an_attack_approaches_and_goes_on_until_the_target_is_dead)
{
    Party *party = party_create(&(HostDesc){0}, "<Game DamageSpread='0'/>", PROPS({DUMMY, {400, 0}}));
    Friend *ada = party_place(party, "Ada", slow, (Vec2){0, 0});
    ActorId dummy = friend_sees(ada, "Dummy")->id;
    guest_attack(ada->guest, dummy);
    party_run_until(party, 6000, friend_last(ada, GUEST_EVENT_DEATH));
    assert_int_equal(friend_count(ada, GUEST_EVENT_DAMAGE), 3);
    assert_int_equal(friend_last(ada, GUEST_EVENT_DAMAGE)->event.amount, 14);
    assert_int_equal(friend_last(ada, GUEST_EVENT_DEATH)->event.other, friend_self(ada)->id);
    assert_int_equal(friend_sees(ada, "Dummy")->state, STATE_DEATH);

    party_run(party, GUEST_CORPSE_MS + 100);
    assert_true(!friend_sees(ada, "Dummy") && !guest_is_busy(ada->guest));
    party_run_until(party, 2500, friend_last(ada, GUEST_EVENT_RESPAWN));
    assert_int_equal(guest_find(ada->guest, dummy)->health, 40);
    party_destroy(party);
}

TEST(an_onlooker_sees_damage_on_the_effect_frame)
{
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    Friend *ada = party_place(party, "Ada", slow, (Vec2){0, 0});
    Friend *bob = party_place(party, "Bob", slow, (Vec2){0, 40});
    party_run(party, 3000);
    guest_steer(ada->guest, (Vec2){0, 1});
    party_frame(party);
    guest_steer(ada->guest, (Vec2){0});
    guest_attack(ada->guest, 0);
    party_frame(party);
    assert_int_equal(friend_self(ada)->state, STATE_ATTACK);

    party_run_until(party, 1000, friend_sees(bob, "Ada")->state == STATE_ATTACK);
    double began_ms = party->now_ms;
    party_run_until(party, 1000, friend_last(bob, GUEST_EVENT_DAMAGE));
    SpriteInfo info = sprite_info_default(KIND_SPRITE);
    assert_true(fabs(party->now_ms - began_ms - animation_effect_ms(&info.states[STATE_ATTACK])) < 60);
    party_destroy(party);
}

TEST(a_runner_can_be_caught_and_struck_over_a_slow_connection)
{
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    Friend *ada = party_place(party, "Ada", slow, (Vec2){0, 0});
    Friend *bob = party_place(party, "Bob", slow, (Vec2){100, 0});
    guest_steer(bob->guest, (Vec2){0.4F, 0});
    guest_attack(ada->guest, friend_self(bob)->id);
    party_run_until(party, 10000, friend_count(bob, GUEST_EVENT_DAMAGE) >= 3);
    party_destroy(party);
}

TEST(all_see_the_same_spell_and_the_hotbar_cools_down)
{
    Party *party = party_create(&(HostDesc){0},
                                "<Game><Hotbar><Spell Magic='7' Name='Zap' Cooldown='5000'/>"
                                "</Hotbar></Game>",
                                PROPS({DUMMY, {600, 0}}));
    Friend *ada = party_place(party, "Ada", slow, (Vec2){0, 0});
    Friend *bob = party_place(party, "Bob", slow, (Vec2){0, 400});
    guest_cast(ada->guest, 0, friend_sees(ada, "Dummy")->id, NULL);
    party_run(party, 3500);
    const GuestEvent *hers = &friend_last(ada, GUEST_EVENT_SPELL)->event;
    const GuestEvent *his = &friend_last(bob, GUEST_EVENT_SPELL)->event;
    assert_true(hers->code == 7 && his->code == 7 && hers->seed == his->seed && his->to.x == 600);
    assert_true(friend_sees(bob, "Dummy")->health < 40);

    size_t count;
    const GuestSpell *zap = guest_hotbar(ada->guest, &count);
    assert_true(count == 1 && text_equal(zap->name, "Zap") && zap->ready_ms > party->now_ms);
    guest_cast(ada->guest, 0, 0, NULL);
    party_frame(party);
    assert_non_null(friend_notice(ada, NOTICE_NOT_READY));

    party_run_until(party, 5000, party->now_ms >= zap->ready_ms);
    guest_cast(ada->guest, 0, 0, NULL);
    party_run_until(party, 1500, friend_count(bob, GUEST_EVENT_SPELL) == 2);
    party_destroy(party);
}

TEST(while_steering_an_attack_or_a_cast_happens_where_one_is)
{
    Party *party = party_create(&(HostDesc){0}, NULL, PROPS({DUMMY, {900, 0}}));
    Friend *ada = party_place(party, "Ada", slow, (Vec2){0, 0});
    ActorId dummy = friend_sees(ada, "Dummy")->id;
    guest_steer(ada->guest, (Vec2){0, 1});
    guest_attack(ada->guest, dummy);
    party_frame(party);
    assert_int_equal(friend_self(ada)->state, STATE_ATTACK);

    guest_cast(ada->guest, 0, dummy, NULL);
    party_run_until(party, 2000, friend_last(ada, GUEST_EVENT_SPELL));
    assert_in_range((int)friend_last(ada, GUEST_EVENT_SPELL)->event.to.x, 400, 420);
    party_run_until(party, 1000, friend_self(ada)->position.y > 50);
    party_destroy(party);
}

TEST(the_player_dies_lies_still_and_rises)
{
    Party *party = party_create(
        &(HostDesc){0}, NULL, PROPS({"<Start/>", {-900, 0}}, {"<Monster Code='5' Damage='999'/>", {40, 0}}));
    Friend *ada = party_place(party, "Ada", slow, (Vec2){0, 0});
    party_run_until(party, 8000, friend_self(ada)->state == STATE_DEATH);
    guest_walk_to(ada->guest, (Vec2){0, 500});
    party_run(party, 1000);
    assert_true(friend_self(ada)->position.y == 0 && friend_self(ada)->health == 0);
    party_run_until(party, 3500, friend_last(ada, GUEST_EVENT_RESPAWN));
    assert_true(friend_self(ada)->position.x == -900 && friend_self(ada)->health == 100);
    assert_int_equal(friend_count(ada, GUEST_EVENT_SCENE), 1);
    party_destroy(party);
}

TEST(talking_walks_up_to_the_npc)
{
    const char *baker = "<Npc Code='3' Name='Baker'><Line>Fresh bread!</Line></Npc>";
    Party *party = party_create(&(HostDesc){0}, NULL, PROPS({baker, {500, 0}}));
    Friend *ada = party_place(party, "Ada", slow, (Vec2){0, 0});
    guest_talk(ada->guest, friend_sees(ada, "Baker")->id);
    party_run_until(party, 4000, friend_last(ada, GUEST_EVENT_CHAT));
    const GuestEvent *line = &friend_last(ada, GUEST_EVENT_CHAT)->event;
    assert_true(line->channel == CHAT_NPC && text_equal(line->name, "Baker"));
    assert_string_equal(line->text, "Fresh bread!");
    party_run_until(party, 500, friend_sees(ada, "Baker")->direction == 6);
    party_destroy(party);
}

TEST(one_hears_nothing_of_what_is_far_away)
{
    Party *party = party_create(&(HostDesc){0}, NULL, PROPS({DUMMY, {5050, 0}}));
    Friend *ada = party_place(party, "Ada", slow, (Vec2){0, 0});
    Friend *bob = party_place(party, "Bob", slow, (Vec2){5000, 0});
    guest_attack(bob->guest, friend_sees(bob, "Dummy")->id);
    party_run_until(party, 5000, friend_last(bob, GUEST_EVENT_DEATH));
    assert_true(!friend_sees(ada, "Bob") && !friend_sees(ada, "Dummy"));
    assert_int_equal(ada->heard.count, friend_count(ada, GUEST_EVENT_SCENE));
    party_destroy(party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(alone_two_updates_are_enough_to_join),
        cmocka_unit_test(only_one_who_is_alone_changes_scene_without_a_portal),
        cmocka_unit_test(a_portal_takes_one_out_of_view_and_ends_the_walk),
        cmocka_unit_test(an_outfit_shows_at_once_and_the_last_wish_wins),
        cmocka_unit_test(an_outfit_that_the_world_forbids_is_taken_back),
        cmocka_unit_test(a_faster_sprite_runs_faster),
        cmocka_unit_test(an_attack_approaches_and_goes_on_until_the_target_is_dead),
        cmocka_unit_test(an_onlooker_sees_damage_on_the_effect_frame),
        cmocka_unit_test(a_runner_can_be_caught_and_struck_over_a_slow_connection),
        cmocka_unit_test(all_see_the_same_spell_and_the_hotbar_cools_down),
        cmocka_unit_test(while_steering_an_attack_or_a_cast_happens_where_one_is),
        cmocka_unit_test(the_player_dies_lies_still_and_rises),
        cmocka_unit_test(talking_walks_up_to_the_npc),
        cmocka_unit_test(one_hears_nothing_of_what_is_far_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
