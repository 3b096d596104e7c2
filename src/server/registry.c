#include "server/registry.h"

#include "base/jobs.h"
#include "base/log.h"
#include "base/table.h"
#include "base/text.h"
#include "net/gate.h"

typedef struct Entry {
    Account account;
    char key[ACTOR_NAME_SIZE]; /* the name in lower case */
    Change founded, changed;
    UT_hash_handle hh;
} Entry;

/* Copies of every account that has changed up to `last`. */
typedef struct Batch {
    Job job;
    Database *database;
    ARRAY(Account) accounts;
    Change last;
    bool is_written;
    Error error;
} Batch;

struct Registry {
    Entry *entries;
    ARRAY(Entry *) unwritten; /* those changed since `written` */
    Gate *founders;
    double now_ms;

    Change latest, urgent, written, failed;
    Error failure;
    uint64_t write_failures;

    Jobs *jobs;
    Batch batch;
    bool is_writing;
    double began_writing_ms;
};

static bool make_key(const char *name, char key[ACTOR_NAME_SIZE])
{
    bool fits = text_set(key, ACTOR_NAME_SIZE, name);
    text_make_lower_case(key);
    return fits;
}

static Entry *find_entry(const Registry *registry, const char *name)
{
    char key[ACTOR_NAME_SIZE] = "";
    Entry *entry = NULL;
    if (make_key(name, key))
        HASH_FIND_STR(registry->entries, key, entry);
    return entry;
}

static Entry *set_entry(Registry *registry, const Account *account)
{
    Entry *entry = find_entry(registry, account->name);
    if (!entry) {
        entry = NEW(Entry);
        make_key(account->name, entry->key);
        HASH_ADD_STR(registry->entries, key, entry);
    }
    entry->account = *account;
    return entry;
}

static void note_change(Registry *registry, Entry *entry)
{
    if (entry->changed <= registry->written)
        array_push(&registry->unwritten, entry);
    entry->changed = ++registry->latest;
}

static bool is_failing(const Registry *registry)
{
    return registry->failed > registry->written;
}

static void write_batch(Job *job)
{
    Batch *batch = (Batch *)job;
    batch->is_written =
        database_write(batch->database, batch->accounts.items, batch->accounts.count, &batch->error);
}

static void fill_batch(Registry *registry)
{
    Batch *batch = &registry->batch;
    batch->accounts.count = 0;
    ARRAY_EACH (Entry *, entry, &registry->unwritten)
        array_push(&batch->accounts, (*entry)->account);
    batch->last = registry->latest;
}

static void note_written(Registry *registry, Change last)
{
    if (is_failing(registry))
        log_info("accounts are being saved again");
    registry->written = last;
    size_t kept = 0;
    ARRAY_EACH (Entry *, entry, &registry->unwritten) {
        if ((*entry)->changed > last) {
            registry->unwritten.items[kept++] = *entry;
        } else if (account_is_blank(&(*entry)->account)) {
            TABLE_REMOVE(registry->entries, *entry);
            free(*entry);
        }
    }
    registry->unwritten.count = kept;
}

static void note_failed(Registry *registry, Change last, const Error *error)
{
    if (!is_failing(registry))
        log_error("cannot save accounts, so new names are refused until that works: %s", error->text);
    registry->failed = last;
    registry->failure = *error;
    registry->write_failures++;
}

void registry_update(Registry *registry, double now_ms)
{
    registry->now_ms = now_ms;
    if (registry->is_writing) {
        const Batch *batch = (const Batch *)jobs_poll(registry->jobs);
        if (!batch)
            return;
        registry->is_writing = false;
        if (batch->is_written)
            note_written(registry, batch->last);
        else
            note_failed(registry, batch->last, &batch->error);
    }
    bool is_due = registry->urgent > registry->batch.last ||
                  now_ms - registry->began_writing_ms >= REGISTRY_WRITE_PERIOD_MS;
    if (!is_due || registry->unwritten.count == 0)
        return;
    fill_batch(registry);
    registry->is_writing = true;
    registry->began_writing_ms = now_ms;
    jobs_submit(registry->jobs, &registry->batch.job);
}

static void take_account(void *registry, const Account *account)
{
    set_entry(registry, account);
}

Registry *registry_open(const char *path, int per_address, Error *error)
{
    Registry *registry = NEW(Registry);
    registry->jobs = jobs_create("accounts", 1);
    registry->founders = gate_create((GateLimits){1, 1, {per_address / 3600.0, per_address * 2.0}});
    registry->batch.job.run = write_batch;
    registry->batch.database = database_open(path, take_account, registry, error);
    if (registry->batch.database)
        return registry;
    registry_close(registry, NULL);
    return NULL;
}

bool registry_close(Registry *registry, Error *error)
{
    if (!registry)
        return true;
    jobs_destroy(registry->jobs, NULL);
    Batch *batch = &registry->batch;
    fill_batch(registry);
    bool ok = batch->accounts.count == 0 ||
              database_write(batch->database, batch->accounts.items, batch->accounts.count, error);
    database_close(batch->database);

    TABLE_FREE(Entry, registry->entries, free);
    array_free(&batch->accounts);
    array_free(&registry->unwritten);
    gate_destroy(registry->founders);
    free(registry);
    return ok;
}

const Account *registry_find(const Registry *registry, const char *name)
{
    const Entry *entry = find_entry(registry, name);
    return entry && !account_is_blank(&entry->account) ? &entry->account : NULL;
}

static Entry *put_urgently(Registry *registry, const Account *account)
{
    Entry *entry = set_entry(registry, account);
    note_change(registry, entry);
    registry->urgent = entry->changed;
    return entry;
}

Change registry_put(Registry *registry, const Account *account)
{
    return put_urgently(registry, account)->changed;
}

ChangeFate registry_fate(const Registry *registry, Change change, Error *error)
{
    if (change <= registry->written)
        return CHANGE_WRITTEN;
    if (change > registry->failed)
        return CHANGE_PENDING;
    error_write(error, "%s", registry->failure.text);
    return CHANGE_FAILED;
}

static void refuse(Admission *admission, Parting parting, const char *detail)
{
    admission->refusal = parting;
    admission->detail = detail;
}

#define CANNOT_SAVE "It cannot save new names just now."

/* NULL where there is no reason. */
static const char *why_no_new_name(Registry *registry, const Applicant *applicant)
{
    if (is_failing(registry))
        return CANNOT_SAVE;
    if (HASH_COUNT(registry->entries) >= REGISTRY_ACCOUNT_LIMIT)
        return "It has no room for new names.";
    SocketPeer peer = socket_peer_of_text(applicant->address);
    if (gate_enter(registry->founders, &peer, registry->now_ms) == GATE_SHUT)
        return "Too many new names have come from your address.";
    gate_leave(registry->founders, &peer);
    return NULL;
}

static void found_account(Registry *registry, const Applicant *applicant, Admission *admission)
{
    const char *objection = why_no_new_name(registry, applicant);
    if (objection) {
        refuse(admission, PARTING_FULL, objection);
        return;
    }
    Account account = {.is_owned = true,
                       .secret_hash = applicant->secret_hash,
                       .profile = admission->profile,
                       .muted = admission->muted};
    text_set(account.name, sizeof account.name, applicant->name);
    Entry *entry = put_urgently(registry, &account);
    entry->founded = entry->changed;
    admission->pending = true;
}

void registry_admit(Registry *registry, const Applicant *applicant, Admission *admission)
{
    const Entry *entry = find_entry(registry, applicant->name);
    const Account *account = entry ? &entry->account : &(Account){0};
    admission->muted = account->muted;
    if (account->is_owned &&
        (applicant->visitor || !digest_equal(&account->secret_hash, &applicant->secret_hash))) {
        refuse(admission, PARTING_NAME_TAKEN, NULL);
    } else if (account->banned) {
        refuse(admission, PARTING_BANNED, account->ban_reason);
    } else if (entry && account->is_owned) {
        ChangeFate fate = registry_fate(registry, entry->founded, NULL);
        admission->profile = account->profile;
        admission->pending = fate == CHANGE_PENDING;
        if (fate == CHANGE_FAILED)
            refuse(admission, PARTING_FULL, CANNOT_SAVE);
    } else if (!applicant->visitor) {
        found_account(registry, applicant, admission);
    }
}

void registry_save(Registry *registry, const char *name, const Profile *profile)
{
    Entry *entry = find_entry(registry, name);
    if (!entry || !entry->account.is_owned)
        return;
    entry->account.profile = *profile;
    note_change(registry, entry);
}

RegistryCounts registry_counts(const Registry *registry)
{
    return (RegistryCounts){HASH_COUNT(registry->entries), registry->write_failures};
}
