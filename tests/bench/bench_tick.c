/*
 * The rules and the host alone: the load test's bots, in memory and on a simulated clock. With no sockets and
 * no second process, it is the one to profile.
 */
#include "base/log.h"
#include "base/system.h"
#include "base/text.h"
#include "report.h"
#include "server/bot.h"
#include "server/content.h"
#include "server/scatter.h"

#include <stdio.h>

enum { JOINS_A_TICK = 50, WARM_UP_TICKS = 160, TICKS = 400 };

typedef struct Load {
    const char *what, *target;
    int count;
    BotActivity activity;
    bool scatters;
} Load;

typedef struct Run {
    Host *host;
    Content *content;
    Scatter *scatter;
    ARRAY(const Stage *) stages;
    ARRAY(Bot) bots;
    double now_ms;
} Run;

static void admit(void *context, const Applicant *applicant, Admission *admission)
{
    (void)applicant;
    Run *run = context;
    if (run->scatter)
        scatter_place(run->scatter, &admission->profile);
}

static const Stage *stage_named(Run *run, const char *name)
{
    ARRAY_EACH (const Stage *, stage, &run->stages)
        if (text_equal((*stage)->name, name))
            return *stage;
    Tree tree = tree_of_folder(report_flare_tree());
    const Stage *stage = stage_load(&tree, name, NULL);
    if (stage)
        array_push(&run->stages, stage);
    return stage;
}

static void add_bot(Run *run, BotActivity activity)
{
    char name[16];
    snprintf(name, sizeof name, "Bot %d", (int)run->bots.count);
    Guest *guest = guest_create(&(GuestDesc){host_dialer(run->host), name, .visitor = true});
    array_push(&run->bots, (Bot){.guest = guest, .activity = activity, .random = {run->bots.count}});
}

static void update_bot(Run *run, Bot *bot)
{
    guest_update(bot->guest, run->now_ms);
    for (GuestEvent event; guest_poll(bot->guest, &event);) {
        if (event.kind != GUEST_EVENT_SCENE)
            continue;
        guest_set_stage(bot->guest, stage_named(run, guest_scene(bot->guest)));
        bot_settle(bot, run->now_ms);
    }
    if (guest_self(bot->guest))
        bot_act(bot, run->now_ms);
}

/* Returns how long the host took. */
static double tick(Run *run)
{
    run->now_ms += WORLD_TICK_MS;
    ARRAY_EACH (Bot, bot, &run->bots)
        update_bot(run, bot);
    double began_ms = system_now_ms();
    host_update(run->host, run->now_ms);
    content_update(run->content, run->now_ms);
    return system_now_ms() - began_ms;
}

static void measure(Run *run, const Load *load)
{
    for (int i = 0; i < WARM_UP_TICKS; i++) {
        for (int joins = 0; joins < JOINS_A_TICK && (int)run->bots.count < load->count; joins++)
            add_bot(run, load->activity);
        tick(run);
    }
    double samples[TICKS], bytes = 0, corrections = 0;
    ARRAY_EACH (const Bot, bot, &run->bots)
        bytes -= (double)guest_status(bot->guest).received_bytes;
    for (int i = 0; i < TICKS; i++)
        samples[i] = tick(run);
    ARRAY_EACH (const Bot, bot, &run->bots) {
        bytes += (double)guest_status(bot->guest).received_bytes;
        corrections += (double)guest_status(bot->guest).corrections;
    }
    double p99_ms = report_percentile(samples, TICKS, 0.99);
    report_row(load->what, load->target, p99_ms < 25,
               "tick p50 %.1f ms, p99 %.1f ms; %.1f KB/s to each; put back %.0f times",
               report_percentile(samples, TICKS, 0.5), p99_ms, bytes / load->count / (TICKS * WORLD_TICK_MS),
               corrections);
}

static bool run_load(const Load *load)
{
    Run run = {.scatter = load->scatters ? scatter_create(report_flare_tree(), 1) : NULL};
    run.host = host_create(&(HostDesc){.seed = 1, .accounts = {.admit = admit, .context = &run}});
    Error error;
    run.content = content_create(report_flare_tree(), run.host, &error);
    if (run.content)
        measure(&run, load);
    else
        log_error("%s", error.text);

    ARRAY_EACH (Bot, bot, &run.bots)
        guest_destroy(bot->guest);
    ARRAY_EACH (const Stage *, stage, &run.stages)
        stage_release(*stage);
    array_free(&run.bots);
    array_free(&run.stages);
    content_destroy(run.content);
    host_destroy(run.host);
    scatter_destroy(run.scatter);
    return run.content != NULL;
}

int main(void)
{
    static const Load loads[] = {
        {"2,000 bots in memory over the imported maps", "p99 under 25 ms", 2000, BOT_PLAYS, true},
        {"2,000 bots in memory, all in the start town", NULL, 2000, BOT_PLAYS, false},
        {"200 bots in memory, walking in one view", NULL, 200, BOT_WALKS, false},
    };
    for (size_t i = 0; i < COUNT_OF(loads); i++)
        if (!run_load(&loads[i]))
            return 1;
    return 0;
}
