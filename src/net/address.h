/* Where a world is, as a player types it. */
#pragma once

#include "base/error.h"

enum { WORLD_DEFAULT_PORT = 7777 };

typedef struct Address {
    char host[254]; /* a name in lower case, or a numeric address without brackets */
    int port;
    bool is_plain; /* "tcp://": without TLS */
} Address;

/* HOST:PORT, [IPv6]:PORT or HOST, each of which may follow "tls://" or "tcp://". */
bool address_parse(const char *text, Address *address, Error *error);

typedef struct AddressText {
    char text[280];
} AddressText;

/* What address_parse reads back. */
AddressText address_to_text(const Address *address);
