#include "delivery/frames.h"

struct Frames {
    PackTable table;
    Pack *pack;  /* NULL for a release's table, whose ranges are the PNGs themselves */
    Span window; /* the only bytes that libzip can see just now */
    uint64_t window_start;
};

/* libzip searches the last 64 KB for the directory, so it must be able to read what was never fetched. */
static bool read_window(void *context, uint64_t offset, void *data, size_t size)
{
    const Frames *frames = context;
    uint64_t start = MAX_OF(offset, frames->window_start);
    uint64_t end = MIN_OF(offset + size, frames->window_start + frames->window.size);
    if (start > offset || end < offset + size)
        memset(data, 0, size);
    if (start < end)
        memcpy((uint8_t *)data + (start - offset), frames->window.data + (start - frames->window_start),
               end - start);
    return true;
}

Frames *frames_of_zip(const ZipDirectory *directory, Span tail, uint64_t size, Error *error)
{
    Frames *frames = NEW(Frames);
    frames->window = tail;
    frames->window_start = size - tail.size;
    frames->pack = pack_open(&(PackSource){size, read_window, frames}, error);
    if (!frames->pack) {
        free(frames);
        return NULL;
    }
    ARRAY_EACH (const ZipFrame, frame, &directory->frames)
        array_push(&frames->table.frames, (TableFrame){.id = frame->id, .range = frame->entry});
    pack_table_sort(&frames->table);
    return frames;
}

Frames *frames_of_table(PackTable *table)
{
    Frames *frames = NEW(Frames);
    frames->table = *table;
    *table = (PackTable){0};
    return frames;
}

void frames_free(Frames *frames)
{
    if (!frames)
        return;
    pack_close(frames->pack);
    pack_table_free(&frames->table);
    free(frames);
}

const PackTable *frames_table(const Frames *frames)
{
    return &frames->table;
}

bool frames_extract(Frames *frames, const TableFrame *frame, Span stored, Buffer *png, Error *error)
{
    if (frames->pack) {
        frames->window = stored;
        frames->window_start = frame->range.start;
        return pack_read(frames->pack, frame->id, png, error);
    }
    if (!table_frame_matches(frame, stored))
        return error_set(error, "%s: its SHA-256 is not the release's", frame_name(frame->id).text);
    png->size = 0;
    buffer_append(png, stored.data, stored.size);
    return true;
}
