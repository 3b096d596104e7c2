/* What throng-world can be asked to do. Each reads argv[1] onward, and returns the exit status. */
#pragma once

#include "base/options.h"
#include "server/orders.h"

int command_world(int argc, char **argv);
int command_bots(int argc, char **argv);
int command_operator(const Verb *verb, int argc, char **argv);

/* --data, which a world and its operator must agree on. */
Option command_data_option(const char **folder);
/* What it says, or its default for NULL. The caller frees it. */
char *command_data_folder(const char *folder);
