/* Losing the world, finding it again, and not believing all that it says. */
#include "host/party.h"
#include "net/far_end.h"
#include "net/message.h"

static const CableDesc slow = {.latency_ms = 100, .jitter_ms = 40};

static bool is_playing(const Friend *friend)
{
    return guest_status(friend->guest).phase == GUEST_PLAYING;
}

TEST(a_lost_connection_is_reported_and_mended)
{
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    Friend *ada = party_place(party, "Ada", slow, (Vec2){0, 0});
    party_place(party, "Bob", slow, (Vec2){50, 0});
    party_run(party, 2000);
    assert_in_range((int)guest_status(ada->guest).round_trip_ms, 200, 340);

    cable_destroy(ada->cable);
    ada->cable = NULL;
    party_frame(party);
    assert_int_equal(guest_status(ada->guest).parting, PARTING_LOST);
    assert_null(friend_sees(ada, "Bob"));
    assert_false(guest_chat(ada->guest, CHAT_NEAR, NULL, "hello?", NULL));
    party_run_until(party, 1500, is_playing(ada) && friend_sees(ada, "Bob"));
    party_destroy(party);
}

TEST(a_world_that_returns_is_rejoined_within_seconds_and_not_pestered_meanwhile)
{
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    Friend *ada = party_place(party, "Ada", slow, (Vec2){0, 0});
    party_stop_host(party);
    party_run_until(party, 500, guest_status(ada->guest).parting == PARTING_SHUTDOWN);
    guest_wear(ada->guest, 6);
    party_run(party, 120000);
    assert_int_equal(guest_status(ada->guest).parting, PARTING_UNREACHABLE);
    assert_in_range(ada->dials, 40, 85);

    party_start_host(party);
    party_run_until(party, 3500, is_playing(ada));
    assert_int_equal(host_player_at(party->host, 0).code, 6);
    guest_walk_to(ada->guest, (Vec2){100, 0});
    party_run_until(party, 2000, party_position(party, "Ada").x == 100);
    party_destroy(party);
}

/* A guest, and the other end of its connection. */
typedef struct Pretence {
    Guest *guest;
    Connection *near, *world;
} Pretence;

static Connection *hand_over(void *context)
{
    return ((Pretence *)context)->near;
}

static void pretend(Pretence *pretence)
{
    static const Digest digest = {0};
    connection_pair(&pretence->near, &pretence->world);
    pretence->guest = guest_create(&(GuestDesc){{hand_over, pretence}, .name = "Ada"});
    M_Enter_toc enter = {
        wire_string("Town"), {digest.bytes, sizeof digest}, .id = 1, .health = 1, .max_health = 1};
    message_send(pretence->world, &enter);
}

static GuestStatus listen_to(Pretence *pretence)
{
    connection_flush(pretence->world);
    guest_update(pretence->guest, 1000);
    return guest_status(pretence->guest);
}

static void end_pretence(Pretence *pretence)
{
    guest_destroy(pretence->guest);
    connection_close(pretence->world, NULL);
}

TEST(what_a_newer_world_may_add_is_passed_over_and_text_is_made_harmless)
{
    Pretence pretence;
    pretend(&pretence);
    *connection_begin(pretence.world, 0x7654321, 1) = 0;
    message_send(pretence.world, &(M_Notice_toc){200, wire_string("")});
    message_send(pretence.world, &(M_Chat_toc){200, 0, wire_string(""), wire_string("")});
    message_send(pretence.world, &(M_Chat_toc){CHAT_WORLD, 9, wire_string("\x1b[2J"), wire_string("a\nb")});
    assert_int_equal(listen_to(&pretence).phase, GUEST_PLAYING);

    GuestEvent event;
    assert_true(guest_poll(pretence.guest, &event) && event.kind == GUEST_EVENT_SCENE);
    assert_true(guest_poll(pretence.guest, &event));
    assert_string_equal(event.name, "?[2J");
    assert_string_equal(event.text, "a?b");
    assert_false(guest_poll(pretence.guest, &event));
    end_pretence(&pretence);
}

TEST(a_world_that_sends_no_digest_is_not_compared_with)
{
    Pretence pretence;
    pretend(&pretence);
    listen_to(&pretence);
    const Stage *stage = scenery_stage("Town", NULL);
    guest_set_stage(pretence.guest, stage);
    guest_update(pretence.guest, 9000);
    for (GuestEvent event; guest_poll(pretence.guest, &event);)
        assert_int_equal(event.kind, GUEST_EVENT_SCENE);
    stage_release(stage);
    end_pretence(&pretence);
}

TEST(a_tick_that_makes_no_sense_ends_the_visit_with_a_reason)
{
    const uint8_t own_slot = 0;
    const P_Actor unknown_kind = {.slot = 1, .id = 2, .kind = ACTOR_KIND_COUNT};
    const P_Act unknown_state = {.state = STATE_COUNT};
    const P_Release nowhere = {.to = {INFINITY, 0}};
    const M_Tick_toc ticks[] = {{100, .gone = {&own_slot, 1}},
                                {100, .shown = {&unknown_kind, 1}},
                                {100, .acts = {&unknown_state, 1}},
                                {100, .releases = {&nowhere, 1}},
                                {.time_ms = -1}};
    for (size_t i = 0; i < COUNT_OF(ticks); i++) {
        Pretence pretence;
        pretend(&pretence);
        message_send(pretence.world, &ticks[i]);
        listen_to(&pretence);
        guest_update(pretence.guest, 2000);
        assert_int_equal(guest_status(pretence.guest).parting, PARTING_NONSENSE);
        assert_string_equal(guest_status(pretence.guest).detail, "M_Tick_toc");
        end_pretence(&pretence);
    }
}

TEST(a_world_that_is_not_trusted_hears_no_secret_and_is_not_dialled_again)
{
    Pretence pretence;
    far_end_create("impostor", &pretence.near, &pretence.world);
    Guest *guest = guest_create(&(GuestDesc){{hand_over, &pretence}, .name = "Ada"});
    guest_update(guest, 0);
    WireFrame frame;
    assert_false(connection_receive(pretence.world, &frame));

    far_end_distrust(pretence.world, "its key has changed");
    guest_update(guest, 100);
    assert_int_equal(guest_status(guest).phase, GUEST_REFUSED);
    assert_string_equal(guest_status(guest).detail, "its key has changed");
    guest_destroy(guest);
}

TEST(a_bad_name_is_refused_without_dialling)
{
    Guest *guest = guest_create(&(GuestDesc){.name = " "});
    guest_update(guest, 0);
    assert_int_equal(guest_status(guest).parting, PARTING_BAD_NAME);
    guest_destroy(guest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_connection_is_reported_and_mended),
        cmocka_unit_test(a_world_that_returns_is_rejoined_within_seconds_and_not_pestered_meanwhile),
        cmocka_unit_test(what_a_newer_world_may_add_is_passed_over_and_text_is_made_harmless),
        cmocka_unit_test(a_world_that_sends_no_digest_is_not_compared_with),
        cmocka_unit_test(a_tick_that_makes_no_sense_ends_the_visit_with_a_reason),
        cmocka_unit_test(a_world_that_is_not_trusted_hears_no_secret_and_is_not_dialled_again),
        cmocka_unit_test(a_bad_name_is_refused_without_dialling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
