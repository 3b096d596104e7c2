#include "base/fs.h"
#include "base/random.h"
#include "format/scene.h"
#include "format/stage.h"
#include "format/stage_check.h"
#include "format/stage_place.h"
#include "support/check.h"
#include "support/scratch.h"

#define OAK                                                                             \
    "<Prefab><Picture File='Prefab/Oak.png' Width='40' Height='90'/><Block Width='64' " \
    "Height='16'/></Prefab>"

/* Frees the file. */
static void save(const char *name, SceneFile *file, SceneFormat format)
{
    Buffer bytes = {0};
    Error error;
    assert_ok(scene_file_write(file, format, &bytes, &error), error);
    scratch_write(name, buffer_span(&bytes));
    buffer_free(&bytes);
    scene_file_free(file);
}

typedef struct Placing {
    const char *name;
    float x, y;
} Placing;

/* The list ends with an empty placing. */
static void save_town(const Placing *placings)
{
    SceneFile file = {0};
    Scene *scene = scene_file_add(&file, "Town");
    for (; placings->name; placings++)
        scene_add(scene, placings->name, scene_transform_at((Vec2){placings->x, placings->y}));
    save("Scene/Town.xml", &file, SCENE_XML);
}

static const Stage *load(const char *name)
{
    Tree tree = tree_of_folder(scratch_path("."));
    Error error;
    const Stage *stage = stage_load(&tree, name, &error);
    assert_ok(stage, error);
    return stage;
}

static void assert_refused(const char *name, const char *message)
{
    Tree tree = tree_of_folder(scratch_path("."));
    Error error;
    assert_null(stage_load(&tree, name, &error));
    assert_contains(error.text, message);
}

static Digest digest_of_town(void)
{
    const Stage *stage = load("Town");
    Digest digest = stage->digest;
    stage_release(stage);
    return digest;
}

static bool is_open(const Stage *stage, float x, float y)
{
    return walk_grid_is_open(&stage->walk, (Vec2){x, y});
}

TEST(each_format_restores_the_same_world)
{
    static const char *const files[] = {"Scene/A.xml", "Scene/B.json", "Scene/C.txt"};
    scratch_write_text("Prefab/Oak.xml", OAK);
    scratch_write_text("Prefab/Wolf.xml", "<Prefab><Monster Code='5'/></Prefab>");
    for (int format = 0; format < 3; format++) {
        SceneFile file = {0};
        Scene *scene = scene_file_add(&file, "Assets/Town.unity");
        scene_add(scene, "Oak (2)", (SceneTransform){{1.504F, 1, -3}, {0, 0, 90}, {-2, 1, 1}});
        scene_add(scene, "Wolf(Clone)", (SceneTransform){.rotation.y = 268, .scale = {1, 1, 1}});
        save(files[format], &file, (SceneFormat)format);
    }
    const Stage *stages[] = {load("A"), load("B"), load("C")};
    for (int i = 0; i < 3; i++) {
        const StageObject *oak = &stages[i]->objects.items[0];
        assert_true(oak->position.x == 150 && oak->position.y == 200 && oak->turn == 270 &&
                    oak->scale.x == -2);
        assert_int_equal(stages[i]->actors.items[0]->facing, 6);
        /* Its block is stretched to 128 pixels, then turned upright. */
        assert_false(is_open(stages[i], 150, 258));
        assert_true(is_open(stages[i], 175, 200) && is_open(stages[i], 1e6F, 0));
        assert_true(digest_equal(&stages[i]->digest, &stages[0]->digest));
    }
    for (int i = 0; i < 3; i++)
        stage_release(stages[i]);
}

TEST(a_scene_is_picked_by_name_from_a_file_of_several)
{
    scratch_write_text("Prefab/Oak.xml", OAK);
    SceneFile file = {0};
    scene_file_add(&file, "Assets/Town.unity");
    scene_add(scene_file_add(&file, "Assets/Cave.unity"), "Oak", scene_transform_at((Vec2){0}));
    save("Scene/All.json", &file, SCENE_JSON);
    const Stage *unlisted = load("All/Cave");
    assert_int_equal(unlisted->objects.count, 1);
    stage_release(unlisted);
    assert_refused("All/Keep",
                   "Scene/All.json: no scene in it is called \"Keep\"; it has \"Town\", \"Cave\"");

    scratch_write_text("Index.xml",
                       "<Index><Scene Name='Cave' File='Scene/All.json' Title='The Cave'/></Index>");
    const Stage *start = load(NULL);
    assert_string_equal(start->title, "The Cave");
    assert_int_equal(start->objects.count, 1);
    stage_release(start);
}

TEST(names_without_a_prefab_are_listed_once)
{
    save_town((Placing[]){{"Main Camera", 0, 0}, {"Main Camera (1)", 0, 0}, {"../Index", 0, 0}, {0}});
    const Stage *stage = load("Town");
    assert_int_equal(stage->objects.count, 0);
    assert_int_equal(stage->unknown.count, 2);
    assert_string_equal(stage->unknown.items[0], "Main Camera");
    stage_release(stage);
}

TEST(one_arrives_at_a_start_point_on_open_ground)
{
    scratch_write_text("Prefab/Oak.xml", OAK);
    scratch_write_text("Prefab/Start.xml", "<Prefab><Start/></Prefab>");
    scratch_write_text("Prefab/Gate.xml", "<Prefab><Start Name='Gate'/></Prefab>");
    scratch_write_text("Prefab/Door.xml", "<Prefab><Portal Scene='Cave' Width='100' Height='40'/></Prefab>");
    save_town((Placing[]){{"Gate", 500, 0}, {"Start", 0, 4}, {"Oak", 0, 0}, {"Door", 0, 300}, {0}});
    const Stage *stage = load("Town");
    assert_true(stage_start(stage, "Gate").position.x == 500);
    Vec2 start = stage_start(stage, "Nowhere").position;
    assert_true(is_open(stage, start.x, start.y) && vec2_length(start) < 16);
    assert_non_null(stage_portal_at(stage, (Vec2){48, 300}));
    assert_null(stage_portal_at(stage, (Vec2){48, 318}));
    stage_release(stage);
}

TEST(the_digest_follows_the_rules_and_not_the_art)
{
    scratch_write_text("Prefab/Oak.xml", OAK);
    save_town((Placing[]){{"Oak", 0, 0}, {0}});
    Digest before = digest_of_town();
    scratch_write_text("Prefab/Oak.xml",
                       "<Prefab><Picture File='Elm.png'/><Block Width='64' Height='16'/></Prefab>");
    Digest after = digest_of_town();
    assert_true(digest_equal(&before, &after));
    save_town((Placing[]){{"Oak", 40, 0}, {0}});
    after = digest_of_town();
    assert_false(digest_equal(&before, &after));
}

TEST(a_search_finds_exactly_what_meets_its_area)
{
    scratch_write_text("Prefab/Oak.xml", "<Prefab><Picture File='Oak.png' Width='40' Height='90'/></Prefab>");
    Random random = {4};
    SceneFile file = {0};
    Scene *scene = scene_file_add(&file, "Town");
    for (int i = 0; i < 3000; i++) {
        SceneTransform transform = {.scale = {i % 50 ? 1 : 90, i % 7 ? 1 : -8, 1},
                                    .rotation.z = (float)(i % 360)};
        transform.position.x = random_between(&random, -200, 200);
        transform.position.y = random_between(&random, -200, 200);
        scene_add(scene, "Oak", transform);
    }
    save("Scene/Town.txt", &file, SCENE_BINARY);
    const Stage *stage = load("Town");
    StageObjects found = {0};
    for (int i = 0; i < 300; i++) {
        Rect area = {.x = random_below(&random, 44000) - 22000, .width = 1 << i % 16, .height = 720};
        area.y = random_below(&random, 44000) - 22000;
        stage_find(stage, area, &found);
        size_t expected = 0;
        ARRAY_EACH (const StageObject, object, &stage->objects)
            expected += rect_overlaps(object->bounds, area);
        assert_int_equal(found.count, expected);
    }
    array_free(&found);
    stage_release(stage);
}

TEST(faults_name_file_place_and_cause)
{
    assert_refused("Town", "there is no scene \"Town\"");
    assert_refused("../Town", "cannot be the name of a scene");
    scratch_write_text("Scene/Town.xml", "<gameObjects>\n<scenes>");
    assert_refused("Town", "Scene/Town.xml: line 2");
    save_town((Placing[]){{"Oak", 0, 0}, {0}});
    scratch_write_text("Prefab/Oak.xml", "<Prefab>\n\n<Picture/></Prefab>");
    assert_refused("Town", "Prefab/Oak.xml: line 3: Picture needs a File");
    scratch_write_text("Prefab/Oak.xml", OAK);
    scratch_write_text("Map/Town/Map.xml", "<Map Width='wide'/>");
    assert_refused("Town", "Map/Town/Map.xml: line 1: Width=\"wide\"");
    scratch_write_text("Map/Town/Map.xml", "<Map Width='99' Height='99' CellSize='8'/>");
    assert_refused("Town", "Map/Town/Walk.bin");
}

static void note_fault(void *context, bool is_error, const char *path, const char *cause)
{
    buffer_printf(context, "%s %s: %s\n", is_error ? "error" : "warning", path, cause);
}

static void note_file(void *context, const StageFile *file)
{
    buffer_printf(context, "file %s\n", file->path);
}

TEST(a_check_finds_what_leads_nowhere)
{
    scratch_write_text("Index.xml", "<Index Start='Keep'/>");
    scratch_write_text("Prefab/Oak.xml", OAK);
    scratch_write_text("Prefab/Wolf.xml", "<Prefab><Monster Code='5'/></Prefab>");
    scratch_write_text("Prefab/Door.xml", "<Prefab><Portal Scene='Cave'/></Prefab>");
    scratch_write_text("Prefab/Loop.xml", "<Prefab><Portal Scene='Town' Arrival='Gate'/></Prefab>");
    scratch_write_text("Map/Old/Map.xml", "<Map Width='9' Height='9'/>");
    save_town((Placing[]){{"Oak", 0, 0}, {"Wolf", 0, 0}, {"Light", 0, 0}, {0}});
    Buffer notes = {0};
    stage_check_tree(scratch_path("."), &(StageChecker){note_fault, note_file, &notes});
    static const char *const expected[] = {
        "error Index.xml: Start is the scene \"Keep\"",
        "warning Index.xml: it does not list what the tree holds",
        "error Prefab/Wolf.xml: it names Sprite/5",
        "error Prefab/Door.xml: the portal leads to the scene \"Cave\"",
        "error Prefab/Loop.xml: the portal leads to the start point \"Gate\"",
        "warning Scene/Town.xml: \"Light\"",
        "warning Scene/Town.xml: Wolf at pixel 0, 0 is on blocked ground",
        "warning Map/Old/Map.xml: no scene is called \"Old\"",
        "file Prefab/Oak.png",
        "file Map/Old/0-0.jpg",
    };
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_contains(buffer_text(&notes), expected[i]);
    buffer_free(&notes);
}

TEST(blocking_past_its_limit_is_refused_before_any_is_done)
{
    Prefab wall = prefab_default("Wall", PREFAB_OBSTACLE);
    array_push(&wall.blocks, (Footprint){.size = {4000, 4000}});
    Stage stage = {0};
    for (int i = 0; i < 2000; i++)
        array_push(&stage.objects, (StageObject){.prefab = &wall, .scale = {1, 1}});
    Error error;
    assert_false(stage_block_ground(&stage, &error));
    assert_contains(error.text, "more than 400 million cells");
    assert_true(walk_grid_is_open(&stage.walk, (Vec2){0}));
    walk_grid_free(&stage.walk);
    array_free(&stage.objects);
    prefab_free(&wall);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_format_restores_the_same_world),
        scratch_test(a_scene_is_picked_by_name_from_a_file_of_several),
        scratch_test(names_without_a_prefab_are_listed_once),
        scratch_test(one_arrives_at_a_start_point_on_open_ground),
        scratch_test(the_digest_follows_the_rules_and_not_the_art),
        scratch_test(a_search_finds_exactly_what_meets_its_area),
        scratch_test(faults_name_file_place_and_cause),
        scratch_test(a_check_finds_what_leads_nowhere),
        cmocka_unit_test(blocking_past_its_limit_is_refused_before_any_is_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
