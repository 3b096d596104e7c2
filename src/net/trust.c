#include "net/trust.h"

#include "base/fs.h"
#include "base/path.h"
#include "base/text.h"
#include "format/xml.h"

#define TRUST_FILE "trust.xml"
#define SECRET_FILE "secret.xml"

enum { FILE_VERSION = 1, FILE_LIMIT = 64 * 1024, FOLDER_NAME_LIMIT = 200 };

typedef enum Basis { BASIS_PIN, BASIS_AUTHORITY, BASIS_NONE } Basis;
static const char *const BASIS_NAMES[] = {"pin", "authority", NULL};

typedef struct Record {
    Basis basis;
    Digest pin;
} Record;

struct Trust {
    bool has_pin;
    Digest pin;
    char *worlds; /* NULL in memory, as are the two paths */
    char *trust_path, *secret_path;
    Record record; /* in memory */
    Digest secret;
};

/* One part of a path on any system, and a different one for each address. */
static char *folder_name(const Address *address)
{
    char *name = text_format("%s,%d%s", address->host, address->port, address->is_plain ? ",tcp" : "");
    for (char *at = name; (at = strchr(at, ':'));)
        *at = '+';
    if (strlen(name) <= FOLDER_NAME_LIMIT)
        return name;
    Digest digest = digest_of(span_of_text(name));
    free(name);
    return text_copy(digest_to_text(&digest).text);
}

Trust *trust_create(const char *data_folder, const Address *address, const Digest *pin)
{
    Trust *trust = NEW(Trust);
    trust->has_pin = pin != NULL;
    if (pin)
        trust->pin = *pin;
    trust->record.basis = BASIS_NONE;
    if (data_folder) {
        char *name = folder_name(address);
        trust->worlds = path_join(data_folder, "worlds");
        trust->trust_path = text_format("%s/%s/" TRUST_FILE, trust->worlds, name);
        trust->secret_path = text_format("%s/%s/" SECRET_FILE, trust->worlds, name);
        free(name);
    }
    return trust;
}

void trust_destroy(Trust *trust)
{
    free(trust->worlds);
    free(trust->trust_path);
    free(trust->secret_path);
    free(trust);
}

/* Reads <element Version="1" Value="..."/> and, unless `basis` is NULL, its Basis. */
static bool read_file(const char *path, const char *element, Digest *value, int *basis, Error *error)
{
    Buffer bytes = {0};
    if (!fs_read(path, FILE_LIMIT, &bytes, error)) {
        buffer_free(&bytes);
        return false;
    }
    XmlNode *root = xml_parse(buffer_span(&bytes), error);
    const XmlNode *node = root ? xml_require(root, element, error) : NULL;
    const char *text = node ? xml_attribute(node, "Value") : NULL;
    bool valid =
        node && xml_check_version(node, FILE_VERSION, error) &&
        (!basis || xml_get_choice(node, "Basis", BASIS_NAMES, basis, error)) &&
        ((text && pin_from_text(text, value)) || xml_fail(node, error, "Value is not 64 hexadecimal digits"));
    xml_free(root);
    buffer_free(&bytes);
    return valid || error_prefix(error, "%s", path);
}

static bool write_file(const char *path, char *text, unsigned flags, Error *error)
{
    bool written = fs_write(path, span_of_text(text), flags | FS_PRIVATE | FS_DURABLE, error);
    free(text);
    return written;
}

static bool read_record(const char *path, Record *record, Error *error)
{
    record->basis = BASIS_NONE;
    if (fs_info(path).kind == FS_NONE)
        return true;
    int basis = BASIS_PIN;
    if (!read_file(path, "Trust", &record->pin, &basis, error))
        return error_prefix(error, "delete this damaged file to trust the server afresh");
    record->basis = (Basis)basis;
    return true;
}

static bool judge(const Trust *trust, const Record *known, const TlsPeer *peer, Error *error)
{
    const char *remedy = trust->worlds ? "delete " : "start again";
    const char *file = trust->worlds ? trust->trust_path : "";
    PinText offered = pin_to_text(&peer->pin);
    if (trust->has_pin)
        return digest_equal(&trust->pin, &peer->pin) ||
               error_set(error,
                         "the server's key is not the configured pin, so nothing was sent. If its operator "
                         "confirms the key %s, make that the pin in the config",
                         offered.text);
    if (peer->is_vouched_for || known->basis == BASIS_NONE)
        return true;
    if (known->basis == BASIS_AUTHORITY)
        return error_set(error,
                         "the server's certificate was trusted before and now is not (%s), so nothing was "
                         "sent. If its operator confirms the key %s, %s%s",
                         peer->doubt, offered.text, remedy, file);
    return digest_equal(&known->pin, &peer->pin) ||
           error_set(error,
                     "the server's key has changed since it was pinned, so nothing was sent: somebody may be "
                     "posing as it. If its operator confirms the key %s, %s%s",
                     offered.text, remedy, file);
}

static bool check_and_remember(Trust *trust, const TlsPeer *peer, Error *error)
{
    Record known = trust->record;
    if ((trust->worlds && !read_record(trust->trust_path, &known, error)) ||
        !judge(trust, &known, peer, error))
        return false;
    Basis basis = peer->is_vouched_for ? BASIS_AUTHORITY : BASIS_PIN;
    trust->record = (Record){basis, peer->pin};
    if (!trust->worlds || (known.basis == basis && digest_equal(&known.pin, &peer->pin)))
        return true;
    return write_file(trust->trust_path,
                      text_format("<Trust Version=\"%d\" Basis=\"%s\" Value=\"%s\"/>\n", FILE_VERSION,
                                  BASIS_NAMES[basis], pin_to_text(&peer->pin).text),
                      0, error);
}

/* A server that proves a pinned key at another address is the same server, where the same names are ours. */
static bool find_secret_by_pin(const Trust *trust, const Digest *pin, Digest *secret)
{
    FsNames names = {0};
    fs_list(trust->worlds, &names, NULL);
    bool found = false;
    for (size_t i = 0; i < names.count && !found; i++) {
        char *trust_path = text_format("%s/%s/" TRUST_FILE, trust->worlds, names.items[i]);
        char *secret_path = text_format("%s/%s/" SECRET_FILE, trust->worlds, names.items[i]);
        Record record;
        Error ignored;
        found = read_record(trust_path, &record, &ignored) && record.basis == BASIS_PIN &&
                digest_equal(&record.pin, pin) && read_file(secret_path, "Secret", secret, NULL, &ignored);
        free(trust_path);
        free(secret_path);
    }
    fs_names_free(&names);
    return found;
}

static bool load_secret(const Trust *trust, const TlsPeer *peer, Digest *secret, Error *error)
{
    if (fs_info(trust->secret_path).kind == FS_NONE) {
        if (!peer || !find_secret_by_pin(trust, &peer->pin, secret))
            crypto_random(secret, sizeof *secret);
        char *text =
            text_format("<Secret Version=\"%d\" Value=\"%s\"/>\n", FILE_VERSION, digest_to_text(secret).text);
        /* Another client may be doing the same. Then its secret is the one that is read below. */
        if (!write_file(trust->secret_path, text, FS_NEW, error) && !fs_is_file(trust->secret_path))
            return error_prefix(error, "cannot keep the secret that owns your name");
    }
    return read_file(trust->secret_path, "Secret", secret, NULL, error) ||
           error_prefix(error, "restore this file, or delete it and give up your names here");
}

bool trust_admit(Trust *trust, const TlsPeer *peer, Digest *secret, Error *error)
{
    if (peer && !check_and_remember(trust, peer, error))
        return false;
    if (trust->worlds)
        return load_secret(trust, peer, secret, error);
    if (digest_equal(&trust->secret, &(Digest){0}))
        crypto_random(&trust->secret, sizeof trust->secret);
    *secret = trust->secret;
    return true;
}
