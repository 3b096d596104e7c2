#include "net/tls.h"

#include "base/text.h"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>
#include <stdio.h>

#define PIN_PREFIX "sha256:"

/* A memory BIO never shrinks, so it is given no more than this at a time. */
enum { RECORD_SIZE = 4096 };

struct TlsContext {
    SSL_CTX *handle;
    Digest pin;
};

struct Tls {
    SSL *handle;
    BIO *from_peer, *to_peer; /* the handle owns both */
    bool is_ready, has_failed;
};

PinText pin_to_text(const Digest *pin)
{
    PinText out;
    snprintf(out.text, sizeof out.text, PIN_PREFIX "%s", digest_to_text(pin).text);
    return out;
}

bool pin_from_text(const char *text, Digest *pin)
{
    return digest_from_text(text + (text_starts_with(text, PIN_PREFIX) ? strlen(PIN_PREFIX) : 0), pin);
}

bool tls_fail(Error *error, const char *what)
{
    unsigned long code = ERR_peek_error();
    const char *cause =
        ERR_SYSTEM_ERROR(code) ? strerror(ERR_GET_REASON(code)) : ERR_reason_error_string(code);
    ERR_clear_error();
    return error_set(error, "%s: %s", what, cause ? cause : "OpenSSL gave no reason");
}

static bool pin_of(const X509 *certificate, Digest *pin, Error *error)
{
    uint8_t *key = NULL;
    int size = certificate ? i2d_X509_PUBKEY(X509_get_X509_PUBKEY(certificate), &key) : 0;
    if (size <= 0)
        return tls_fail(error, "the server has no public key");
    *pin = digest_of((Span){key, (size_t)size});
    OPENSSL_free(key);
    return true;
}

static TlsContext *create_context(const SSL_METHOD *method, Error *error)
{
    SSL_CTX *handle = SSL_CTX_new(method);
    if (!handle || !SSL_CTX_set_min_proto_version(handle, TLS1_2_VERSION)) {
        SSL_CTX_free(handle);
        tls_fail(error, "cannot set up TLS");
        return NULL;
    }
    /* Nothing is resumed: every connection shows its certificate, and a server keeps nothing of one. */
    SSL_CTX_set_options(handle, SSL_OP_NO_RENEGOTIATION | SSL_OP_NO_TICKET);
    SSL_CTX_set_session_cache_mode(handle, SSL_SESS_CACHE_OFF);
    SSL_CTX_set_num_tickets(handle, 0);
    SSL_CTX_set_mode(handle, SSL_MODE_RELEASE_BUFFERS);
    TlsContext *context = NEW(TlsContext);
    context->handle = handle;
    return context;
}

static bool load_identity(TlsContext *context, const char *certificate_path, const char *key_path,
                          Error *error)
{
    /* An empty pass phrase makes an encrypted key an error, not a prompt that nobody sees. */
    char no_pass_phrase[] = "";
    SSL_CTX_set_default_passwd_cb_userdata(context->handle, no_pass_phrase);
    bool has_certificate = SSL_CTX_use_certificate_chain_file(context->handle, certificate_path) == 1;
    bool has_key = has_certificate &&
                   SSL_CTX_use_PrivateKey_file(context->handle, key_path, SSL_FILETYPE_PEM) == 1 &&
                   SSL_CTX_check_private_key(context->handle) == 1;
    SSL_CTX_set_default_passwd_cb_userdata(context->handle, NULL);
    if (!has_certificate)
        return tls_fail(error, "cannot read a PEM certificate") ||
               error_prefix(error, "%s", certificate_path);
    if (!has_key)
        return tls_fail(error, "not the certificate's key, in PEM and with no pass phrase") ||
               error_prefix(error, "%s", key_path);
    return pin_of(SSL_CTX_get0_certificate(context->handle), &context->pin, error);
}

TlsContext *tls_server_context(const char *certificate_path, const char *key_path, Error *error)
{
    TlsContext *context = create_context(TLS_server_method(), error);
    if (context && !load_identity(context, certificate_path, key_path, error)) {
        tls_context_free(context);
        return NULL;
    }
    return context;
}

Digest tls_server_pin(const TlsContext *context)
{
    return context->pin;
}

TlsContext *tls_client_context(Error *error)
{
    return create_context(TLS_client_method(), error);
}

bool tls_trust_authorities(TlsContext *context, const char *path, Error *error)
{
    int loaded = path ? SSL_CTX_load_verify_file(context->handle, path)
                      : SSL_CTX_set_default_verify_paths(context->handle);
    return loaded == 1 || tls_fail(error, path ? path : "the system's certificate authorities");
}

void tls_context_free(TlsContext *context)
{
    if (context)
        SSL_CTX_free(context->handle);
    free(context);
}

static bool expect_host(SSL *handle, const char *host)
{
    if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(handle), host) == 1)
        return true; /* an address may not be sent as the server's name */
    SSL_set_hostflags(handle, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
    char *name = text_copy(host);
    bool ok = SSL_set1_host(handle, name) == 1 && SSL_set_tlsext_host_name(handle, name) == 1;
    free(name);
    return ok;
}

Tls *tls_create(TlsContext *context, const char *host, Error *error)
{
    Tls tls = {SSL_new(context->handle), BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()), false, false};
    if (!tls.handle || !tls.from_peer || !tls.to_peer || (host && !expect_host(tls.handle, host))) {
        SSL_free(tls.handle);
        BIO_free(tls.from_peer);
        BIO_free(tls.to_peer);
        tls_fail(error, "cannot start TLS");
        return NULL;
    }
    SSL_set_bio(tls.handle, tls.from_peer, tls.to_peer);
    if (host)
        SSL_set_connect_state(tls.handle);
    else
        SSL_set_accept_state(tls.handle);
    return memory_copy(&tls, sizeof tls);
}

void tls_free(Tls *tls)
{
    if (tls)
        SSL_free(tls->handle);
    free(tls);
}

static void drain(Tls *tls, Buffer *wire)
{
    size_t size = BIO_ctrl_pending(tls->to_peer);
    if (size)
        BIO_read_ex(tls->to_peer, buffer_extend(wire, size), size, &size);
}

static bool explain_end(Tls *tls, int result, Error *error)
{
    if (result == SSL_ERROR_ZERO_RETURN)
        return error_set(error, "the connection was closed");
    tls->has_failed = true;
    if (!tls->is_ready && ERR_GET_REASON(ERR_peek_error()) == SSL_R_WRONG_VERSION_NUMBER) {
        ERR_clear_error();
        return error_set(error, "the other side does not speak TLS");
    }
    return tls_fail(error, tls->is_ready ? "TLS failed" : "the TLS handshake failed");
}

bool tls_receive(Tls *tls, Span bytes, Buffer *plain, Buffer *wire, Error *error)
{
    ERR_clear_error(); /* or SSL_get_error would report what somebody else left there */
    size_t size;
    if (bytes.size && !BIO_write_ex(tls->from_peer, bytes.data, bytes.size, &size))
        return explain_end(tls, SSL_ERROR_SSL, error);

    /* Reading does the handshake too. The buffer holds any record, so none is left half read. */
    uint8_t record[SSL3_RT_MAX_PLAIN_LENGTH];
    int result = SSL_ERROR_NONE;
    do {
        if (SSL_read_ex(tls->handle, record, sizeof record, &size))
            buffer_append(plain, record, size);
        else
            result = SSL_get_error(tls->handle, 0);
    } while (result == SSL_ERROR_NONE && BIO_ctrl_pending(tls->from_peer));

    tls->is_ready = tls->is_ready || SSL_is_init_finished(tls->handle);
    drain(tls, wire);
    return result == SSL_ERROR_NONE || result == SSL_ERROR_WANT_READ || explain_end(tls, result, error);
}

bool tls_send(Tls *tls, Span plain, Buffer *wire, Error *error)
{
    if (tls->has_failed) /* OpenSSL allows no I/O after that */
        return error_set(error, "TLS failed");
    ERR_clear_error();
    for (size_t at = 0, written; at < plain.size; at += written) {
        if (!SSL_write_ex(tls->handle, plain.data + at, MIN_OF(plain.size - at, RECORD_SIZE), &written))
            return explain_end(tls, SSL_ERROR_SSL, error);
        drain(tls, wire);
    }
    return true;
}

void tls_finish(Tls *tls, Buffer *wire)
{
    if (!tls->is_ready || tls->has_failed)
        return;
    SSL_shutdown(tls->handle);
    ERR_clear_error();
    drain(tls, wire);
}

bool tls_is_ready(const Tls *tls)
{
    return tls->is_ready;
}

bool tls_peer(const Tls *tls, TlsPeer *peer, Error *error)
{
    /* This is X509_V_OK where there is no certificate at all, which pin_of refuses. */
    long verdict = SSL_get_verify_result(tls->handle);
    peer->is_vouched_for = verdict == X509_V_OK;
    peer->doubt = X509_verify_cert_error_string(verdict);
    return pin_of(SSL_get0_peer_certificate(tls->handle), &peer->pin, error);
}
