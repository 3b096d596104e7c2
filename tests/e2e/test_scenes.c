/* Scenes, maps, props and portals in the real client, read off its screen. */
#include "base/text.h"
#include "delivery/fault_host.h"
#include "e2e/player.h"
#include "e2e/swatch.h"
#include "format/scene.h"
#include "support/check.h"
#include "support/scratch.h"

#define RED 0xFFF00000U
#define BLUE 0xFF0000F0U
#define GREEN 0xFF00C000U
#define WHITE 0xFFFFFFFFU
#define BLACK 0xFF000000U
#define EXACT 0xFFFFFFFFU

enum { HERO_LOOK = 9 };

static void save(const char *name, Image *image)
{
    Error error;
    assert_ok(image_save_png(image, scratch_path("%s", name), &error), error);
    image_free(image);
}

/* A slab of 60 x 100 that stands on its lower edge: red on its left, blue on its right. */
static void write_slab(void)
{
    Image image = image_create(60, 100);
    image_fill(&image, (Rect){0, 0, 30, 100}, RED);
    image_fill(&image, (Rect){30, 0, 30, 100}, BLUE);
    save("tree/Prefab/Slab.png", &image);
    scratch_write_text("tree/Prefab/Slab.xml",
                       "<Prefab><Picture File='Prefab/Slab.png' Width='60' Height='100'/></Prefab>");
}

static int setup(void **state)
{
    scratch_setup(state);
    swatch_write(0, (Swatch){.look = HERO_LOOK});
    write_slab();
    scratch_write_text("tree/Prefab/Start.xml", "<Prefab><Start/></Prefab>");
    scratch_write_text("tree/Prefab/Door.xml",
                       "<Prefab><Portal Scene='Cave' Width='80' Height='80'/></Prefab>");
    return 0;
}

typedef struct Placing {
    const char *name;
    Vec2 at;
    Vec2 scale; /* zero for its own size */
    float turn; /* anticlockwise */
} Placing;

/* The list ends with an empty placing. */
static void add_scene(SceneFile *file, const char *name, const Placing *placings)
{
    Scene *scene = scene_file_add(file, name);
    for (; placings->name; placings++) {
        SceneTransform transform = scene_transform_at(placings->at);
        transform.rotation.z = placings->turn;
        if (placings->scale.x != 0)
            transform.scale = (SceneVector){placings->scale.x, placings->scale.y, 1};
        scene_add(scene, placings->name, transform);
    }
}

static void write_file(const char *stem, SceneFile *file, SceneFormat format)
{
    Buffer bytes = {0};
    Error error;
    assert_ok(scene_file_write(file, format, &bytes, &error), error);
    char *name = text_format("tree/Scene/%s%s", stem, scene_extensions[format]);
    scratch_write(name, buffer_span(&bytes));
    free(name);
    buffer_free(&bytes);
    scene_file_free(file);
}

static void write_scene(const char *name, const Placing *placings)
{
    SceneFile file = {0};
    add_scene(&file, name, placings);
    write_file(name, &file, SCENE_XML);
}

/* In upright stripes one pixel wide, which the preview shows as their mean. `wall` blocks. */
static void write_map(const char *name, int width, int height, Color even, Color odd, Rect wall)
{
    Image ground = image_create(width, height), mask = image_create(width, height);
    for (int i = 0; i < width * height; i++)
        ground.pixels[i] = i % 2 ? odd : even;
    image_fill(&mask, wall, BLACK);
    save("ground.png", &ground);
    save("mask.png", &mask);
    process_run_ok(ARGS(THRONG_BIN "/throng-res", "import", "picture", scratch_path("ground.png"),
                        swatch_tree(), "--name", name, "--mask", scratch_path("mask.png")));
}

static Player *enter(const char *source, const char *scene)
{
    Player *player = player_start(ARGS(source, "--scene", scene));
    player_do(player, "hud off\nwait ready");
    return player;
}

static void assert_box(const Image *screen, Color color, Rect expected)
{
    Rect found = screen_find(screen, color, EXACT);
    /* Stretching blends a pixel or two at the seam of two colours. */
    if (abs(found.x - expected.x) > 2 || abs(found.y - expected.y) > 2 ||
        abs(found.width - expected.width) > 3 || abs(found.height - expected.height) > 3)
        fail_msg("%08X is at %d,%d and %d x %d", color, found.x, found.y, found.width, found.height);
}

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(each_format_shows_position_rotation_and_scale)
{
    static const struct {
        Placing slab;
        Rect red, blue;
    } cases[] = {
        {{"Slab (2)", {-150, -20}, {0, 0}, 0}, {-180, -120, 30, 100}, {-150, -120, 30, 100}},
        {{"Slab(Clone)", {150, 100}, {-2, 0.5F}, 0}, {150, 50, 60, 50}, {90, 50, 60, 50}},
        {{"Slab", {-100, 100}, {0, 0}, 90}, {-200, 100, 100, 30}, {-200, 70, 100, 30}},
    };
    static const char *const stems[] = {"Xml", "Json", "Binary"}, *const names[] = {"A", "B", "C"};
    for (int format = 0; format < 3; format++) {
        SceneFile file = {0};
        for (size_t i = 0; i < COUNT_OF(cases); i++)
            add_scene(&file, names[i], (Placing[]){cases[i].slab, {0}});
        write_file(stems[format], &file, (SceneFormat)format);
    }
    Player *player = enter(swatch_tree(), "Xml/A");
    for (int i = 0; i < 9; i++) {
        player_do(player, "scene %s/%s\nwait ready", stems[i / 3], names[i % 3]);
        const Image *screen = player_look(player);
        assert_box(screen, RED, cases[i % 3].red);
        assert_box(screen, BLUE, cases[i % 3].blue);
    }
    player_quit(player);
}

TEST(what_hides_the_player_turns_translucent)
{
    write_scene("Town", (Placing[]){{.name = "Slab", .at = {0, -10}}, {0}});
    Player *player = enter(swatch_tree(), "Town");
    assert_int_equal(swatch_look(player_pixel(player, -5, -20)), HERO_LOOK);
    assert_int_equal(player_pixel(player, -20, -20), RED);

    player_do(player, "walk 0 -30\nwait still");
    wait_until((player_pixel(player, -20, -20) >> 16 & 0xFF) < 0xA0);
    const Image *screen = player_look(player);
    Color over_player = screen_pixel(screen, -5, -20);
    assert_int_not_equal(swatch_look(over_player), HERO_LOOK);
    assert_int_not_equal(over_player, screen_pixel(screen, -20, -20));

    player_do(player, "walk 100 0\nwait still");
    wait_until(player_pixel(player, -120, -20) == RED);
    player_quit(player);
}

TEST(the_preview_stands_in_until_the_slices_arrive)
{
    write_map("Town", 2048, 1024, WHITE, BLACK, (Rect){0});
    FaultHost *host = fault_host_start(swatch_tree(), 0);
    fault_host_add(host, (Fault){.kind = FAULT_HANG, .match = "Map/Town/2-1.png"});
    Player *player = player_start(ARGS(fault_host_url(host), "--scene", "Town"));
    player_do(player, "hud off");
    wait_until(player_pixel(player, -100, 100) == WHITE);
    wait_until(abs((int)(player_pixel(player, 100, 100) & 0xFF) - 128) < 8);

    fault_host_heal(host);
    player_do(player, "wait ready");
    const Image *screen = player_look(player);
    for (int x = -PLAYER_WIDTH / 2; x < PLAYER_WIDTH / 2; x++)
        assert_int_equal(screen_pixel(screen, x, 100), x % 2 ? BLACK : WHITE);
    player_quit(player);
    fault_host_stop(host);
}

TEST(slices_are_fetched_ahead_of_the_player_and_no_further)
{
    write_scene("Town", (Placing[]){{.name = "Start", .at = {1800, 256}}, {0}});
    write_map("Town", 4096, 512, GREEN, GREEN, (Rect){0});
    FaultHost *host = fault_host_start(swatch_tree(), 0);
    Player *player = enter(fault_host_url(host), "Town");
    /* The view ends at 2120, and slice 5 begins at 2560. */
    assert_int_equal(fault_host_traffic(host, "Town/5-0").requests, 0);
    player_do(player, "walk 200 0\nwait still");
    wait_until(fault_host_traffic(host, "Town/5-0").requests > 0);
    assert_int_equal(
        fault_host_traffic(host, "Town/1-0").requests + fault_host_traffic(host, "Town/6-0").requests, 0);
    player_quit(player);
    fault_host_stop(host);
}

TEST(a_wall_of_the_mask_stops_the_player)
{
    write_scene("Town", (Placing[]){{.name = "Start", .at = {100, 100}}, {0}});
    write_map("Town", 400, 400, GREEN, GREEN, (Rect){144, 0, 16, 400});
    Player *player = enter(swatch_tree(), "Town");
    player_do(player, "walk 100 0\nwait still");
    assert_in_range(player_last_number(player, "player.x"), 120, 144);
    player_quit(player);
}

static void write_town_and_cave(void)
{
    write_scene("Town", (Placing[]){{.name = "Door", .at = {100, 0}},
                                    {.name = "Slab", .at = {-200, 0}},
                                    {.name = "Main Camera"},
                                    {0}});
    write_scene("Cave", (Placing[]){{.name = "Start", .at = {400, 300}},
                                    {"Slab", {200, 300}, {2, 2}, 0},
                                    {.name = "Main Camera (1)"},
                                    {0}});
    write_map("Cave", 800, 600, GREEN, GREEN, (Rect){0});
}

TEST(a_portal_leads_to_ground_that_was_fetched_before)
{
    write_town_and_cave();
    FaultHost *host = fault_host_start(swatch_tree(), 0);
    Player *player = enter(fault_host_url(host), "Town");
    wait_until(fault_host_traffic(host, "Map/Cave/1-1.png").bytes > 0);
    assert_string_equal(player_text(player, "scene"), "Town");

    player_do(player, "walk 100 0");
    wait_until(text_equal(player_text(player, "scene"), "Cave"));
    player_do(player, "wait ready");
    const Image *screen = player_look(player);
    assert_int_equal(screen_pixel(screen, 100, 100), GREEN);
    assert_box(screen, RED, (Rect){-260, -200, 60, 200});

    /* Both scenes show the slab, at different sizes. */
    assert_int_equal(fault_host_traffic(host, "Prefab/Slab.png").bytes,
                     scratch_read("tree/Prefab/Slab.png").size);
    assert_int_equal(fault_host_traffic(host, "Prefab/Slab.xml").bytes,
                     scratch_read("tree/Prefab/Slab.xml").size);
    assert_int_equal(occurrences(player_quit(player), "Main Camera"), 1);

    fault_host_forget(host);
    player_quit(enter(fault_host_url(host), "Cave"));
    assert_int_equal(fault_host_traffic(host, "/Scene/").bytes + fault_host_traffic(host, "/Map/").bytes +
                         fault_host_traffic(host, "/Prefab/").bytes,
                     0);
    fault_host_stop(host);
}

TEST(frames_go_on_while_the_scene_behind_a_portal_is_late)
{
    write_town_and_cave();
    FaultHost *host = fault_host_start(swatch_tree(), 0);
    fault_host_add(host, (Fault){.kind = FAULT_HANG, .match = "Scene/Cave.xml"});
    Player *player = enter(fault_host_url(host), "Town");
    player_do(player, "walk 100 0");
    wait_until(player_number(player, "player.x") >= 60);
    int frame = swatch_frame(player_pixel(player, 0, -20)).frame;
    wait_until(swatch_frame(player_pixel(player, 0, -20)).frame != frame);
    assert_false(rect_is_empty(screen_find(player_look(player), BLUE, EXACT)));

    fault_host_heal(host);
    wait_until(player_pixel(player, 100, 100) == GREEN);
    player_quit(player);
    fault_host_stop(host);
}

TEST(a_portal_to_something_broken_leaves_the_player_in_place)
{
    static const char *const cases[][3] = {
        {"tree/Scene/Cave.xml", "<gameObjects>\n<scenes>", "Scene/Cave.xml: line 2"},
        {"tree/Prefab/Start.xml", "<Prefab>\n<Npc/></Prefab>",
         "Prefab/Start.xml: line 2: Npc needs the Code"},
        {"tree/Map/Cave/Walk.bin", "<html>", "Map/Cave/Walk.bin: not a walk grid"},
    };
    write_town_and_cave();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Span sound = scratch_read(cases[i][0]);
        scratch_write_text(cases[i][0], cases[i][1]);
        Player *player = enter(swatch_tree(), "Town");
        player_do(player, "walk 100 0\nwait still\nwait ready");
        assert_string_equal(player_text(player, "scene"), "Town");
        assert_true(player_last_number(player, "player.x") >= 60);
        assert_false(rect_is_empty(screen_find(player_look(player), BLUE, EXACT)));
        assert_int_equal(occurrences(player_quit(player), cases[i][2]), 1);
        scratch_write(cases[i][0], sound);
    }
}

TEST(edits_show_without_a_restart_and_a_broken_one_changes_nothing)
{
    write_scene("Town",
                (Placing[]){{.name = "Slab", .at = {-150, 0}}, {.name = "Late", .at = {0, 200}}, {0}});
    FaultHost *host = fault_host_start(swatch_tree(), 0);
    Player *player = enter(fault_host_url(host), "Town");
    scratch_write("tree/Prefab/Late.xml", scratch_read("tree/Prefab/Slab.xml"));
    player_do(player, "reload");
    wait_until(player_pixel(player, 10, 150) == BLUE);

    Image green = image_create(60, 100);
    image_fill(&green, image_area(&green), GREEN);
    save("tree/Prefab/Slab.png", &green);
    write_scene("Town", (Placing[]){{.name = "Slab", .at = {150, 0}}, {0}});
    player_do(player, "reload");
    wait_until(player_pixel(player, 150, -50) == GREEN);

    scratch_write_text("tree/Scene/Town.xml", "<gameObjects>");
    player_do(player, "reload");
    wait_until(strstr(process_errors(player_process(player)), "Scene/Town.xml: line 1"));
    assert_box(player_look(player), GREEN, (Rect){120, -100, 60, 100});
    player_quit(player);
    fault_host_stop(host);
}

TEST(a_missing_picture_is_reported_once_and_hinders_nothing)
{
    scratch_write_text("tree/Prefab/Gone.xml", "<Prefab><Picture File='Prefab/Gone.png'/></Prefab>");
    write_scene(
        "Town",
        (Placing[]){{.name = "Gone"}, {"Gone", {50, 0}, {2, 2}, 0}, {.name = "Slab", .at = {-150, 0}}, {0}});
    Player *player = enter(swatch_tree(), "Town");
    assert_int_equal(player_pixel(player, -160, -50), RED);
    assert_int_equal(occurrences(player_quit(player), "Prefab/Gone.png"), 1);
}

TEST(a_forest_of_the_deepest_fractals_is_thinned)
{
    scratch_write_text("tree/Prefab/Tree.xml",
                       "<Prefab><Fractal MaxDepth='7' SpawnProbability='1'/></Prefab>");
    Placing forest[2001] = {0};
    for (int i = 0; i < 2000; i++)
        forest[i] = (Placing){.name = "Tree", .at = {(float)(100 + i % 50), (float)(i % 40)}};
    write_scene("Town", forest);
    Player *player = enter(swatch_tree(), "Town");
    double before = player_number(player, "resident_bytes");
    for (int frames = 0; frames < 40; frames += (int)player_last_number(player, "frames"))
        player_do(player, "wait 50");
    assert_true(player_last_number(player, "resident_bytes") - before < (double)MIB(64));
    assert_true((player_pixel(player, 100, -10) & 0xFF) > 0x50);
    player_quit(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(each_format_shows_position_rotation_and_scale, setup),
        cmocka_unit_test_setup(what_hides_the_player_turns_translucent, setup),
        cmocka_unit_test_setup(the_preview_stands_in_until_the_slices_arrive, setup),
        cmocka_unit_test_setup(slices_are_fetched_ahead_of_the_player_and_no_further, setup),
        cmocka_unit_test_setup(a_wall_of_the_mask_stops_the_player, setup),
        cmocka_unit_test_setup(a_portal_leads_to_ground_that_was_fetched_before, setup),
        cmocka_unit_test_setup(frames_go_on_while_the_scene_behind_a_portal_is_late, setup),
        cmocka_unit_test_setup(a_portal_to_something_broken_leaves_the_player_in_place, setup),
        cmocka_unit_test_setup(edits_show_without_a_restart_and_a_broken_one_changes_nothing, setup),
        cmocka_unit_test_setup(a_missing_picture_is_reported_once_and_hinders_nothing, setup),
        cmocka_unit_test_setup(a_forest_of_the_deepest_fractals_is_thinned, setup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
