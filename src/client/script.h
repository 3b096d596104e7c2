/* --script: console commands from a file or from standard input, run as they arrive. */
#pragma once

#include "client/console.h"

enum { SCRIPT_FILE_LIMIT = 16 << 20 };

typedef struct Script Script;

/* "-" is standard input. */
Script *script_open(const char *path, Error *error);
/* Takes NULL. */
void script_close(Script *script);

/* After each frame: runs commands until one has to wait. Done means that the script has ended. */
ConsoleResult script_run(Script *script, ConsoleTarget *target, Error *error);
/* Whether a command is waiting for frames. */
bool script_is_busy(const Script *script);
