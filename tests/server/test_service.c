/* The world as its operator sets it up and watches it: its key, its limits, its status and its bots. */
#include "base/fs.h"
#include "base/text.h"
#include "net/certificate.h"
#include "net/rig.h"
#include "net/status_poll.h"
#include "server/party.h"
#include "server/sql.h"
#include "support/scratch.h"

#include <jansson.h>
#include <signal.h>

static void expect_exit(const char *const *arguments, int status, const char *message)
{
    Outcome outcome = process_run(arguments);
    assert_int_equal(outcome.status, status);
    assert_contains(status == 0 ? outcome.output : outcome.errors, message);
}

TEST(the_key_is_made_once_and_a_new_one_is_refused_before_any_secret_is_sent)
{
    Party *party = party_start(NULL);
    Person *ann = party_join(party, "Ann");
    PinText pin;
    text_set(pin.text, sizeof pin.text, strstr(process_errors(party->world.process), "sha256:"));
    Remote *pinned = remote_of((RemoteDesc){.address = party->world.address, .pin = pin.text});
    Connection *connection = dial_and_wait(pinned);
    assert_int_equal(connection_state(connection), CONNECTION_OPEN);
    connection_close(connection, NULL);
    remote_destroy(pinned);

    live_world_stop(&party->world);
    assert_true(fs_remove(live_world_file("key.pem"), NULL));
    expect_exit(ARGS(THRONG_WORLD, tree_make(), "--port=0"), 1, "key.pem is missing");
    assert_true(fs_remove(live_world_file("certificate.pem"), NULL));
    live_world_restart(&party->world);
    party_until(party, guest_status(ann->guest).phase == GUEST_REFUSED);
    person_expect_parting(ann, PARTING_UNTRUSTED, "key has changed");
    assert_false(live_world_has_logged(&party->world, "Ann"));

    assert_true(fs_remove(strstr(guest_status(ann->guest).detail, "delete ") + strlen("delete "), NULL));
    party_join(party, "Ann");
    party_end(party);
}

TEST(an_operator_may_bring_a_certificate_or_do_without)
{
    const char *certificate = scratch_path("own.crt"), *key = scratch_path("own.key");
    assert_true(certificate_ensure(certificate, key, NULL));
    Party *party = party_start(ARGS("--certificate", certificate, "--key", key));
    party_join(party, "Ann");
    party_end(party);

    party = party_start(ARGS("--no-tls"));
    assert_true(text_starts_with(party->world.address, "tcp://"));
    party_join(party, "Bob");
    party_end(party);
    assert_false(fs_is_file(live_world_file("key.pem")));
}

TEST(a_world_that_cannot_start_says_why)
{
    const char *tree = tree_make();
    expect_exit(ARGS(THRONG_WORLD, "--version"), 0, "throng-world " THRONG_VERSION);
    expect_exit(ARGS(THRONG_WORLD, "--help"), 0, "release");
    expect_exit(ARGS(THRONG_WORLD), 2, "expected TREE");
    expect_exit(ARGS(THRONG_WORLD, tree, "--key=k"), 2, "go together");
    expect_exit(ARGS(THRONG_WORLD, tree, "--port=65536"), 2, "--port");
    expect_exit(ARGS(THRONG_WORLD, tree, "--key=no.key", "--certificate=no.crt"), 1, "no.crt");
    expect_exit(ARGS(THRONG_WORLD, tree, "--data", scratch_write_text("file", "")), 1, "not a folder");

    Party *party = party_start(NULL);
    expect_exit(ARGS(THRONG_WORLD, tree, "--port=0"), 1, "another world is using it");
    const char *port = strchr(party->world.address, ':') + 1;
    expect_exit(ARGS(THRONG_WORLD, tree, "--port", port, "--data", scratch_path("two")), 1, "already in use");
    expect_exit(ARGS(THRONG_WORLD, tree, "--port", port, "--data", scratch_path("tree/data")), 1,
                "inside the tree");
    process_run_ok(ARGS(THRONG_WORLD, "list"));
    party_end(party);
}

TEST(a_full_world_says_so_and_lets_in_whoever_waits)
{
    Party *party = party_start(ARGS("--max-players=2", "--per-address=1"));
    Person *ann = party_join(party, "Ann");
    party_join(party, "Bob"); /* loopback is spared the second limit */
    Person *cy = party_knock(party, "Cy", (GuestDesc){.name = "Cy"});
    person_expect_parting(cy, PARTING_FULL, "");
    person_leave(ann);
    party_until(party, person_plays(cy));
    party_end(party);
}

TEST(the_status_tells_of_players_scenes_and_ticks)
{
    tree_make();
    tree_write_scene("长\"安", ARGS("Start:0"));
    scratch_write_text("tree/Index.xml", "<Index Start='长\"安'/>");
    Party *party = party_start(NULL);
    const LiveWorld *world = &party->world;
    party_join(party, "Ann");
    StatusPoll *poll = status_poll_start(world->address, 20);
    party_until(party, status_poll_latest(poll).players == 1);
    assert_int_equal(status_poll_latest(poll).scenes, 2);
    assert_true(status_poll_latest(poll).tick_ms > 0);
    status_poll_stop(poll);

    party_until(party, live_world_metric(world, "scene_players{scene=\"长\\\"安\"}") == 1);
    assert_true(live_world_metric(world, "accounts") == 1 &&
                live_world_metric(world, "sent_bytes_total") > 0);
    assert_true(live_world_metric(world, "tick_seconds{quantile=\"0.99\"}") > 0);
    assert_null(live_world_page(world->port, "/metrics"));

    char *page = live_world_page(world->status_port, "/status");
    json_t *status = json_loads(page, 0, NULL);
    const char *scene;
    int players, is_secure;
    assert_int_equal(json_unpack(status, "{sb s[{}{ss si}]}", "tls", &is_secure, "scenes", "name", &scene,
                                 "players", &players),
                     0);
    assert_true(is_secure && players == 1);
    assert_string_equal(scene, "长\"安");
    assert_null(strstr(page, "Ann"));
    json_decref(status);
    free(page);
    party_end(party);
}

static double number_in(const char *json, const char *key, const char *inner)
{
    json_t *root = json_loads(json, 0, NULL), *value = json_object_get(root, key);
    if (!value)
        fail_msg("no %s in %s", key, json);
    double number = json_number_value(inner ? json_object_get(value, inner) : value);
    json_decref(root);
    return number;
}

/* Whether, by now, one whom Ann sees has run, one has been hurt, and one has spoken. */
static bool has_seen_play(Person *ann, bool *ran, bool *fought)
{
    size_t count;
    const GuestActor *actors = guest_actors(ann->guest, &count);
    for (size_t i = 1; i < count; i++) {
        *ran |= actors[i].kind == ACTOR_PLAYER && actors[i].state == STATE_RUN;
        *fought |= actors[i].kind == ACTOR_MONSTER && actors[i].health < actors[i].max_health;
    }
    return *ran && *fought && person_has_heard(ann, "bot-");
}

TEST(bots_walk_fight_and_talk_and_leave_no_accounts)
{
    tree_make();
    tree_write_scene("Town", ARGS("Start:0", "Rat:100"));
    Party *party = party_start(NULL);
    Person *ann = party_join(party, "Ann");
    Process *bots = process_start(ARGS(THRONG_WORLD, "bots", party->world.address, "--count=40",
                                       "--seconds=600", "--json", "--tree", tree_make()));
    bool ran = false, fought = false;
    party_until(party,
                has_seen_play(ann, &ran, &fought) && live_world_metric(&party->world, "players") == 41);
    uint64_t round_trips = guest_status(ann->guest).round_trips;
    party_until(party, guest_status(ann->guest).round_trips > round_trips + 2);
    assert_int_equal(process_stop(bots, SIGINT), 0);

    const char *report = process_output(bots);
    assert_true(number_in(report, "joined", NULL) == 40 && number_in(report, "dropped", NULL) == 0);
    assert_true(number_in(report, "join_ms", "p50") > 0 && number_in(report, "received_kb_s", NULL) > 0);
    assert_true(number_in(report, "round_trip_ms", "p99") >= number_in(report, "round_trip_ms", "p50"));
    assert_true(number_in(report, "round_trip_ms", "max") > 0);
    party_until(party, live_world_metric(&party->world, "players") == 1);
    party_end(party);
    assert_int_equal(sql_number("SELECT count(*) FROM accounts"), 1);
}

TEST(bots_fail_when_any_is_dropped_or_kept_out)
{
    Party *party = party_start(ARGS("--max-players=20", "--scatter"));
    const char *address = party->world.address;
    Outcome outcome = process_run(ARGS(THRONG_WORLD, "bots", address, "--count=21", "--seconds=0"));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.output, "20 of 21 joined, 1 dropped");
    assert_contains(outcome.errors, terms_parting_text(PARTING_FULL));

    wait_until(!process_run_ok(ARGS(THRONG_WORLD, "list")).output[0]);
    Process *bots =
        process_start(ARGS(THRONG_WORLD, "bots", address, "--count=20", "--seconds=600", "--activity=walk"));
    wait_until(live_world_metric(&party->world, "players") == 20 &&
               strstr(process_run_ok(ARGS(THRONG_WORLD, "list")).output, "Cave"));
    live_world_stop(&party->world);
    assert_int_equal(process_wait(bots), 1);
    assert_contains(process_output(bots), "20 dropped");

    expect_exit(ARGS(THRONG_WORLD, "bots", address, "--count=1"), 1, "cannot be reached");
    expect_exit(ARGS(THRONG_WORLD, "bots", "http://example/"), 2, "HOST:PORT");
    party_end(party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_key_is_made_once_and_a_new_one_is_refused_before_any_secret_is_sent),
        scratch_test(an_operator_may_bring_a_certificate_or_do_without),
        scratch_test(a_world_that_cannot_start_says_why),
        scratch_test(a_full_world_says_so_and_lets_in_whoever_waits),
        scratch_test(the_status_tells_of_players_scenes_and_ticks),
        scratch_test(bots_walk_fight_and_talk_and_leave_no_accounts),
        scratch_test(bots_fail_when_any_is_dropped_or_kept_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
