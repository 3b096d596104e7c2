#include "base/fs.h"
#include "base/text.h"
#include "net/certificate.h"
#include "net/rig.h"
#include "support/check.h"
#include "support/hosts.h"
#include "support/scratch.h"

#include <stdio.h>
#include <sys/stat.h>

typedef struct Meeting {
    bool is_trusted;
    Digest secret;
    PinText pin; /* the server's */
    Error reason;
} Meeting;

/* A new client meets a new server, and tries to speak at once. Unless it trusts it, nothing may arrive. */
static Meeting meet(const char *identity, const char *host, int port, const char *pin)
{
    Rig rig = rig_start(identity, port, (ListenerDesc){0});
    char address[64];
    snprintf(address, sizeof address, "%s:%d", host, port);
    Remote *remote =
        remote_of((RemoteDesc){.address = address, .data_folder = scratch_path("data"), .pin = pin});
    Dialer dialer = remote_dialer(remote);
    Connection *client = dialer.dial(dialer.context);
    send_text(client, 100, "secret");
    wait_until(!connection_receive(client, &(WireFrame){0}) &&
               connection_state(client) != CONNECTION_OPENING);

    Meeting meeting = {.is_trusted = connection_state(client) == CONNECTION_OPEN,
                       .secret = connection_secret(client)};
    if (rig.tls) {
        Digest key = tls_server_pin(rig.tls);
        meeting.pin = pin_to_text(&key);
    }
    error_write(&meeting.reason, "%s", connection_reason(client));
    Connection *server = rig_accept(&rig);
    if (meeting.is_trusted) {
        expect_text(server, 100, "secret");
    } else {
        assert_int_equal(connection_state(client), CONNECTION_UNTRUSTED);
        assert_true(digest_equal(&meeting.secret, &(Digest){0}));
        WireFrame frame = {0};
        wait_until(connection_receive(server, &frame) || connection_state(server) == CONNECTION_CLOSED);
        assert_int_equal(connection_state(server), CONNECTION_CLOSED);
    }
    connection_close(server, NULL);
    connection_close(client, NULL);
    remote_destroy(remote);
    rig_stop(&rig);
    return meeting;
}

static Digest secret_from(const char *identity, const char *host, int port, const char *pin)
{
    Meeting meeting = meet(identity, host, port, pin);
    assert_ok(meeting.is_trusted, meeting.reason);
    return meeting.secret;
}

static bool same(Digest a, Digest b)
{
    return digest_equal(&a, &b);
}

static const char *file_for(const char *host, int port, const char *name)
{
    return scratch_path("data/worlds/%s,%d/%s", host, port, name);
}

/* The system's authorities become one of the test's own, which vouches for `identity` as `names`. */
static void issue(const char *identity, const char *names)
{
    const char *authority = scratch_path("authority.crt"), *authority_key = scratch_path("authority.key");
    if (!fs_is_file(authority))
        process_run_ok(ARGS("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj",
                            "/CN=Test authority", "-keyout", authority_key, "-out", authority));
    char *extension = text_format("subjectAltName=%s", names);
    process_run_ok(ARGS("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=Test world",
                        "-CA", authority, "-CAkey", authority_key, "-addext", extension, "-keyout",
                        scratch_path("%s.key", identity), "-out", scratch_path("%s.crt", identity)));
    free(extension);
    setenv("SSL_CERT_FILE", authority, 1);
}

TEST(a_changed_pin_is_refused_until_the_player_follows_the_advice)
{
    int port = port_free();
    Digest secret = secret_from("old", "127.0.0.1", port, NULL);
    assert_true(same(secret_from("old", "127.0.0.1", port, NULL), secret));
    struct stat status;
    assert_int_equal(stat(file_for("127.0.0.1", port, "secret.xml"), &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);

    for (int attempt = 0; attempt < 2; attempt++) {
        Meeting meeting = meet("new", "127.0.0.1", port, NULL);
        assert_contains(meeting.reason.text, "key has changed");
        assert_contains(meeting.reason.text, meeting.pin.text);
        assert_contains(meeting.reason.text, file_for("127.0.0.1", port, "trust.xml"));
    }
    assert_true(fs_remove(file_for("127.0.0.1", port, "trust.xml"), NULL));
    assert_true(same(secret_from("new", "127.0.0.1", port, NULL), secret));
}

TEST(a_configured_pin_is_the_only_key_even_at_first)
{
    int port = port_free();
    PinText pin = meet("right", "127.0.0.1", port_free(), NULL).pin;
    assert_contains(meet("wrong", "127.0.0.1", port, pin.text).reason.text, "not the configured pin");
    secret_from("wrong", "127.0.0.1", port, NULL);
    secret_from("right", "127.0.0.1", port, pin.text);

    Error error;
    assert_null(remote_create(&(RemoteDesc){.address = "127.0.0.1", .pin = "sha256:12"}, &error));
    assert_contains(error.text, "64 hexadecimal digits");
    assert_null(remote_create(&(RemoteDesc){.address = "tcp://127.0.0.1", .pin = pin.text}, &error));
}

TEST(trusted_certificates_may_change_but_not_step_down)
{
    int port = port_free();
    issue("first", "DNS:localhost");
    issue("renewed", "DNS:localhost,IP:127.0.0.1");
    issue("elsewhere", "DNS:other.invalid");
    Digest secret = secret_from("own", "localhost", port, NULL);
    assert_true(same(secret_from("first", "localhost", port, NULL), secret));
    assert_true(same(secret_from("renewed", "localhost", port, NULL), secret));
    assert_contains(meet("own", "localhost", port, NULL).reason.text,
                    "was trusted before and now is not (self-signed");
    assert_contains(meet("elsewhere", "localhost", port, NULL).reason.text, "hostname mismatch");

    secret_from("renewed", "127.0.0.1", port, NULL);
    assert_contains(meet("first", "127.0.0.1", port, NULL).reason.text, "IP address mismatch");
}

TEST(each_server_has_its_own_secret_at_any_address)
{
    int port = port_free();
    Digest secret = secret_from("one", "127.0.0.1", port, NULL);
    assert_false(same(secret_from("two", "127.0.0.1", port_free(), NULL), secret));
    assert_false(same(secret_from(NULL, "tcp://127.0.0.1", port, NULL), secret));
    assert_true(same(secret_from("one", "localhost", port_free(), NULL), secret));
}

TEST(damaged_files_are_reported_and_never_replaced)
{
    int port = port_free();
    secret_from("server", "127.0.0.1", port, NULL);
    const char *const names[] = {"secret.xml", "trust.xml"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *path = file_for("127.0.0.1", port, names[i]);
        assert_true(fs_write(path, span_of_text("<Secr"), 0, NULL));
        assert_contains(meet("server", "127.0.0.1", port, NULL).reason.text, path);
        assert_int_equal(fs_info(path).size, 5);
    }
}

TEST(a_lost_key_is_not_quietly_made_again)
{
    const char *certificate = scratch_path("a.crt"), *key = scratch_path("a.key");
    PinText pin = meet("a", "127.0.0.1", port_free(), NULL).pin;
    assert_true(fs_remove(certificate, NULL));
    assert_string_equal(meet("a", "127.0.0.1", port_free(), NULL).pin.text, pin.text);

    Error error;
    assert_true(fs_rename(key, scratch_path("b.key"), NULL));
    assert_false(certificate_ensure(certificate, key, &error));
    assert_contains(error.text, "a.key is missing");
    assert_ok(certificate_ensure(scratch_path("c.crt"), scratch_path("c.key"), &error), error);
    assert_null(tls_server_context(certificate, scratch_path("c.key"), &error));
    assert_contains(error.text, "c.key: not the certificate's key");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_changed_pin_is_refused_until_the_player_follows_the_advice),
        scratch_test(a_configured_pin_is_the_only_key_even_at_first),
        scratch_test(trusted_certificates_may_change_but_not_step_down),
        scratch_test(each_server_has_its_own_secret_at_any_address),
        scratch_test(damaged_files_are_reported_and_never_replaced),
        scratch_test(a_lost_key_is_not_quietly_made_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
