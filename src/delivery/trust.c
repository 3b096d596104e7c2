#include "delivery/trust.h"

#include "base/fs.h"
#include "base/log.h"
#include "base/text.h"

#include <inttypes.h>

static const char floor_heading[] = "Throng floor 1\n";

bool trust_set_key(Trust *trust, const char *key_text, const char *data_folder, const char *server,
                   Error *error)
{
    trust->has_key = key_parse_public(key_text, &trust->key, error);
    if (!trust->has_key)
        return error_prefix(error, "the trusted key");
    if (!data_folder)
        return true;
    /* One key may sign a test server and a live one, whose releases do not follow each other. */
    Buffer identity = {0};
    buffer_append(&identity, trust->key.bytes, sizeof trust->key.bytes);
    buffer_append(&identity, server, strlen(server));
    Digest digest = digest_of(buffer_span(&identity));
    buffer_free(&identity);
    trust->floor_file = text_format("%s/releases/%.32s.txt", data_folder, digest_to_text(&digest).text);
    return true;
}

void trust_free(Trust *trust)
{
    free(trust->floor_file);
}

/* Each time, because another client may have raised it. */
static int64_t read_floor(const Trust *trust)
{
    Buffer text = {0};
    int64_t serial = 0;
    if (trust->floor_file && fs_read(trust->floor_file, KIB(1), &text, NULL) &&
        text_starts_with(buffer_text(&text), floor_heading))
        text_to_integer(buffer_text(&text) + strlen(floor_heading), 0, RELEASE_SERIAL_LIMIT, &serial);
    buffer_free(&text);
    return serial;
}

Verdict trust_judge(Trust *trust, const Release *release, Error *error)
{
    if (trust->has_key && !release_verify(release, &trust->key, error))
        return VERDICT_UNTRUSTED;
    int64_t recorded = read_floor(trust);
    trust->floor = MAX_OF(trust->floor, recorded);
    if (release->serial < trust->floor) {
        error_write(error, "release %s is older than one that this client has already played",
                    release_name(release).text);
        return VERDICT_UNTRUSTED;
    }
    int64_t needed = 0, ours = 0;
    release_rank_version(THRONG_VERSION, &ours);
    if (release_rank_version(release->minimum_client, &needed) && needed > ours) {
        error_write(error, "this release needs version %s of the client, and this is %s: please update",
                    release->minimum_client, THRONG_VERSION);
        return VERDICT_CLIENT_TOO_OLD;
    }
    return VERDICT_ACCEPTED;
}

void trust_raise_floor(Trust *trust, const Release *release)
{
    if (!trust->has_key)
        return;
    trust->floor = MAX_OF(trust->floor, release->serial);
    if (!trust->floor_file || !trust->writes_floor || read_floor(trust) >= release->serial)
        return;
    Error error;
    char *text = text_format("%s%" PRId64 "\n", floor_heading, release->serial);
    if (!fs_write(trust->floor_file, span_of_text(text), FS_DURABLE, &error))
        log_warning("the newest release cannot be remembered: %s", error.text);
    free(text);
}
