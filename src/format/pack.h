/* Body.zip, through libzip: PNG frames named <state>-<direction>-<frame>.png. Errors do not name the pack. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum {
    PACK_SIZE_LIMIT = 256 << 20,
    PACK_ENTRY_LIMIT = 50000,
    PACK_FRAME_SIZE_LIMIT = 32 << 20, /* bytes of one PNG, unpacked */
    PACK_UNPACKED_LIMIT = 1 << 30,    /* of all of them */
    PACK_DIRECTORY_LIMIT = 16 << 20,  /* bytes that are read to open it */
};

typedef struct FrameId {
    int state, direction, frame;
} FrameId;

typedef struct FrameName {
    char text[48];
} FrameName;

FrameName frame_name(FrameId id);
/* Takes names as archivers write them (in a folder, .PNG, 00-01-002), but not Finder's shadow copies. */
bool frame_name_parse(const char *entry, FrameId *id);
/* By state, then direction, then frame. */
int frame_id_compare(FrameId a, FrameId b);

/* Where a pack's bytes come from. Only its tail, its directory and the frames asked for are read. */
typedef struct PackSource {
    uint64_t size;
    bool (*read)(void *context, uint64_t offset, void *data, size_t size);
    void *context;
} PackSource;

/* For one thread at a time. */
typedef struct Pack Pack;

/* The source or bytes must outlive the pack. Two entries for one frame are an error; none at all is not. */
Pack *pack_open(const PackSource *source, Error *error);
Pack *pack_open_bytes(Span bytes, Error *error);
void pack_close(Pack *pack);

/* The frames, in the order of frame_id_compare. */
size_t pack_frame_count(const Pack *pack);
FrameId pack_frame_at(const Pack *pack, size_t index);
bool pack_has(const Pack *pack, FrameId id);
/* Replaces the contents of `png` with the frame, checked against its CRC. */
bool pack_read(Pack *pack, FrameId id, Buffer *png, Error *error);

typedef struct PackFrame {
    FrameId id;
    Span png;
} PackFrame;

/* Sorts the frames so that each clip is one range of the file. The same frames give the same bytes. */
bool pack_write(PackFrame *frames, size_t count, Buffer *zip, Error *error);
