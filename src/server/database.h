/* The accounts on disk, in SQLite. Everything here blocks, and one thread at a time may use a database. */
#pragma once

#include "base/crypto.h"
#include "base/error.h"
#include "world/profile.h"
#include "world/terms.h"

enum { BAN_REASON_SIZE = 200 };

typedef struct Account {
    char name[ACTOR_NAME_SIZE];
    bool is_owned; /* else it only holds a ban or a mute */
    Digest secret_hash;
    Profile profile;
    bool muted, banned;
    char ban_reason[BAN_REASON_SIZE];
} Account;

/* Whether it says nothing that having no account would not. */
static inline bool account_is_blank(const Account *account)
{
    return !account->is_owned && !account->muted && !account->banned;
}

typedef struct Database Database;

/*
 * Makes the file if it is missing, and hands every account to `take`. One that is damaged, from a later
 * version or another program's is refused and left as it is. Errors name the file.
 */
Database *database_open(const char *path, void (*take)(void *context, const Account *account), void *context,
                        Error *error);
/* Takes NULL. */
void database_close(Database *database);

/* All of them or none, safe against a power cut once it returns. A blank account is deleted. */
bool database_write(Database *database, const Account *accounts, size_t count, Error *error);
