/* Asks the system's resolver for a host's addresses, on a thread that nobody ever waits for. */
#pragma once

#include "base/error.h"
#include "base/socket.h"

enum { LOOKUP_ADDRESS_LIMIT = 8 };

typedef struct LookupResult {
    char addresses[LOOKUP_ADDRESS_LIMIT][SOCKET_ADDRESS_SIZE]; /* numeric, best first */
    size_t count;
    Error error; /* where there are none */
} LookupResult;

typedef struct Lookup Lookup;

/* A host that is already an address is answered at once. */
Lookup *lookup_start(const char *host);
/* NULL until it is done. Valid until lookup_free. */
const LookupResult *lookup_poll(Lookup *lookup);
/* Returns at once, done or not. Takes NULL. */
void lookup_free(Lookup *lookup);
