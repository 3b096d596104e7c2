#include "base/random.h"
#include "base/text.h"
#include "format/prefab.h"
#include "support/check.h"

static Prefab parse(const char *xml)
{
    Prefab prefab;
    Error error;
    assert_ok(prefab_parse(span_of_text(xml), "Thing", &prefab, &error), error);
    return prefab;
}

TEST(unitys_suffixes_are_not_part_of_the_name)
{
    static const char *const cases[][2] = {
        {"Oak", "Oak"},
        {"Oak (2)", "Oak"},
        {"Oak(Clone)", "Oak"},
        {"Oak (12)(Clone)(Clone) ", "Oak"},
        {"Oak (old)", "Oak (old)"},
        {"Oak 2", "Oak 2"},
        {"Oak ()", "Oak ()"},
        {"(3)", "(3)"},
        {"", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(prefab_name_length(cases[i][0]), strlen(cases[i][1]));
}

TEST(a_picture_stands_on_its_lower_edge_unless_told_otherwise)
{
    Prefab prefab = parse("<Prefab><Picture File='Prefab/Oak.png' Width='40' Height='90'/></Prefab>");
    assert_int_equal(prefab.kind, PREFAB_PICTURE);
    Rect bounds = prefab_bounds(&prefab);
    assert_true(rect_contains(bounds, -20, -90) && rect_contains(bounds, 19, -1));
    assert_false(rect_contains(bounds, 0, 5));
    prefab.picture.flat = true;
    assert_true(vec2_distance(prefab_anchor(&prefab.picture, 40, 90), (Vec2){20, 45}) == 0);
}

TEST(a_file_typed_by_hand_reads_like_a_clean_one)
{
    Prefab prefab =
        parse("\xEF\xBB\xBF<!-- a tree -->\r\n<root><prefab author='me'><note/>\r\n"
              "<PICTURE file='.\\Prefab\\Oak.png' width=' 40.0 ' anchorx='2,5' ANCHORY='80' flat='Yes'/>"
              "<block shape='Ellipse' width='30' height='12'/></prefab></root>");
    assert_string_equal(prefab.picture.file, "Prefab/Oak.png");
    assert_int_equal(prefab.picture.width, 40);
    assert_true(prefab.picture.flat && prefab.picture.anchor.x == 2.5F);
    assert_int_equal(prefab.blocks.items[0].shape, FOOTPRINT_ELLIPSE);
    prefab_free(&prefab);
}

TEST(actors_keep_their_lines_and_leave_the_rest_to_the_rules)
{
    Prefab npc =
        parse("<Prefab><Npc Code='3'><Line>Good\n    morning.</Line><Line>再见</Line></Npc></Prefab>");
    assert_string_equal(npc.actor.lines.items[0], "Good morning.");
    assert_string_equal(npc.actor.lines.items[1], "再见");
    prefab_free(&npc);
    Prefab monster = parse("<Prefab><Monster Code='5' Aggression='0'/></Prefab>");
    assert_int_equal(monster.actor.aggression, 0);
    assert_int_equal(monster.actor.health, PREFAB_UNSET);
}

TEST(footprints_have_their_shapes)
{
    Footprint footprint = {FOOTPRINT_BOX, {10, 0}, {40, 20}};
    assert_true(footprint_contains(&footprint, (Vec2){29, 9}));
    footprint.shape = FOOTPRINT_ELLIPSE;
    assert_false(footprint_contains(&footprint, (Vec2){29, 9}));
    assert_true(footprint_contains(&footprint, (Vec2){22, 6}));
    footprint.shape = FOOTPRINT_DIAMOND;
    assert_false(footprint_contains(&footprint, (Vec2){22, 6}));
    assert_true(footprint_contains(&footprint, (Vec2){29, 0}));
}

TEST(faults_give_line_and_cause)
{
    static const char *const cases[][2] = {
        {"<Prefab/>", "holds none of"},
        {"<Prefab Version='2'/>", "newer Throng"},
        {"<Prefab>\n<Picture/></Prefab>", "line 2: Picture needs a File"},
        {"<Prefab><Picture File='../secret.png'/></Prefab>", "not a path inside the tree"},
        {"<Prefab><Picture File='a.png' AnchorX='3'/></Prefab>", "go together"},
        {"<Prefab><Npc/></Prefab>", "needs the Code"},
        {"<Prefab><Npc Code='1'><Line/></Npc></Prefab>", "a Line must have"},
        {"<Prefab><Npc Code='1'/><Start/></Prefab>", "a prefab is one thing"},
        {"<Prefab><Npc Code='1'/><Picture File='a.png'/></Prefab>", "cannot have a Picture too"},
        {"<Prefab><Monster Code='1' Health='0'/></Prefab>", "Health=\"0\""},
        {"<Prefab><Portal/></Prefab>", "needs the Scene"},
        {"<Prefab><Fractal MaxDepth='8'/></Prefab>", "from 0 to 7"},
        {"<Prefab><Block Width='3'/></Prefab>", "needs a Width and a Height"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Prefab prefab;
        Error error;
        assert_false(prefab_parse(span_of_text(cases[i][0]), "Thing", &prefab, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

static Footprint random_footprint(Random *random)
{
    Footprint footprint = {.shape = (FootprintShape)random_below(random, 3)};
    footprint.center = (Vec2){random_between(random, -99, 99), 7};
    footprint.size = (Vec2){random_between(random, 1, 999), 3};
    return footprint;
}

static Prefab random_prefab(Random *random)
{
    static const char awkward[] = "<\"李\" & 'co'>]]>";
    Prefab prefab = prefab_default("Thing", (PrefabKind)random_below(random, PREFAB_OBSTACLE + 1));
    if (prefab.kind == PREFAB_PICTURE || prefab.kind == PREFAB_PORTAL)
        prefab.picture =
            (PrefabPicture){"Prefab/a b.png", random_below(random, 99), 5, true, {-0.1F, 3}, true};
    if (prefab.kind == PREFAB_NPC || prefab.kind == PREFAB_MONSTER) {
        prefab.actor.code = random_below(random, SPRITE_CODE_LIMIT);
        text_set(prefab.actor.name, sizeof prefab.actor.name, awkward);
    }
    if (prefab.kind == PREFAB_NPC)
        array_push(&prefab.actor.lines, text_copy(awkward));
    if (prefab.kind == PREFAB_MONSTER)
        prefab.actor.wander = random_below(random, 2000);
    if (prefab.kind == PREFAB_PORTAL)
        prefab.portal = (PrefabPortal){"Cave", "Mouth", "<\"李\">", random_footprint(random)};
    if (prefab.kind == PREFAB_FRACTAL)
        prefab.fractal.child_scale = random_between(random, 0.05F, 1);
    for (int blocks = 1 + random_below(random, 3); blocks > 0; blocks--)
        array_push(&prefab.blocks, random_footprint(random));
    return prefab;
}

TEST(random_prefabs_survive_being_written)
{
    for (uint64_t seed = 0; seed < 500; seed++) {
        Prefab prefab = random_prefab(&(Random){seed});
        Buffer first = {0}, second = {0};
        prefab_write(&prefab, &first);
        Prefab again = parse(buffer_text(&first));
        prefab_write(&again, &second);
        assert_string_equal(buffer_text(&first), buffer_text(&second));
        assert_int_equal(again.kind, prefab.kind);
        assert_string_equal(again.actor.name, prefab.actor.name);
        assert_int_equal(again.actor.wander, prefab.actor.wander);
        assert_memory_equal(&again.fractal, &prefab.fractal, sizeof prefab.fractal);
        assert_memory_equal(again.blocks.items, prefab.blocks.items, prefab.blocks.count * sizeof(Footprint));
        prefab_free(&prefab);
        prefab_free(&again);
        buffer_free(&first);
        buffer_free(&second);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unitys_suffixes_are_not_part_of_the_name),
        cmocka_unit_test(a_picture_stands_on_its_lower_edge_unless_told_otherwise),
        cmocka_unit_test(a_file_typed_by_hand_reads_like_a_clean_one),
        cmocka_unit_test(actors_keep_their_lines_and_leave_the_rest_to_the_rules),
        cmocka_unit_test(footprints_have_their_shapes),
        cmocka_unit_test(faults_give_line_and_cause),
        cmocka_unit_test(random_prefabs_survive_being_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
