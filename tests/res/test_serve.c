#include "base/text.h"
#include "res/serve.h"
#include "support/hosts.h"
#include "workshop.h"

#include <arpa/inet.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Answer {
    int status;
    const char *head;
    Span body;
} Answer;

/* By hand, since HTTP clients tidy the paths that these tests must send as they are. */
static int send_request(const WebHost *host, const char *line, const char *headers)
{
    int connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)host->port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    assert_int_equal(connect(connection, (struct sockaddr *)&address, sizeof address), 0);
    char *request = text_format("%s HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n%s%s\r\n", line,
                                headers, headers[0] ? "\r\n" : "");
    assert_int_equal(write(connection, request, strlen(request)), strlen(request));
    free(request);
    return connection;
}

static Answer read_answer(int connection)
{
    Buffer bytes = {0};
    char chunk[65536];
    for (ssize_t size; (size = read(connection, chunk, sizeof chunk)) > 0;)
        buffer_append(&bytes, chunk, (size_t)size);
    close(connection);
    scratch_write("answer", buffer_span(&bytes));
    buffer_free(&bytes);

    Span whole = scratch_read("answer");
    char *head = (char *)whole.data;
    char *gap = strstr(head, "\r\n\r\n");
    assert_non_null(gap);
    gap[2] = '\0';
    return (Answer){(int)strtol(head + strlen("HTTP/1.1"), NULL, 10),
                    head,
                    {(uint8_t *)gap + 4, whole.size - (size_t)(gap + 4 - head)}};
}

static Answer ask(const WebHost *host, const char *line, const char *headers)
{
    return read_answer(send_request(host, line, headers));
}

/* Asks for /a.xml with the header `condition`, set to what `earlier` gave as `validator`. */
static Answer ask_if(const WebHost *host, const char *condition, Answer earlier, const char *validator)
{
    const char *value = strstr(earlier.head, validator);
    assert_non_null(value);
    value += strlen(validator);
    char *header = text_format("%s%.*s", condition, (int)strcspn(value, "\r"), value);
    Answer answer = ask(host, "GET /a.xml", header);
    free(header);
    return answer;
}

static void assert_answer(Answer answer, int status, const char *body)
{
    assert_int_equal(answer.status, status);
    assert_string_equal((const char *)answer.body.data, body);
}

static WebHost serve_digits(const char *const *options)
{
    scratch_write_text("tree/a.xml", "0123456789");
    return web_host_throng("tree", options);
}

/* With 0, so also without a leak. */
static void stop(WebHost *host)
{
    assert_int_equal(process_stop(host->process, SIGTERM), 0);
}

TEST(it_listens_on_loopback_and_prints_its_url)
{
    scratch_write_text("tree/Sprite/双 刀+.xml", "found");
    scratch_write_text("tree/empty", "");
    WebHost host = web_host_throng("tree", ARGS("--log"));
    Answer answer = ask(&host, "GET /Sprite/%E5%8F%8C%20%E5%88%80+.xml?v=1", "");
    assert_answer(answer, 200, "found");
    assert_contains(answer.head, "Content-Type: application/xml\r\n");
    assert_answer(ask(&host, "GET /empty", ""), 200, "");
    assert_contains(process_output(host.process), host.url);
    assert_contains(process_errors(host.process), "200 /empty");

    char *port = text_format("%d", host.port);
    assert_refusal(RES("serve", "tree", "--port", port), 1, "in use");
    assert_refusal(RES("serve", "absent"), 1, "absent is not a folder");
    free(port);
    stop(&host);
}

TEST(validators_hold_until_the_file_changes)
{
    WebHost host = serve_digits(NULL);
    Answer first = ask(&host, "HEAD /a.xml", "");
    assert_answer(first, 200, "");
    assert_contains(first.head, "Content-Length: 10\r\n");
    assert_answer(ask_if(&host, "If-None-Match: \"other\", W/", first, "ETag: "), 304, "");
    assert_answer(ask_if(&host, "If-Modified-Since: ", first, "Last-Modified: "), 304, "");
    assert_answer(ask_if(&host, "Range: bytes=8-\r\nIf-Range: ", first, "ETag: "), 206, "89");

    scratch_write_text("tree/a.xml", "abcdefghij"); /* the same size, and likely the same second */
    assert_answer(ask_if(&host, "If-None-Match: ", first, "ETag: "), 200, "abcdefghij");
    assert_answer(ask_if(&host, "Range: bytes=8-\r\nIf-Range: ", first, "ETag: "), 200, "abcdefghij");
    stop(&host);
}

TEST(ranges_of_every_form)
{
    static const struct {
        const char *header;
        int status;
        const char *body, *range;
    } cases[] = {
        {"Range: bytes=2-4", 206, "234", "bytes 2-4/10"},
        {"Range: bytes=7-", 206, "789", "bytes 7-9/10"},
        {"Range: bytes=-2", 206, "89", "bytes 8-9/10"},
        {"Range: bytes=-99", 206, "0123456789", "bytes 0-9/10"},
        {"Range: bytes=9-99999999999999999999999", 206, "9", "bytes 9-9/10"},
        {"Range: bytes=10-", 416, "", "bytes */10"},
        {"Range: bytes=-0", 416, "", "bytes */10"},
        {"Range: bytes=4-2", 200, "0123456789", ""},
        {"Range: bytes=0-1,4-5", 200, "0123456789", ""},
        {"Range: lines=0-1", 200, "0123456789", ""},
    };
    WebHost host = serve_digits(NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Answer answer = ask(&host, "GET /a.xml", cases[i].header);
        assert_answer(answer, cases[i].status, cases[i].body);
        assert_contains(answer.head, cases[i].range);
    }
    stop(&host);
}

TEST(a_listing_is_escaped_and_follows_the_folder)
{
    scratch_write_text("tree/Sprite/7/Info.xml", "");
    scratch_write_text("tree/Sprite/<b>&\".txt", "");
    WebHost host = serve_digits(NULL);
    Answer moved = ask(&host, "GET /Sprite", "");
    assert_int_equal(moved.status, 301);
    assert_contains(moved.head, "Location: /Sprite/\r\n");
    const char *page = (const char *)ask(&host, "GET /Sprite/", "").body.data;
    assert_contains(page, "<a href=\"7/\">7/</a>");
    assert_contains(page, "<a href=\"%3Cb%3E%26%22.txt\">&lt;b&gt;&amp;&quot;.txt</a>");

    scratch_write_text("tree/Sprite/8/Info.xml", "");
    assert_contains((const char *)ask(&host, "GET /Sprite/", "").body.data, "href=\"8/\"");
    stop(&host);
}

TEST(no_dotfile_and_nothing_outside_the_tree_is_shown)
{
    scratch_write_text("tree-private/key", "private");
    scratch_write_text("tree/.git/config", "private");
    scratch_write_text("tree/.key", "private");
    assert_int_equal(symlink("../tree-private", "tree/out") | symlink(".key", "tree/alias") |
                         symlink("a.xml", "tree/twin") | mkfifo("tree/pipe", 0600),
                     0);
    static const char *const requests[] = {
        "GET /.key",
        "GET /%2ekey",
        "GET /.git/config",
        "GET /.git/",
        "GET /../tree-private/key",
        "GET /%2e%2e%2ftree-private/key",
        "GET /..%5ctree-private%5ckey",
        "GET /out/key",
        "GET /out/",
        "GET /alias",
        "GET /a.xml%00.png",
        "GET /a.xml/",
        "GET /pipe",
        "GET /absent",
    };
    WebHost host = serve_digits(NULL);
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        assert_answer(ask(&host, requests[i], ""), 404, "The tree has no such file.\n");
    assert_answer(ask(&host, "GET /twin", ""), 200, "0123456789");
    assert_contains((const char *)ask(&host, "GET /", "").body.data,
                    "<pre>\n<a href=\"a.xml\">a.xml</a>\n<a href=\"twin\">twin</a>\n</pre>");
    stop(&host);
}

TEST(it_only_reads_and_refuses_huge_requests)
{
    WebHost host = serve_digits(NULL);
    assert_true(ask(&host, "DELETE /a.xml", "").status >= 400);
    assert_true(ask(&host, "PUT /a.xml", "Content-Length: 0").status >= 400);
    char *header = text_format("Cookie: %0*d", SERVE_HEADER_LIMIT, 0);
    assert_true(ask(&host, "GET /a.xml", header).status >= 400);
    free(header);
    assert_answer(ask(&host, "GET /a.xml", ""), 200, "0123456789");
    stop(&host);
}

static Span write_large_file(size_t size)
{
    Buffer bytes = {0};
    for (uint32_t i = 0; bytes.size < size; i++)
        buffer_put_le(&bytes, i, 4);
    scratch_write("tree/large", buffer_span(&bytes));
    buffer_free(&bytes);
    return scratch_read("tree/large");
}

TEST(a_client_that_stalls_or_leaves_holds_nobody_up)
{
    Span large = write_large_file(MIB(24));
    WebHost host = serve_digits(NULL);
    int stalled = send_request(&host, "GET /large", "");
    int forgotten = send_request(&host, "GET /large", "");
    close(send_request(&host, "GET /large", ""));
    assert_answer(ask(&host, "GET /a.xml", ""), 200, "0123456789");
    assert_true(span_equal(read_answer(stalled).body, large));
    stop(&host);
    close(forgotten);
}

TEST(out_of_descriptors_it_waits_quietly_and_recovers)
{
    enum { DESCRIPTORS = 32 };
    WebHost host = serve_digits(NULL);
    struct rlimit few = {DESCRIPTORS, DESCRIPTORS};
    assert_int_equal(prlimit(process_id(host.process), RLIMIT_NOFILE, &few, NULL), 0);
    int idle[DESCRIPTORS];
    for (int i = 0; i < DESCRIPTORS; i++)
        idle[i] = port_connect(host.port);
    wait_until(strstr(process_errors(host.process), "Too many open files"));
    system_sleep_ms(200);
    assert_in_range(strlen(process_errors(host.process)), 0, KIB(4));
    for (int i = 0; i < DESCRIPTORS; i++)
        close(idle[i]);
    assert_answer(ask(&host, "GET /a.xml", ""), 200, "0123456789");
    stop(&host);
}

TEST(the_rate_is_shared_and_a_small_file_does_not_wait_for_large_ones)
{
    Span large = write_large_file(50000);
    WebHost host = serve_digits(ARGS("--limit-rate", "1600"));
    double start = system_now_ms();
    int first = send_request(&host, "GET /large", "");
    int second = send_request(&host, "GET /large", "");
    assert_true(span_equal(read_answer(first).body, large) && span_equal(read_answer(second).body, large));
    assert_true(system_now_ms() - start >= 2 * 50000 * 8 / 1600.0);

    assert_int_equal(truncate("tree/large", MIB(1000)), 0); /* for longer than a test may run */
    int endless = send_request(&host, "GET /large", "");
    assert_answer(ask(&host, "GET /a.xml", ""), 200, "0123456789");
    close(endless);
    stop(&host);
}

TEST(latency_delays_each_answer)
{
    WebHost host = serve_digits(ARGS("--latency", "150"));
    close(send_request(&host, "GET /a.xml", ""));
    double start = system_now_ms();
    assert_answer(ask(&host, "GET /a.xml", ""), 200, "0123456789");
    assert_int_equal(ask(&host, "GET /absent", "").status, 404);
    assert_true(system_now_ms() - start >= 300);
    stop(&host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        workshop_test(it_listens_on_loopback_and_prints_its_url),
        workshop_test(validators_hold_until_the_file_changes),
        workshop_test(ranges_of_every_form),
        workshop_test(a_listing_is_escaped_and_follows_the_folder),
        workshop_test(no_dotfile_and_nothing_outside_the_tree_is_shown),
        workshop_test(it_only_reads_and_refuses_huge_requests),
        workshop_test(a_client_that_stalls_or_leaves_holds_nobody_up),
        workshop_test(out_of_descriptors_it_waits_quietly_and_recovers),
        workshop_test(the_rate_is_shared_and_a_small_file_does_not_wait_for_large_ones),
        workshop_test(latency_delays_each_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
