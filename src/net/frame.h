/* A message on the wire: its body's length and its id, four big-endian bytes each, and then the body. */
#pragma once

#include "base/bytes.h"

enum {
    FRAME_HEADER_SIZE = 8,
    FRAME_LIMIT = 1 << 20, /* bytes of a body; a listener takes much less from its clients */
};

/* The ids that connections use among themselves. A schema's ids start above these. */
enum {
    FRAME_GOODBYE = 0,    /* the last frame; its body is the reason, as UTF-8 */
    FRAME_KEEP_ALIVE = 1, /* empty */
};

typedef struct WireFrame {
    uint32_t id;
    Span body;
} WireFrame;

typedef enum FrameResult { FRAME_WHOLE, FRAME_PARTIAL, FRAME_TOO_LONG } FrameResult;

/* Takes one frame off the front of `bytes`, which is left alone unless the frame is whole. */
FrameResult frame_take(Span *bytes, size_t limit, WireFrame *frame);
/* Appends a frame and returns its body, for the caller to fill. */
uint8_t *frame_begin(Buffer *out, uint32_t id, size_t size);
void frame_put(Buffer *out, WireFrame frame);

/* Bytes that a connection's buffers keep between uses. A server has several for each player. */
enum { FRAME_BUFFER_KEPT = 4096 };

/* Empties a buffer, and gives back the memory that a burst made it take. */
static inline void frame_buffer_clear(Buffer *buffer)
{
    if (buffer->capacity > FRAME_BUFFER_KEPT)
        buffer_free(buffer);
    buffer->size = 0;
}
