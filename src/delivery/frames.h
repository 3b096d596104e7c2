/* An open index of where a pack's frames lie, with the means to get a checked PNG from the bytes of one. */
#pragma once

#include "format/release_table.h"

typedef struct Frames Frames;

/* Of an ordinary zip. `tail` is its bytes from the directory's start, of `size` in all. */
Frames *frames_of_zip(const ZipDirectory *directory, Span tail, uint64_t size, Error *error);
/* Takes over the table. */
Frames *frames_of_table(PackTable *table);
/* Takes NULL. */
void frames_free(Frames *frames);

/* For a zip, the ranges are of whole entries and there are no digests. */
const PackTable *frames_table(const Frames *frames);
/* `stored` is the bytes of the frame's range. Checks the CRC or the SHA-256. */
bool frames_extract(Frames *frames, const TableFrame *frame, Span stored, Buffer *png, Error *error);
