/* Publishing and updating, with the real programs, for a small game and for a very large one. */
#include "base/fs.h"
#include "base/text.h"
#include "e2e/player.h"
#include "format/codes.h"
#include "format/pack.h"
#include "report.h"
#include "support/check.h"
#include "support/hosts.h"
#include "support/scratch.h"

#include <time.h>
#include <unistd.h>
#include <utime.h>

enum { TYPICAL_PACK = 750000, SMALL_PACK = 20000, SHARE_TARGET_PERCENT = 10 };

static const char tool[] = THRONG_BIN "/throng-res";

static const char *flare_file(int code, const char *name)
{
    return scratch_path("flare/Sprite/%d/%s", code, name);
}

static int code_nearest_in_size(int64_t size)
{
    Codes codes = {0};
    codes_add_folders(&codes, scratch_path("flare/Sprite"));
    int best = 0;
    int64_t least = INT64_MAX;
    ARRAY_EACH (const int, code, &codes) {
        int64_t difference = llabs((int64_t)fs_info(flare_file(*code, "Body.zip")).size - size);
        best = difference < least ? *code : best;
        least = MIN_OF(least, difference);
    }
    array_free(&codes);
    return best;
}

/* Dated back, as a maker's files are older than the few seconds that a benchmark takes. */
static void write_old(const char *path, Span bytes)
{
    Error error;
    assert_ok(fs_write(path, bytes, 0, &error), error);
    time_t then = time(NULL) - 100;
    assert_int_equal(utime(path, &(struct utimbuf){then, then}), 0);
}

/* With `shift`, the first frame is the second one's picture. Every code's pack ends differently. */
static size_t write_code(int code, int model, bool shift)
{
    Buffer info = {0}, zip = {0}, repacked = {0};
    assert_true(fs_read(flare_file(model, "Info.xml"), SIZE_MAX, &info, NULL) &&
                fs_read(flare_file(model, "Body.zip"), SIZE_MAX, &zip, NULL));
    Pack *pack = pack_open_bytes(buffer_span(&zip), NULL);
    size_t count = pack_frame_count(pack);
    Buffer *pngs = NEW_ARRAY(Buffer, count);
    PackFrame *frames = NEW_ARRAY(PackFrame, count);
    for (size_t i = 0; i < count; i++) {
        assert_true(pack_read(pack, pack_frame_at(pack, shift && i == 0 ? 1 : i), &pngs[i], NULL));
        if (i + 1 == count)
            buffer_put_le(&pngs[i], (uint64_t)code, 4);
        frames[i] = (PackFrame){pack_frame_at(pack, i), buffer_span(&pngs[i])};
    }
    assert_true(pack_write(frames, count, &repacked, NULL));
    write_old(scratch_path("tree/Sprite/%d/Info.xml", code), buffer_span(&info));
    write_old(scratch_path("tree/Sprite/%d/Body.zip", code), buffer_span(&repacked));
    size_t size = repacked.size;
    for (size_t i = 0; i < count; i++)
        buffer_free(&pngs[i]);
    free(frames);
    free(pngs);
    pack_close(pack);
    buffer_free(&repacked);
    buffer_free(&zip);
    buffer_free(&info);
    return size;
}

static double time_publishing(void)
{
    double began_ms = system_now_ms();
    process_run_ok(ARGS(tool, "publish", scratch_path("tree"), scratch_path("out")));
    return system_now_ms() - began_ms;
}

typedef struct Cost {
    double ms;
    uint64_t bytes;
} Cost;

/* Until the commands are done; and the bytes until all that followed from them has come. */
static Cost cost_of(Player *player, const char *commands, double began_ms)
{
    double before = player_number(player, "downloaded_bytes");
    began_ms = began_ms > 0 ? began_ms : system_now_ms();
    player_do(player, "%s", commands);
    double ms = system_now_ms() - began_ms;
    player_do(player, "wait 100");
    wait_until(player_number(player, "downloading") == 0);
    return (Cost){ms, (uint64_t)(player_last_number(player, "downloaded_bytes") - before)};
}

static void bench_game(int codes, int64_t pack_size)
{
    scratch_setup(NULL);
    assert_int_equal(symlink(report_flare_tree(), scratch_path("flare")), 0);
    assert_true(fs_make_folders(scratch_path("tree"), NULL));
    process_run_ok(ARGS("cp", "-rp", scratch_path("flare/Sound"), scratch_path("tree")));
    int typical = code_nearest_in_size(TYPICAL_PACK), model = code_nearest_in_size(pack_size);
    size_t size = write_code(0, typical, false), total = size;
    for (int code = 1; code < codes; code++)
        total += write_code(code, model, false);
    double first_ms = time_publishing();

    WebHost host = web_host_throng(scratch_path("out"), ARGS("--limit-rate", "10000", "--latency", "50"));
    double began_ms = system_now_ms();
    Player *player = player_start(ARGS(host.url, "--scene=none", "--code=0"));
    Cost start = cost_of(player, "wait ready", began_ms), check = cost_of(player, "reload\nwait ready", 0);
    write_code(0, typical, true);
    double again_ms = time_publishing();
    Cost update = cost_of(player, "reload\nwait ready", 0);
    player_quit(player);
    web_host_stop(&host);

    char *game = text_format("%d codes (%s)", codes, text_of_size(total).text);
    char *rows[] = {text_format("publishing %s", game),
                    text_format("playing a release of %s, 10 Mbit/s and 50 ms", game),
                    text_format("one altered frame among %s", game)};
    double percent = 100.0 * (double)update.bytes / (double)size;
    report_row(rows[0], NULL, true, "%.0f ms, and %.0f ms again after one change", first_ms, again_ms);
    report_row(rows[1], NULL, true, "%.0f ms to the first real clip; an update check takes %.0f ms and %s",
               start.ms, check.ms, text_of_size(check.bytes).text);
    report_row(rows[2], "under 10% of its pack", percent < SHARE_TARGET_PERCENT, "%.1f%%: %s, in %.0f ms",
               percent, text_of_size(update.bytes).text, update.ms);
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        free(rows[i]);
    free(game);
}

int main(void)
{
    bench_game(10, TYPICAL_PACK);
    bench_game(5000, SMALL_PACK);
    return 0;
}
