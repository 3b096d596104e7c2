/* A published sprite: its Info.xml, its pack, and the place and SHA-256 of each PNG that the pack stores. */
#pragma once

#include "format/release.h"
#include "format/zip_directory.h"

typedef struct TableFrame {
    FrameId id;
    ByteRange range;
    Digest digest;
} TableFrame;

/* All zeroes is an empty one. */
typedef struct PackTable {
    Buffer info;
    ReleaseObject pack;       /* of size 0 where there are no frames */
    ARRAY(TableFrame) frames; /* in the order of frame_id_compare, which is also that of the pack */
} PackTable;

/* `zip` is what pack_write made, or empty. Neither of these leaves anything to free on failure. */
bool pack_table_make(Span info, Span zip, PackTable *table, Error *error);
bool pack_table_parse(Span bytes, PackTable *table, Error *error);
void pack_table_write(const PackTable *table, Buffer *out);
void pack_table_free(PackTable *table);

void pack_table_sort(PackTable *table);
/* NULL where it has none. */
const TableFrame *pack_table_find(const PackTable *table, FrameId id);
/* Where the last frame ends. A client never needs the zip directory that follows. */
uint64_t pack_table_frame_bytes(const PackTable *table);
bool table_frame_matches(const TableFrame *frame, Span png);
