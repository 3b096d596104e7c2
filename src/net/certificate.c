#include "net/certificate.h"

#include "base/fs.h"
#include "net/tls.h"

#include <openssl/ec.h>
#include <openssl/pem.h>
#include <openssl/x509.h>

/* Clients pin the key and ignore the dates, but other tools look at them. */
enum { VALID_DAYS = 100 * 365 };

static bool save(BIO *pem, const char *path, unsigned flags, Error *error)
{
    char *text;
    long size = BIO_get_mem_data(pem, &text);
    return fs_write(path, (Span){(uint8_t *)text, (size_t)size}, flags | FS_DURABLE | FS_NEW, error);
}

static bool make_key(const char *path, Error *error)
{
    EVP_PKEY *key = EVP_EC_gen("P-256");
    BIO *pem = BIO_new(BIO_s_secmem());
    bool made = key && pem && PEM_write_bio_PrivateKey(pem, key, NULL, NULL, 0, NULL, NULL);
    bool saved = made ? save(pem, path, FS_PRIVATE, error) : tls_fail(error, "cannot make a key");
    BIO_free(pem);
    EVP_PKEY_free(key);
    return saved;
}

static EVP_PKEY *read_key(const char *path)
{
    char no_pass_phrase[] = "";
    BIO *file = BIO_new_file(path, "r");
    EVP_PKEY *key = file ? PEM_read_bio_PrivateKey(file, NULL, NULL, no_pass_phrase) : NULL;
    BIO_free(file);
    return key;
}

static bool fill_and_sign(X509 *certificate, EVP_PKEY *key)
{
    uint64_t serial;
    crypto_random(&serial, sizeof serial);
    X509_NAME *name = X509_get_subject_name(certificate);
    return X509_set_version(certificate, X509_VERSION_3) &&
           ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate), serial | 1) &&
           X509_time_adj_ex(X509_getm_notBefore(certificate), -1, 0, NULL) &&
           X509_time_adj_ex(X509_getm_notAfter(certificate), VALID_DAYS, 0, NULL) &&
           X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, (const uint8_t *)"Throng world", -1, -1, 0) &&
           X509_set_issuer_name(certificate, name) && X509_set_pubkey(certificate, key) &&
           X509_sign(certificate, key, EVP_sha256());
}

static bool make_certificate(const char *path, const char *key_path, Error *error)
{
    EVP_PKEY *key = read_key(key_path);
    if (!key)
        return tls_fail(error, key_path);
    X509 *certificate = X509_new();
    BIO *pem = BIO_new(BIO_s_mem());
    bool made = certificate && pem && fill_and_sign(certificate, key) && PEM_write_bio_X509(pem, certificate);
    bool saved = made ? save(pem, path, 0, error) : tls_fail(error, "cannot make a certificate");
    BIO_free(pem);
    X509_free(certificate);
    EVP_PKEY_free(key);
    return saved;
}

bool certificate_ensure(const char *certificate_path, const char *key_path, Error *error)
{
    bool has_key = fs_info(key_path).kind != FS_NONE;
    if (fs_info(certificate_path).kind != FS_NONE)
        return has_key || error_set(error,
                                    "%s is missing: restore it, or delete %s too, after which players who "
                                    "have been here are warned of a new key",
                                    key_path, certificate_path);
    return (has_key || make_key(key_path, error)) && make_certificate(certificate_path, key_path, error);
}
