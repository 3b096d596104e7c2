/* TLS as a filter between buffers. OpenSSL never touches a socket, so no call here has to be repeated. */
#pragma once

#include "base/crypto.h"
#include "base/error.h"

/*
 * A pin is the SHA-256 of a public key (its DER SubjectPublicKeyInfo), so it outlasts renewed certificates.
 */
typedef struct PinText {
    char text[72];
} PinText;

/* "sha256:" and 64 hexadecimal digits. The prefix may be left out in reading. */
PinText pin_to_text(const Digest *pin);
bool pin_from_text(const char *text, Digest *pin);

/* What the connections of one server or one client share. */
typedef struct TlsContext TlsContext;

/* From PEM files: the server's certificate followed by its chain, and its key. */
TlsContext *tls_server_context(const char *certificate_path, const char *key_path, Error *error);
Digest tls_server_pin(const TlsContext *context);
TlsContext *tls_client_context(Error *error);
/* Trusts the authorities in a PEM file or, with NULL, the system's. Blocks. */
bool tls_trust_authorities(TlsContext *context, const char *path, Error *error);
/* Takes NULL. */
void tls_context_free(TlsContext *context);

typedef struct Tls Tls;

/* `host` is whom a client expects, and NULL on a server. */
Tls *tls_create(TlsContext *context, const char *host, Error *error);
/* Takes NULL. */
void tls_free(Tls *tls);

/* Each of these appends to `wire` what must go to the peer. False means that the session is over. */

/*
 * Takes bytes from the peer, and appends what they say to `plain`. With none, it starts a client's handshake.
 */
bool tls_receive(Tls *tls, Span bytes, Buffer *plain, Buffer *wire, Error *error);
/* Only once it is ready. */
bool tls_send(Tls *tls, Span plain, Buffer *wire, Error *error);
void tls_finish(Tls *tls, Buffer *wire);

/* Whether the handshake is done. A client accepts any certificate that far, and then asks tls_peer. */
bool tls_is_ready(const Tls *tls);

typedef struct TlsPeer {
    Digest pin;
    bool is_vouched_for; /* by a trusted authority, for this host, today */
    const char *doubt;   /* if not, why; a static string */
} TlsPeer;

bool tls_peer(const Tls *tls, TlsPeer *peer, Error *error);

/* Sets an error from `what` and OpenSSL's first complaint on this thread, and returns false. */
bool tls_fail(Error *error, const char *what);
