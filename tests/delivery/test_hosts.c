/* Real servers, and packs as real archivers write them. */
#include "base/fs.h"
#include "base/text.h"
#include "delivery/fault_host.h"
#include "delivery/relay.h"
#include "delivery/rig.h"
#include "support/hosts.h"

#include <unistd.h>

static void check_tree_at(DeliveryDesc desc)
{
    Rig *rig = rig_start(desc);
    Codes codes = {0};
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_expect_all_clips(rig, sprite, 10);
    wait_until(delivery_poll_codes(rig->delivery, &codes));
    assert_true(codes.count == 1 && codes.items[0] == 1);
    wait_until(rig_pump(rig).codes_known);
    rig_settle(rig);
    rig_stop(rig);

    rig = rig_start(desc);
    sprite = rig_want_sprite(rig, 1);
    rig_expect_all_clips(rig, sprite, 10);
    rig_settle(rig);
    assert_true(rig_pump(rig).downloaded_bytes < KIB(4));

    sample_write_sprite(22, 20);
    wait_until(delivery_poll_codes(rig->delivery, &codes) && codes_contain(&codes, 22));
    sample_write_sprite(1, 30);
    sample_age("Sprite/1/Body.zip", 5000); /* as a move of an older file leaves it */
    rig_reload(rig);
    assert_int_equal(sprite->info_look, 30);
    rig_expect_all_clips(rig, sprite, 30);
    array_free(&codes);
    rig_stop(rig);
}

static void check_host(WebHost host, const char *sub_path)
{
    sample_write_sprite(1, 10);
    char *url = text_format("%s%s", host.url, sub_path);
    check_tree_at((DeliveryDesc){.source = url});
    free(url);
    web_host_stop(&host);
}

TEST(nginx_under_a_sub_path)
{
    assert_int_equal(symlink(sample_tree(), scratch_path("我的 game")), 0);
    check_host(web_host_nginx(scratch_path("%s", ""), "autoindex on;"), "我的 game");
}

TEST(nginx_that_gzips_everything)
{
    check_host(web_host_nginx(sample_tree(), "autoindex on; gzip on; gzip_types *; gzip_min_length 1;"), "");
}

TEST(python_http_server)
{
    check_host(web_host_python(sample_tree()), "");
}

TEST(throng_res_serve)
{
    check_host(web_host_throng(sample_tree(), NULL), "");
}

#define CERTIFICATE scratch_path("certificate.pem")

/* Serves the tree over https on `port`. */
static WebHost start_secure_host(int port)
{
    const char *key = scratch_path("key.pem");
    process_run_ok(ARGS("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                        "-nodes", "-keyout", key, "-out", CERTIFICATE, "-subj", "/CN=test", "-addext",
                        "subjectAltName=IP:127.0.0.1"));
    char *directives =
        text_format("listen 127.0.0.1:%d ssl http2; ssl_certificate %s; ssl_certificate_key %s; autoindex on;"
                    "location /down { return 302 http://127.0.0.1:%d/; }",
                    port, CERTIFICATE, key, port);
    WebHost host = web_host_nginx(sample_tree(), directives);
    free(directives);
    return host;
}

TEST(https_is_verified_and_uses_http2)
{
    const char *certificate = CERTIFICATE;
    int port = port_free();
    char *url = text_format("https://127.0.0.1:%d/", port);
    sample_write_sprite(1, 10);
    WebHost host = start_secure_host(port);

    Rig *rig = rig_start((DeliveryDesc){.source = url, .retry_ms = 60000});
    rig_expect_failure(rig, rig_want_sprite(rig, 1), "certificate");
    rig_stop(rig);
    check_tree_at((DeliveryDesc){.source = url, .authorities = certificate});
    rig = rig_start((DeliveryDesc){.source = url, .authorities = certificate});
    rig_expect_failure(rig, rig_want_file(rig, "down", PRIORITY_VIEW), "from https to http");
    rig_stop(rig);
    web_host_stop(&host);
    char *log = text_format("nginx-%d.log", host.port);
    assert_contains(scratch_read_text(log), "Body.zip HTTP/2.0\" 206");
    free(log);
    free(url);
}

/* Requests for a missing file keep the connection busy, so libcurl never finds it idle and dead. */
TEST(an_http2_connection_that_dies_silently_is_given_up)
{
    int port = port_free();
    sample_write_sprite(1, 10);
    sample_write_sprite(2, 20);
    WebHost host = start_secure_host(port);
    Relay *relay = relay_start(port);
    char *url = text_format("https://127.0.0.1:%d/", relay_port(relay));
    Rig *rig = rig_start((DeliveryDesc){.source = url, .authorities = CERTIFICATE, .stall_ms = 500});
    for (int code = 3; code < 9; code++)
        rig_want_sprite(rig, code);
    rig_expect_all_clips(rig, rig_want_sprite(rig, 1), 10);
    relay_forget(relay);
    rig_expect_all_clips(rig, rig_want_sprite(rig, 2), 20);
    rig_stop(rig);
    relay_stop(relay);
    web_host_stop(&host);
    free(url);
}

TEST(a_host_that_limits_connections_gets_fewer)
{
    for (int code = 0; code < 30; code++)
        sample_write_sprite(code, code);
    sample_publish((PublishDesc){0});
    FaultHost *host = fault_host_start(scratch_path("out"), 0);
    fault_host_add(host, (Fault){FAULT_STATUS, ".bin", .times = 1, .status = 503});
    fault_host_add(host, (Fault){FAULT_HANG, .match = ".zip"});
    Rig *rig = rig_start((DeliveryDesc){.source = fault_host_url(host), .download_all = true});
    wait_until(fault_host_traffic(host, ".zip").hanging >= 5 && rig_pump(rig).queued == 25);
    assert_int_equal(fault_host_traffic(host, ".zip").requests, 5);
    fault_host_heal(host);
    wait_until(!rig_pump(rig).patch.blocks_play);
    rig_stop(rig);
    fault_host_stop(host);
}

/* The lines of docs/hosting.md's nginx block that lie inside its `server`. The caller frees them. */
static char *documented_directives(void)
{
    Buffer page = {0};
    assert_true(fs_read(THRONG_SOURCE "/docs/hosting.md", MIB(1), &page, NULL));
    const char *start = strstr(buffer_text(&page), "    location");
    assert_non_null(start);
    char *directives = text_from_span((Span){(const uint8_t *)start, (size_t)(strstr(start, "\n}") - start)});
    buffer_free(&page);
    return directives;
}

static const char *head_of(const WebHost *host, const char *path)
{
    char *url = text_format("%s%s", host->url, path);
    const char *head = process_run_ok(ARGS("curl", "--silent", "--head", url)).output;
    free(url);
    return head;
}

TEST(nginx_serves_a_release_as_documented)
{
    sample_write_sprite(1, 10);
    sample_publish((PublishDesc){0});
    char *directives = documented_directives();
    WebHost host = web_host_nginx(scratch_path("out"), directives);
    free(directives);
    scratch_write_text("out/Objects/sample", "x");
    scratch_write_text("out/.secret", "x");
    assert_contains(head_of(&host, "Release.xml"), "Cache-Control: no-cache");
    assert_contains(head_of(&host, "Objects/sample"), "immutable");
    assert_null(strstr(head_of(&host, "Objects/absent"), "immutable"));
    assert_contains(head_of(&host, ".secret"), "404");
    WebHost python = web_host_python(scratch_path("out"));
    Rig *rigs[] = {rig_start((DeliveryDesc){.source = host.url}),
                   rig_start((DeliveryDesc){.source = python.url})};
    Wish *sprites[] = {rig_want_sprite(rigs[0], 1), rig_want_sprite(rigs[1], 1)};
    for (int i = 0; i < 2; i++)
        rig_expect_all_clips(rigs[i], sprites[i], 10);
    sample_write_sprite(1, 20);
    sample_publish((PublishDesc){0}); /* most likely within the second that the validators count */
    for (int i = 0; i < 2; i++) {
        rig_reload(rigs[i]);
        rig_expect_all_clips(rigs[i], sprites[i], 20);
        rig_stop(rigs[i]);
    }
    web_host_stop(&python);
    web_host_stop(&host);
}

/* Each makes $1 from the frames in the current folder. */
static const char *const archivers[] = {
    "zip -q \"$1\" *.png",
    "zip -q -0 \"$1\" $(ls *.png | rev | sort | rev)",
    "zip -q -fz \"$1\" *.png",
    "zip -q - *.png | cat > \"$1\"",
    "zip -q \"$1\" *.png && yes 'a long comment' | head -c 60000 | zip -q -z \"$1\"",
    "mkdir -p ../a/Hero ../a/__MACOSX/Hero && cp *.png ../a/Hero && cd ../a && echo x > Hero/.DS_Store &&"
    " for f in 0-0-0 0-0-1; do echo x > __MACOSX/Hero/._$f.png; done && zip -qr \"$1\" .",
    "python3 -c 'import os, sys, zipfile\n"
    "with zipfile.ZipFile(sys.argv[1], \"w\", zipfile.ZIP_DEFLATED) as z:\n"
    "    for n in os.listdir():\n"
    "        z.write(n, \"art\\\\\" + \"x\" * 200 + \"\\\\\" + \"-\".join(p.zfill(3) for p in "
    "n[:-4].split(\"-\")) + \".PNG\")' \"$1\"",
};

TEST(packs_of_every_make_read_alike_by_ranges_whole_and_published)
{
    sample_write_frames("frames", 10);
    for (size_t code = 0; code < COUNT_OF(archivers); code++) {
        sample_write_info((int)code, 10);
        char *script = text_format("cd \"$2\" && %s", archivers[code]);
        process_run_ok(ARGS("sh", "-c", script, "sh", scratch_path("tree/Sprite/%zu/Body.zip", code),
                            scratch_path("frames")));
        free(script);
    }
    sample_publish((PublishDesc){0});
    FaultHost *ranged = fault_host_start(sample_tree(), 0);
    FaultHost *whole = fault_host_start(sample_tree(), 0);
    fault_host_add(whole, (Fault){.kind = FAULT_IGNORE_RANGE});
    const char *const sources[] = {fault_host_url(ranged), fault_host_url(whole), sample_tree(),
                                   scratch_path("out")};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        Rig *rig =
            rig_start((DeliveryDesc){.source = sources[i], .mode = MODE_WEB, .memory_budget = KIB(300)});
        for (size_t code = 0; code < COUNT_OF(archivers); code++) {
            Wish *sprite = rig_want_sprite(rig, (int)code);
            fault_host_forget(ranged);
            rig_until(rig, sprite->look == 10);
            assert_true(fault_host_traffic(ranged, "").bytes < KIB(100));
            rig_expect_all_clips(rig, sprite, 10);
            assert_int_equal(sprite->failures, 0);
        }
        rig_stop(rig);
    }
    fault_host_stop(whole);
    fault_host_stop(ranged);
}

TEST(a_pack_over_the_limit_is_refused_unread)
{
    sample_write_sprite(1, 10);
    assert_int_equal(truncate(scratch_path("tree/Sprite/1/Body.zip"), PACK_SIZE_LIMIT + 1), 0);
    WebHost host = web_host_nginx(sample_tree(), NULL);
    const char *const sources[] = {host.url, sample_tree()};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        Rig *rig = rig_start((DeliveryDesc){.source = sources[i], .retry_ms = 60000});
        rig_expect_failure(rig, rig_want_sprite(rig, 1), "over the limit of 2");
        assert_true(rig_pump(rig).downloaded_bytes < KIB(64));
        rig_stop(rig);
    }
    web_host_stop(&host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(nginx_under_a_sub_path),
        scratch_test(nginx_that_gzips_everything),
        scratch_test(python_http_server),
        scratch_test(throng_res_serve),
        scratch_test(https_is_verified_and_uses_http2),
        scratch_test(an_http2_connection_that_dies_silently_is_given_up),
        scratch_test(a_host_that_limits_connections_gets_fewer),
        scratch_test(nginx_serves_a_release_as_documented),
        scratch_test(packs_of_every_make_read_alike_by_ranges_whole_and_published),
        scratch_test(a_pack_over_the_limit_is_refused_unread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
