/* Messages of sample.xml, as frames. */
#pragma once

#include "base/bytes.h"
#include "base/random.h"
#include "protoc/sample.h"

/* Appends the message that the second argument points to, and checks that it takes the size it promised. */
#define put_message(out, ...)                                                 \
    do {                                                                      \
        size_t size_ = sample_size((__VA_ARGS__));                            \
        buffer_put_be(out, size_, 4);                                         \
        buffer_put_be(out, sample_id((__VA_ARGS__)), 4);                      \
        uint8_t *body_ = buffer_extend(out, size_);                           \
        assert_ptr_equal(sample_encode((__VA_ARGS__), body_), body_ + size_); \
    } while (0)

/* The two messages that Echo.java and Echo.cs also make from their own literals. */
void put_known_messages(Buffer *out);
/* Empty and nested arrays, keywords, and `count` of random contents. */
void put_awkward_messages(Buffer *out, Random *random, int count);
/* Frames that every decoder must refuse. Returns how many. */
int put_malformed_messages(Buffer *out);

/* What Echo does, in C: decodes each frame and encodes it again, or puts an empty frame with id 0 if it
 * cannot. */
void echo_frames(Span frames, Buffer *out);
