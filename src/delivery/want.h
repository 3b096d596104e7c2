/* What the delivery thread keeps for a ticket: a task that ends in results. */
#pragma once

#include "delivery/claim.h"
#include "delivery/mailbox.h"
#include "format/release_manifest.h"

typedef enum CatalogKind { CATALOG_UNKNOWN, CATALOG_PLAIN, CATALOG_RELEASE, CATALOG_REFUSED } CatalogKind;

/* How paths find their bytes. The patch flow decides it, and wakes every want when it changes. */
typedef struct Catalog {
    CatalogKind kind;
    bool is_provisional; /* from the cache, with the host still to answer: what it lacks may yet come */
    Manifest manifest;   /* of the release */
    Manifest shipped;    /* of the bundle */
    Error refusal;
} Catalog;

typedef struct Want Want;
typedef struct SpriteWant SpriteWant;

typedef struct Wants {
    Assets *assets;
    Mailbox *mailbox;
    Catalog catalog;
    Want *table;
    SpriteWant *open_sprites; /* those with an open index of frames, least recently used first */
    int open_count;
} Wants;

typedef struct WantClass {
    void (*advance)(Task *task);
    void (*refresh_claims)(Want *want);
    void (*reject)(Want *want, const char *cause);
    void (*release)(Want *want); /* all that it holds but its own memory */
} WantClass;

/* The first member of each kind's own struct. */
struct Want {
    Task task;
    const WantClass *class;
    Wants *wants;
    Ticket ticket;
    char *path;
    bool is_missed;      /* so that its absence is logged */
    TreeResult reported; /* the outcome of the last result */
    UT_hash_handle hh;
};

/* Allocates `size` bytes that begin with the want. Takes over the order's text. */
void *want_create(Wants *wants, const WantClass *class, size_t size, Order *order);
void want_destroy(Want *want);
/* NULL for a ticket that was dropped. */
Want *want_find(const Wants *wants, Ticket ticket);
void want_prioritize(Want *want, Priority priority);
void wants_wake(Wants *wants);

/* Takes over the result. */
void want_deliver(Want *want, DeliveryResult *result);
/* Returns false, and does nothing, where the last result was the same kind of failure. */
bool want_fail(Want *want, TreeResult outcome, const Error *error);
/* The same, with the outcome and the trouble of an asset. */
bool want_fail_as(Want *want, const Asset *asset);

typedef enum Whereabouts { WHERE_PLAIN, WHERE_PUBLISHED, WHERE_NOWHERE } Whereabouts;

/* Looks for `path` in the catalog. WHERE_NOWHERE: it is too soon to say, or the want has been failed. */
Whereabouts want_locate(Want *want, const char *path, const ManifestEntry **entry);
