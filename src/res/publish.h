/* Makes a release of a tree. Objects are only ever added, and Release.xml is replaced last, in one step. */
#pragma once

#include "format/release.h"

typedef struct Publication Publication;

/* Zero means the default. All must outlive the publication. */
typedef struct PublishDesc {
    const char *tree, *out;
    const PrivateKey *key;
    const char *minimum_client;
    const char *required; /* these two pick entries as publish_list_pick says */
    const char *bundled;
    const char *bundle_out;
    const char *memo; /* a file in which to remember what need not be read next time */
    bool prune;       /* removes objects that neither this release nor the one before it uses */
    int64_t now_ms;   /* since 1970: the serial, so that a release in a fresh folder is newer too */
} PublishDesc;

/* Lists the tree, and writes nothing. A file that is unusable, or changes from now on, fails the writing. */
Publication *publication_plan(const PublishDesc *desc, Error *error);
void publication_free(Publication *publication);

/* Whether a file or sprite has not been written since it went into the release in `out`. */
bool publication_is_untouched(const Publication *publication, const char *path);

typedef struct PublishSummary {
    DigestText name;
    bool is_new; /* else Release.xml was left as it is */
    size_t sprites, files, changed, pruned;
    uint64_t written_bytes, required_bytes, bundled_bytes;
} PublishSummary;

bool publication_write(Publication *publication, PublishSummary *summary, Error *error);
