/* What strangers can send to a port: frames of generated messages, an HTTP request; and an address. */
#include "base/text.h"
#include "fuzz.h"
#include "net/address.h"
#include "net/message.h"
#include "net/pages.h"

#include <assert.h>

/* Whatever decodes must encode to as many bytes as it was read from, or fewer where more followed. */
#define CHECK_MESSAGE(Type)                                          \
    do {                                                             \
        Type message;                                                \
        if (message_read(frame, &message, arena)) {                  \
            size_t size = messages_size(&message);                   \
            uint8_t *bytes = memory_resize(NULL, size, 1);           \
            const uint8_t *end = messages_encode(&message, bytes);   \
            assert(size <= frame->body.size && end == bytes + size); \
            free(bytes);                                             \
        }                                                            \
    } while (0)

static void check_frame(const WireFrame *frame, WireArena *arena)
{
    CHECK_MESSAGE(M_Hello_tos);
    CHECK_MESSAGE(M_Chat_toc);
    CHECK_MESSAGE(M_Rules_toc);
    CHECK_MESSAGE(M_Tick_toc);
    assert(wire_is_utf8(frame->body.data, frame->body.size) == text_is_utf8(frame->body));
}

static void check_request(Span bytes)
{
    Pages *pages = pages_create();
    pages_publish(pages, "/status", "application/json", span_of_text("{}"));
    Buffer response = {0};
    bool answered = pages_answer(pages, bytes, &response);
    assert(answered == (response.size > 0));
    buffer_free(&response);
    pages_destroy(pages);
}

static void check_address(Span bytes)
{
    char *text = text_from_span(bytes);
    Address address, again;
    if (address_parse(text, &address, NULL)) {
        bool reads_back = address_parse(address_to_text(&address).text, &again, NULL);
        assert(reads_back && text_equal(address.host, again.host) && address.port == again.port);
    }
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    WireArena arena = {0};
    Span rest = {data, size};
    for (WireFrame frame; frame_take(&rest, FRAME_LIMIT, &frame) == FRAME_WHOLE;)
        check_frame(&frame, &arena);
    wire_arena_free(&arena);
    check_request((Span){data, size});
    check_address((Span){data, size});
    return 0;
}
