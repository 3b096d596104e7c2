/*
 * Remembers which files were published as which objects, so that the next release need neither read nor check
 * those that nobody has touched. It goes by inodes, sizes and times, as git's index does. Losing it costs
 * time.
 */
#pragma once

#include "format/release_manifest.h"

/* All zeroes remembers nothing. */
typedef ARRAY(Digest) PublishMemo;

typedef struct SourceStamp {
    Digest digest;
    int64_t modified_ms; /* of its newest file, since 1970 */
} SourceStamp;

/* Changes whenever the entry's file, or one in the sprite's folder, is written. */
SourceStamp publish_memo_stamp(const char *tree, const ManifestEntry *entry);
/* Stands for the fact that this source made the entry's objects, as they now lie in `out`. */
Digest publish_memo_fact(const SourceStamp *source, const char *out, const ManifestEntry *entry);

bool publish_memo_has(const PublishMemo *memo, const Digest *fact);

/* Neither reports failure. */
PublishMemo publish_memo_load(const char *path);
void publish_memo_save(const char *path, PublishMemo *memo);
