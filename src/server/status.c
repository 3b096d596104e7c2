#include "server/status.h"

#include "base/system.h"
#include "server/spread.h"

void tick_times_add(TickTimes *times, double duration_ms)
{
    times->recent_ms[times->count++ % STATUS_TICK_WINDOW] = (float)duration_ms;
    times->total_ms += duration_ms;
}

static Spread recent_spread(const TickTimes *times)
{
    TickTimes copy = *times;
    return spread_of(copy.recent_ms, MIN_OF(copy.count, STATUS_TICK_WINDOW));
}

static int append_json(const char *text, size_t size, void *out)
{
    buffer_append(out, text, size);
    return 0;
}

void status_write_json(const Status *status, Buffer *out)
{
    json_t *scenes = json_array();
    for (size_t i = 0; i < host_scene_count(status->host); i++) {
        HostScene scene = host_scene_at(status->host, i);
        json_array_append_new(scenes, json_pack("{ss si}", "name", scene.name, "players", scene.players));
    }
    json_t *root = json_object();
    json_object_set_new(root, "version", json_string(THRONG_VERSION));
    json_object_set_new(root, "protocol", json_integer(PROTOCOL_VERSION));
    json_object_set_new(root, "tls", json_boolean(status->has_tls));
    json_object_set_new(root, "uptime_s", json_integer((json_int_t)(status->uptime_ms / 1000)));
    json_object_set_new(root, "players", json_integer((json_int_t)host_player_count(status->host)));
    json_object_set_new(root, "player_limit", json_integer(status->player_limit));
    json_object_set_new(root, "scenes", scenes);
    json_object_set_new(root, "ticks", json_integer((json_int_t)status->ticks->count));
    json_object_set_new(root, "tick_ms", spread_to_json(recent_spread(status->ticks)));
    json_dump_callback(root, append_json, out, SPREAD_JSON_FLAGS);
    json_decref(root);
    buffer_printf(out, "\n");
}

static void put_heading(Buffer *out, const char *name, const char *type, const char *help)
{
    buffer_printf(out, "# HELP throng_%s %s\n# TYPE throng_%s %s\n", name, help, name, type);
}

static void put_scenes(const Host *host, Buffer *out)
{
    put_heading(out, "scene_players", "gauge", "Players in each scene that is loaded.");
    for (size_t i = 0; i < host_scene_count(host); i++) {
        HostScene scene = host_scene_at(host, i);
        buffer_printf(out, "throng_scene_players{scene=\"");
        for (const char *at = scene.name; *at; at++) /* which is printable, so it has no line break */
            buffer_printf(out, "%s%c", *at == '"' || *at == '\\' ? "\\" : "", *at);
        buffer_printf(out, "\"} %d\n", scene.players);
    }
}

static void put_ticks(const TickTimes *times, Buffer *out)
{
    Spread spread = recent_spread(times);
    const double quantiles[][2] = {{0.5, spread.p50}, {0.9, spread.p90}, {0.99, spread.p99}, {1, spread.max}};
    put_heading(out, "tick_seconds", "summary", "The work of one tick.");
    for (size_t i = 0; i < COUNT_OF(quantiles); i++)
        buffer_printf(out, "throng_tick_seconds{quantile=\"%g\"} %.6f\n", quantiles[i][0],
                      quantiles[i][1] / 1000);
    buffer_printf(out, "throng_tick_seconds_sum %.6f\nthrong_tick_seconds_count %.0f\n",
                  times->total_ms / 1000, (double)times->count);
}

void status_write_metrics(const Status *status, Buffer *out)
{
    const ListenerCounts *net = &status->listener;
    const struct {
        const char *name, *type, *help;
        double value;
    } metrics[] = {
        {"players", "gauge", "Players in the world.", (double)host_player_count(status->host)},
        {"accounts", "gauge", "Names that are owned, banned or muted.", (double)status->registry.accounts},
        {"connections", "gauge", "Open sockets on the world's port.", (double)net->connections},
        {"connections_accepted_total", "counter", "Sockets accepted.", (double)net->accepted},
        {"connections_refused_total", "counter", "Connections refused at the door.", (double)net->refused},
        {"connections_dropped_total", "counter", "Connections that broke a limit.", (double)net->dropped},
        {"received_bytes_total", "counter", "Bytes received, with TLS.", (double)net->received_bytes},
        {"sent_bytes_total", "counter", "Bytes sent, with TLS.", (double)net->sent_bytes},
        {"account_write_failures_total", "counter", "Failed writes to the database.",
         (double)status->registry.write_failures},
        {"processor_seconds_total", "counter", "Processor time of all threads.",
         system_process_time_ms() / 1000},
        {"resident_memory_bytes", "gauge", "Memory in use.", (double)system_resident_bytes()},
        {"uptime_seconds", "gauge", "Time since the start.", floor(status->uptime_ms) / 1000},
    };
    for (size_t i = 0; i < COUNT_OF(metrics); i++) {
        put_heading(out, metrics[i].name, metrics[i].type, metrics[i].help);
        buffer_printf(out, "throng_%s %.15g\n", metrics[i].name, metrics[i].value);
    }
    put_scenes(status->host, out);
    put_ticks(status->ticks, out);
}
