/* Who is let in, what is kept of them, and who is shown out. */
#include "base/text.h"
#include "host/party.h"
#include "net/message.h"

static const CableDesc near = {0}, other_computer = {.secret = 1};

/* The accounts of a world with one name in it. */
typedef struct Ledger {
    Admission admission;
    Digest secret_hash;
    int saves;
} Ledger;

static void admit(void *context, const Applicant *applicant, Admission *admission)
{
    Ledger *ledger = context;
    ledger->secret_hash = applicant->secret_hash;
    *admission = ledger->admission;
}

static void save(void *context, const char *name, const Profile *profile)
{
    (void)name;
    Ledger *ledger = context;
    ledger->admission.profile = *profile;
    ledger->saves++;
}

static Party *party_with(Ledger *ledger)
{
    return party_create(&(HostDesc){.accounts = {admit, save, ledger}}, NULL, NULL);
}

static void assert_parted(const Friend *friend, GuestPhase phase, Parting parting)
{
    assert_int_equal(guest_status(friend->guest).parting, parting);
    assert_int_equal(guest_status(friend->guest).phase, phase);
}

TEST(the_accounts_see_only_the_hash_of_the_secret)
{
    Ledger ledger = {0};
    Party *party = party_with(&ledger);
    party_invite(party, (GuestDesc){.name = "Ada"}, (CableDesc){.secret = 9});
    Digest secret = {{9}}, hash = digest_of((Span){secret.bytes, sizeof secret.bytes});
    assert_true(digest_equal(&ledger.secret_hash, &hash));
    party_destroy(party);
}

TEST(a_name_in_use_is_refused_in_any_letter_case_but_its_owner_takes_over)
{
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    Friend *ada = party_place(party, "Ada", near, (Vec2){70, 80});
    assert_parted(party_invite(party, (GuestDesc){.name = "ADA"}, other_computer), GUEST_REFUSED,
                  PARTING_NAME_TAKEN);
    assert_parted(ada, GUEST_PLAYING, PARTING_NONE);

    Friend *again = party_invite(party, (GuestDesc){.name = "Ada"}, near);
    party_run(party, 5000);
    assert_parted(ada, GUEST_REFUSED, PARTING_REPLACED);
    assert_float_equal(friend_self(again)->position.x, 70, 0);
    assert_int_equal(host_player_count(party->host), 1);
    party_destroy(party);
}

TEST(a_refusal_by_the_accounts_is_final)
{
    Ledger ledger = {.admission.refusal = PARTING_BANNED};
    Party *party = party_with(&ledger);
    Friend *ada = party_invite(party, (GuestDesc){.name = "Ada"}, near);
    party_run(party, 10000);
    assert_parted(ada, GUEST_REFUSED, PARTING_BANNED);
    assert_int_equal(ada->dials, 1);
    party_destroy(party);
}

TEST(a_full_world_lets_the_next_in_when_there_is_room)
{
    Party *party = party_create(&(HostDesc){.player_limit = 1}, NULL, NULL);
    party_invite(party, (GuestDesc){.name = "Ada"}, near);
    Friend *bob = party_invite(party, (GuestDesc){.name = "Bob"}, near);
    assert_parted(bob, GUEST_RETRYING, PARTING_FULL);

    assert_true(host_dismiss(party->host, "ada", PARTING_KICKED, "go to bed"));
    party_run_until(party, 4000, guest_status(bob->guest).phase == GUEST_PLAYING);
    assert_parted(party->friends.items[0], GUEST_REFUSED, PARTING_KICKED);
    assert_string_equal(guest_status(party->friends.items[0]->guest).detail, "go to bed");
    party_destroy(party);
}

TEST(changes_are_saved_within_two_seconds_and_come_back)
{
    Ledger ledger = {0};
    Party *party = party_with(&ledger);
    Friend *ada = party_invite(party, (GuestDesc){.name = "Ada"}, near);
    guest_wear(ada->guest, 7);
    guest_walk_to(ada->guest, (Vec2){100, 0});
    party_run_until(party, 2000, party_position(party, "Ada").x == 100);
    party_run_until(party, 2000, ledger.admission.profile.position.x == 100);
    int saves = ledger.saves;
    party_run(party, 10000);
    assert_int_equal(ledger.saves, saves);

    guest_wear(ada->guest, 8);
    party_leave(ada);
    party_run(party, 100);
    ada = party_invite(party, (GuestDesc){.name = "Ada"}, near);
    assert_int_equal(friend_self(ada)->code, 8);
    assert_float_equal(friend_self(ada)->position.x, 100, 0);
    party_destroy(party);
}

TEST(nothing_is_kept_of_a_visitor)
{
    Ledger ledger = {0};
    Party *party = party_with(&ledger);
    Friend *bot = party_invite(party, (GuestDesc){.name = "Bot", .visitor = true}, near);
    guest_walk_to(bot->guest, (Vec2){100, 0});
    party_run(party, 4000);
    party_destroy(party);
    assert_int_equal(ledger.saves, 0);
}

TEST(those_who_came_before_there_was_a_scene_are_taken_to_it)
{
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    host_set_start(party->host, SCENE_NONE, 0);
    Friend *ada = party_invite(party, (GuestDesc){.name = "Ada"}, near);
    assert_string_equal(guest_scene(ada->guest), SCENE_NONE);
    host_set_start(party->host, PARTY_SCENE, 0);
    party_run_until(party, 500, text_equal(guest_scene(ada->guest), PARTY_SCENE));
    party_destroy(party);
}

/* A client of somebody else's making. */
static Connection *connect_raw(Party *party)
{
    Dialer dialer = host_dialer(party->host);
    return dialer.dial(dialer.context);
}

static void greet(Connection *raw, int version, const char *name)
{
    static const Digest secret = {0};
    message_send(raw, &(M_Hello_tos){version, wire_string(name), {secret.bytes, sizeof secret}, -1, true});
}

/* Lets the host answer, and hangs up. */
static void expect_parting(Party *party, Connection *raw, Parting expected, const char *detail)
{
    connection_flush(raw);
    party_run(party, 100);
    WireArena arena = {0};
    M_Parting_toc parting = {PARTING_NONE, wire_string("")};
    for (WireFrame frame; connection_receive(raw, &frame);)
        if (frame.id == M_PARTING_TOC_ID)
            assert_true(message_read(&frame, &parting, &arena));
    assert_int_equal(parting.parting, expected);
    assert_contains(parting.detail.text, detail);
    assert_int_equal(connection_state(raw), expected == PARTING_NONE ? CONNECTION_OPEN : CONNECTION_CLOSED);
    connection_close(raw, NULL);
    wire_arena_free(&arena);
}

TEST(one_who_waits_for_the_accounts_is_let_in_when_they_answer)
{
    Ledger ledger = {.admission.pending = true};
    Party *party = party_with(&ledger);
    Connection *raw = connect_raw(party);
    greet(raw, PROTOCOL_VERSION, "Ada");
    connection_flush(raw);
    party_run(party, 500);
    assert_int_equal(host_player_count(party->host), 0);
    ledger.admission.pending = false;
    expect_parting(party, raw, PARTING_NONE, "");
    assert_int_equal(host_player_count(party->host), 1);
    party_destroy(party);
}

TEST(another_version_is_explained_whatever_else_its_greeting_holds)
{
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    Connection *raw = connect_raw(party);
    bytes_store_be(connection_begin(raw, M_HELLO_TOS_ID, 4), PROTOCOL_VERSION + 1, 4);
    expect_parting(party, raw, PARTING_VERSION, "update the world");

    raw = connect_raw(party);
    greet(raw, PROTOCOL_VERSION - 1, "Ada");
    expect_parting(party, raw, PARTING_VERSION, "update the client");
    party_destroy(party);
}

TEST(nothing_but_a_greeting_with_a_good_name_opens_the_door)
{
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    Connection *raw = connect_raw(party);
    greet(raw, PROTOCOL_VERSION, "Ada\nforged line");
    expect_parting(party, raw, PARTING_BAD_NAME, "");

    raw = connect_raw(party);
    message_send(raw, &(M_Ping_tos){1});
    expect_parting(party, raw, PARTING_NONSENSE, "M_Ping_tos");
    party_destroy(party);
}

static Connection *join_raw(Party *party)
{
    Connection *raw = connect_raw(party);
    greet(raw, PROTOCOL_VERSION, "Raw");
    return raw;
}

TEST(nonsense_ends_a_visit_with_a_reason_and_the_others_play_on)
{
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    Friend *ada = party_invite(party, (GuestDesc){.name = "Ada"}, near);
    Connection *raw = join_raw(party);
    message_send(raw, &(M_Step_tos){1, {NAN, 0}});
    expect_parting(party, raw, PARTING_NONSENSE, "M_Step_tos");

    raw = join_raw(party);
    message_send(raw, &(M_Attack_tos){1, 0, COMPASS_POINTS});
    expect_parting(party, raw, PARTING_NONSENSE, "M_Attack_tos");

    raw = join_raw(party);
    *connection_begin(raw, M_CAST_TOS_ID, 1) = 0;
    expect_parting(party, raw, PARTING_NONSENSE, "M_Cast_tos");

    raw = join_raw(party);
    greet(raw, PROTOCOL_VERSION, "Again");
    expect_parting(party, raw, PARTING_NONSENSE, "M_Hello_tos");

    char long_line[CHAT_SIZE + 1] = "";
    memset(long_line, 'a', CHAT_SIZE);
    const M_Chat_tos chats[] = {{CHAT_NPC, wire_string(""), wire_string("I am the baker")},
                                {CHAT_WORLD, wire_string(""), wire_string("\x1b[2J")},
                                {CHAT_WORLD, wire_string(""), wire_string(long_line)}};
    for (size_t i = 0; i < COUNT_OF(chats); i++) {
        raw = join_raw(party);
        message_send(raw, &chats[i]);
        expect_parting(party, raw, PARTING_NONSENSE, "M_Chat_tos");
    }
    assert_parted(ada, GUEST_PLAYING, PARTING_NONE);
    assert_int_equal(friend_count(ada, GUEST_EVENT_CHAT), 0);
    party_destroy(party);
}

TEST(an_unknown_message_or_target_is_passed_over)
{
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    Connection *raw = join_raw(party);
    memset(connection_begin(raw, 0x7654321, 9), 0xff, 9);
    message_send(raw, &(M_Cast_tos){1, 200, -1, {0, 0}});
    message_send(raw, &(M_Talk_tos){1, 123456});
    expect_parting(party, raw, PARTING_NONE, "");
    party_destroy(party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_accounts_see_only_the_hash_of_the_secret),
        cmocka_unit_test(a_name_in_use_is_refused_in_any_letter_case_but_its_owner_takes_over),
        cmocka_unit_test(a_refusal_by_the_accounts_is_final),
        cmocka_unit_test(a_full_world_lets_the_next_in_when_there_is_room),
        cmocka_unit_test(changes_are_saved_within_two_seconds_and_come_back),
        cmocka_unit_test(nothing_is_kept_of_a_visitor),
        cmocka_unit_test(those_who_came_before_there_was_a_scene_are_taken_to_it),
        cmocka_unit_test(one_who_waits_for_the_accounts_is_let_in_when_they_answer),
        cmocka_unit_test(another_version_is_explained_whatever_else_its_greeting_holds),
        cmocka_unit_test(nothing_but_a_greeting_with_a_good_name_opens_the_door),
        cmocka_unit_test(nonsense_ends_a_visit_with_a_reason_and_the_others_play_on),
        cmocka_unit_test(an_unknown_message_or_target_is_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
