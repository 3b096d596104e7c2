/* How movement looks over a poor connection. */
#include "host/party.h"
#include "world/ground.h"

#include <stdio.h>

#define WALL "<Block Shape='box' Width='32' Height='400'/>"

/* 200 ms each way, which is twice what is promised. */
static const CableDesc poor = {.latency_ms = 200, .jitter_ms = 80};

static float stride(void)
{
    SpriteInfo info = sprite_info_default(KIND_SPRITE);
    return sprite_pixels_per_ms(&info) * (float)PARTY_FRAME_MS;
}

static void assert_arrives(Friend *friend, Vec2 goal, double within_ms)
{
    Party *party = friend->party;
    party_run_until(party, within_ms, ground_same(party_position(party, friend_self(friend)->name), goal));
    assert_true(ground_same(friend_self(friend)->position, goal));
    assert_int_equal(guest_status(friend->guest).corrections, 0);
}

TEST(the_player_starts_turns_and_stops_within_a_frame)
{
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    Friend *ada = party_place(party, "Ada", poor, (Vec2){0, 0});
    for (int frame = 0; frame < 600; frame++) {
        int direction = frame / 7 * 3 % COMPASS_POINTS;
        Vec2 expected = vec2_add(friend_self(ada)->position, vec2_scale(compass_vector(direction), stride()));
        guest_steer(ada->guest, compass_vector(direction));
        party_frame(party);
        assert_true(vec2_distance(friend_self(ada)->position, expected) < 0.01F);
        assert_int_equal(friend_self(ada)->direction, direction);
        assert_int_equal(friend_self(ada)->state, STATE_RUN);
    }
    Vec2 stop = friend_self(ada)->position;
    guest_steer(ada->guest, (Vec2){0});
    party_frame(party);
    assert_int_equal(friend_self(ada)->state, STATE_STAND);
    assert_arrives(ada, stop, 600);
    party_destroy(party);
}

/* Bob runs past Ada. In every frame she must see him advance by about one stride. */
static void watch_a_runner(int bystanders)
{
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    for (int i = 0; i < bystanders; i++) {
        char name[16];
        snprintf(name, sizeof name, "Bot %d", i);
        party_invite(party, (GuestDesc){.name = name, .visitor = true}, (CableDesc){0});
    }
    Friend *ada = party_place(party, "Ada", poor, (Vec2){0, 0});
    Friend *bob = party_place(party, "Bob", poor, (Vec2){-1300, 0});
    party_run(party, 3000);
    guest_steer(bob->guest, (Vec2){1, 0});
    party_run(party, 1500);

    int uneven = 0, frames = 780;
    for (int frame = 0; frame < frames; frame++) {
        float before = friend_sees(ada, "Bob")->position.x;
        party_frame(party);
        const GuestActor *seen = friend_sees(ada, "Bob");
        float pace = (seen->position.x - before) / stride();
        assert_true(pace >= 0 && pace < 1.6F);
        assert_int_equal(seen->state, STATE_RUN);
        assert_int_equal(seen->direction, 2);
        assert_true(friend_self(bob)->position.x - seen->position.x < stride() * 60);
        uneven += fabsf(pace - 1) > 0.3F;
    }
    assert_in_range(uneven, 0, frames / 100);
    party_destroy(party);
}

TEST(others_move_evenly_however_unevenly_the_news_arrives)
{
    watch_a_runner(0);
}

TEST(and_also_in_a_busy_world_which_reports_half_as_often)
{
    watch_a_runner(64);
}

TEST(a_click_behind_a_wall_leads_round_it)
{
    Party *party = party_create(&(HostDesc){0}, NULL, PROPS({WALL, {100, 0}}));
    Friend *ada = party_place(party, "Ada", poor, (Vec2){0, 0});
    guest_walk_to(ada->guest, (Vec2){200, 0});
    assert_true(guest_is_busy(ada->guest));
    assert_arrives(ada, (Vec2){200, 0}, 3800);
    assert_false(guest_is_busy(ada->guest));
    party_destroy(party);
}

TEST(a_stall_of_two_seconds_costs_no_step)
{
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    Friend *ada = party_place(party, "Ada", poor, (Vec2){0, 0});
    guest_walk_to(ada->guest, (Vec2){3000, 0});
    for (int stall = 0; stall < 3; stall++) {
        party_run(party, 3000);
        cable_stall(ada->cable, party->now_ms + 2000);
        party_run(party, 2000);
    }
    assert_arrives(ada, (Vec2){3000, 0}, 6000);
    party_destroy(party);
}

TEST(after_a_stall_others_are_soon_shown_in_time_again)
{
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    Friend *ada = party_place(party, "Ada", (CableDesc){0}, (Vec2){0, 0});
    Friend *bob = party_place(party, "Bob", (CableDesc){0}, (Vec2){-1300, 0});
    cable_stall(ada->cable, party->now_ms + 4000);
    party_run(party, 4000);
    guest_steer(bob->guest, (Vec2){1, 0});
    party_run(party, 14000);
    assert_true(friend_self(bob)->position.x - friend_sees(ada, "Bob")->position.x < stride() * 15);
    party_destroy(party);
}

TEST(a_client_with_another_map_is_told_and_stopped_at_the_real_wall)
{
    Party *party = party_create(&(HostDesc){0}, NULL, PROPS({WALL, {100, 0}}));
    Friend *ada = party_place(party, "Ada", poor, (Vec2){0, 0});
    party_run(party, 2000);
    assert_null(friend_notice(ada, NOTICE_CONTENT_MISMATCH));

    ada->stage = scenery_stage(PARTY_SCENE, NULL);
    party_frame(party);
    guest_walk_to(ada->guest, (Vec2){300, 0});
    party_run(party, 4000);
    assert_string_equal(friend_notice(ada, NOTICE_CONTENT_MISMATCH)->text, PARTY_SCENE);
    assert_int_equal(friend_count(ada, GUEST_EVENT_NOTICE), 1);
    assert_int_equal(guest_status(ada->guest).corrections, 1);
    assert_in_range((int)friend_self(ada)->position.x, 70, 88);
    party_destroy(party);
}

TEST(a_tree_that_changes_on_both_sides_is_no_mismatch)
{
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    Friend *ada = party_place(party, "Ada", poor, (Vec2){0, 0});
    party_add_scene(party, PARTY_SCENE, PROPS({WALL, {100, 0}}));
    host_refresh(party->host);
    party_run(party, 5000);
    assert_int_equal(friend_count(ada, GUEST_EVENT_NOTICE), 0);
    party_destroy(party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_starts_turns_and_stops_within_a_frame),
        cmocka_unit_test(others_move_evenly_however_unevenly_the_news_arrives),
        cmocka_unit_test(and_also_in_a_busy_world_which_reports_half_as_often),
        cmocka_unit_test(a_click_behind_a_wall_leads_round_it),
        cmocka_unit_test(a_stall_of_two_seconds_costs_no_step),
        cmocka_unit_test(after_a_stall_others_are_soon_shown_in_time_again),
        cmocka_unit_test(a_client_with_another_map_is_told_and_stopped_at_the_real_wall),
        cmocka_unit_test(a_tree_that_changes_on_both_sides_is_no_mismatch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
