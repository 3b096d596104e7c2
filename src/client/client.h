/* The program `throng`: the display, the frame loop, and what lasts longer than one game. */
#pragma once

#include "client/interface.h"

typedef struct Client Client;

/* NULL where it has answered --help or explained a fault, and the program should exit with `*status`. */
Client *client_create(int argc, char **argv, int *status);
/* Returns the exit status. */
int client_destroy(Client *client);

/* One frame and the wait for the next. Returns false once it is time to quit. */
bool client_step(Client *client);

ConsoleTarget *client_target(Client *client);
Interface *client_interface(const Client *client);
Settings *client_settings(Client *client);
