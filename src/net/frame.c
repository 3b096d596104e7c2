#include "net/frame.h"

#include <assert.h>

FrameResult frame_take(Span *bytes, size_t limit, WireFrame *frame)
{
    Reader reader = reader_of(*bytes);
    size_t size = (size_t)reader_be(&reader, 4);
    if (size > limit)
        return FRAME_TOO_LONG;
    frame->id = (uint32_t)reader_be(&reader, 4);
    frame->body = reader_take(&reader, size);
    if (reader.failed)
        return FRAME_PARTIAL;
    *bytes = reader_take(&reader, reader_left(&reader));
    return FRAME_WHOLE;
}

uint8_t *frame_begin(Buffer *out, uint32_t id, size_t size)
{
    assert(size <= FRAME_LIMIT);
    uint8_t *header = buffer_extend(out, FRAME_HEADER_SIZE + size);
    bytes_store_be(header, size, 4);
    bytes_store_be(header + 4, id, 4);
    return header + FRAME_HEADER_SIZE;
}

void frame_put(Buffer *out, WireFrame frame)
{
    uint8_t *body = frame_begin(out, frame.id, frame.body.size);
    if (frame.body.size)
        memcpy(body, frame.body.data, frame.body.size);
}
