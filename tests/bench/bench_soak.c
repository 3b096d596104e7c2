/*
 * A client and a world run while codes change, the resource host fails and bots come and go. Their memory,
 * threads and open files must stay flat. THRONG_SOAK_MINUTES says for how long; one is the default.
 */
#include "base/fs.h"
#include "base/random.h"
#include "base/text.h"
#include "delivery/fault_host.h"
#include "e2e/player.h"
#include "e2e/swatch.h"
#include "report.h"
#include "support/check.h"
#include "support/live_world.h"
#include "support/scratch.h"

enum { FIRST_CODE = 100, CODES = 200, IN_VIEW = 12, ROUND_MS = 1500, ROUNDS_A_FAULT = 4 };

typedef enum Gauge { GAUGE_MEMORY, GAUGE_THREADS, GAUGE_FILES, GAUGE_COUNT } Gauge;

/* The highest of each gauge in each quarter of the run. The first quarter fills the caches. */
typedef struct Watch {
    const char *name;
    Process *process;
    double peaks[4][GAUGE_COUNT];
} Watch;

static double count_files(const Process *process)
{
    char *path = text_format("/proc/%d/fd", process_id(process));
    FsNames names = {0};
    fs_list(path, &names, NULL);
    size_t count = names.count;
    fs_names_free(&names);
    free(path);
    return (double)count;
}

static void sample(Watch *watch, int quarter)
{
    const double gauges[GAUGE_COUNT] = {process_figure(watch->process, "status", "VmRSS:") / 1024,
                                        process_figure(watch->process, "status", "Threads:"),
                                        count_files(watch->process)};
    for (Gauge gauge = 0; gauge < GAUGE_COUNT; gauge++)
        watch->peaks[quarter][gauge] = MAX_OF(watch->peaks[quarter][gauge], gauges[gauge]);
}

static void report(const Watch *watch, int minutes)
{
    static const char *const names[GAUGE_COUNT] = {"MiB resident", "threads", "open files"};
    for (Gauge gauge = 0; gauge < GAUGE_COUNT; gauge++) {
        char *what =
            text_format("%s, %s: peak in each quarter of %d min", watch->name, names[gauge], minutes);
        double second = watch->peaks[1][gauge], last = watch->peaks[3][gauge];
        report_row(what, "flat", last <= second * 1.1 + 2, "%.0f, %.0f, %.0f, %.0f", watch->peaks[0][gauge],
                   second, watch->peaks[2][gauge], last);
        free(what);
    }
}

static void write_code(int code, Random *random)
{
    swatch_write(code,
                 (Swatch){.look = random_below(random, SWATCH_LOOKS), .side = 40 + random_below(random, 60)});
}

static void change_weather(FaultHost *host, Random *random)
{
    static const Fault faults[] = {
        {.kind = FAULT_STATUS, .status = 503},
        {.kind = FAULT_BODY, .body = "<html>Please log in</html>"},
        {.kind = FAULT_CUT_SHORT},
        {.kind = FAULT_HANG},
        {.kind = FAULT_HANG_HALFWAY},
        {.kind = FAULT_WRONG_RANGE},
        {.kind = FAULT_IGNORE_RANGE},
        {.kind = FAULT_CORRUPT},
    };
    fault_host_heal(host);
    fault_host_forget(host);
    if (random_below(random, 2))
        fault_host_add(host, faults[random_below(random, COUNT_OF(faults))]);
}

static void play_round(Player *player, Random *random)
{
    int first = FIRST_CODE + random_below(random, CODES - IN_VIEW);
    write_code(first, random);
    player_do(player, "clear\ncrowd 60 %d-%d\ncode %d\nreload\ncast %d\nwalk %d %d\nwait %d", first,
              first + IN_VIEW - 1, first, 1 + random_below(random, 4), random_below(random, 400) - 200,
              random_below(random, 400) - 200, ROUND_MS);
}

static Process *keep_bots_coming(Process *bots, const LiveWorld *world)
{
    if (bots && process_is_running(bots))
        return bots;
    if (bots && process_wait(bots) != 0)
        fail_msg("bots were dropped:\n%s", process_errors(bots));
    return process_start(
        ARGS(THRONG_WORLD, "bots", world->address, "--count", "30", "--seconds", "4", "--tree", world->tree));
}

int main(void)
{
    int64_t minutes = 1;
    const char *asked = getenv("THRONG_SOAK_MINUTES");
    assert_true(!asked || text_to_integer(asked, 1, 24 * 60, &minutes));
    process_run_ok(ARGS(THRONG_BIN "/throng-res", "init", scratch_path("tree")));
    Random random = {1};
    for (int code = FIRST_CODE; code < FIRST_CODE + CODES; code++)
        write_code(code, &random);

    FaultHost *host = fault_host_start(swatch_tree(), 0);
    LiveWorld world = live_world_start(swatch_tree(), NULL);
    Player *player = player_start(ARGS(fault_host_url(host), "--world", world.address, "--name", "Soak",
                                       "--fps", "30", "--texture-budget", "24", "--disk-budget", "4"));
    player_do(player, "wait ready");
    Watch watches[] = {{.name = "client", .process = player_process(player)},
                       {.name = "world", .process = world.process}};
    Process *bots = NULL;
    double began_ms = system_now_ms(), quarter_ms = (double)minutes * 60000 / 4;
    for (int round = 0, quarter; (quarter = (int)((system_now_ms() - began_ms) / quarter_ms)) < 4; round++) {
        if (round % ROUNDS_A_FAULT == 0)
            change_weather(host, &random);
        bots = keep_bots_coming(bots, &world);
        play_round(player, &random);
        for (size_t i = 0; i < COUNT_OF(watches); i++)
            sample(&watches[i], quarter);
    }

    fault_host_heal(host);
    player_do(player, "reload\nwait ready"); /* it has recovered from them all */
    for (size_t i = 0; i < COUNT_OF(watches); i++)
        report(&watches[i], (int)minutes);
    process_wait(bots);
    player_quit(player);
    live_world_stop(&world);
    fault_host_stop(host);
    return 0;
}
