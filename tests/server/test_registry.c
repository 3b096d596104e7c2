/* The registry on a clock of the test's own. */
#include "base/random.h"
#include "base/text.h"
#include "guest/guest.h"
#include "server/registry.h"
#include "server/sql.h"
#include "support/check.h"
#include "support/live_world.h"
#include "support/scratch.h"

#include <stdio.h>

enum { PER_ADDRESS = 2, HOUR_MS = 3600 * 1000 };

static Registry *open_registry(void)
{
    Error error;
    Registry *registry = registry_open(live_world_file("accounts.sqlite"), PER_ADDRESS, &error);
    assert_ok(registry, error);
    return registry;
}

static bool is_answered(Registry *registry, const Applicant *applicant, double now_ms, Admission *admission)
{
    registry_update(registry, now_ms);
    *admission = (Admission){.profile.code = -1};
    registry_admit(registry, applicant, admission);
    return !admission->pending;
}

static Parting apply(Registry *registry, const char *name, const char *address, double now_ms)
{
    Admission admission;
    Applicant applicant = {name, digest_of(span_of_text(address)), address, false};
    wait_until(is_answered(registry, &applicant, now_ms, &admission));
    return admission.refusal;
}

TEST(one_network_cannot_take_every_name_but_loopback_can)
{
    Registry *registry = open_registry();
    const char *names[] = {"a", "b", "c", "d"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(apply(registry, names[i], "2001:db8::1", 0), PARTING_NONE);
    assert_int_equal(apply(registry, "e", "2001:db8::2", 0), PARTING_FULL);
    assert_int_equal(apply(registry, "a", "2001:db8::1", 0), PARTING_NONE);
    assert_int_equal(apply(registry, "f", "192.0.2.1", 0), PARTING_NONE);
    assert_int_equal(apply(registry, "e", "2001:db8::2", HOUR_MS), PARTING_NONE);
    for (char name[] = "g"; name[0] <= 'p'; name[0]++)
        assert_int_equal(apply(registry, name, "127.0.0.1", HOUR_MS), PARTING_NONE);
    assert_int_equal(sql_number("SELECT count(*) FROM accounts"), 16);
    assert_true(registry_close(registry, NULL));
}

TEST(a_name_that_is_released_and_taken_at_once_stays_taken)
{
    Registry *registry = open_registry();
    apply(registry, "Ann", "192.0.2.1", 0);
    registry_put(registry, &(Account){.name = "ann"});
    assert_null(registry_find(registry, "Ann"));
    assert_int_equal(apply(registry, "ANN", "192.0.2.2", 0), PARTING_NONE);
    assert_true(registry_close(registry, NULL));

    registry = open_registry();
    assert_int_equal(apply(registry, "Ann", "192.0.2.1", 0), PARTING_NAME_TAKEN);
    assert_int_equal(apply(registry, "Ann", "192.0.2.2", 0), PARTING_NONE);
    assert_int_equal(registry_counts(registry).accounts, 1);
    assert_true(registry_close(registry, NULL));
}

static void run_frame(Registry *registry, Host *host, Guest *guest, double now_ms)
{
    guest_update(guest, now_ms);
    host_update(host, now_ms);
    registry_update(registry, now_ms);
}

static void admit(void *registry, const Applicant *applicant, Admission *admission)
{
    registry_admit(registry, applicant, admission);
}

static void save(void *registry, const char *name, const Profile *profile)
{
    registry_save(registry, name, profile);
}

TEST(a_change_goes_to_disk_within_three_seconds)
{
    Registry *registry = open_registry();
    Host *host = host_create(&(HostDesc){.accounts = {admit, save, registry}});
    Guest *guest = guest_create(&(GuestDesc){.dialer = host_dialer(host), .name = "Ann"});
    wait_until((run_frame(registry, host, guest, 0), guest_status(guest).phase == GUEST_PLAYING));

    int now_ms = 0;
    for (int code = 1; code <= 5; code++) {
        guest_wear(guest, code);
        for (int until_ms = now_ms + 3000; now_ms < until_ms; now_ms += 10)
            run_frame(registry, host, guest, now_ms);
        /* The clock stands still while the disk catches up. */
        wait_until((registry_update(registry, now_ms), sql_number("SELECT code FROM accounts") == code));
    }
    guest_destroy(guest);
    host_destroy(host);
    assert_true(registry_close(registry, NULL));
}

static Account random_account(Random *random, int number)
{
    Account account = {.is_owned = random_below(random, 4),
                       .muted = random_below(random, 2),
                       .banned = random_below(random, 2)};
    snprintf(account.name, sizeof account.name, "名'%d", number);
    if (account.is_owned)
        account.secret_hash = digest_of(span_of_text(account.name));
    if (account.banned)
        text_set(account.ban_reason, (size_t)random_below(random, 20) + 1, "作弊 \"twice\"");
    Profile *profile = &account.profile;
    text_set(profile->scene, (size_t)random_below(random, 12) + 1, "Maps/长安");
    profile->code = random_below(random, SPRITE_CODE_LIMIT) - 1;
    profile->has_position = random_below(random, 4);
    if (profile->has_position)
        profile->position =
            (Vec2){random_between(random, -WORLD_EXTENT, WORLD_EXTENT), random_between(random, -1, 1)};
    return account;
}

static void expect_same(const Account *read, const Account *written)
{
    assert_non_null(read);
    assert_string_equal(read->name, written->name);
    assert_true(read->is_owned == written->is_owned &&
                digest_equal(&read->secret_hash, &written->secret_hash));
    assert_true(read->muted == written->muted && read->banned == written->banned);
    assert_string_equal(read->ban_reason, written->ban_reason);
    assert_string_equal(read->profile.scene, written->profile.scene);
    assert_int_equal(read->profile.code, written->profile.code);
    assert_int_equal(read->profile.has_position, written->profile.has_position);
    assert_memory_equal(&read->profile.position, &written->profile.position, sizeof(Vec2));
}

TEST(accounts_come_back_as_they_were_last_put)
{
    enum { NAMES = 100, CHANGES = 2000 };
    Account *accounts = NEW_ARRAY(Account, NAMES);
    Random random = {5};
    Registry *registry = open_registry();
    for (int i = 0; i < CHANGES; i++) {
        int number = i < NAMES ? i : random_below(&random, NAMES);
        accounts[number] = random_account(&random, number);
        Change change = registry_put(registry, &accounts[number]);
        registry_update(registry, i);
        if (i % 150 == 0)
            wait_until(
                (registry_update(registry, i), registry_fate(registry, change, NULL) == CHANGE_WRITTEN));
    }
    assert_true(registry_close(registry, NULL));

    registry = open_registry();
    for (const Account *account = accounts; account < accounts + NAMES; account++) {
        if (account_is_blank(account))
            assert_null(registry_find(registry, account->name));
        else
            expect_same(registry_find(registry, account->name), account);
    }
    assert_true(registry_close(registry, NULL));
    free(accounts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(one_network_cannot_take_every_name_but_loopback_can),
        scratch_test(a_name_that_is_released_and_taken_at_once_stays_taken),
        scratch_test(a_change_goes_to_disk_within_three_seconds),
        scratch_test(accounts_come_back_as_they_were_last_put),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
