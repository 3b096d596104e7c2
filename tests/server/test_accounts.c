/* Who owns a name, and what is left of them after the world stops, is killed or cannot write. */
#include "base/fs.h"
#include "base/text.h"
#include "net/rig.h"
#include "server/party.h"
#include "server/sql.h"
#include "support/scratch.h"

#include <sys/stat.h>

TEST(a_name_belongs_to_the_computer_that_first_took_it)
{
    Party *party = party_start(NULL);
    Person *ann = party_join(party, "Ann");
    Person *twin = party_knock(party, "Ann", (GuestDesc){.name = "双刀"});
    assert_true(person_plays(ann) && person_plays(twin));
    party_expect_refusal(party, "thief", (GuestDesc){.name = "Ann"}, PARTING_NAME_TAKEN, "");

    person_leave(ann);
    person_leave(twin);
    party_until(party, live_world_metric(&party->world, "players") == 0);
    party_expect_refusal(party, "thief", (GuestDesc){.name = "aNN"}, PARTING_NAME_TAKEN, "");
    party_expect_refusal(party, "thief", (GuestDesc){.name = "双刀", .visitor = true}, PARTING_NAME_TAKEN,
                         "");
    party_join(party, "Ann");
    assert_contains(party_end(party), "Ann joined from 127.0.0.1");
    assert_int_equal(sql_number("SELECT count(*) FROM accounts"), 2);
}

TEST(only_the_hash_of_a_secret_is_kept_and_only_its_user_can_read_it)
{
    Party *party = party_start(NULL);
    Connection *connection = dial_and_wait(party_join(party, "Ann")->remote);
    Digest secret = connection_secret(connection), hash = digest_of((Span){secret.bytes, sizeof secret});
    connection_close(connection, NULL);
    const char *private_files[] = {"key.pem", "accounts.sqlite", "accounts.sqlite-wal", "operator.socket"};
    for (size_t i = 0; i < COUNT_OF(private_files); i++) {
        struct stat status;
        assert_int_equal(stat(live_world_file(private_files[i]), &status), 0);
        assert_int_equal(status.st_mode & (S_IRWXG | S_IRWXO), 0);
    }
    assert_null(strstr(party_end(party), digest_to_text(&secret).text));

    Span file = scratch_read(LIVE_WORLD_DATA "accounts.sqlite");
    assert_non_null(memmem(file.data, file.size, &hash, sizeof hash));
    assert_null(memmem(file.data, file.size, &secret, sizeof secret));
}

static void expect_back(Party *party, Person *person, const char *scene, Vec2 position, int code)
{
    party_until(party, person_plays(person) && text_equal(guest_scene(person->guest), scene));
    assert_true(vec2_distance(guest_self(person->guest)->position, position) < 1);
    assert_int_equal(guest_self(person->guest)->code, code);
}

TEST(a_world_that_is_stopped_saves_everybody_and_they_rejoin)
{
    Party *party = party_start(NULL);
    Person *ann = party_join(party, "Ann"), *bob = party_join(party, "Bob");
    assert_int_equal(guest_self(ann->guest)->code, 3); /* the tree's first */
    guest_wear(ann->guest, 4);
    guest_walk_to(ann->guest, (Vec2){200, 0});
    party_until(party, text_equal(guest_scene(ann->guest), "Cave"));
    party_walk(party, ann, (Vec2){1050, -70});

    live_world_stop(&party->world);
    party_until(party, !person_plays(bob));
    person_expect_parting(bob, PARTING_SHUTDOWN, "");
    person_leave(ann);
    live_world_restart(&party->world);
    expect_back(party, bob, "Town", (Vec2){0, 0}, 3);
    expect_back(party, party_join(party, "Ann"), "Cave", (Vec2){1050, -70}, 4);
    party_end(party);
}

TEST(a_kill_loses_no_account_and_only_the_last_moments)
{
    Party *party = party_start(NULL);
    Person *ann = party_join(party, "Ann");
    party_walk(party, ann, (Vec2){-80, 60});
    party_until(party, sql_number("SELECT x = -80 AND y = 60 FROM accounts") == 1);

    Person *bob = party_join(party, "Bob");
    live_world_kill(&party->world);
    person_leave(bob);
    party_until(party, !person_plays(ann));
    live_world_restart(&party->world);
    expect_back(party, ann, "Town", (Vec2){-80, 60}, 3);
    party_expect_refusal(party, "thief", (GuestDesc){.name = "Bob"}, PARTING_NAME_TAKEN, "");
    party_join(party, "Bob");
    party_end(party);
}

TEST(while_nothing_can_be_written_those_with_accounts_play_on)
{
    Party *party = party_start(NULL);
    Person *ann = party_join(party, "Ann");
    sqlite3 *blocker = sql_open();
    sql_run(blocker, "BEGIN IMMEDIATE");

    Person *bob = party_knock(party, "Bob", (GuestDesc){.name = "Bob"});
    person_expect_parting(bob, PARTING_FULL, "cannot save");
    assert_true(live_world_has_logged(&party->world, "accounts.sqlite: database is locked"));
    party_expect_refusal(party, "Cy", (GuestDesc){.name = "Cy"}, PARTING_FULL, "cannot save");
    party_walk(party, ann, (Vec2){-30, 0});
    person_leave(ann);
    party_until(party, live_world_has_logged(&party->world, "Ann left"));
    expect_back(party, party_join(party, "Ann"), "Town", (Vec2){-30, 0}, 3);
    party_until(party, live_world_metric(&party->world, "account_write_failures_total") > 0);

    sqlite3_close(blocker);
    party_until(party, person_plays(bob) && sql_number("SELECT x FROM accounts WHERE name = 'Ann'") == -30);
    assert_contains(party_end(party), "being saved again");
}

TEST(names_and_chat_are_only_ever_text)
{
    const char *name = "';DROP TABLE accounts;--", *line = "%s%n \"$(id)\" /quit <b>";
    Party *party = party_start(NULL);
    Person *bobby = party_knock(party, "Bobby", (GuestDesc){.name = name});
    party_say(party, bobby, party_join(party, "%s%n\\\""), line);
    const char *log = party_end(party);
    assert_contains(log, name);
    assert_contains(log, "%s%n\\\" joined");
    assert_int_equal(sql_number("SELECT count(*) FROM accounts WHERE name = ''';DROP TABLE accounts;--'"), 1);
}

static void expect_refused_and_untouched(const char *cause)
{
    Span before = scratch_read(LIVE_WORLD_DATA "accounts.sqlite");
    Outcome outcome = process_run(ARGS(THRONG_WORLD, tree_make(), "--port=0"));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.errors, "accounts.sqlite: ");
    assert_contains(outcome.errors, cause);
    assert_true(span_equal(before, scratch_read(LIVE_WORLD_DATA "accounts.sqlite")));
}

static void edit_database(const char *statements)
{
    sqlite3 *database = sql_open();
    sql_run(database, statements);
    sqlite3_close(database);
}

TEST(a_database_that_cannot_be_read_is_left_as_it_is)
{
    Party *party = party_start(NULL);
    party_join(party, "Ann");
    party_end(party);
    Span good = scratch_read(LIVE_WORLD_DATA "accounts.sqlite");

    edit_database("PRAGMA user_version = 2");
    expect_refused_and_untouched("version 2");
    scratch_write(LIVE_WORLD_DATA "accounts.sqlite", (Span){good.data, good.size / 2});
    expect_refused_and_untouched("malformed");
    scratch_write_text(LIVE_WORLD_DATA "accounts.sqlite", "These are somebody's notes, and not a database.");
    expect_refused_and_untouched("not a database");
    assert_true(fs_remove(live_world_file("accounts.sqlite"), NULL));
    edit_database("CREATE TABLE recipes (name)");
    expect_refused_and_untouched("not a database of Throng's");
}

TEST(a_place_that_is_gone_or_cannot_be_is_the_start)
{
    Party *party = party_start(NULL);
    party_join(party, "Ann");
    party_join(party, "Bob");
    party_end(party);
    edit_database("UPDATE accounts SET scene = '../Atlantis', x = 500 WHERE name = 'Ann';"
                  "UPDATE accounts SET x = 1e300, code = -7 WHERE name = 'Bob'");
    party = party_start(NULL);
    expect_back(party, party_join(party, "Ann"), "Town", (Vec2){0, 0}, 3);
    expect_back(party, party_join(party, "Bob"), "Town", (Vec2){0, 0}, 3);
    party_end(party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_name_belongs_to_the_computer_that_first_took_it),
        scratch_test(only_the_hash_of_a_secret_is_kept_and_only_its_user_can_read_it),
        scratch_test(a_world_that_is_stopped_saves_everybody_and_they_rejoin),
        scratch_test(a_kill_loses_no_account_and_only_the_last_moments),
        scratch_test(while_nothing_can_be_written_those_with_accounts_play_on),
        scratch_test(names_and_chat_are_only_ever_text),
        scratch_test(a_database_that_cannot_be_read_is_left_as_it_is),
        scratch_test(a_place_that_is_gone_or_cannot_be_is_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
