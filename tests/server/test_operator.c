/* The commands that act on a running world. */
#include "server/party.h"
#include "server/sql.h"
#include "support/scratch.h"

#define ORDER(...) process_run_ok(ARGS(THRONG_WORLD, __VA_ARGS__))

static void expect_failure(const char *const *arguments, int status, const char *message)
{
    Outcome outcome = process_run(arguments);
    assert_int_equal(outcome.status, status);
    assert_string_equal(outcome.output, "");
    assert_contains(outcome.errors, message);
}

static void crash_and_restart(Party *party)
{
    live_world_kill(&party->world);
    live_world_restart(&party->world);
}

TEST(the_list_has_everybody_by_name)
{
    Party *party = party_start(NULL);
    assert_string_equal(ORDER("list").output, "");
    party_knock(party, "Zed", (GuestDesc){.name = "双刀", .visitor = true, .has_code = true, .code = 4});
    party_walk(party, party_join(party, "Ann"), (Vec2){-20, 30});
    ORDER("mute", "双刀");
    assert_string_equal(ORDER("list").output, "Ann\t127.0.0.1\tTown\t-20\t30\t3\taccount\theard\n"
                                              "双刀\t127.0.0.1\tTown\t0\t0\t4\tvisitor\tmuted\n");
    party_end(party);
}

TEST(one_who_is_kicked_sees_why_and_may_come_back)
{
    Party *party = party_start(NULL);
    Person *ann = party_join(party, "-Ann");
    ORDER("kick", "--", "-ann", "Cool off");
    party_until(party, !person_plays(ann));
    person_expect_parting(ann, PARTING_KICKED, "Cool off");
    assert_int_equal(guest_status(ann->guest).phase, GUEST_REFUSED);
    party_join(party, "-Ann");
    assert_contains(party_end(party), "operator: kick -ann: Cool off");
}

TEST(a_mute_outlasts_a_kill)
{
    Party *party = party_start(NULL);
    Person *ann = party_join(party, "Ann");
    ORDER("mute", "Ann");
    assert_true(guest_chat(ann->guest, CHAT_NEAR, NULL, "first", NULL));
    party_until(party, person_has_heard(ann, terms_notice_text(NOTICE_MUTED)));
    person_leave(ann);
    crash_and_restart(party);

    ann = party_join(party, "Ann");
    Person *bob = party_join(party, "Bob");
    assert_true(guest_chat(ann->guest, CHAT_WHISPER, "Bob", "second", NULL));
    party_until(party, person_has_heard(ann, terms_notice_text(NOTICE_MUTED)));
    ORDER("unmute", "Ann");
    party_say(party, ann, bob, "third");
    assert_string_equal(buffer_text(&bob->heard), "Ann: third\n");
    party_end(party);
}

TEST(a_ban_outlasts_a_kill_and_keeps_the_account)
{
    Party *party = party_start(NULL);
    Person *ann = party_join(party, "Ann");
    party_walk(party, ann, (Vec2){-40, 0});
    ORDER("ban", "Ann", "作弊");
    party_until(party, !person_plays(ann));
    person_expect_parting(ann, PARTING_BANNED, "作弊");
    crash_and_restart(party);
    party_expect_refusal(party, "Ann", (GuestDesc){.name = "Ann"}, PARTING_BANNED, "作弊");

    ORDER("unban", "Ann");
    party_expect_refusal(party, "thief", (GuestDesc){.name = "Ann"}, PARTING_NAME_TAKEN, "");
    assert_true(guest_self(party_join(party, "Ann")->guest)->position.x == -40);
    party_end(party);
}

TEST(a_visitor_can_be_banned_and_unbanning_leaves_nothing)
{
    Party *party = party_start(NULL);
    GuestDesc visitor = {.name = "Guest", .visitor = true};
    party_knock(party, "one", visitor);
    ORDER("ban", "Guest");
    party_expect_refusal(party, "two", visitor, PARTING_BANNED, "");
    party_expect_refusal(party, "two", (GuestDesc){.name = "Guest"}, PARTING_BANNED, "");
    ORDER("unban", "Guest");
    assert_int_equal(sql_number("SELECT count(*) FROM accounts"), 0);
    party_end(party);
}

TEST(a_released_name_goes_to_the_next_who_asks)
{
    Party *party = party_start(NULL);
    Person *ann = party_join(party, "Ann");
    party_walk(party, ann, (Vec2){-40, 0});
    ORDER("release", "Ann");
    party_until(party, !person_plays(ann));
    person_expect_parting(ann, PARTING_KICKED, "released");
    crash_and_restart(party);

    Person *heir = party_knock(party, "heir", (GuestDesc){.name = "Ann"});
    assert_true(person_plays(heir) && guest_self(heir->guest)->position.x == 0);
    party_expect_refusal(party, "Ann", (GuestDesc){.name = "Ann"}, PARTING_NAME_TAKEN, "");
    party_end(party);
}

TEST(a_ban_that_cannot_be_written_says_so_and_still_holds)
{
    Party *party = party_start(NULL);
    party_join(party, "Ann");
    sqlite3 *database = sql_open();
    sql_run(database, "CREATE TRIGGER jam BEFORE INSERT ON accounts BEGIN SELECT RAISE(FAIL, 'jammed'); END");
    expect_failure(ARGS(THRONG_WORLD, "ban", "Ann"), 1, "a restart may undo it");
    party_expect_refusal(party, "Ann", (GuestDesc){.name = "Ann"}, PARTING_BANNED, "");
    sql_run(database, "DROP TRIGGER jam");
    sqlite3_close(database);
    party_until(party, sql_number("SELECT ban_reason IS NOT NULL FROM accounts") == 1);
    party_end(party);
}

TEST(orders_that_cannot_be_carried_out_say_why)
{
    expect_failure(ARGS(THRONG_WORLD, "list"), 1, "no world answers");
    expect_failure(ARGS(THRONG_WORLD, "--data=here", "list"), 2, "before its options");
    expect_failure(ARGS(THRONG_WORLD, "kick"), 2, "expected NAME [REASON]");
    expect_failure(ARGS(THRONG_WORLD, "mute", "Ann", "why"), 2, "unexpected argument");

    Party *party = party_start(NULL);
    Person *ann = party_join(party, "Ann");
    expect_failure(ARGS(THRONG_WORLD, "kick", "Anne"), 1, "nobody called \"Anne\"");
    expect_failure(ARGS(THRONG_WORLD, "ban", "Anne"), 1, "nobody is called \"Anne\"");
    expect_failure(ARGS(THRONG_WORLD, "release", "Anne"), 1, "no account called \"Anne\"");
    expect_failure(ARGS(THRONG_WORLD, "ban", "Ann", "two\nlines"), 1, "one line");
    expect_failure(ARGS(THRONG_WORLD, "ban", "\xff"), 1, "UTF-8");
    expect_failure(ARGS(THRONG_WORLD, "list", "--data", scratch_path("elsewhere")), 1, "elsewhere");
    party_say(party, ann, ann, "still here");

    live_world_kill(&party->world);
    expect_failure(ARGS(THRONG_WORLD, "list"), 1, "no world answers");
    live_world_restart(&party->world);
    party_end(party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_list_has_everybody_by_name),
        scratch_test(one_who_is_kicked_sees_why_and_may_come_back),
        scratch_test(a_mute_outlasts_a_kill),
        scratch_test(a_ban_outlasts_a_kill_and_keeps_the_account),
        scratch_test(a_visitor_can_be_banned_and_unbanning_leaves_nothing),
        scratch_test(a_released_name_goes_to_the_next_who_asks),
        scratch_test(a_ban_that_cannot_be_written_says_so_and_still_holds),
        scratch_test(orders_that_cannot_be_carried_out_say_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
