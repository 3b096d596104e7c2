#include "server/database.h"

#include "base/fs.h"
#include "base/text.h"

#include <sqlite3.h>

enum {
    APPLICATION_ID = 0x54687267, /* "Thrg" */
    SCHEMA_VERSION = 1,
    BUSY_PATIENCE_MS = 2000, /* for an operator's own sqlite3 */
};

/* NOCASE folds ASCII letters only, as the world does. */
#define CREATE_SCHEMA                                              \
    "CREATE TABLE accounts ("                                      \
    " name TEXT NOT NULL PRIMARY KEY COLLATE NOCASE,"              \
    " secret_sha256 BLOB CHECK (length(secret_sha256) = 32),"      \
    " scene TEXT NOT NULL, x REAL, y REAL, code INTEGER NOT NULL," \
    " muted INTEGER NOT NULL, ban_reason TEXT) WITHOUT ROWID"
#define COLUMNS "name, secret_sha256, scene, x, y, code, muted, ban_reason"

/* Results count from 0, and parameters from 1. */
enum { COLUMN_NAME, COLUMN_SECRET, COLUMN_SCENE, COLUMN_X, COLUMN_Y, COLUMN_CODE, COLUMN_MUTED, COLUMN_BAN };

struct Database {
    char *path;
    sqlite3 *handle;
    sqlite3_stmt *put, *erase;
};

static bool fail(const Database *database, Error *error)
{
    return error_set(error, "%s", sqlite3_errmsg(database->handle));
}

static bool execute(Database *database, const char *sql, Error *error)
{
    return sqlite3_exec(database->handle, sql, NULL, NULL, NULL) == SQLITE_OK || fail(database, error);
}

static bool prepare(Database *database, const char *sql, sqlite3_stmt **statement, Error *error)
{
    return sqlite3_prepare_v2(database->handle, sql, -1, statement, NULL) == SQLITE_OK ||
           fail(database, error);
}

static bool ask_number(Database *database, const char *sql, int *number, Error *error)
{
    sqlite3_stmt *query;
    bool ok =
        prepare(database, sql, &query, error) && (sqlite3_step(query) == SQLITE_ROW || fail(database, error));
    if (ok)
        *number = sqlite3_column_int(query, 0);
    sqlite3_finalize(query);
    return ok;
}

static bool create_schema(Database *database, Error *error)
{
    char *sql =
        text_format("BEGIN; " CREATE_SCHEMA "; PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
                    APPLICATION_ID, SCHEMA_VERSION);
    bool ok = execute(database, sql, error);
    free(sql);
    return ok;
}

static bool ensure_schema(Database *database, Error *error)
{
    int application, version, tables;
    if (!ask_number(database, "PRAGMA application_id", &application, error) ||
        !ask_number(database, "PRAGMA user_version", &version, error) ||
        !ask_number(database, "SELECT count(*) FROM sqlite_master", &tables, error))
        return false;
    if (application == 0 && tables == 0)
        return create_schema(database, error);
    if (application != APPLICATION_ID)
        return error_set(error, "not a database of Throng's accounts");
    return version == SCHEMA_VERSION ||
           error_set(error, "it has version %d, and this throng-world reads version %d", version,
                     SCHEMA_VERSION);
}

static const char *text_at(sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? text : "";
}

static bool is_null_at(sqlite3_stmt *row, int column)
{
    return sqlite3_column_type(row, column) == SQLITE_NULL;
}

/* Operators edit rows by hand. A place that cannot be is the start, but an owner is never guessed. */
static bool read_account(sqlite3_stmt *row, Account *account, Error *error)
{
    /* Types come first: reading a value may convert it. */
    *account = (Account){.is_owned = !is_null_at(row, COLUMN_SECRET), .banned = !is_null_at(row, COLUMN_BAN)};
    bool has_position = !is_null_at(row, COLUMN_X) && !is_null_at(row, COLUMN_Y);

    const char *name = text_at(row, COLUMN_NAME);
    if (!text_set(account->name, sizeof account->name, name))
        return error_set(error, "the name \"%.100s\" is too long", name);
    const void *hash = sqlite3_column_blob(row, COLUMN_SECRET);
    if (hash && sqlite3_column_bytes(row, COLUMN_SECRET) == sizeof(Digest))
        memcpy(&account->secret_hash, hash, sizeof(Digest));
    else if (account->is_owned)
        return error_set(error, "the hash of \"%s\" is not a SHA-256", name);
    account->muted = sqlite3_column_int(row, COLUMN_MUTED);
    text_set(account->ban_reason, sizeof account->ban_reason, text_at(row, COLUMN_BAN));
    text_make_printable(account->ban_reason);

    Profile *profile = &account->profile;
    profile->code = sqlite3_column_int(row, COLUMN_CODE);
    double x = sqlite3_column_double(row, COLUMN_X), y = sqlite3_column_double(row, COLUMN_Y);
    profile->has_position = has_position && fabs(x) <= WORLD_EXTENT && fabs(y) <= WORLD_EXTENT;
    if (profile->has_position)
        profile->position = (Vec2){(float)x, (float)y};
    text_set(profile->scene, sizeof profile->scene, text_at(row, COLUMN_SCENE));
    text_make_printable(profile->scene);
    return true;
}

static bool read_all(Database *database, void (*take)(void *, const Account *), void *context, Error *error)
{
    sqlite3_stmt *query;
    if (!prepare(database, "SELECT " COLUMNS " FROM accounts", &query, error))
        return false;
    int result;
    Account account;
    while ((result = sqlite3_step(query)) == SQLITE_ROW && read_account(query, &account, error))
        take(context, &account);
    bool ok = result == SQLITE_DONE || (result != SQLITE_ROW && fail(database, error));
    sqlite3_finalize(query);
    return ok;
}

static bool open_handle(Database *database, Error *error)
{
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    if (sqlite3_open_v2(database->path, &database->handle, flags, NULL) != SQLITE_OK)
        return fail(database, error);
    if (sqlite3_db_readonly(database->handle, "main") == 1) /* which SQLite settles for without a word */
        return error_set(error, "the file is write-protected");
    sqlite3_busy_timeout(database->handle, BUSY_PATIENCE_MS);
    return execute(database, "PRAGMA synchronous = FULL", error);
}

/* With a write-ahead log, a backup that is being read holds up no write. */
static bool prepare_to_write(Database *database, Error *error)
{
    return execute(database, "PRAGMA journal_mode = WAL", error) &&
           prepare(database, "REPLACE INTO accounts (" COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                   &database->put, error) &&
           prepare(database, "DELETE FROM accounts WHERE name = ?", &database->erase, error);
}

Database *database_open(const char *path, void (*take)(void *context, const Account *account), void *context,
                        Error *error)
{
    /* SQLite would make the file readable by all, and gives its logs the permissions that the file has. */
    if (fs_info(path).kind == FS_NONE && !fs_write(path, (Span){0}, FS_PRIVATE | FS_NEW | FS_DURABLE, error))
        return NULL;
    Database *database = NEW(Database);
    database->path = text_copy(path);
    if (open_handle(database, error) && ensure_schema(database, error) &&
        read_all(database, take, context, error) && prepare_to_write(database, error))
        return database;
    error_write_prefix(error, "%s", path);
    database_close(database);
    return NULL;
}

void database_close(Database *database)
{
    if (!database)
        return;
    sqlite3_finalize(database->put);
    sqlite3_finalize(database->erase);
    sqlite3_close(database->handle);
    free(database->path);
    free(database);
}

/* Binding borrowed values to parameters that exist cannot fail, and what is left unbound is NULL. */
static void bind_details(sqlite3_stmt *put, const Account *account)
{
    const Profile *profile = &account->profile;
    if (account->is_owned)
        sqlite3_bind_blob(put, 1 + COLUMN_SECRET, &account->secret_hash, sizeof(Digest), SQLITE_STATIC);
    sqlite3_bind_text(put, 1 + COLUMN_SCENE, profile->scene, -1, SQLITE_STATIC);
    if (profile->has_position) {
        sqlite3_bind_double(put, 1 + COLUMN_X, profile->position.x);
        sqlite3_bind_double(put, 1 + COLUMN_Y, profile->position.y);
    }
    sqlite3_bind_int(put, 1 + COLUMN_CODE, profile->code);
    sqlite3_bind_int(put, 1 + COLUMN_MUTED, account->muted);
    if (account->banned)
        sqlite3_bind_text(put, 1 + COLUMN_BAN, account->ban_reason, -1, SQLITE_STATIC);
}

static bool write_account(Database *database, const Account *account, Error *error)
{
    sqlite3_stmt *statement = account_is_blank(account) ? database->erase : database->put;
    sqlite3_bind_text(statement, 1 + COLUMN_NAME, account->name, -1, SQLITE_STATIC);
    if (statement == database->put)
        bind_details(statement, account);
    bool ok = sqlite3_step(statement) == SQLITE_DONE || fail(database, error);
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    return ok;
}

bool database_write(Database *database, const Account *accounts, size_t count, Error *error)
{
    bool ok = execute(database, "BEGIN IMMEDIATE", error);
    for (size_t i = 0; ok && i < count; i++)
        ok = write_account(database, &accounts[i], error);
    if (ok && execute(database, "COMMIT", error))
        return true;
    if (!sqlite3_get_autocommit(database->handle)) /* some failures roll back by themselves */
        execute(database, "ROLLBACK", NULL);
    return error_prefix(error, "%s", database->path);
}
