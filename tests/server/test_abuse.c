/* Clients that break the real world's limits, beside two who must notice nothing. */
#include "base/socket.h"
#include "net/message.h"
#include "net/rig.h"
#include "server/party.h"
#include "support/scratch.h"
#include "world/need.h"

#include <sys/socket.h>
#include <unistd.h>

static const uint8_t SECRET[sizeof(Digest)] = {1};

static M_Hello_tos hello(const char *name)
{
    return (M_Hello_tos){PROTOCOL_VERSION, wire_string(name), {SECRET, sizeof SECRET}, -1, true};
}

/* They have been there all along, and can still talk. */
static void expect_undisturbed(Party *party, Person *ann, Person *bob)
{
    party_say(party, ann, bob, "all quiet");
    assert_string_equal(buffer_text(&bob->heard), "Ann: all quiet\n");
    const char *log = process_errors(party->world.process);
    assert_null(strstr(log, "Ann left"));
    assert_null(strstr(log, "Bob left"));
}

static void send_too_many(Connection *connection)
{
    for (int i = 0; i < 5000; i++)
        message_send(connection, &(M_Ping_tos){i});
}

static void send_too_much(Connection *connection)
{
    for (int i = 0; i < 100; i++)
        memset(connection_begin(connection, 12345, LISTENER_FRAME_LIMIT), 0, LISTENER_FRAME_LIMIT);
}

static void send_too_long(Connection *connection)
{
    memset(connection_begin(connection, M_CHAT_TOS_ID, LISTENER_FRAME_LIMIT + 1), 0,
           LISTENER_FRAME_LIMIT + 1);
}

static void send_cut_short(Connection *connection)
{
    *connection_begin(connection, M_STEP_TOS_ID, 1) = 0;
}

static void send_no_number(Connection *connection)
{
    message_send(connection, &(M_Step_tos){0, {NAN, 0}});
}

static void send_escapes(Connection *connection)
{
    message_send(connection, &(M_Chat_tos){CHAT_WORLD, .text = wire_string("\033[2J\nBob left")});
}

static void send_broken_text(Connection *connection)
{
    message_send(connection, &(M_Chat_tos){CHAT_WORLD, .text = wire_string("\xC0\x80")});
}

TEST(floods_and_nonsense_drop_only_their_sender_with_a_reason)
{
    const char *nonsense = terms_parting_text(PARTING_NONSENSE);
    const struct {
        void (*send)(Connection *connection);
        const char *reason;
    } offences[] = {
        {send_too_many, "too many messages"}, {send_too_much, "too much, too fast"},
        {send_too_long, "too long"},          {send_cut_short, nonsense},
        {send_no_number, nonsense},           {send_escapes, nonsense},
        {send_broken_text, nonsense},
    };
    Party *party = party_start(NULL);
    Person *ann = party_join(party, "Ann"), *bob = party_join(party, "Bob");
    for (size_t i = 0; i < COUNT_OF(offences); i++) {
        Connection *mallory = dial_and_wait(ann->remote);
        M_Hello_tos greeting = hello("Mallory");
        message_send(mallory, &greeting);
        offences[i].send(mallory);
        connection_flush(mallory);
        expect_end(mallory, offences[i].reason);
        party_until(party, live_world_has_logged(&party->world, offences[i].reason));
    }
    expect_undisturbed(party, ann, bob);
    party_until(party, live_world_metric(&party->world, "players") == 2);
    party_end(party);
}

TEST(another_version_and_a_name_that_is_no_text_are_explained)
{
    Party *party = party_start(NULL);
    Person *ann = party_join(party, "Ann");
    M_Hello_tos greetings[] = {hello("Future"), hello("x\nAnn left"), hello("abcdefghijklmnopqrstuvwxyz")};
    greetings[0].version++;
    for (size_t i = 0; i < COUNT_OF(greetings); i++) {
        Connection *stranger = dial_and_wait(ann->remote);
        message_send(stranger, &greetings[i]);
        connection_flush(stranger);
        expect_end(stranger, terms_parting_text(i == 0 ? PARTING_VERSION : PARTING_BAD_NAME));
    }
    expect_undisturbed(party, ann, party_join(party, "Bob"));
    party_end(party);
}

#define PUT(buffer, ...)           \
    messages_encode((__VA_ARGS__), \
                    frame_begin(buffer, messages_id((__VA_ARGS__)), messages_size((__VA_ARGS__))))

/* With the long rules, it is sent more than the system will hold for it. */
static int join_and_never_read(int port)
{
    int socket = bare_connect(port);
    assert_int_equal(setsockopt(socket, SOL_SOCKET, SO_RCVBUF, &(int){1}, sizeof(int)), 0);
    Buffer frames = {0};
    M_Hello_tos greeting = hello("Deaf");
    PUT(&frames, &greeting);
    char scene[SCENE_NAME_SIZE] = "";
    memset(scene, 'x', sizeof scene - 1);
    while (frames.size < (size_t)LISTENER_BYTES_A_SECOND * (LISTENER_BURST_SECONDS - 1))
        PUT(&frames, &(M_Go_tos){wire_string(scene)}); /* the refusal repeats it */
    bare_send(socket, buffer_span(&frames));
    buffer_free(&frames);
    return socket;
}

/* Keeps it from being dropped for silence. True once it has been dropped for not reading. */
static bool pester(Party *party, int socket, double *next_ms)
{
    if (system_now_ms() < *next_ms)
        return false;
    *next_ms = system_now_ms() + 100;
    Buffer frames = {0};
    PUT(&frames, &(M_Ping_tos){0});
    Span bytes = buffer_span(&frames);
    socket_send(socket, &bytes, NULL);
    buffer_free(&frames);
    return live_world_has_logged(&party->world, "does not read");
}

static void write_long_rules(void)
{
    Buffer xml = {0};
    buffer_printf(&xml, "<Game><Player Wear='3");
    for (int code = 1000000; code < 1060000; code += 2)
        buffer_printf(&xml, ",%d", code);
    buffer_printf(&xml, "'/></Game>");
    scratch_write("tree/Game.xml", buffer_span(&xml));
    buffer_free(&xml);
}

/* These take as long as the limits are, so they run side by side. */
TEST(those_who_never_finish_never_join_or_never_read_are_dropped)
{
    tree_make();
    write_long_rules();
    Party *secure = party_start(ARGS("--data", scratch_path("secure"))),
          *party = party_start(ARGS("--no-tls"));
    Person *ann = party_join(party, "Ann"), *bob = party_join(party, "Bob");

    int mute = bare_connect(secure->world.port), halfway = bare_connect(secure->world.port);
    int scraper = bare_connect(secure->world.status_port);
    bare_send(halfway, span_of_text("\x16\x03\x01"));
    bare_send(scraper, span_of_text("GET /metrics HTT"));
    Connection *loiterer = dial_and_wait(party_join(secure, "Cy")->remote);
    int deaf = join_and_never_read(party->world.port);

    double next_ms = 0;
    party_until(party, pester(party, deaf, &next_ms));
    close(deaf);
    expect_end(loiterer, "did not join in time");
    bare_expect(mute, "");
    bare_expect(halfway, "");
    bare_expect(scraper, "");
    assert_contains(party_end(secure), "did not finish its handshake in time");
    expect_undisturbed(party, ann, bob);
    party_until(party, live_world_metric(&party->world, "players") == 2);
    party_end(party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(floods_and_nonsense_drop_only_their_sender_with_a_reason),
        scratch_test(another_version_and_a_name_that_is_no_text_are_explained),
        scratch_test(those_who_never_finish_never_join_or_never_read_are_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
