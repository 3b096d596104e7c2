/* SHA-256 and unguessable bytes, from OpenSSL. */
#pragma once

#include "base/bytes.h"

typedef struct Digest {
    uint8_t bytes[32];
} Digest;

typedef struct DigestText {
    char text[65];
} DigestText;

Digest digest_of(Span bytes);
/* In constant time. */
bool digest_equal(const Digest *a, const Digest *b);
/* Lower-case hexadecimal. */
DigestText digest_to_text(const Digest *digest);
bool digest_from_text(const char *text, Digest *digest);

void crypto_random(void *bytes, size_t size);
