#include "server/sql.h"

#include "base/fs.h"
#include "support/check.h"
#include "support/live_world.h"

sqlite3 *sql_open(void)
{
    assert_true(fs_make_folders(live_world_file(""), NULL));
    sqlite3 *database;
    assert_int_equal(sqlite3_open(live_world_file("accounts.sqlite"), &database), SQLITE_OK);
    sqlite3_busy_timeout(database, PATIENCE_MS);
    return database;
}

void sql_run(sqlite3 *database, const char *statements)
{
    if (sqlite3_exec(database, statements, NULL, NULL, NULL) != SQLITE_OK)
        fail_msg("%s: %s", statements, sqlite3_errmsg(database));
}

double sql_number(const char *query)
{
    sqlite3 *database = sql_open();
    sqlite3_stmt *statement;
    assert_int_equal(sqlite3_prepare_v2(database, query, -1, &statement, NULL), SQLITE_OK);
    assert_int_equal(sqlite3_step(statement), SQLITE_ROW);
    double number = sqlite3_column_double(statement, 0);
    sqlite3_finalize(statement);
    sqlite3_close(database);
    return number;
}
