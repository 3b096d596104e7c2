#include "server/swarm.h"

#include "base/fs.h"
#include "base/log.h"
#include "base/progress.h"
#include "base/system.h"
#include "base/text.h"
#include "net/remote.h"
#include "server/library.h"

#include <inttypes.h>

enum {
    JOINING_LIMIT = 64, /* at once, so that no handshake waits long enough to time out */
    JOIN_PATIENCE_MS = 30000,
    LOGGED_DROPS = 10,
    SPARE_FILES = 32,
    ROUND_MS = 1,
};

typedef struct Seat {
    Bot bot; /* with no guest, once it has been dropped */
    double dialled_ms, due_ms;
    bool has_joined;
    GuestStatus counted; /* as of the last round */
} Seat;

typedef struct Swarm {
    const SwarmDesc *desc;
    SwarmReport *report;
    Remote *remote;
    Library *library;
    uint32_t tag; /* in every name, so that several swarms can share a world */

    ARRAY(Seat) seats;
    int joining, present;
    bool is_measuring, warned_of_content;
    ARRAY(float) join_ms, round_trip_ms;
} Swarm;

static void add_bot(Swarm *swarm, double now_ms)
{
    Random random = {((uint64_t)swarm->tag << 32) + swarm->seats.count};
    char *name = text_format("bot-%06" PRIx32 "-%zu", swarm->tag >> 8, swarm->seats.count + 1);
    GuestDesc guest = {.dialer = remote_dialer(swarm->remote), .name = name, .visitor = true};
    Bot bot = {guest_create(&guest), swarm->desc->activity, .random = {random_next(&random)}};
    array_push(&swarm->seats, (Seat){bot, .dialled_ms = now_ms});
    swarm->joining++;
    free(name);
}

static void drop(Swarm *swarm, Seat *seat, const char *why, const char *detail)
{
    if (++swarm->report->dropped <= LOGGED_DROPS)
        log_warning("bot %td %s: %s %s", seat - swarm->seats.items + 1,
                    seat->has_joined ? "was dropped" : "did not get in", why, detail);
    swarm->present -= seat->has_joined;
    swarm->joining -= !seat->has_joined;
    guest_destroy(seat->bot.guest);
    seat->bot.guest = NULL;
}

static void enter_scene(Swarm *swarm, Bot *bot, double now_ms)
{
    bot_settle(bot, now_ms);
    if (!swarm->library)
        return;
    Need need = {.kind = NEED_STAGE};
    text_set(need.scene, sizeof need.scene, guest_scene(bot->guest));
    guest_set_stage(bot->guest, library_answer(swarm->library, &need)->stage);
}

static void take_events(Swarm *swarm, Bot *bot, double now_ms)
{
    SwarmReport *report = swarm->report;
    ActorId self = guest_self(bot->guest)->id;
    for (GuestEvent event; guest_poll(bot->guest, &event);) {
        if (event.kind == GUEST_EVENT_SCENE)
            enter_scene(swarm, bot, now_ms);
        if (event.kind == GUEST_EVENT_NOTICE && event.notice == NOTICE_CONTENT_MISMATCH &&
            !swarm->warned_of_content) {
            log_warning("%s: %s is not as the world has it", swarm->desc->tree, event.text);
            swarm->warned_of_content = true;
        }
        if (!swarm->is_measuring)
            continue;
        report->lines_said += event.kind == GUEST_EVENT_CHAT && event.actor == self;
        report->hits += event.kind == GUEST_EVENT_DAMAGE && event.other == self && event.amount > 0;
        report->deaths += event.kind == GUEST_EVENT_DEATH && event.actor == self;
    }
}

static void measure(Swarm *swarm, Seat *seat, GuestStatus status)
{
    if (swarm->is_measuring) {
        if (status.round_trips != seat->counted.round_trips)
            array_push(&swarm->round_trip_ms, (float)status.round_trip_ms);
        swarm->report->received_bytes += status.received_bytes - seat->counted.received_bytes;
        swarm->report->corrections += status.corrections - seat->counted.corrections;
    }
    seat->counted = status;
}

/* A bot acts once a tick. While it is timing a join or a ping, it looks for the answer every round. */
static void attend(Swarm *swarm, Seat *seat)
{
    double now_ms = system_now_ms();
    guest_update(seat->bot.guest, now_ms);
    GuestStatus status = guest_status(seat->bot.guest);
    if (status.phase == GUEST_JOINING) {
        if (now_ms - seat->dialled_ms > JOIN_PATIENCE_MS)
            drop(swarm, seat, "The world did not answer.", "");
        return;
    }
    if (status.phase != GUEST_PLAYING) {
        drop(swarm, seat, terms_parting_text(status.parting), status.detail);
        return;
    }
    if (!seat->has_joined) {
        seat->has_joined = true;
        swarm->joining--;
        swarm->present++;
        array_push(&swarm->join_ms, (float)(now_ms - seat->dialled_ms));
    }
    take_events(swarm, &seat->bot, now_ms);
    measure(swarm, seat, status);
    bot_act(&seat->bot, now_ms);
    seat->due_ms = status.is_pinging ? now_ms : now_ms + WORLD_TICK_MS;
}

static void run_round(Swarm *swarm)
{
    double began_ms = system_now_ms();
    ARRAY_EACH (Seat, seat, &swarm->seats)
        if (seat->bot.guest && seat->due_ms <= began_ms)
            attend(swarm, seat);
    system_sleep_ms(began_ms + ROUND_MS - system_now_ms());
}

static void join_all(Swarm *swarm)
{
    size_t count = (size_t)swarm->desc->count;
    Progress *progress = progress_start("Joining", count);
    while (!system_quit_requested() && (swarm->seats.count < count || swarm->joining > 0)) {
        while (swarm->seats.count < count && swarm->joining < JOINING_LIMIT)
            add_bot(swarm, system_now_ms());
        run_round(swarm);
        progress_set(progress, swarm->seats.count - (size_t)swarm->joining, count);
    }
    progress_finish(progress);
}

static void play(Swarm *swarm)
{
    double began_ms = system_now_ms(), *elapsed_ms = &swarm->report->duration_ms;
    Progress *progress = progress_start("Playing", (uint64_t)swarm->desc->duration_ms);
    swarm->is_measuring = true;
    while (!system_quit_requested() && swarm->present > 0 && *elapsed_ms < swarm->desc->duration_ms) {
        run_round(swarm);
        *elapsed_ms = system_now_ms() - began_ms;
        progress_set(progress, (uint64_t)*elapsed_ms, (uint64_t)swarm->desc->duration_ms);
    }
    progress_finish(progress);
}

static void finish(Swarm *swarm)
{
    SwarmReport *report = swarm->report;
    ARRAY_EACH (Seat, seat, &swarm->seats) {
        size_t in_view = 0;
        if (seat->bot.guest)
            guest_actors(seat->bot.guest, &in_view);
        report->mean_in_view += (double)in_view / MAX_OF(swarm->present, 1);
        guest_destroy(seat->bot.guest);
    }
    report->joined = (int)swarm->join_ms.count;
    report->join_ms = spread_of(swarm->join_ms.items, swarm->join_ms.count);
    report->round_trip_ms = spread_of(swarm->round_trip_ms.items, swarm->round_trip_ms.count);
    array_free(&swarm->seats);
    array_free(&swarm->join_ms);
    array_free(&swarm->round_trip_ms);
}

bool swarm_run(const SwarmDesc *desc, SwarmReport *report, Error *error)
{
    *report = (SwarmReport){0};
    if (desc->tree && !fs_is_folder(desc->tree))
        return error_set(error, "%s: there is no such folder", desc->tree);
    uint64_t files = system_raise_file_limit();
    if (files < (uint64_t)desc->count + SPARE_FILES)
        return error_set(error, "%d bots need more open files than the %" PRIu64 " that ulimit -Hn allows",
                         desc->count, files);
    Swarm swarm = {desc, report, .remote = remote_create(&(RemoteDesc){.address = desc->address}, error)};
    if (!swarm.remote)
        return false;
    swarm.library = desc->tree ? library_create(desc->tree) : NULL;
    crypto_random(&swarm.tag, sizeof swarm.tag);

    join_all(&swarm);
    play(&swarm);
    finish(&swarm);
    if (swarm.library)
        library_destroy(swarm.library);
    remote_destroy(swarm.remote);
    return true;
}
