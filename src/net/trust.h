/*
 * What a client remembers of one world: how it came to trust it, and the secret that owns its names there.
 * Each is a file under worlds/ in the data folder, so that forgetting the first keeps the second. Blocks.
 */
#pragma once

#include "net/address.h"
#include "net/tls.h"

typedef struct Trust Trust;

/* With no `data_folder` it remembers in memory. `pin` is the configured one, or NULL. */
Trust *trust_create(const char *data_folder, const Address *address, const Digest *pin);
void trust_destroy(Trust *trust);

/*
 * Decides whether to trust a server, remembers the decision, and only then gives the secret. `peer` is NULL
 * without TLS, where the secret is another one. The error tells the player how to proceed.
 */
bool trust_admit(Trust *trust, const TlsPeer *peer, Digest *secret, Error *error);
