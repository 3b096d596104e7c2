/* The real throng-world on one processor, and the real bots on the others, over TLS on loopback. */
#include "base/fs.h"
#include "base/text.h"
#include "guest/guest.h"
#include "net/remote.h"
#include "report.h"
#include "server/status.h"
#include "support/check.h"
#include "support/live_world.h"
#include "support/scratch.h"

#include <jansson.h>
#include <sched.h>
#include <signal.h>

enum { CROWD = 2000, MOVERS = 200, MOVERS_MS = 5000, JOINS = 21 };

/* What is started next inherits this. With one processor, everything shares it. */
static void run_on(const cpu_set_t *allowed, bool first_only)
{
    cpu_set_t chosen = *allowed;
    int first = 0;
    while (!CPU_ISSET(first, allowed))
        first++;
    if (first_only) {
        CPU_ZERO(&chosen);
        CPU_SET(first, &chosen);
    } else if (CPU_COUNT(allowed) > 1) {
        CPU_CLR(first, &chosen);
    }
    assert_int_equal(sched_setaffinity(0, sizeof chosen, &chosen), 0);
}

typedef struct Load {
    LiveWorld world;
    Process *bots;
    double joined_ms; /* how long it took all of them */
} Load;

static LiveWorld start_world(const cpu_set_t *allowed, const char *tree, const char *const *options)
{
    scratch_setup(NULL);
    run_on(allowed, true);
    LiveWorld world = live_world_start(tree, options);
    run_on(allowed, false);
    return world;
}

static bool have_all_joined(const Load *load, int count)
{
    system_sleep_ms(100);
    if (process_errors(load->bots)[0])
        fail_msg("%s%s", process_errors(load->bots), process_errors(load->world.process));
    return live_world_metric(&load->world, "players") == count;
}

static Load start_load(LiveWorld world, int count, const char *activity)
{
    char *number = text_format("%d", count);
    double began_ms = system_now_ms();
    Load load = {world, .bots = process_start(ARGS(THRONG_WORLD, "bots", world.address, "--count", number,
                                                   "--seconds=600", "--activity", activity, "--tree",
                                                   world.tree, "--json"))};
    free(number);
    wait_until(have_all_joined(&load, count));
    load.joined_ms = system_now_ms() - began_ms;
    return load;
}

/* Returns the bots' report. None may have been dropped. */
static json_t *end_load(Load *load)
{
    if (process_stop(load->bots, SIGINT) != 0)
        fail_msg("%s%s", process_output(load->bots), process_errors(load->bots));
    live_world_stop(&load->world);
    return json_loads(process_output(load->bots), 0, NULL);
}

static double number_at(const json_t *report, const char *key, const char *inner)
{
    const json_t *value = json_object_get(report, key);
    return json_number_value(inner ? json_object_get(value, inner) : value);
}

typedef struct Rates {
    double sent_bytes, processor_seconds, ticks; /* a second */
} Rates;

static Rates watch(const LiveWorld *world, double duration_ms)
{
    const char *names[] = {"uptime_seconds", "sent_bytes_total", "processor_seconds_total",
                           "tick_seconds_count"};
    double grown[COUNT_OF(names)];
    for (size_t i = 0; i < COUNT_OF(names); i++)
        grown[i] = -live_world_metric(world, names[i]);
    system_sleep_ms(duration_ms);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        grown[i] += live_world_metric(world, names[i]);
    return (Rates){grown[1] / grown[0], grown[2] / grown[0], grown[3] / grown[0]};
}

/* From dialling to standing in the scene, under a new name whose account has to reach the disk first. */
static double median_join_ms(const LiveWorld *world)
{
    double times[JOINS];
    for (int i = 0; i < JOINS; i++) {
        char *name = text_format("Ann %d", i);
        double began_ms = system_now_ms();
        Remote *remote = remote_create(&(RemoteDesc){.address = world->address}, NULL);
        Guest *guest = guest_create(&(GuestDesc){.dialer = remote_dialer(remote), .name = name});
        wait_until((guest_update(guest, system_now_ms()), guest_status(guest).phase == GUEST_PLAYING));
        times[i] = system_now_ms() - began_ms;
        guest_destroy(guest);
        remote_destroy(remote);
        free(name);
    }
    return report_percentile(times, JOINS, 0.5);
}

static void measure_crowd(const cpu_set_t *allowed, bool scattered)
{
    LiveWorld world = start_world(allowed, report_flare_tree(), scattered ? ARGS("--scatter") : NULL);
    Load load = start_load(world, CROWD, "play");
    Rates rates = watch(&world, STATUS_TICK_WINDOW * WORLD_TICK_MS);
    double p50_ms = 1000 * live_world_metric(&world, "tick_seconds{quantile=\"0.5\"}");
    double p99_ms = 1000 * live_world_metric(&world, "tick_seconds{quantile=\"0.99\"}");
    double resident = live_world_metric(&world, "resident_memory_bytes");
    double join_ms = median_join_ms(&world);
    json_t *bots = end_load(&load);

    report_row(scattered ? "p99 tick, 2,000 bots over the imported maps"
                         : "p99 tick, all 2,000 at the start point",
               scattered ? "25 ms on one core" : NULL, p99_ms < 25,
               "%.1f ms (p50 %.1f) at %.1f ticks a second; all threads take %.0f%% of the core, and %.0f MB",
               p99_ms, p50_ms, rates.ticks, rates.processor_seconds * 100, resident / 1e6);
    report_row("what those bots see", NULL, false,
               "%.0f actors in view, %.1f KB/s; round trip p50 %.0f ms, p99 %.0f ms",
               number_at(bots, "in_view", NULL), rates.sent_bytes / CROWD / 1000,
               number_at(bots, "round_trip_ms", "p50"), number_at(bots, "round_trip_ms", "p99"));
    report_row("joining them", NULL, false, "all in %.1f s; one more player in %.0f ms",
               load.joined_ms / 1000, join_ms);
    json_decref(bots);
}

/* On bare ground, where nothing stops them and nothing kills them. */
static void measure_movers(const cpu_set_t *allowed)
{
    const char *tree = scratch_path("bare");
    assert_true(fs_make_folders(tree, NULL));
    Load load = start_load(start_world(allowed, tree, NULL), MOVERS, "walk");
    system_sleep_ms(1000); /* until all have been shown to all */
    double kilobytes = watch(&load.world, MOVERS_MS).sent_bytes / MOVERS / 1000;
    json_t *bots = end_load(&load);
    report_row("sent to each of 200 moving players in one view, with TLS", "10 KB/s", kilobytes < 10,
               "%.1f KB/s, with %.0f in view", kilobytes, number_at(bots, "in_view", NULL));
    json_decref(bots);
}

static void measure_start(const cpu_set_t *allowed)
{
    double began_ms = system_now_ms();
    LiveWorld world = start_world(allowed, report_flare_tree(), NULL);
    report_row("first start of a world", NULL, false, "%.0f ms", system_now_ms() - began_ms);
    report_row("joining an empty world: TLS, a new account on disk, the scene", NULL, false, "%.0f ms",
               median_join_ms(&world));
    live_world_stop(&world);
}

/* An argument picks one of them. */
static bool is_wanted(const char *name, int argc, char **argv)
{
    return argc < 2 || text_equal(argv[1], name);
}

int main(int argc, char **argv)
{
    cpu_set_t allowed;
    assert_int_equal(sched_getaffinity(0, sizeof allowed, &allowed), 0);
    if (is_wanted("start", argc, argv))
        measure_start(&allowed);
    if (is_wanted("scattered", argc, argv))
        measure_crowd(&allowed, true);
    if (is_wanted("packed", argc, argv))
        measure_crowd(&allowed, false);
    if (is_wanted("movers", argc, argv))
        measure_movers(&allowed);
    return 0;
}
