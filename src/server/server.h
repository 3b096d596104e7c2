/*
 * A running world: a host, with a tree for its content, a registry for its accounts, and sockets for its
 * players, its status and its operator. The caller's thread runs the ticks, and waits for none of those.
 */
#pragma once

#include "base/error.h"

#define SERVER_OPERATOR_SOCKET "operator.socket" /* in the data folder */

/* The strings must outlive the server. */
typedef struct ServerDesc {
    const char *tree, *data_folder;
    const char *address, *status_address;
    int port, status_port;         /* 0 picks a free one; a negative status port is none */
    const char *certificate, *key; /* NULL for the server's own */
    bool is_plain;                 /* no TLS */
    int player_limit, per_address_limit;
    bool scatters; /* visitors, all over the scenes */
} ServerDesc;

typedef struct Server Server;

/* Returns once players can join. */
Server *server_create(const ServerDesc *desc, Error *error);
/* Tells the players and saves. False where the last changes could not be written; it is freed even so. */
bool server_destroy(Server *server, Error *error);

/* With the ports that it really has. */
const ServerDesc *server_desc(const Server *server);
/* Until system_quit_requested. */
void server_run(Server *server);
