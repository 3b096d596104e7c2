/* The Ed25519 keys that sign releases, kept in the PEM files that OpenSSL also reads. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum { KEY_FILE_LIMIT = 64 * 1024 };

typedef struct PublicKey {
    uint8_t bytes[32];
} PublicKey;

typedef struct PrivateKey {
    uint8_t bytes[32];
} PrivateKey;

typedef struct Signature {
    uint8_t bytes[64];
} Signature;

/* Appends the text of the two files of a new pair. */
bool key_generate(Buffer *private_text, Buffer *public_text, Error *error);

/* Takes the whole file, however its lines were wrapped, or only the line of base64 in it. */
bool key_parse_public(const char *text, PublicKey *key, Error *error);
bool key_parse_private(Span text, PrivateKey *key, Error *error);

bool key_sign(const PrivateKey *key, Span message, Signature *signature, Error *error);
bool key_verify(const PublicKey *key, Span message, const Signature *signature);
