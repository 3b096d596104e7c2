/* The same bytes through the generated C, Java and C#. */
#include "base/fs.h"
#include "base/text.h"
#include "protoc/samples.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

#define HERE THRONG_SOURCE "/tests/protoc"

static const char PROTOC[] = THRONG_BIN "/throng-protoc";
static const char SCHEMA[] = HERE "/sample.xml";

TEST(c_writes_the_documented_bytes)
{
    const int32_t skills[] = {1, -2};
    const P_User user = {wire_string("刀"), 18, 0.5, true};
    const M_User_List_toc list = {-1.5, {skills, 2}, {&user, 1}};
    static const char expected[] = "\xBF\xF8\0\0\0\0\0\0"
                                   "\0\0\0\2\0\0\0\1\xFF\xFF\xFF\xFE"
                                   "\0\0\0\1"
                                   "\0\0\0\3\xE5\x88\x80\0\0\0\x12\x3F\xE0\0\0\0\0\0\0\1";
    uint8_t bytes[sizeof expected] = {0};
    size_t size = sizeof expected - 1;
    assert_int_equal(m_user_list_toc_size(&list), size);
    assert_ptr_equal(m_user_list_toc_encode(&list, bytes), bytes + size);
    assert_memory_equal(bytes, expected, size);

    WireArena arena = {0};
    M_User_List_toc read;
    for (size_t cut = 0; cut < size; cut++)
        assert_false(m_user_list_toc_decode(&read, bytes, cut, &arena));
    /* A later version may append fields. */
    assert_true(m_user_list_toc_decode(&read, bytes, size + 1, &arena));
    assert_int_equal(read.skillList.items[1], -2);
    assert_string_equal(read.userList.items[0].userName.text, "刀");
    assert_true(read.id == -1.5 && read.userList.items[0].isVip);
    wire_arena_free(&arena);

    assert_string_equal(sample_name(100), "M_Numbers_tos");
    assert_null(sample_name(101));
}

typedef struct Exchange {
    Buffer sent, expected;
} Exchange;

static Exchange prepare_exchange(void)
{
    Exchange exchange = {0};
    put_known_messages(&exchange.sent);
    put_awkward_messages(&exchange.sent, &(Random){7}, 50);
    put_known_messages(&exchange.expected);
    buffer_append(&exchange.expected, exchange.sent.data, exchange.sent.size);

    buffer_append(&exchange.sent, "\0\0\0\1\0\0\0\x65?", 9); /* an unknown id, which is skipped */
    for (int refused = put_malformed_messages(&exchange.sent); refused > 0; refused--)
        buffer_put_be(&exchange.expected, 0, 8);
    return exchange;
}

static void finish_exchange(Exchange *exchange, Span answer)
{
    assert_int_equal(answer.size, exchange->expected.size);
    assert_true(span_equal(answer, buffer_span(&exchange->expected)));
    buffer_free(&exchange->sent);
    buffer_free(&exchange->expected);
}

TEST(c_reads_what_it_writes)
{
    Exchange exchange = prepare_exchange();
    Buffer answer = {0};
    put_known_messages(&answer);
    echo_frames(buffer_span(&exchange.sent), &answer);
    finish_exchange(&exchange, buffer_span(&answer));
    buffer_free(&answer);
}

/* Runs `compiler` with `program` and all that is generated for the language as further arguments. */
static void compile(const char *language, const char *const *compiler, const char *program)
{
    process_run_ok(
        ARGS(PROTOC, SCHEMA, "--lang", language, "--package", "game.net", "--out", scratch_path("out")));
    FsNames names = {0};
    assert_true(fs_list(scratch_path("out"), &names, NULL));
    ARRAY(const char *) arguments = {0};
    for (; *compiler; compiler++)
        array_push(&arguments, *compiler);
    ARRAY_EACH (char *, name, &names)
        array_push(&arguments, scratch_path("out/%s", *name));
    array_push(&arguments, program);
    array_push(&arguments, NULL);
    process_run_ok(arguments.items);
    array_free(&arguments);
    fs_names_free(&names);
}

TEST(java_agrees)
{
    compile("java",
            ARGS("javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "ascii", "-Xlint:all", "-Werror", "-d",
                 scratch_path("classes")),
            HERE "/Echo.java");
    Exchange exchange = prepare_exchange();
    process_run_ok(ARGS("java", "-Xmx64m", "-cp", scratch_path("classes"), "Echo",
                        scratch_write("sent", buffer_span(&exchange.sent)), scratch_path("answer")));
    finish_exchange(&exchange, scratch_read("answer"));
}

TEST(csharp_agrees)
{
    char *out = text_format("-out:%s", scratch_path("Echo.exe"));
    compile("csharp", ARGS("mcs", "-warn:4", "-warnaserror", "-checked", out), HERE "/Echo.cs");
    free(out);
    Exchange exchange = prepare_exchange();
    process_run_ok(ARGS("mono", scratch_path("Echo.exe"), scratch_write("sent", buffer_span(&exchange.sent)),
                        scratch_path("answer")));
    finish_exchange(&exchange, scratch_read("answer"));
}

TEST(c_needs_nothing_of_throng)
{
    process_run_ok(ARGS(PROTOC, SCHEMA, "--lang", "c", "--out", scratch_path("out")));
    process_run_ok(ARGS("cc", "-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only",
                        scratch_path("out/sample.c")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(c_writes_the_documented_bytes),
        cmocka_unit_test(c_reads_what_it_writes),
        scratch_test(java_agrees),
        scratch_test(csharp_agrees),
        scratch_test(c_needs_nothing_of_throng),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
