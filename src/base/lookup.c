#include "base/lookup.h"

#include "base/text.h"

#include <netdb.h>
#include <pthread.h>
#include <stdatomic.h>

struct Lookup {
    char *host;
    LookupResult result;
    atomic_bool is_done;
    atomic_int holders; /* a resolver cannot be interrupted, so its thread may be the last */
};

static bool resolve(Lookup *lookup, int flags)
{
    LookupResult *result = &lookup->result;
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = flags};
    struct addrinfo *places;
    int failure = getaddrinfo(lookup->host, NULL, &hints, &places);
    if (failure)
        return error_set(&result->error, "%s", gai_strerror(failure));
    for (struct addrinfo *place = places; place && result->count < LOOKUP_ADDRESS_LIMIT;
         place = place->ai_next)
        if (getnameinfo(place->ai_addr, place->ai_addrlen, result->addresses[result->count],
                        SOCKET_ADDRESS_SIZE, NULL, 0, NI_NUMERICHOST) == 0)
            result->count++;
    freeaddrinfo(places);
    return true;
}

static void *resolve_name(void *context)
{
    Lookup *lookup = context;
    resolve(lookup, 0);
    lookup->is_done = true;
    lookup_free(lookup);
    return NULL;
}

Lookup *lookup_start(const char *host)
{
    Lookup *lookup = NEW(Lookup);
    lookup->host = text_copy(host);
    lookup->holders = 2;
    pthread_t thread;
    if (!resolve(lookup, AI_NUMERICHOST) && pthread_create(&thread, NULL, resolve_name, lookup) == 0) {
        pthread_detach(thread);
        return lookup;
    }
    lookup->holders = 1;
    lookup->is_done = true;
    return lookup;
}

const LookupResult *lookup_poll(Lookup *lookup)
{
    return lookup->is_done ? &lookup->result : NULL;
}

void lookup_free(Lookup *lookup)
{
    if (lookup && --lookup->holders == 0) {
        free(lookup->host);
        free(lookup);
    }
}
