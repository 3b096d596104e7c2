/* Which releases this client may play: by signature, by age, and by the version of client that they need. */
#pragma once

#include "format/release.h"

/* All zeroes trusts any release. */
typedef struct Trust {
    bool has_key;
    PublicKey key;
    char *floor_file; /* holds the highest serial played from this server under this key; may be NULL */
    bool writes_floor;
    int64_t floor;
} Trust;

/* `data_folder` may be NULL. Touches no file. */
bool trust_set_key(Trust *trust, const char *key_text, const char *data_folder, const char *server,
                   Error *error);
void trust_free(Trust *trust);

typedef enum Verdict { VERDICT_ACCEPTED, VERDICT_UNTRUSTED, VERDICT_CLIENT_TOO_OLD } Verdict;

Verdict trust_judge(Trust *trust, const Release *release, Error *error);
/* From now on, releases older than this one are refused. */
void trust_raise_floor(Trust *trust, const Release *release);
