#include "delivery/want.h"

#include "base/log.h"
#include "base/path.h"
#include "base/table.h"

void *want_create(Wants *wants, const WantClass *class, size_t size, Order *order)
{
    Want *want = memory_new(1, size);
    want->task =
        (Task){.tasks = &wants->assets->tasks, .advance = class->advance, .priority = order->priority};
    want->class = class;
    want->wants = wants;
    want->ticket = order->ticket;
    want->path = order->text;
    want->is_missed = order->kind == ORDER_SPRITE && !order->is_optional;
    order->text = NULL;
    HASH_ADD(hh, wants->table, ticket, sizeof want->ticket, want);
    task_wake(&want->task);
    return want;
}

void want_destroy(Want *want)
{
    want->class->release(want);
    task_stop(&want->task);
    TABLE_REMOVE(want->wants->table, want);
    free(want->path);
    free(want);
}

Want *want_find(const Wants *wants, Ticket ticket)
{
    Want *want;
    HASH_FIND(hh, wants->table, &ticket, sizeof ticket, want);
    return want;
}

void want_prioritize(Want *want, Priority priority)
{
    want->task.priority = priority;
    want->class->refresh_claims(want);
}

void wants_wake(Wants *wants)
{
    for (Want *want = wants->table; want; want = want->hh.next)
        task_wake(&want->task);
}

void want_deliver(Want *want, DeliveryResult *result)
{
    result->ticket = want->ticket;
    want->reported = result->outcome;
    mailbox_post_result(want->wants->mailbox, result);
}

bool want_fail(Want *want, TreeResult outcome, const Error *error)
{
    if (want->reported == outcome)
        return false;
    want_deliver(want, &(DeliveryResult){.outcome = outcome, .error = *error});
    return true;
}

bool want_fail_as(Want *want, const Asset *asset)
{
    return want_fail(want, asset->outcome, asset->trouble);
}

Whereabouts want_locate(Want *want, const char *path, const ManifestEntry **entry)
{
    const Catalog *catalog = &want->wants->catalog;
    const char *origin = want->wants->assets->origin;
    Error error;
    *entry = NULL;
    if (!path_is_safe(path)) {
        error_write(&error, "%s: not a path inside the tree", path);
        if (want_fail(want, TREE_FAILED, &error))
            log_warning("%s", error.text);
        return WHERE_NOWHERE;
    }
    if (catalog->kind == CATALOG_PLAIN)
        return WHERE_PLAIN;
    if (catalog->kind == CATALOG_REFUSED)
        want_fail(want, TREE_FAILED, &catalog->refusal);
    if (catalog->kind != CATALOG_RELEASE)
        return WHERE_NOWHERE;
    *entry = manifest_find(&catalog->manifest, path);
    if (*entry)
        return WHERE_PUBLISHED;
    error_write(&error, "%s%s: not in the release", origin, path);
    if (!catalog->is_provisional && want_fail(want, TREE_MISSING, &error) && want->is_missed)
        log_warning("%s", error.text);
    return WHERE_NOWHERE;
}
