#include "protoc/samples.h"

#include "support/check.h"

#include <float.h>
#include <math.h>

#define ALL(array)             \
    {                          \
        array, COUNT_OF(array) \
    }

void put_known_messages(Buffer *out)
{
    const int32_t skills[] = {1, -2};
    const P_User users[] = {{wire_string("双刀𠀀"), 18, 0.5, true}};
    put_message(out, &(M_User_List_toc){-1.5, ALL(skills), ALL(users)});

    const uint8_t bytes[] = {0, 255};
    const bool booleans[] = {false, true};
    const int16_t shorts[] = {INT16_MIN, INT16_MAX};
    const int32_t ints[] = {INT32_MIN, INT32_MAX};
    const int64_t longs[] = {INT64_MIN, INT64_MAX};
    const float floats[] = {FLT_TRUE_MIN, FLT_MAX, -INFINITY};
    const double doubles[] = {DBL_TRUE_MIN, DBL_MAX, INFINITY};
    const WireString strings[] = {{0}, {"a\0b", 3}};
    put_message(out, &(M_Numbers_tos){ALL(bytes), ALL(booleans), ALL(shorts), ALL(ints), ALL(longs),
                                      ALL(floats), ALL(doubles), ALL(strings)});
}

static void put_random_numbers(Buffer *out, Random *random)
{
    enum { MOST = 300 };
    int16_t shorts[MOST];
    int64_t longs[MOST];
    double doubles[MOST];
    WireString strings[MOST];
    for (int i = 0; i < MOST; i++) {
        longs[i] = (int64_t)random_next(random);
        shorts[i] = (int16_t)longs[i];
        doubles[i] = ldexp((double)longs[i], random_below(random, 1800) - 900);
        strings[i] = (WireString){"\xEF\xBB\xBF天地玄黄宇宙洪荒", 3 * (size_t)random_below(random, 10)};
    }
    size_t some = (size_t)random_below(random, MOST), others = (size_t)random_below(random, MOST);
    M_Numbers_tos numbers = {.shorts = {shorts, some},
                             .longs = {longs, some},
                             .doubles = {doubles, others},
                             .strings = {strings, others}};
    put_message(out, &numbers);
}

/* With as many arrays within one another as `depth`. */
static void put_deep_tree(Buffer *out, int depth)
{
    P_Node nodes[WIRE_DEPTH_LIMIT + 1] = {0};
    for (int i = 0; i + 1 < depth; i++)
        nodes[i] = (P_Node){wire_string("枝"), {&nodes[i + 1], 1}};
    put_message(out, &(M_Tree_toc){nodes[0]});
}

void put_awkward_messages(Buffer *out, Random *random, int count)
{
    put_message(out, &(M_Empty_tos){0});
    put_message(out, &(M_Numbers_tos){0});
    const float floats[] = {NAN, -0.0F};
    const double doubles[] = {NAN, -0.0};
    put_message(out, &(M_Numbers_tos){.floats = ALL(floats), .doubles = ALL(doubles)});

    const P_Node leaves[] = {{.label = wire_string("叶")}, {.label = {0}}};
    const P_Node branches[] = {{.children = ALL(leaves)}, {.label = {0}}, {.children = {leaves, 1}}};
    put_message(out, &(M_Tree_toc){{.children = ALL(branches)}});
    put_deep_tree(out, WIRE_DEPTH_LIMIT);

    put_message(out, &(M_Keywords_tos){.int__ = 1,
                                       .int_ = 2,
                                       .class_ = wire_string("mage"),
                                       .struct_ = -3,
                                       .namespace_ = -4,
                                       .synchronized = 5,
                                       .this_ = true,
                                       .errno_ = 6,
                                       .MESSAGE_ID = 7,
                                       .M_Keywords_tos_ = 8});
    for (int i = 0; i < count; i++)
        put_random_numbers(out, random);
}

int put_malformed_messages(Buffer *out)
{
    /* An overlong form, a surrogate, past U+10FFFF, cut short, a stray continuation, and GBK. */
    const char *const not_utf8[] = {"\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80",
                                    "\xE5\x8F", "\x80",         "\xB5\xB6"};
    for (size_t i = 0; i < COUNT_OF(not_utf8); i++)
        put_message(out, &(M_Tree_toc){{.label = wire_string(not_utf8[i])}});
    put_deep_tree(out, WIRE_DEPTH_LIMIT + 1);

    /* A label's size, and a count of children. */
    const uint32_t lies[][2] = {{UINT32_MAX, 0}, {INT32_MAX, 0}, {5, 0}, {1, 0},
                                {0, UINT32_MAX}, {0, INT32_MAX}, {0, 1}};
    for (size_t i = 0; i < COUNT_OF(lies); i++) {
        buffer_put_be(out, 8, 4);
        buffer_put_be(out, M_TREE_TOC_ID, 4);
        buffer_put_be(out, lies[i][0], 4);
        buffer_put_be(out, lies[i][1], 4);
    }
    return (int)(COUNT_OF(not_utf8) + 1 + COUNT_OF(lies));
}

#define ECHO(Type)                                                \
    do {                                                          \
        Type message;                                             \
        if (sample_decode(&message, body.data, body.size, arena)) \
            put_message(out, &message);                           \
        else                                                      \
            buffer_put_be(out, 0, 8);                             \
    } while (0)

static void echo_frame(uint32_t id, Span body, WireArena *arena, Buffer *out)
{
    if (id == M_USER_LIST_TOC_ID)
        ECHO(M_User_List_toc);
    else if (id == M_NUMBERS_TOS_ID)
        ECHO(M_Numbers_tos);
    else if (id == M_TREE_TOC_ID)
        ECHO(M_Tree_toc);
    else if (id == M_EMPTY_TOS_ID)
        ECHO(M_Empty_tos);
    else if (id == M_KEYWORDS_TOS_ID)
        ECHO(M_Keywords_tos);
}

void echo_frames(Span frames, Buffer *out)
{
    WireArena arena = {0};
    for (Reader reader = reader_of(frames); reader_left(&reader);) {
        size_t size = (size_t)reader_be(&reader, 4);
        uint32_t id = (uint32_t)reader_be(&reader, 4);
        echo_frame(id, reader_take(&reader, size), &arena, out);
        assert_false(reader.failed);
    }
    wire_arena_free(&arena);
}
