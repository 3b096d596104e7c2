#include "base/crypto.h"

#include "base/log.h"

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/rand.h>
#include <stdlib.h>

/* Going on without a hash or with a guessable secret would be worse than stopping. */
static void require(int status, const char *what)
{
    if (status != 1) {
        log_error("OpenSSL cannot provide %s", what);
        abort();
    }
}

Digest digest_of(Span bytes)
{
    Digest digest;
    require(EVP_Digest(bytes.data, bytes.size, digest.bytes, NULL, EVP_sha256(), NULL), "SHA-256");
    return digest;
}

bool digest_equal(const Digest *a, const Digest *b)
{
    return CRYPTO_memcmp(a->bytes, b->bytes, sizeof a->bytes) == 0;
}

DigestText digest_to_text(const Digest *digest)
{
    static const char digits[] = "0123456789abcdef";
    DigestText hex = {0};
    for (size_t i = 0; i < sizeof digest->bytes; i++) {
        hex.text[2 * i] = digits[digest->bytes[i] >> 4];
        hex.text[2 * i + 1] = digits[digest->bytes[i] & 15];
    }
    return hex;
}

bool digest_from_text(const char *text, Digest *digest)
{
    size_t length = 2 * sizeof digest->bytes;
    return strlen(text) == length && strspn(text, "0123456789abcdefABCDEF") == length &&
           OPENSSL_hexstr2buf_ex(digest->bytes, sizeof digest->bytes, NULL, text, '\0') == 1;
}

void crypto_random(void *bytes, size_t size)
{
    require(RAND_bytes_ex(NULL, bytes, size, 0), "random bytes");
}
