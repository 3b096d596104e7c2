/*
 * The way of an operator's order to a running world: through a socket in its data folder that only its user
 * can open. Both ends are here.
 */
#pragma once

#include "server/orders.h"

/* The world's end. It belongs to the host's thread. */
typedef struct OperatorDesk OperatorDesk;

OperatorDesk *operator_desk_open(const char *socket_path, Host *host, Registry *registry, Error *error);
/* Takes NULL. */
void operator_desk_close(OperatorDesk *desk);
/* Carries out the orders that have come. Never waits. */
void operator_desk_update(OperatorDesk *desk);

/* The command's end. Blocks until the world has answered, and prints what it says on standard output. */
bool operator_send(const char *socket_path, const Verb *verb, const char *name, const char *reason,
                   Error *error);
