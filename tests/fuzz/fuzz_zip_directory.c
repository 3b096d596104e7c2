/* A Body.zip by ranges: a short tail leads where the whole file does, and frames come out as they do from
 * that. */
#include "delivery/frames.h"
#include "fuzz.h"

#include <assert.h>

enum { FRAMES_TRIED = 8 };

static void extract_frames(Span zip, const ZipDirectory *directory)
{
    Span tail = {zip.data + directory->start, zip.size - directory->start};
    Frames *frames = frames_of_zip(directory, tail, zip.size, NULL);
    Pack *whole = frames ? pack_open_bytes(zip, NULL) : NULL;
    Buffer by_range = {0}, from_whole = {0};
    for (size_t i = 0; whole && i < MIN_OF(frames_table(frames)->frames.count, FRAMES_TRIED); i++) {
        const TableFrame *frame = &frames_table(frames)->frames.items[i];
        assert(frame->range.start < frame->range.end && frame->range.end <= directory->start);
        Span stored = {zip.data + frame->range.start, frame->range.end - frame->range.start};
        if (frames_extract(frames, frame, stored, &by_range, NULL) &&
            pack_read(whole, frame->id, &from_whole, NULL))
            assert(span_equal(buffer_span(&by_range), buffer_span(&from_whole)));
    }
    buffer_free(&from_whole);
    buffer_free(&by_range);
    pack_close(whole);
    frames_free(frames);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ZipDirectory whole, ranged = {.start = size - size / 16};
    ZipOutcome expected = zip_directory_read((Span){data, size}, size, &whole, NULL);
    ZipOutcome outcome = ZIP_NEEDS_MORE;
    while (outcome == ZIP_NEEDS_MORE) {
        uint64_t start = ranged.start;
        outcome = zip_directory_read((Span){data + start, size - start}, size, &ranged, NULL);
        assert(outcome != ZIP_NEEDS_MORE || ranged.start < start);
    }
    assert(outcome == expected && ranged.frames.count == whole.frames.count);
    if (outcome == ZIP_READ)
        extract_frames((Span){data, size}, &ranged);
    array_free(&ranged.frames);
    array_free(&whole.frames);
    return 0;
}
