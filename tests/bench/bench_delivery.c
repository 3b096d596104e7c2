/* The real client against real servers on loopback: the first clips over a slow link, and all over a fast
 * one. */
#include "base/fs.h"
#include "base/text.h"
#include "e2e/player.h"
#include "format/codes.h"
#include "report.h"
#include "support/check.h"
#include "support/hosts.h"
#include "support/scratch.h"

#include <stdio.h>
#include <unistd.h>

enum {
    CODES = 24,
    TYPICAL_PACK = 750000,
    KILOBITS = 10000,
    SOONER_TARGET = 12,
    ROUNDS = 3,
};

#define SLOWER_TARGET 1.2

static const char client_program[] = THRONG_BIN "/throng";
static const char tool_program[] = THRONG_BIN "/throng-res";

static uint64_t pack_size(const char *tree, int code)
{
    return fs_info(scratch_path("%s/Sprite/%d/Body.zip", tree, code)).size;
}

static int compare_oddness(const void *a, const void *b)
{
    int64_t left = llabs((int64_t)pack_size("flare", *(const int *)a) - TYPICAL_PACK);
    int64_t right = llabs((int64_t)pack_size("flare", *(const int *)b) - TYPICAL_PACK);
    return (left > right) - (left < right);
}

static const char shuffler[] = "import random, sys, zipfile\n"
                               "random.seed(1)\n"
                               "for old, new in zip(sys.argv[1::2], sys.argv[2::2]):\n"
                               "    with zipfile.ZipFile(old) as a, zipfile.ZipFile(new, 'w') as b:\n"
                               "        for name in random.sample(a.namelist(), len(a.namelist())):\n"
                               "            b.writestr(name, a.read(name))\n";

static void copy_file(const char *from, const char *to)
{
    Buffer bytes = {0};
    Error error;
    assert_ok(fs_read(from, SIZE_MAX, &bytes, &error) && fs_write(to, buffer_span(&bytes), 0, &error), error);
    buffer_free(&bytes);
}

/* Makes "plain" and "shuffled" of the most typical codes. Returns the bytes of their packs. */
static uint64_t make_trees(void)
{
    Codes codes = {0};
    assert_int_equal(symlink(report_flare_tree(), scratch_path("flare")), 0);
    codes_add_folders(&codes, scratch_path("flare/Sprite"));
    array_sort(&codes, compare_oddness);
    assert_true(codes.count >= CODES);

    const char *shuffle[2 * CODES + 4] = {"python3", "-c", shuffler};
    uint64_t bytes = 0;
    for (int code = 0; code < CODES; code++) {
        const char *info = scratch_path("flare/Sprite/%d/Info.xml", codes.items[code]);
        shuffle[3 + 2 * code] = scratch_path("flare/Sprite/%d/Body.zip", codes.items[code]);
        shuffle[4 + 2 * code] = scratch_path("shuffled/Sprite/%d/Body.zip", code);
        copy_file(info, scratch_path("plain/Sprite/%d/Info.xml", code));
        copy_file(info, scratch_path("shuffled/Sprite/%d/Info.xml", code));
        copy_file(shuffle[3 + 2 * code], scratch_path("plain/Sprite/%d/Body.zip", code));
        bytes += pack_size("plain", code);
    }
    process_run_ok(shuffle);
    process_run_ok(ARGS("cp", "-r", scratch_path("flare/Sound"), scratch_path("plain")));
    process_run_ok(ARGS("cp", "-r", scratch_path("flare/Sound"), scratch_path("shuffled")));
    array_free(&codes);
    return bytes;
}

static const char *fresh_folder(void)
{
    fs_remove_tree(scratch_path("fetched"), NULL);
    return scratch_path("fetched");
}

/* From the start of the program, with an empty cache, until each of the codes shows a whole real clip. */
static void time_first_clips(const char *what, const char *tree, const char *script, uint64_t pack_bytes)
{
    ShortText rate;
    snprintf(rate.text, sizeof rate.text, "%d", KILOBITS);
    WebHost host =
        web_host_throng(scratch_path("%s", tree), ARGS("--limit-rate", rate.text, "--latency", "50"));
    double times[ROUNDS], bytes = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const char *cache = fresh_folder();
        double began_ms = system_now_ms();
        Player *player =
            player_start(ARGS(host.url, "--scene=none", "--size=1280x720", "--cache-dir", cache));
        player_do(player, "%s\nwait ready", script);
        times[round] = system_now_ms() - began_ms;
        assert_int_equal(player_last_number(player, "placeholders"), 0);
        bytes = player_last_number(player, "downloaded_bytes");
        player_quit(player);
    }
    web_host_stop(&host);
    double time_ms = report_percentile(times, ROUNDS, 0.5);
    double whole_ms = (double)pack_bytes * 8 / KILOBITS;
    report_row(what, "12x", whole_ms / time_ms >= SOONER_TARGET,
               "%.1fx: %.0f ms and %s, against %.0f ms for %s", whole_ms / time_ms, time_ms,
               text_of_size((uint64_t)bytes).text, whole_ms, text_of_size(pack_bytes).text);
}

static void bench_first_clips(void)
{
    uint64_t bytes = make_trees();
    process_run_ok(ARGS(tool_program, "publish", scratch_path("plain"), scratch_path("release")));
    Buffer standing = {0};
    for (int code = 1; code < CODES; code++)
        buffer_printf(&standing, "spawn %d %d %d\n", code, code % 6 * 150 - 400, code / 6 * 120 - 150);
    const char *wandering = "crowd 24 0-23";
    time_first_clips("24 unseen codes standing, plain tree", "plain", buffer_text(&standing), bytes);
    time_first_clips("24 unseen codes standing, release", "release", buffer_text(&standing), bytes);
    time_first_clips("24 unseen codes wandering, plain tree", "plain", wandering, bytes);
    time_first_clips("24 unseen codes wandering, release", "release", wandering, bytes);
    time_first_clips("24 unseen codes wandering, zip entries shuffled", "shuffled", wandering, bytes);
    buffer_free(&standing);
}

/* Tells curl the name of every file, which the client has to find out. */
static const char *list_for_curl(const char *tree, const WebHost *host)
{
    FsNames paths = {0};
    Buffer config = {0};
    fs_walk(tree, &paths, NULL);
    for (size_t i = 0; i < paths.count; i++) {
        buffer_printf(&config, "output = \"%zu\"\nurl = \"%s", i, host->url);
        for (const char *letter = paths.items[i]; *letter; letter++)
            buffer_printf(&config, *letter == ' ' ? "%%%02x" : "%c", *letter);
        buffer_printf(&config, "\"\n");
    }
    const char *file = scratch_write("curl.txt", buffer_span(&config));
    buffer_free(&config);
    fs_names_free(&paths);
    return file;
}

static double time_program(const char *const *arguments)
{
    double began_ms = system_now_ms();
    process_run_ok(arguments);
    return system_now_ms() - began_ms;
}

static void time_everything(const char *what, const char *tree, WebHost host)
{
    const char *list = list_for_curl(tree, &host);
    double ours[ROUNDS], theirs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        ours[round] = time_program(
            ARGS(client_program, host.url, "--headless", "--download-all", "--cache-dir", fresh_folder()));
        theirs[round] = time_program(ARGS("curl", "--silent", "--fail", "--parallel", "--create-dirs",
                                          "--output-dir", fresh_folder(), "--config", list));
    }
    web_host_stop(&host);
    double our_ms = report_percentile(ours, ROUNDS, 0.5), their_ms = report_percentile(theirs, ROUNDS, 0.5);
    report_row(what, "1.2x at most", our_ms / their_ms <= SLOWER_TARGET,
               "%.2fx: %.0f ms, against %.0f ms for `curl --parallel`", our_ms / their_ms, our_ms, their_ms);
}

static void bench_everything(void)
{
    const char *plain = report_flare_tree(), *release = scratch_path("whole");
    process_run_ok(ARGS(tool_program, "publish", plain, release));
    const char *const *gigabit = ARGS("--limit-rate", "1000000", "--latency", "5");
    time_everything("fetching all of a plain tree, 1 Gbit/s and 5 ms", plain,
                    web_host_throng(plain, gigabit));
    time_everything("fetching all of a release, 1 Gbit/s and 5 ms", release,
                    web_host_throng(release, gigabit));
    time_everything("fetching all of a plain tree, nginx on loopback", plain,
                    web_host_nginx(plain, "autoindex on;"));
    time_everything("fetching all of a release, nginx on loopback", release, web_host_nginx(release, NULL));
}

/* An argument, "clips" or "all", picks one part. */
int main(int argc, char **argv)
{
    scratch_setup(NULL);
    if (argc < 2 || text_equal(argv[1], "clips"))
        bench_first_clips();
    if (argc < 2 || text_equal(argv[1], "all"))
        bench_everything();
    return 0;
}
