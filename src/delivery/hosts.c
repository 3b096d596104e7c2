#include "delivery/hosts.h"

#include "base/log.h"
#include "delivery/url.h"

#include <math.h>

enum {
    /* Python's server queues five connections, and one more waits a second to try again. */
    CAUTIOUS_SLOTS = 5,
    CONNECTION_SLOTS = 16,
    STREAM_SLOTS = 32,
    RUSH_FACTOR = 3,
    CROWDED_MS = 60000,
    SERVER_ERROR_LIMIT = 3,
};

static void set_slots(Host *host, int slots)
{
    host->slots = slots;
    host->rush_slots = slots == CAUTIOUS_SLOTS ? slots : slots * RUSH_FACTOR;
}

double back_off_ms(int failures, double first, double longest, Random *random)
{
    return MIN_OF(ldexp(first, CLAMP(failures - 1, 0, 30)), longest) * random_between(random, 0.7F, 1);
}

bool hosts_add(Hosts *hosts, const char *url, Error *error)
{
    Host host = {.url = url_of_tree(url, true, error)};
    set_slots(&host, CAUTIOUS_SLOTS);
    if (!host.url)
        return false;
    host.name = url_of_tree(url, false, error);
    hosts->items[hosts->count++] = host;
    return host.name;
}

void hosts_free(Hosts *hosts)
{
    for (int i = 0; i < hosts->count; i++) {
        free(hosts->items[i].url);
        free(hosts->items[i].name);
    }
}

Host *hosts_pick(Hosts *hosts, const Host *avoided, bool scout, double now)
{
    Host *best = NULL;
    int best_doubts = 0;
    for (Host *host = hosts->items; host < hosts->items + hosts->count; host++) {
        int doubts =
            (host->outages > 0 && !scout) + 2 * (host == avoided && host->outages > 0) + (host == avoided);
        if (now >= host->rest_until_ms && (!best || doubts < best_doubts)) {
            best = host;
            best_doubts = doubts;
        }
    }
    return best;
}

const Host *hosts_soonest(const Hosts *hosts)
{
    const Host *soonest = hosts->items;
    for (int i = 1; i < hosts->count; i++)
        if (hosts->items[i].rest_until_ms < soonest->rest_until_ms)
            soonest = &hosts->items[i];
    return soonest;
}

bool hosts_are_down(const Hosts *hosts)
{
    for (int i = 0; i < hosts->count; i++)
        if (hosts->items[i].outages == 0)
            return false;
    return hosts->count > 0;
}

void hosts_wake(Hosts *hosts)
{
    for (int i = 0; i < hosts->count; i++)
        hosts->items[i].rest_until_ms = 0;
}

static void put_to_rest(Hosts *hosts, Host *host, const HttpAnswer *answer, double now)
{
    if (answer->fault)
        host->trouble = answer->error;
    else
        error_write(&host->trouble, "HTTP %d", answer->head.status);
    if (host->outages == 0)
        log_warning("%s: %s%s", host->name, host->trouble.text,
                    host == hosts->items && hosts->count > 1 ? "; trying the fallback" : "");
    set_slots(host, CAUTIOUS_SLOTS);
    if (now >= host->rest_until_ms) /* requests that fail together are one outage */
        host->rest_until_ms =
            now + back_off_ms(++host->outages, hosts->retry_ms / 8, hosts->retry_ms, &hosts->random);
    host->rest_until_ms =
        MAX_OF(host->rest_until_ms, now + MIN_OF(answer->retry_after_ms, RETRY_AFTER_LIMIT_MS));
}

static bool is_at_fault(const Hosts *hosts, const Host *host, const HttpAnswer *answer, double asked_ms)
{
    int status = answer->head.status;
    if (answer->fault == HTTP_STALLED) /* one file may hang on a host that is well */
        return host->answered_ms < asked_ms + answer->head_ms + 1;
    if (answer->fault == HTTP_UNREACHABLE || status == 429 || (status >= 500 && answer->retry_after_ms > 0))
        return true;
    return hosts->count > 1 && host->server_errors >= SERVER_ERROR_LIMIT;
}

bool hosts_judge(Hosts *hosts, Host *host, const HttpAnswer *answer, double asked_ms, double now)
{
    bool is_error = answer->fault || answer->head.status >= 500;
    host->server_errors = is_error ? host->server_errors + 1 : 0;
    if (answer->head.status == 429 || answer->head.status == 503) {
        host->crowded_until_ms = now + CROWDED_MS;
        set_slots(host, CAUTIOUS_SLOTS);
    }
    if (is_at_fault(hosts, host, answer, asked_ms)) {
        put_to_rest(hosts, host, answer, now);
        return true;
    }
    if (is_error || now < host->rest_until_ms)
        return false;
    if (host->outages > 0)
        log_info("%s answers again", host->name);
    host->outages = 0;
    host->answered_ms = now;
    bool is_frail = answer->head.closes || now < host->crowded_until_ms;
    set_slots(host, is_frail ? CAUTIOUS_SLOTS : answer->head.multiplexed ? STREAM_SLOTS : CONNECTION_SLOTS);
    return false;
}
