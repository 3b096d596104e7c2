/* The client while its art arrives from nginx on loopback: hitches, starting, and memory. */
#include "base/socket.h"
#include "base/text.h"
#include "render_client.h"
#include "render_parts.h"
#include "render_peers.h"
#include "report.h"
#include "support/check.h"
#include "support/hosts.h"
#include "support/scratch.h"

enum {
    HITCH_ACTORS = 500,
    HITCH_CODES = 100,
    STARTS = 7,
    WARM_CODES = 96,
    PASSING_CODES = 2000,
    PASSING_AT_ONCE = 50,
};

static double mebibytes(double bytes)
{
    return bytes / (double)MIB(1);
}

static void watch_packs_arrive(const WebHost *host, bool windowed)
{
    const char *cache = scratch_path("cache-%d", windowed);
    Player *client = client_start((ClientDesc){host->url, windowed, .options = ARGS("--cache-dir", cache)});
    player_do(client, "wait ready\nwait 300");
    player_do(client, "crowd %d 1-%d\nwait ready\nwait 4000", HITCH_ACTORS, HITCH_CODES);
    assert_true(player_last_number(client, "placeholders") == 0);

    double p99 = player_last_number(client, "frame_ms.p99");
    double worst = player_last_number(client, "frame_ms.max");
    char *what =
        text_format("500 actors with names while 100 unseen packs arrive, %s", client_place_name(windowed));
    report_row(what, "p99 under 8 ms, worst under 16.7", p99 < 8 && worst < 16.7,
               "p50 %.1f ms, p99 %.1f, worst %.1f, while %.0f MiB came",
               player_last_number(client, "frame_ms.p50"), p99, worst,
               mebibytes(player_last_number(client, "downloaded_bytes")));
    free(what);
    player_quit(client);
}

void stream_packs(void)
{
    WebHost host = web_host_nginx(art_repeating_tree(HITCH_CODES + 1), NULL);
    watch_packs_arrive(&host, false);
    watch_packs_arrive(&host, true);
    web_host_stop(&host);
}

/* From before the program is loaded until it has shown a frame with the player in it, with an empty cache. */
static double time_first_frame(const char *url, bool windowed)
{
    double samples[STARTS];
    for (int i = 0; i < STARTS; i++) {
        scratch_setup(NULL);
        double start = system_now_ms();
        Player *client = client_start((ClientDesc){url, windowed, .in_start_scene = true});
        assert_true(player_number(client, "frames") > 0);
        samples[i] = system_now_ms() - start;
        player_quit(client);
    }
    return report_percentile(samples, STARTS, 0.5);
}

void time_start(void)
{
    Error error;
    int silent_port = 0;
    int silent = socket_listen("127.0.0.1", &silent_port, &error); /* connects, and never answers */
    assert_ok(silent >= 0, error);
    char *hanging = text_format("http://127.0.0.1:%d/", silent_port);
    char *absent = text_format("http://127.0.0.1:%d/", port_free());
    WebHost host = web_host_nginx(report_flare_tree(), NULL);

    for (int windowed = 0; windowed <= 1; windowed++) {
        double ms[] = {time_first_frame(host.url, windowed), time_first_frame(hanging, windowed),
                       time_first_frame(absent, windowed)};
        char *what = text_format("start to first frame, %s, with a server that answers, hangs or is gone",
                                 client_place_name(windowed));
        report_row(what, "under 100 ms", fmax(fmax(ms[0], ms[1]), ms[2]) < 100, "%.0f, %.0f and %.0f ms",
                   ms[0], ms[1], ms[2]);
        free(what);
    }
    web_host_stop(&host);
    socket_close(silent);
    free(absent);
    free(hanging);
}

static double time_until_real(const WebHost *host, bool windowed)
{
    double start = system_now_ms();
    Player *client = client_start((ClientDesc){.source = host->url, .windowed = windowed});
    /* `help` answers at once, where `stats` would wait for one more frame. */
    char *commands = text_format("crowd %d 0-%d\nwait ready\nhelp\n", WARM_CODES, WARM_CODES - 1);
    process_send(player_process(client), commands);
    free(commands);
    wait_until(*process_output(player_process(client)));
    double ms = system_now_ms() - start;
    assert_true(player_number(client, "placeholders") == 0);
    assert_true(player_last_number(client, "downloaded_bytes") < (double)KIB(WARM_CODES));
    player_quit(client);
    return ms;
}

static double time_whole_packs(const char *tree, int threads)
{
    double start = system_now_ms();
    whole_pack_peer_decode(tree, WARM_CODES, threads);
    return system_now_ms() - start;
}

void race_warm_start(void)
{
    const char *tree = art_repeating_tree(WARM_CODES);
    WebHost host = web_host_nginx(tree, NULL);
    Player *client = client_start((ClientDesc){.source = host.url});
    player_do(client, "crowd %d 0-%d\nwait ready", WARM_CODES, WARM_CODES - 1);
    do
        player_do(client, "wait 500");
    while (player_last_number(client, "downloading") > 0);
    player_quit(client);

    int threads = system_processor_count();
    double theirs = time_whole_packs(tree, 1);
    double theirs_at_once = time_whole_packs(tree, threads);
    for (int windowed = 0; windowed <= 1; windowed++) {
        double samples[STARTS];
        for (int i = 0; i < STARTS; i++)
            samples[i] = time_until_real(&host, windowed);
        double ours = report_percentile(samples, STARTS, 0.5);
        char *what = text_format("warm start until 96 codes are real, %s, against decoding their whole packs",
                                 client_place_name(windowed));
        report_row(what, "10x", theirs >= 10 * ours,
                   "%.0f ms against %.0f: %.1fx (against %d threads decoding, %.1fx)", ours, theirs,
                   theirs / ours, threads, theirs_at_once / ours);
        free(what);
    }
    web_host_stop(&host);
}

void pass_codes(void)
{
    WebHost host = web_host_nginx(art_repeating_tree(PASSING_CODES), NULL);
    Player *client =
        client_start((ClientDesc){host.url, .options = ARGS("--texture-budget=64", "--disk-budget=512")});
    double resident[4]; /* after each quarter */
    for (int first = 0; first < PASSING_CODES; first += PASSING_AT_ONCE) {
        player_do(client, "clear\ncrowd %d %d-%d\nwait ready\nwait 300", 8 * PASSING_AT_ONCE, first,
                  first + PASSING_AT_ONCE - 1);
        assert_true(player_last_number(client, "placeholders") == 0);
        resident[first * (int)COUNT_OF(resident) / PASSING_CODES] =
            mebibytes(player_last_number(client, "resident_bytes"));
    }
    double peak = mebibytes(client_peak_resident_bytes(client));
    assert_true(player_last_number(client, "evictions") > 0);
    assert_true(mebibytes(player_last_number(client, "texture_peak_bytes")) <= 64);
    player_quit(client);
    web_host_stop(&host);

    bool flat = resident[3] <= resident[1] * 1.05;
    report_row("resident memory after 500, 1,000, 1,500 and 2,000 codes have passed through 64 MiB",
               "flat, and under 160 MiB", flat && peak < 160, "%.0f, %.0f, %.0f and %.0f MiB; %.0f at most",
               resident[0], resident[1], resident[2], resident[3], peak);
}
