#include "base/log.h"
#include "base/system.h"
#include "net/address.h"
#include "server/commands.h"
#include "server/swarm.h"

#include <inttypes.h>
#include <stdio.h>

static double kilobytes_a_second(const SwarmReport *report)
{
    double bot_ms = report->duration_ms * report->joined;
    return bot_ms > 0 ? (double)report->received_bytes / bot_ms : 0;
}

static void print_spread(const char *what, Spread spread)
{
    printf("%-12s p50 %.1f  p90 %.1f  p99 %.1f  max %.1f ms\n", what, spread.p50, spread.p90, spread.p99,
           spread.max);
}

static void print_text(int count, const SwarmReport *report)
{
    printf("%-12s %d of %d joined, %d dropped, over %.1f s\n", "bots", report->joined, count, report->dropped,
           report->duration_ms / 1000);
    print_spread("join", report->join_ms);
    print_spread("round trip", report->round_trip_ms);
    printf("%-12s %.2f KB/s each, with %.0f actors in view\n", "received", kilobytes_a_second(report),
           report->mean_in_view);
    printf("%-12s %" PRIu64 " lines, %" PRIu64 " hits, %" PRIu64 " deaths, %" PRIu64 " corrections\n", "play",
           report->lines_said, report->hits, report->deaths, report->corrections);
}

static void print_json(int count, const SwarmReport *report)
{
    json_t *root = json_object();
    json_object_set_new(root, "bots", json_integer(count));
    json_object_set_new(root, "joined", json_integer(report->joined));
    json_object_set_new(root, "dropped", json_integer(report->dropped));
    json_object_set_new(root, "seconds", json_real(report->duration_ms / 1000));
    json_object_set_new(root, "join_ms", spread_to_json(report->join_ms));
    json_object_set_new(root, "round_trip_ms", spread_to_json(report->round_trip_ms));
    json_object_set_new(root, "received_kb_s", json_real(kilobytes_a_second(report)));
    json_object_set_new(root, "in_view", json_real(report->mean_in_view));
    json_object_set_new(root, "lines", json_integer((json_int_t)report->lines_said));
    json_object_set_new(root, "hits", json_integer((json_int_t)report->hits));
    json_object_set_new(root, "deaths", json_integer((json_int_t)report->deaths));
    json_object_set_new(root, "corrections", json_integer((json_int_t)report->corrections));
    json_dumpf(root, stdout, SPREAD_JSON_FLAGS);
    json_decref(root);
    putchar('\n');
}

static int run(const SwarmDesc *desc, bool as_json)
{
    system_catch_signals();
    SwarmReport report;
    Error error;
    if (!swarm_run(desc, &report, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILED;
    }
    (as_json ? print_json : print_text)(desc->count, &report);
    return report.dropped == 0 && report.joined == desc->count ? EXIT_DONE : EXIT_FAILED;
}

int command_bots(int argc, char **argv)
{
    SwarmDesc desc = {.count = 100};
    int seconds = 10, activity = BOT_PLAYS;
    bool as_json = false;
    const Option options[] = {
        {"count", "N", "how many (100)", .integer = &desc.count, .low = 1, .high = HOST_PLAYER_LIMIT},
        {"seconds", "S", "how long, from when the last has joined (10)", .integer = &seconds,
         .high = 1000000},
        {"tree", "TREE", "the world's tree, so that they walk round obstacles", .text = &desc.tree},
        {"activity", "play|walk", "walk keeps every one moving (play)", .choice = &activity},
        {"json", NULL, "report as one line of JSON", .flag = &as_json},
    };
    CommandLine line = {
        .program = "throng-world bots",
        .arguments = "HOST:PORT",
        .about = "Joins a world with real clients that walk, fight and talk, and reports what they\n"
                 "measured. They leave no accounts. Exits with 1 if any was dropped or did not get in.",
        .options = options,
        .option_count = COUNT_OF(options),
        .positional = &desc.address,
        .least = 1,
        .most = 1};
    int status;
    if (!options_parse(&line, argc, argv, &status))
        return status;
    Error error;
    if (!address_parse(desc.address, &(Address){0}, &error))
        return options_wrong_call(&line, "%s", error.text);
    desc.duration_ms = seconds * 1000.0;
    desc.activity = (BotActivity)activity;
    return run(&desc, as_json);
}
