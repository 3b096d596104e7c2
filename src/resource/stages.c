#include "resource/stages.h"

#include "base/log.h"
#include "base/table.h"
#include "base/text.h"

#include <utlist.h>

enum {
    LOADERS = 2, /* they mostly wait for the network, so they are not the decoding threads */
    FORGET_MS = 30000,
    FIRST_RETRY_MS = 2000,
    LAST_RETRY_MS = 30000,
};

typedef struct Entry Entry;
struct Entry {
    Job job;
    char *name;
    DeliveryReader *reader; /* of the last load, which goes on watching its files */
    bool loading;

    Tree tree; /* these three are the worker's while it is loading */
    const Stage *loaded;
    Error load_error;

    const Stage *stage;
    Error error; /* empty unless the last load failed */
    double asked_ms, retry_ms, retry_delay_ms;
    Entry *prev, *next;
};

/* An object's name that has no prefab, and has been reported. */
typedef struct Stray {
    UT_hash_handle hh;
    char name[];
} Stray;

struct Stages {
    Loader *loader;
    Jobs *workers;
    Entry *entries;
    Stray *strays;
};

Stages *stages_create(Loader *loader)
{
    Stages *stages = NEW(Stages);
    *stages = (Stages){.loader = loader, .workers = jobs_create("scene", LOADERS)};
    return stages;
}

static void run(Job *job)
{
    Entry *entry = (Entry *)job;
    entry->loaded = stage_load(&entry->tree, entry->name, &entry->load_error);
}

static void start_loading(Stages *stages, Entry *entry)
{
    if (entry->reader)
        delivery_reader_close(entry->reader);
    entry->reader = delivery_reader_open(loader_delivery(stages->loader, ORIGIN_TREE), PRIORITY_PLAYER);
    entry->tree = delivery_reader_tree(entry->reader);
    entry->loading = true;
    entry->job.run = run;
    jobs_submit(stages->workers, &entry->job);
}

/* Once, however many scenes have it: every export holds a "Main Camera". */
static void report_stray(Stages *stages, const char *scene, const char *name)
{
    Stray *stray;
    size_t length = strlen(name);
    HASH_FIND(hh, stages->strays, name, length, stray);
    if (stray || HASH_COUNT(stages->strays) == STAGE_PREFAB_LIMIT)
        return;
    stray = memory_new(1, sizeof *stray + length + 1);
    memcpy(stray->name, name, length + 1);
    HASH_ADD_KEYPTR(hh, stages->strays, stray->name, length, stray);
    log_info("scene %s: '%s' has no prefab, and is left out", scene, name);
}

static void finish_loading(Stages *stages, Entry *entry, double now_ms)
{
    entry->loading = false;
    if (!entry->loaded) {
        if (!text_equal(entry->error.text, entry->load_error.text) && now_ms - entry->asked_ms <= FORGET_MS)
            log_warning("%s", entry->load_error.text);
        entry->error = entry->load_error;
        entry->retry_delay_ms = CLAMP(2 * entry->retry_delay_ms, FIRST_RETRY_MS, LAST_RETRY_MS);
        entry->retry_ms = now_ms + entry->retry_delay_ms;
        return;
    }
    ARRAY_EACH (char *const, name, &entry->loaded->unknown)
        report_stray(stages, entry->name, *name);
    stage_release(entry->stage);
    entry->stage = entry->loaded;
    entry->loaded = NULL;
    entry->error.text[0] = '\0';
    entry->retry_delay_ms = 0;
}

static void remove_entry(Stages *stages, Entry *entry)
{
    DL_DELETE(stages->entries, entry);
    delivery_reader_close(entry->reader);
    stage_release(entry->loaded);
    stage_release(entry->stage);
    free(entry->name);
    free(entry);
}

void stages_destroy(Stages *stages)
{
    Entry *entry, *next;
    DL_FOREACH (stages->entries, entry)
        delivery_reader_cancel(entry->reader);
    jobs_destroy(stages->workers, NULL);
    DL_FOREACH_SAFE (stages->entries, entry, next)
        remove_entry(stages, entry);
    TABLE_FREE(Stray, stages->strays, free);
    free(stages);
}

void stages_update(Stages *stages)
{
    double now_ms = loader_now_ms(stages->loader);
    for (Job *job; (job = jobs_poll(stages->workers));)
        finish_loading(stages, (Entry *)job, now_ms);
    Entry *entry, *next;
    DL_FOREACH_SAFE (stages->entries, entry, next) {
        if (now_ms - entry->asked_ms <= FORGET_MS)
            continue;
        if (entry->loading)
            delivery_reader_cancel(entry->reader);
        else
            remove_entry(stages, entry);
    }
}

StageAnswer stages_get(Stages *stages, const char *name)
{
    Entry *entry = stages->entries;
    while (entry && !text_equal(entry->name, name))
        entry = entry->next;
    if (!entry) {
        entry = NEW(Entry);
        entry->name = text_copy(name);
        DL_APPEND(stages->entries, entry);
    }
    entry->asked_ms = loader_now_ms(stages->loader);
    bool failed = entry->error.text[0];
    if (!entry->loading && (!entry->reader || delivery_reader_is_stale(entry->reader) ||
                            (failed && entry->asked_ms >= entry->retry_ms)))
        start_loading(stages, entry);
    return (StageAnswer){entry->stage, failed ? entry->error.text : NULL, entry->loading};
}
