/*
 * Who owns which name. The accounts are kept in memory for the world's thread, which never waits here:
 * changes go to the database in batches, on another.
 */
#pragma once

#include "host/host.h"
#include "server/database.h"

enum {
    REGISTRY_ACCOUNT_LIMIT = 1000000,
    REGISTRY_WRITE_PERIOD_MS = 1000, /* for positions and outfits, and for trying again */
};

typedef struct Registry Registry;

/* Blocks. An address other than loopback may take `per_address` new names an hour, and twice that at once. */
Registry *registry_open(const char *path, int per_address, Error *error);
/* Blocks until what is left has been written, and frees the registry even where that fails. Takes NULL. */
bool registry_close(Registry *registry, Error *error);

/* Starts and finishes writes. Call it often. */
void registry_update(Registry *registry, double now_ms);

/* As Accounts asks. A new name is pending until its account is on disk. */
void registry_admit(Registry *registry, const Applicant *applicant, Admission *admission);
void registry_save(Registry *registry, const char *name, const Profile *profile);

/* NULL where there is none. Valid until the registry is next changed or updated. */
const Account *registry_find(const Registry *registry, const char *name);

/* Changes are numbered from 1. */
typedef uint64_t Change;
typedef enum ChangeFate { CHANGE_PENDING, CHANGE_WRITTEN, CHANGE_FAILED } ChangeFate;

/* Replaces the account of that name, and has it written at once. */
Change registry_put(Registry *registry, const Account *account);
/* A change that has failed sets the error. It still holds in memory, and is tried again. */
ChangeFate registry_fate(const Registry *registry, Change change, Error *error);

typedef struct RegistryCounts {
    uint64_t accounts, write_failures;
} RegistryCounts;

RegistryCounts registry_counts(const Registry *registry);
