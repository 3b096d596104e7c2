#include "format/release.h"

#include "base/path.h"
#include "base/text.h"
#include "format/sprite_info.h"
#include "format/xml.h"

#include <inttypes.h>
#include <openssl/crypto.h>
#include <stdio.h>

enum { FORMAT_VERSION = 1, NAME_LENGTH = 16, VERSION_PART_LIMIT = 100000 };

ReleaseObject release_object_of(Span bytes)
{
    return (ReleaseObject){digest_of(bytes), bytes.size};
}

ObjectPath release_object_path(const ReleaseObject *object, bool is_pack)
{
    ObjectPath path;
    DigestText name = digest_to_text(&object->digest);
    snprintf(path.text, sizeof path.text, "Objects/%.2s/%s.%s", name.text, name.text,
             is_pack ? "zip" : "bin");
    return path;
}

void release_object_put(const ReleaseObject *object, Buffer *out)
{
    buffer_append(out, object->digest.bytes, sizeof object->digest.bytes);
    buffer_put_varint(out, object->size);
}

ReleaseObject release_object_take(Reader *reader)
{
    ReleaseObject object = {0};
    Span digest = reader_take(reader, sizeof object.digest.bytes);
    if (digest.data)
        memcpy(object.digest.bytes, digest.data, digest.size);
    object.size = reader_varint(reader);
    reader->failed |= object.size > RELEASE_OBJECT_LIMIT;
    return object;
}

static bool parse_pages(const XmlNode *node, Release *release, Error *error)
{
    uint64_t total = 0;
    for (const XmlNode *page = node->children; page; page = page->next) {
        if (!xml_is(page, "Page"))
            continue;
        ReleaseObject object;
        const char *hash = xml_attribute(page, "Hash");
        int size = 0;
        if (!xml_get_int(page, "Size", 1, RELEASE_MANIFEST_LIMIT, &size, error))
            return false;
        if (!hash || !digest_from_text(hash, &object.digest) || size == 0)
            return xml_fail(page, error, "a Page needs a Size and a Hash of 64 hexadecimal digits");
        object.size = (uint64_t)size;
        total += object.size;
        if (total > RELEASE_MANIFEST_LIMIT)
            return xml_fail(page, error, "the manifest is over the limit of %s",
                            text_of_size(RELEASE_MANIFEST_LIMIT).text);
        array_push(&release->pages, object);
    }
    return true;
}

static bool parse_attributes(const XmlNode *node, Release *release, Error *error)
{
    const char *serial = xml_attribute(node, "Serial");
    if (!serial || !text_to_integer(serial, 1, RELEASE_SERIAL_LIMIT, &release->serial))
        return xml_fail(node, error, "Serial must be a whole number above 0");

    int64_t rank;
    if (!xml_get_text(node, "MinimumClient", release->minimum_client, sizeof release->minimum_client, error))
        return false;
    if (release->minimum_client[0] && !release_rank_version(release->minimum_client, &rank))
        return xml_fail(node, error, "MinimumClient must be a version such as 1.2.0");

    const char *signature = xml_attribute(node, "Signature");
    size_t size = sizeof release->signature.bytes;
    release->is_signed = signature;
    if (signature &&
        (strlen(signature) != 2 * size || signature[strspn(signature, "0123456789abcdefABCDEF")] ||
         !OPENSSL_hexstr2buf_ex(release->signature.bytes, size, NULL, signature, '\0')))
        return xml_fail(node, error, "Signature must be %zu hexadecimal digits", 2 * size);
    return true;
}

bool release_parse(Span bytes, Release *release, Error *error)
{
    *release = (Release){0};
    XmlNode *root = xml_parse(bytes, error);
    const XmlNode *node = root ? xml_require(root, "Release", error) : NULL;
    bool ok = node && xml_check_version(node, FORMAT_VERSION, error) &&
              parse_attributes(node, release, error) && parse_pages(node, release, error);
    xml_free(root);
    if (!ok)
        release_free(release);
    return ok;
}

void release_write(const Release *release, Buffer *out)
{
    buffer_printf(out, "<Release Version=\"%d\" Serial=\"%" PRId64 "\"", FORMAT_VERSION, release->serial);
    if (release->minimum_client[0])
        xml_put_attribute(out, "MinimumClient", release->minimum_client);
    if (release->is_signed) {
        buffer_printf(out, " Signature=\"");
        for (size_t i = 0; i < sizeof release->signature.bytes; i++)
            buffer_printf(out, "%02x", release->signature.bytes[i]);
        buffer_printf(out, "\"");
    }
    buffer_printf(out, ">\n");
    ARRAY_EACH (const ReleaseObject, page, &release->pages)
        buffer_printf(out, "  <Page Hash=\"%s\" Size=\"%" PRIu64 "\"/>\n", digest_to_text(&page->digest).text,
                      page->size);
    buffer_printf(out, "</Release>\n");
}

void release_free(Release *release)
{
    array_free(&release->pages);
    *release = (Release){0};
}

/* The values are signed, not the text, so that an upload which changes line endings does no harm. */
static Buffer statement(const Release *release, int64_t serial)
{
    Buffer out = {0};
    buffer_printf(&out, "Throng release %d\n%" PRId64 "\n%s\n", FORMAT_VERSION, serial,
                  release->minimum_client);
    ARRAY_EACH (const ReleaseObject, page, &release->pages)
        release_object_put(page, &out);
    return out;
}

DigestText release_name(const Release *release)
{
    Buffer content = statement(release, 0);
    Digest digest = digest_of(buffer_span(&content));
    buffer_free(&content);
    DigestText name = digest_to_text(&digest);
    name.text[NAME_LENGTH] = '\0';
    return name;
}

bool release_sign(Release *release, const PrivateKey *key, Error *error)
{
    Buffer message = statement(release, release->serial);
    release->is_signed = key_sign(key, buffer_span(&message), &release->signature, error);
    buffer_free(&message);
    return release->is_signed;
}

bool release_verify(const Release *release, const PublicKey *key, Error *error)
{
    if (!release->is_signed)
        return error_set(error, "the release is not signed");
    Buffer message = statement(release, release->serial);
    bool ok = key_verify(key, buffer_span(&message), &release->signature);
    buffer_free(&message);
    return ok || error_set(error, "the release's signature does not match the trusted key");
}

bool release_rank_version(const char *version, int64_t *rank)
{
    *rank = 0;
    for (int part = 0; part < 3; part++) {
        size_t digits = strspn(version, "0123456789");
        if (digits > 5 || (digits == 0 && (part == 0 || *version)))
            return false;
        *rank = *rank * VERSION_PART_LIMIT + (digits ? strtol(version, NULL, 10) : 0);
        version += digits;
        if (part < 2 && version[0] == '.' && version[1])
            version++;
    }
    return *version == '\0';
}

FileRole release_role(const char *path)
{
    static const struct {
        const char *start, *end;
        FileRole role;
    } kinds[] = {
        {"Scene/", ".xml", ROLE_RESOURCE},   {"Scene/", ".json", ROLE_RESOURCE},
        {"Scene/", ".txt", ROLE_RESOURCE},   {"Prefab/", ".xml", ROLE_RESOURCE},
        {"Map/", "/Map.xml", ROLE_RESOURCE}, {"Map/", "/Walk.bin", ROLE_RESOURCE},
        {"", ".png", ROLE_IF_NAMED},         {"", ".jpg", ROLE_IF_NAMED},
        {"", ".jpeg", ROLE_IF_NAMED},        {"", ".ogg", ROLE_IF_NAMED},
        {"", ".wav", ROLE_IF_NAMED},         {"", ".mp3", ROLE_IF_NAMED},
        {"", ".flac", ROLE_IF_NAMED},        {"", ".opus", ROLE_IF_NAMED},
    };
    static const char *const at_root[] = {"Index.xml", "Game.xml", "CREDITS.txt", "LICENSE.txt"};
    for (size_t i = 0; i < COUNT_OF(at_root); i++)
        if (text_equal(path, at_root[i]))
            return ROLE_RESOURCE;
    for (size_t i = 0; i < COUNT_OF(kinds) && path_is_safe(path); i++)
        if (text_starts_with(path, kinds[i].start) && text_ends_with_nocase(path, kinds[i].end))
            return kinds[i].role;
    return ROLE_NONE;
}

bool release_is_sprite(const char *path)
{
    for (SpriteKind kind = 0; kind < KIND_COUNT; kind++) {
        size_t length = strlen(sprite_kind_name(kind));
        int code;
        if (text_starts_with(path, sprite_kind_name(kind)) && path[length] == '/')
            return sprite_code_parse(path + length + 1, &code);
    }
    return false;
}
