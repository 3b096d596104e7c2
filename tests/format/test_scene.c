#include "base/random.h"
#include "format/scene.h"
#include "support/check.h"

#include <iconv.h>

#define OAK_XML(x)                                                                                 \
    "<gameObjects name='橡树 (2)' asset='Oak.prefab'><transform><position><x>" x                   \
    "</x><y>0</y><z>-2</z></position>"                                                             \
    "<rotation><x>0</x><y>333.93</y><z>0</z></rotation><scale><x>-1</x><y>2</y><z>1</z></scale></" \
    "transform></gameObjects>"
#define TOWN_XML(x) "<gameObjects><scenes name='Assets/Town.unity'>" OAK_XML(x) "</scenes></gameObjects>"
#define TOWN_JSON(x)                                                                                           \
    "{\"GameObjects\":[{\"scenes\":[{\"name\":\"Assets/Town.unity\",\"gameObject\":[{\"name\":\"橡树 (2)\"," \
    "\"position\":[{\"x\":" x ",\"y\":\"0.00000\",\"z\":\"-2.00000\"}],\"tag\":[1,{}],"                        \
    "\"rotation\":[{\"x\":\"0.00000\",\"y\":\"333.93000\",\"z\":\"0.00000\"}],"                                \
    "\"scale\":[{\"x\":\"-1.00000\",\"y\":\"2.00000\",\"z\":\"1.00000\"}]}]}]}]}"

static const int oak_numbers[9] = {150, 0, -200, 0, -32143, 0, -100, 200, 100};

static void put_record(Buffer *out, const char *scene, const char *name, const int numbers[9])
{
    buffer_put_varint(out, strlen(scene));
    buffer_printf(out, "%s", scene);
    buffer_put_varint(out, strlen(name));
    buffer_printf(out, "%s", name);
    for (int i = 0; i < 9; i++)
        buffer_put_le(out, (uint64_t)numbers[i], 2);
}

static SceneFile parse(Span bytes)
{
    SceneFile file;
    Error error;
    assert_ok(scene_file_parse(bytes, &file, &error), error);
    return file;
}

static void assert_is_town(Span bytes)
{
    SceneFile file = parse(bytes);
    const Scene *town = scene_file_find(&file, "Town");
    assert_ptr_equal(town, scene_file_find(&file, "Assets/Town.unity"));
    assert_int_equal(file.scenes.count, 1);
    assert_int_equal(town->objects.count, 1);
    assert_string_equal(scene_object_name(town, town->objects.items), "橡树 (2)");
    SceneTransform expected = {{1.5F, 0, -2}, {0, 333.93F, 0}, {-1, 2, 1}};
    assert_memory_equal(&town->objects.items[0].transform, &expected, sizeof expected);
    scene_file_free(&file);
}

static void assert_refused(Span bytes, const char *message)
{
    SceneFile file;
    Error error;
    assert_false(scene_file_parse(bytes, &file, &error));
    assert_int_equal(file.scenes.count, 0);
    assert_contains(error.text, message);
}

TEST(the_three_formats_give_the_same_scene)
{
    assert_is_town(span_of_text(TOWN_XML("1.5")));
    assert_is_town(span_of_text(TOWN_JSON("\"1.50000\"")));
    Buffer binary = {0};
    put_record(&binary, "Assets/Town.unity", "橡树 (2)", oak_numbers);
    assert_is_town(buffer_span(&binary));
    buffer_free(&binary);
}

TEST(text_may_be_written_in_many_ways)
{
    static const char *const texts[] = {
        TOWN_XML("1,5"),
        TOWN_XML(" 1.5\r\n"),
        TOWN_XML("15E-01"),
        TOWN_XML("1<!-- and a half -->.5"),
        "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!-- exported -->\r\n" TOWN_XML("1.5"),
        "\r\n  <export by='me'>" TOWN_XML("1.5") "</export>",
        "<GAMEOBJECTS><Scenes NAME='Assets/Town.unity'><light><x>9</x></light>" OAK_XML(
            "1.5") "</Scenes></GAMEOBJECTS>",
        TOWN_JSON("\"1,50000\""),
        TOWN_JSON("1.5"),
        "\xEF\xBB\xBF\r\n" TOWN_JSON("\" 1.5 \"") "\r\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_is_town(span_of_text(texts[i]));
}

static Span encoded(const char *text, const char *charset, char out[static 4096])
{
    iconv_t converter = iconv_open(charset, "UTF-8");
    char *from = (char *)text, *to = out;
    size_t from_left = strlen(text), to_left = 4096;
    assert_int_equal(iconv(converter, &from, &from_left, &to, &to_left), 0);
    iconv_close(converter);
    return (Span){(const uint8_t *)out, (size_t)(to - out)};
}

TEST(text_may_be_saved_in_other_encodings)
{
    char bytes[4096];
    assert_is_town(encoded(TOWN_XML("1.5"), "UTF-16", bytes));
    assert_is_town(encoded("\xEF\xBB\xBF" TOWN_XML("1.5"), "UTF-16BE", bytes));
    assert_is_town(encoded(TOWN_JSON("1.5"), "UTF-16", bytes));
    assert_is_town(encoded(TOWN_JSON("1.5"), "UTF-16LE", bytes));
    assert_is_town(encoded("<?xml version='1.0' encoding='GB2312'?>" TOWN_XML("1.5"), "GB2312", bytes));
    assert_refused(encoded(TOWN_XML("1.5"), "GBK", bytes), "not UTF-8");
    assert_refused(encoded(TOWN_JSON("1.5"), "GBK", bytes), "not UTF-8");
}

/* Among them are the lengths that read as '<', '{', a space, a line break and halves of byte order marks. */
TEST(binary_is_recognised_whatever_the_lengths_of_its_names)
{
    char name[300];
    for (size_t length = 0; length < sizeof name; length++) {
        for (const char *first = "A<{ "; *first; first++) {
            memset(name, *first, length);
            name[length] = '\0';
            Buffer binary = {0};
            put_record(&binary, name, *first == 'A' ? "O" : name, oak_numbers);
            SceneFile file = parse(buffer_span(&binary));
            assert_string_equal(file.scenes.items[0].name, name);
            scene_file_free(&file);
            buffer_free(&binary);
        }
    }
}

TEST(records_of_a_scene_need_not_be_together)
{
    Buffer binary = {0};
    put_record(&binary, "Assets\\Maps\\Town.unity", "Oak", oak_numbers);
    put_record(&binary, "", "Rock", oak_numbers);
    put_record(&binary, "Assets\\Maps\\Town.unity", "Elm", oak_numbers);
    SceneFile file = parse(buffer_span(&binary));
    assert_int_equal(file.scenes.count, 2);
    assert_int_equal(scene_file_find(&file, "Town")->objects.count, 2);
    assert_int_equal(scene_file_find(&file, "")->objects.count, 1);
    assert_null(scene_file_find(&file, "Cave"));
    scene_file_free(&file);
    buffer_free(&binary);
}

TEST(what_is_left_out_is_at_the_origin_at_its_own_size)
{
    SceneFile file =
        parse(span_of_text("<gameObjects><scenes><gameObjects name='Oak'/></scenes></gameObjects>"));
    SceneTransform expected = {.scale = {1, 1, 1}};
    assert_memory_equal(&file.scenes.items[0].objects.items[0].transform, &expected, sizeof expected);
    scene_file_free(&file);
}

TEST(faults_give_place_and_cause)
{
    static const char *const cases[][2] = {
        {"", "empty"},
        {"\n\n" TOWN_XML("far"), "line 3: position x: \"far\" is not a number"},
        {TOWN_XML("NaN"), "is not a number"},
        {TOWN_XML("1e9"), "beyond the limit"},
        {"<gameObjects><scenes>", "line 1"},
        {"<gameObjects><scenes><gameObjects/></scenes></gameObjects>", "no name"},
        {"<Sprite/>", "not a scene"},
        {"<!DOCTYPE html><html/>", "web page"},
        {TOWN_JSON("\"far\""), "object 1: position x"},
        {"{\"GameObjects\":\n[", "line 2"},
        {"{}", "not a scene"},
        {"Dear diary,", "neither XML, JSON nor the binary"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(span_of_text(cases[i][0]), cases[i][1]);
}

TEST(binary_that_is_cut_or_of_another_layout_is_refused)
{
    Buffer binary = {0};
    put_record(&binary, "Town", "Oak", oak_numbers);
    size_t first = binary.size;
    put_record(&binary, "Town", "Elm", oak_numbers);
    for (size_t size = first + 1; size < binary.size; size++)
        assert_refused((Span){binary.data, size}, "record 2 at byte 27: the file ends inside it");

    /* Positions of 32 bits. */
    binary.size = 0;
    put_record(&binary, "Town", "Oak", (const int[9]){3635, 0, 264, 0, -3729, -1, 0, 0, 0});
    assert_refused(buffer_span(&binary), "neither XML, JSON nor the binary scene layout");
    buffer_free(&binary);
}

TEST(limits_are_kept)
{
    Buffer bytes = {0};
    for (int i = 0; i <= SCENE_OBJECT_LIMIT; i++)
        put_record(&bytes, "", "", oak_numbers);
    assert_refused(buffer_span(&bytes), "more than 1000000 objects");

    bytes.size = 0;
    buffer_printf(&bytes, "<gameObjects>");
    for (int i = 0; i <= SCENE_COUNT_LIMIT; i++)
        buffer_printf(&bytes, "<scenes name='%d'/>", i);
    assert_refused(buffer_span(&bytes), "more than 4096 scenes");

    bytes.size = 0;
    buffer_printf(&bytes, "{");
    memset(buffer_extend(&bytes, SCENE_JSON_VALUE_LIMIT), '[', SCENE_JSON_VALUE_LIMIT);
    assert_refused(buffer_span(&bytes), "JSON values");
    buffer_free(&bytes);
}

TEST(binary_rounds_and_refuses_what_does_not_fit)
{
    SceneFile file = {0};
    Scene *scene = scene_file_add(&file, "Town");
    scene_add(scene, "Oak", (SceneTransform){{1.499F, 0, -1.996F}, {720, -26.07F, 0}, {-1, 2, 1}});
    Buffer written = {0}, expected = {0};
    Error error;
    assert_ok(scene_file_write(&file, SCENE_BINARY, &written, &error), error);
    put_record(&expected, "Town", "Oak", oak_numbers);
    assert_true(span_equal(buffer_span(&written), buffer_span(&expected)));

    scene_add(scene, "Far", (SceneTransform){.position.z = 327.68F});
    assert_false(scene_file_write(&file, SCENE_BINARY, &written, &error));
    assert_contains(error.text, "object 2 (\"Far\"): position z is 327.68");
    buffer_free(&written);
    buffer_free(&expected);
    scene_file_free(&file);
}

static void put_random_name(Buffer *name, Random *random)
{
    static const char *const pieces[] = {"a",  "Z",  " ",  "<", "&", "\"", "'",
                                         "\\", "\t", "\n", "{", "é", "树", "🌳"};
    name->size = 0;
    for (int left = random_below(random, random_below(random, 9) ? 8 : 200); left > 0; left--)
        buffer_printf(name, "%s", pieces[random_below(random, COUNT_OF(pieces))]);
}

static SceneVector random_vector(Random *random, int low, int high)
{
    float numbers[3];
    for (int i = 0; i < 3; i++)
        numbers[i] = (float)(low + random_below(random, high - low + 1)) / 100;
    return (SceneVector){numbers[0], numbers[1], numbers[2]};
}

static SceneFile random_file(Random *random)
{
    SceneFile file = {0};
    Buffer name = {0};
    for (int scenes = 1 + random_below(random, 3); scenes > 0; scenes--) {
        put_random_name(&name, random);
        Scene *scene = scene_file_add(&file, buffer_text(&name));
        for (int objects = 1 + random_below(random, 8); objects > 0; objects--) {
            put_random_name(&name, random);
            SceneTransform transform = {.position = random_vector(random, INT16_MIN, INT16_MAX)};
            transform.rotation = random_vector(random, 0, 36000);
            transform.scale = random_vector(random, -500, 500);
            scene_add(scene, buffer_text(&name), transform);
        }
    }
    buffer_free(&name);
    return file;
}

TEST(random_scenes_survive_each_format)
{
    for (uint64_t seed = 0; seed < 600; seed++) {
        SceneFile file = random_file(&(Random){seed});
        Buffer bytes = {0};
        Error error;
        assert_ok(scene_file_write(&file, (SceneFormat)(seed % 3), &bytes, &error), error);
        SceneFile again = parse(buffer_span(&bytes));
        assert_int_equal(again.scenes.count, file.scenes.count);
        for (size_t i = 0; i < file.scenes.count; i++) {
            const Scene *a = &file.scenes.items[i], *b = &again.scenes.items[i];
            assert_string_equal(a->name, b->name);
            assert_true(span_equal(buffer_span(&a->object_names), buffer_span(&b->object_names)));
            assert_memory_equal(a->objects.items, b->objects.items, a->objects.count * sizeof(SceneObject));
        }
        scene_file_free(&again);
        scene_file_free(&file);
        buffer_free(&bytes);
    }
}

TEST(a_comment_before_json_is_named_as_the_cause)
{
    SceneFile file;
    Error error;
    assert_false(scene_file_parse(span_of_text("// the town\n{\"GameObjects\": []}"), &file, &error));
    assert_contains(error.text, "starts with a comment");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_three_formats_give_the_same_scene),
        cmocka_unit_test(text_may_be_written_in_many_ways),
        cmocka_unit_test(text_may_be_saved_in_other_encodings),
        cmocka_unit_test(binary_is_recognised_whatever_the_lengths_of_its_names),
        cmocka_unit_test(records_of_a_scene_need_not_be_together),
        cmocka_unit_test(what_is_left_out_is_at_the_origin_at_its_own_size),
        cmocka_unit_test(faults_give_place_and_cause),
        cmocka_unit_test(binary_that_is_cut_or_of_another_layout_is_refused),
        cmocka_unit_test(limits_are_kept),
        cmocka_unit_test(binary_rounds_and_refuses_what_does_not_fit),
        cmocka_unit_test(random_scenes_survive_each_format),
        cmocka_unit_test(a_comment_before_json_is_named_as_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
