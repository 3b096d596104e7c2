#include "base/text.h"
#include "host/party.h"

/* Ada and Bob side by side, Cy in view but out of earshot, and Dee on the same spot of another scene. */
typedef struct Company {
    Party *party;
    Friend *ada, *bob, *cy, *dee;
} Company;

static Company gather(void)
{
    Party *party = party_create(&(HostDesc){0}, NULL, NULL);
    party_add_scene(party, "Cave", NULL);
    Company company = {.party = party};
    company.ada = party_place(party, "Ada", (CableDesc){0}, (Vec2){0, 0});
    company.bob = party_place(party, "小明", (CableDesc){0}, (Vec2){100, 0});
    company.cy = party_place(party, "Cy", (CableDesc){0}, (Vec2){1000, 0});
    company.dee = party_place(party, "Dee", (CableDesc){0}, (Vec2){0, 0});
    host_send(party->host, "Dee", "Cave", NULL);
    party_run(party, 500);
    return company;
}

/* How many lines each has heard so far, as four digits. */
static void assert_lines(const Company *company, const char *expected)
{
    party_run(company->party, 300);
    for (int i = 0; i < 4; i++)
        assert_int_equal(friend_count(company->party->friends.items[i], GUEST_EVENT_CHAT), expected[i] - '0');
}

TEST(near_chat_carries_only_so_far)
{
    Company company = gather();
    friend_say(company.bob, CHAT_NEAR, NULL, "你好 %s /quit");
    assert_lines(&company, "1100");
    const GuestEvent *line = &friend_last(company.ada, GUEST_EVENT_CHAT)->event;
    assert_string_equal(line->name, "小明");
    assert_string_equal(line->text, "你好 %s /quit");
    assert_int_equal(line->actor, friend_self(company.bob)->id);
    party_destroy(company.party);
}

TEST(world_chat_reaches_every_scene)
{
    Company company = gather();
    friend_say(company.ada, CHAT_WORLD, NULL, "hello");
    assert_lines(&company, "1111");
    assert_int_equal(friend_last(company.dee, GUEST_EVENT_CHAT)->event.actor, 0);
    party_destroy(company.party);
}

TEST(a_whisper_reaches_one_and_is_acknowledged)
{
    Company company = gather();
    friend_say(company.ada, CHAT_WHISPER, "dee", "psst");
    friend_say(company.ada, CHAT_WHISPER, "Eve", "psst");
    assert_lines(&company, "1001");
    assert_string_equal(friend_last(company.dee, GUEST_EVENT_CHAT)->event.name, "Ada");
    assert_int_equal(friend_last(company.ada, GUEST_EVENT_CHAT)->event.channel, CHAT_WHISPER_SENT);
    assert_string_equal(friend_notice(company.ada, NOTICE_NO_SUCH_PLAYER)->text, "Eve");
    party_destroy(company.party);
}

TEST(the_muted_are_told_and_not_heard)
{
    Company company = gather();
    assert_true(host_mute(company.party->host, "Ada", true));
    friend_say(company.ada, CHAT_WORLD, NULL, "hello");
    friend_say(company.ada, CHAT_WHISPER, "Dee", "hello");
    assert_lines(&company, "0000");
    assert_non_null(friend_notice(company.ada, NOTICE_MUTED));
    party_destroy(company.party);
}

TEST(a_torrent_of_chat_is_cut_short_for_a_while)
{
    Company company = gather();
    for (int i = 0; i < 100; i++)
        friend_say(company.ada, CHAT_WORLD, NULL, "buy gold");
    assert_lines(&company, "4444");
    assert_non_null(friend_notice(company.ada, NOTICE_CHAT_TOO_FAST));
    party_run(company.party, 2000);
    friend_say(company.ada, CHAT_WORLD, NULL, "sorry");
    assert_lines(&company, "5555");
    party_destroy(company.party);
}

TEST(what_the_world_would_take_for_nonsense_is_not_sent)
{
    Company company = gather();
    Guest *guest = company.ada->guest;
    Error error;
    assert_false(guest_chat(guest, CHAT_NEAR, NULL, "", &error));
    assert_false(guest_chat(guest, CHAT_NEAR, NULL, "two\nlines", &error));
    assert_false(guest_chat(guest, CHAT_NPC, NULL, "hello", &error));
    assert_false(guest_chat(guest, CHAT_WHISPER, NULL, "hello", &error));

    char longest[CHAT_SIZE] = "";
    memset(longest, 'a', CHAT_SIZE - 1);
    friend_say(company.ada, CHAT_NEAR, NULL, longest);
    assert_lines(&company, "1100");
    assert_string_equal(friend_last(company.bob, GUEST_EVENT_CHAT)->event.text, longest);
    party_destroy(company.party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(near_chat_carries_only_so_far),
        cmocka_unit_test(world_chat_reaches_every_scene),
        cmocka_unit_test(a_whisper_reaches_one_and_is_acknowledged),
        cmocka_unit_test(the_muted_are_told_and_not_heard),
        cmocka_unit_test(a_torrent_of_chat_is_cut_short_for_a_while),
        cmocka_unit_test(what_the_world_would_take_for_nonsense_is_not_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
