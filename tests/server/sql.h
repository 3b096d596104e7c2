/* A world's database as its operator sees it, through a connection of their own. */
#pragma once

#include <sqlite3.h>

/* The live world's, made if it is missing. */
sqlite3 *sql_open(void);
void sql_run(sqlite3 *database, const char *statements);
/* The first value that a query of the live world's database gives. */
double sql_number(const char *query);
