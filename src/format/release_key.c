#include "format/release_key.h"

#include "base/text.h"

#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/pem.h>

/* OpenSSL queues the reasons for a failure on the thread, where they would confuse a later TLS call. */
static bool fail(Error *error, const char *cause)
{
    ERR_clear_error();
    return error_set(error, "%s", cause);
}

static void drain(BIO *memory, Buffer *text)
{
    char *data = NULL;
    long size = BIO_get_mem_data(memory, &data);
    buffer_append(text, data, (size_t)size);
    (void)BIO_reset(memory);
}

bool key_generate(Buffer *private_text, Buffer *public_text, Error *error)
{
    EVP_PKEY *pair = EVP_PKEY_Q_keygen(NULL, NULL, "ED25519");
    BIO *memory = BIO_new(BIO_s_secmem());
    bool ok = pair && memory && PEM_write_bio_PrivateKey(memory, pair, NULL, NULL, 0, NULL, NULL);
    if (ok)
        drain(memory, private_text);
    ok = ok && PEM_write_bio_PUBKEY(memory, pair);
    if (ok)
        drain(memory, public_text);
    BIO_free(memory);
    EVP_PKEY_free(pair);
    return ok || fail(error, "OpenSSL cannot make an Ed25519 key");
}

/* Not OpenSSL's PEM reader, which needs the line breaks that an XML attribute turns into spaces. */
static EVP_PKEY *decode_public(const char *text)
{
    static const char opening[] = "-----BEGIN PUBLIC KEY-----";
    const char *start = strstr(text, opening);
    Buffer base64 = {0};
    for (text = start ? start + strlen(opening) : text; *text && *text != '-'; text++)
        if (!strchr(" \t\r\n", *text))
            buffer_append(&base64, text, 1);

    uint8_t der[96];
    const uint8_t *cursor = der;
    bool fits = base64.size > 0 && base64.size <= sizeof der;
    int size = fits ? EVP_DecodeBlock(der, base64.data, (int)base64.size) : -1;
    buffer_free(&base64);
    return size > 0 ? d2i_PUBKEY(NULL, &cursor, size) : NULL;
}

bool key_parse_public(const char *text, PublicKey *key, Error *error)
{
    if (strstr(text, "PRIVATE KEY"))
        return error_set(error, "this is the private key, which must stay secret: give the public one");
    EVP_PKEY *decoded = decode_public(text);
    size_t size = sizeof key->bytes;
    bool ok = decoded && EVP_PKEY_is_a(decoded, "ED25519") &&
              EVP_PKEY_get_raw_public_key(decoded, key->bytes, &size) == 1;
    EVP_PKEY_free(decoded);
    return ok || fail(error, "not an Ed25519 public key, as `throng-res keygen` writes");
}

bool key_parse_private(Span text, PrivateKey *key, Error *error)
{
    char no_passphrase[] = ""; /* or OpenSSL would ask on the terminal */
    BIO *memory = text.size > 0 ? BIO_new_mem_buf(text.data, (int)MIN_OF(text.size, KEY_FILE_LIMIT)) : NULL;
    EVP_PKEY *decoded = memory ? PEM_read_bio_PrivateKey(memory, NULL, NULL, no_passphrase) : NULL;
    size_t size = sizeof key->bytes;
    bool ok = decoded && EVP_PKEY_is_a(decoded, "ED25519") &&
              EVP_PKEY_get_raw_private_key(decoded, key->bytes, &size) == 1;
    EVP_PKEY_free(decoded);
    BIO_free(memory);
    return ok ||
           fail(error, "not an Ed25519 private key without a passphrase, as `throng-res keygen` writes");
}

bool key_sign(const PrivateKey *key, Span message, Signature *signature, Error *error)
{
    EVP_PKEY *signer = EVP_PKEY_new_raw_private_key(EVP_PKEY_ED25519, NULL, key->bytes, sizeof key->bytes);
    EVP_MD_CTX *context = EVP_MD_CTX_new();
    size_t size = sizeof signature->bytes;
    bool ok = signer && context && EVP_DigestSignInit(context, NULL, NULL, NULL, signer) == 1 &&
              EVP_DigestSign(context, signature->bytes, &size, message.data, message.size) == 1;
    EVP_MD_CTX_free(context);
    EVP_PKEY_free(signer);
    return ok || fail(error, "OpenSSL cannot sign with this key");
}

bool key_verify(const PublicKey *key, Span message, const Signature *signature)
{
    EVP_PKEY *signer = EVP_PKEY_new_raw_public_key(EVP_PKEY_ED25519, NULL, key->bytes, sizeof key->bytes);
    EVP_MD_CTX *context = EVP_MD_CTX_new();
    bool ok =
        signer && context && EVP_DigestVerifyInit(context, NULL, NULL, NULL, signer) == 1 &&
        EVP_DigestVerify(context, signature->bytes, sizeof signature->bytes, message.data, message.size) == 1;
    EVP_MD_CTX_free(context);
    EVP_PKEY_free(signer);
    ERR_clear_error();
    return ok;
}
