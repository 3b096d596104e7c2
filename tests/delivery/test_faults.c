/* Hosts and disks that misbehave. The rig fails a test on any wrong byte. */
#include "base/fs.h"
#include "base/text.h"
#include "delivery/fault_host.h"
#include "delivery/hosts.h"
#include "delivery/rig.h"
#include "support/hosts.h"

static const char login_page[] =
    "\n<!DOCTYPE html><html><body>Please sign in to the hotel's network</body></html>";

static FaultHost *host;

static Rig *start(Fault fault, DeliveryDesc desc)
{
    sample_write_sprite(1, 10);
    host = fault_host_start(sample_tree(), 0);
    fault_host_add(host, fault);
    desc.source = fault_host_url(host);
    return rig_start(desc);
}

static void stop(Rig *rig)
{
    rig_stop(rig);
    fault_host_stop(host);
}

static void check_failure_and_recovery(Fault fault, const char *cause)
{
    scratch_setup(NULL);
    Rig *rig = start(fault, (DeliveryDesc){0});
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_expect_failure(rig, sprite, cause);
    assert_contains(sprite->error.text, fault_host_url(host));
    fault_host_heal(host);
    rig_expect_all_clips(rig, sprite, 10);
    stop(rig);
}

static void check_no_harm(Fault fault)
{
    scratch_setup(NULL);
    sample_write_text("Index.xml", "index");
    Rig *rig = start(fault, (DeliveryDesc){0});
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_expect_all_clips(rig, sprite, 10);
    rig_expect_text(rig, rig_want_file(rig, "Index.xml", PRIORITY_BACKGROUND), "index");
    rig_settle(rig);
    assert_int_equal(sprite->failures, 0);

    uint64_t before = rig_pump(rig).downloaded_bytes;
    fault_host_forget(host);
    rig_reload(rig);
    assert_true(rig_pump(rig).downloaded_bytes - before < KIB(2));
    sample_write("Sprite/1/Body.zip", sample_pack(20, NULL));
    sample_age("Sprite/1/Body.zip", 1000);
    rig_reload(rig);
    if (fault.kind != FAULT_NO_VALIDATOR) /* which leaves only the size to go by */
        rig_expect_all_clips(rig, sprite, 20);
    stop(rig);
}

TEST(a_page_served_with_200_is_not_taken_for_the_file)
{
    check_failure_and_recovery((Fault){FAULT_BODY, .body = login_page}, "a login or error page");
    check_failure_and_recovery((Fault){FAULT_BODY, "Body.zip", .body = login_page}, "a login or error page");
    check_failure_and_recovery((Fault){FAULT_BODY, "Body.zip", .body = "{\"error\":1}"}, "not a zip archive");
    check_failure_and_recovery((Fault){FAULT_BODY, "Info.xml", .body = "Service unavailable"}, "line 1");
}

TEST(faults_leave_a_good_cache_as_it_was)
{
    Rig *rig = start((Fault){FAULT_WEAK_ETAG, .match = "nothing"}, (DeliveryDesc){0});
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_until(rig, sprite->look == 10);
    rig_settle(rig);
    const Fault faults[] = {
        {FAULT_BODY, .body = login_page}, {FAULT_STATUS, .status = 403}, {FAULT_STATUS, .status = 500}};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        fault_host_heal(host);
        fault_host_add(host, faults[i]);
        rig_reload(rig);
    }
    rig_stop(rig);
    rig = rig_start((DeliveryDesc){.source = fault_host_url(host), .mode = MODE_OFFLINE});
    rig_expect_all_clips(rig, rig_want_sprite(rig, 1), 10);
    stop(rig);
}

TEST(errors_and_cut_bodies_are_reported_and_got_over)
{
    check_failure_and_recovery((Fault){FAULT_STATUS, .status = 500}, "HTTP 500");
    check_failure_and_recovery((Fault){FAULT_STATUS, "Body.zip", .status = 416}, "HTTP 416");
    check_failure_and_recovery((Fault){FAULT_CUT_SHORT, .match = "Info.xml"}, "cut short");
    check_failure_and_recovery((Fault){FAULT_CUT_SHORT, .match = "Body.zip"}, "cut short");
    check_failure_and_recovery((Fault){FAULT_CORRUPT, .match = "bytes=0-"}, "CRC");
    check_failure_and_recovery((Fault){FAULT_CORRUPT, .match = "Body.zip"}, "Body.zip");
}

TEST(odd_hosts_do_no_harm)
{
    for (FaultKind kind = FAULT_WRONG_RANGE; kind <= FAULT_FORBIDDEN; kind++)
        if (kind != FAULT_CORRUPT)
            check_no_harm((Fault){.kind = kind});
    check_no_harm((Fault){FAULT_STATUS, "Range: bytes=", .status = 416});
}

TEST(a_host_without_etags_or_head_is_asked_by_date)
{
    Rig *rig = start((Fault){FAULT_STATUS, "HEAD /", .status = 501}, (DeliveryDesc){0});
    fault_host_add(host, (Fault){.kind = FAULT_NO_ETAG});
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_until(rig, sprite->look == 10);
    rig_settle(rig);
    fault_host_forget(host);
    rig_reload(rig);
    assert_int_equal(fault_host_traffic(host, "If-Modified-Since").requests, 2);
    assert_int_equal(fault_host_traffic(host, "").bytes, 0);
    stop(rig);
}

TEST(forbidden_counts_as_missing)
{
    Rig *rig = start((Fault){.kind = FAULT_FORBIDDEN}, (DeliveryDesc){0});
    Wish *file = rig_want_file(rig, "Game.xml", PRIORITY_VIEW);
    rig_expect_failure(rig, file, "HTTP 403");
    assert_int_equal(file->outcome, TREE_MISSING);
    sample_write_info(2, 20);
    sample_write_frames("tree/Sprite/2", 20);
    rig_expect_all_clips(rig, rig_want_sprite(rig, 2), 20);
    stop(rig);
}

TEST(a_file_replaced_between_two_ranges_is_never_mixed)
{
    Rig *rig = start((Fault){FAULT_HANG, .match = "bytes=0-"}, (DeliveryDesc){0});
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_until(rig, fault_host_traffic(host, "bytes=0-").hanging > 0);
    sample_write_sprite(1, 20); /* of the same size */
    fault_host_heal(host);
    rig_expect_all_clips(rig, sprite, 20);
    assert_false(sprite->ever_mismatched);
    assert_int_equal(sprite->failures, 0);
    stop(rig);
}

TEST(a_download_resumes_and_one_that_shrank_starts_again)
{
    Buffer music = sample_noise(1, 900000);
    sample_write("Music/a.ogg", sample_noise(1, 900000));
    sample_write("Music/b.ogg", sample_noise(2, 900000));
    Rig *rig = start((Fault){FAULT_HANG_HALFWAY, .match = "Music/"}, (DeliveryDesc){0});
    rig_want_file(rig, "Music/a.ogg", PRIORITY_VIEW);
    rig_want_file(rig, "Music/b.ogg", PRIORITY_VIEW);
    rig_until(rig, rig_pump(rig).downloaded_bytes == 900000);
    rig_stop(rig);

    fault_host_heal(host);
    sample_write_text("Music/b.ogg", "short");
    rig = rig_start((DeliveryDesc){.source = fault_host_url(host)});
    Wish *resumed = rig_want_file(rig, "Music/a.ogg", PRIORITY_VIEW);
    Wish *shrunk = rig_want_file(rig, "Music/b.ogg", PRIORITY_VIEW);
    rig_expect_text(rig, shrunk, "short");
    rig_until(rig, resumed->results > 0);
    assert_true(span_equal(buffer_span(&resumed->bytes), buffer_span(&music)));
    assert_true(rig_pump(rig).downloaded_bytes < 460000);
    assert_int_equal(shrunk->failures, 0);
    buffer_free(&music);
    stop(rig);
}

TEST(a_download_goes_on_while_anyone_wants_it)
{
    Rig *rig =
        start((Fault){FAULT_HANG_HALFWAY, .match = "bytes=0-"}, (DeliveryDesc){.disk_budget = KIB(200)});
    Wish *leaver = rig_want_sprite(rig, 1);
    Wish *stayer = rig_want_sprite(rig, 1);
    rig_until(rig, stayer->clip_ticket && fault_host_traffic(host, "bytes=0-").hanging == 1);
    rig_drop(rig, leaver);
    rig_expect_failure(rig, rig_want_file(rig, "after", PRIORITY_VIEW), "404");
    fault_host_heal(host);
    rig_until(rig, stayer->look == 10);
    assert_int_equal(fault_host_traffic(host, "bytes=0-").requests, 1);
    assert_int_equal(leaver->look, -1);

    sample_write_sprite(2, 20);
    fault_host_add(host, (Fault){FAULT_HANG_HALFWAY, .match = "2/Body.zip"});
    leaver = rig_want_sprite(rig, 2);
    wait_until(fault_host_traffic(host, "2/Body.zip").hanging == 1);
    rig_drop(rig, leaver);
    wait_until(fault_host_traffic(host, "2/Body.zip").hanging == 0);
    stop(rig);
}

/*
 * The rig's time-out is longer than the test's patience, so returning at all shows that nothing was awaited.
 */
TEST(quitting_does_not_wait_for_a_request_that_hangs)
{
    Rig *rig = start((Fault){.kind = FAULT_HANG}, (DeliveryDesc){0});
    rig_want_sprite(rig, 1);
    wait_until(fault_host_traffic(host, "").hanging > 0);
    double before = system_now_ms();
    rig_stop(rig);
    assert_true(system_now_ms() - before < PATIENCE_MS);
    fault_host_stop(host);
}

static void check_fallback(Fault fault)
{
    scratch_setup(NULL);
    FaultHost *fallback = fault_host_start(sample_tree(), 0);
    Rig *rig =
        start(fault, (DeliveryDesc){.fallback = fault_host_url(fallback), .stall_ms = 400, .check_ms = 100});
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_expect_all_clips(rig, sprite, 10);
    assert_true(fault_host_traffic(fallback, "Body.zip").bytes > 0);
    fault_host_heal(host);
    fault_host_forget(host);
    rig_until(rig, fault_host_traffic(host, "Info.xml").requests > 0);
    stop(rig);
    fault_host_stop(fallback);
}

TEST(a_host_that_fails_or_stalls_gives_way_and_is_tried_again)
{
    check_fallback((Fault){.kind = FAULT_HANG});
    check_fallback((Fault){FAULT_STATUS, .status = 502});
    check_fallback((Fault){FAULT_BODY, .body = login_page});
}

TEST(a_host_that_is_down_at_first_is_found_when_it_comes_up)
{
    sample_write_sprite(1, 10);
    sample_publish((PublishDesc){0});
    int port = port_free();
    char *url = text_format("http://maker:secret@127.0.0.1:%d", port);
    Rig *rig = rig_start((DeliveryDesc){.source = url});
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_expect_failure(rig, sprite, "connect");
    assert_null(strstr(sprite->error.text, "secret"));
    wait_until(rig_pump(rig).unreachable);
    host = fault_host_start(scratch_path("out"), port);
    rig_until(rig, sprite->look == 10);
    wait_until(!rig_pump(rig).unreachable);
    free(url);
    stop(rig);
}

TEST(retry_after_is_honoured)
{
    Rig *rig =
        start((Fault){FAULT_STATUS, "Release.xml", 1, 503, .header = "Retry-After: 1"}, (DeliveryDesc){0});
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_until(rig, sprite->look == 10);
    assert_true(fault_host_traffic(host, "Sprite/").first_ms - fault_host_traffic(host, "").first_ms >= 1000);
    stop(rig);
}

TEST(back_off_doubles_up_to_its_limit_with_jitter)
{
    Random random = {1};
    double last = 0;
    for (int failures = 1; failures < 100; failures++) {
        double full = failures < 5 ? 100 << (failures - 1) : 1000;
        double wait = back_off_ms(failures, 100, 1000, &random);
        assert_true(wait >= 0.69 * full && wait <= full && wait != last);
        last = wait;
    }
}

TEST(redirects_are_followed_but_only_to_http)
{
    sample_write_text("moved/file", "here");
    Rig *rig = start((Fault){FAULT_STATUS, "GET /file", .status = 302, .header = "Location: /moved/file"},
                     (DeliveryDesc){0});
    char *to_file = text_format("Location: file://%s", scratch_path("tree/moved/file"));
    fault_host_add(host, (Fault){FAULT_STATUS, "GET /local", .status = 301, .header = to_file});
    fault_host_add(host, (Fault){FAULT_STATUS, "GET /loop", .status = 307, .header = "Location: /loop"});
    rig_expect_text(rig, rig_want_file(rig, "file", PRIORITY_VIEW), "here");
    rig_expect_failure(rig, rig_want_file(rig, "local", PRIORITY_VIEW), "refused a redirect");
    rig_expect_failure(rig, rig_want_file(rig, "loop", PRIORITY_VIEW), "too many redirects");
    stop(rig);
    free(to_file);
}

TEST(a_login_goes_only_to_the_host_that_it_was_given_for)
{
    sample_write_text("file", "here");
    FaultHost *other = fault_host_start(sample_tree(), 0);
    char *location = text_format("Location: %sfile", fault_host_url(other));
    host = fault_host_start(sample_tree(), 0);
    fault_host_add(host, (Fault){FAULT_STATUS, "GET /file", .status = 302, .header = location});
    char *url = text_format("http://maker:secret@%s", fault_host_url(host) + strlen("http://"));
    Rig *rig = rig_start((DeliveryDesc){.source = url});
    rig_expect_text(rig, rig_want_file(rig, "file", PRIORITY_VIEW), "here");
    assert_true(fault_host_traffic(host, "Authorization").requests > 0);
    assert_int_equal(fault_host_traffic(other, "Authorization").requests, 0);
    stop(rig);
    fault_host_stop(other);
    free(url);
    free(location);
}

TEST(loopback_is_not_asked_through_a_proxy)
{
    FaultHost *proxy = fault_host_start(sample_tree(), 0);
    setenv("http_proxy", fault_host_url(proxy), 1);
    unsetenv("no_proxy");
    Rig *rig = start((Fault){.kind = FAULT_WEAK_ETAG}, (DeliveryDesc){0});
    rig_expect_all_clips(rig, rig_want_sprite(rig, 1), 10);
    assert_int_equal(fault_host_connections(proxy), 0);
    stop(rig);
    fault_host_stop(proxy);
    unsetenv("http_proxy");
}

TEST(files_over_their_limit_are_refused_also_when_compressed)
{
    Buffer zeroes = {memory_new(MIB(5), 1), MIB(5), MIB(5)};
    sample_write("bomb", zeroes);
    sample_write("large", sample_noise(1, MIB(5)));
    Rig *rig = start((Fault){FAULT_GZIP, .match = "bomb"}, (DeliveryDesc){0});
    rig_expect_failure(rig, rig_want_file(rig, "bomb", PRIORITY_VIEW), "over the limit of 4");
    rig_expect_failure(rig, rig_want_file(rig, "large", PRIORITY_VIEW), "over the limit of 4");
    stop(rig);
    assert_true(sample_folder_bytes(scratch_path("cache")) < KIB(64));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_page_served_with_200_is_not_taken_for_the_file),
        scratch_test(faults_leave_a_good_cache_as_it_was),
        scratch_test(errors_and_cut_bodies_are_reported_and_got_over),
        scratch_test(odd_hosts_do_no_harm),
        scratch_test(a_host_without_etags_or_head_is_asked_by_date),
        scratch_test(forbidden_counts_as_missing),
        scratch_test(a_file_replaced_between_two_ranges_is_never_mixed),
        scratch_test(a_download_resumes_and_one_that_shrank_starts_again),
        scratch_test(a_download_goes_on_while_anyone_wants_it),
        scratch_test(quitting_does_not_wait_for_a_request_that_hangs),
        scratch_test(a_host_that_fails_or_stalls_gives_way_and_is_tried_again),
        scratch_test(a_host_that_is_down_at_first_is_found_when_it_comes_up),
        scratch_test(retry_after_is_honoured),
        scratch_test(back_off_doubles_up_to_its_limit_with_jitter),
        scratch_test(redirects_are_followed_but_only_to_http),
        scratch_test(a_login_goes_only_to_the_host_that_it_was_given_for),
        scratch_test(loopback_is_not_asked_through_a_proxy),
        scratch_test(files_over_their_limit_are_refused_also_when_compressed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
