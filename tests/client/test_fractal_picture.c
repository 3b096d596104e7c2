/* Fractals by their pixels. */
#include "client/fractal.h"
#include "client/fractal_growth.h"
#include "gfx/display.h"
#include "support/check.h"

enum { SIDE = 480, FEET_X = 240, FEET_Y = 320, GROWN_MS = 60000 };

#define BACKGROUND 0xFF004000U

static int open_display(void **state)
{
    *state = display_create(&(DisplayDesc){.width = SIDE, .height = SIDE, .headless = true}, NULL);
    return *state ? 0 : -1;
}

static int close_display(void **state)
{
    display_destroy(*state);
    return 0;
}

typedef struct Shot {
    PrefabFractal desc;
    uint64_t seed;
    double age_ms;
    float scale;
    Vec2 feet;
} Shot;

static Shot usual_shot(int depth)
{
    Shot shot = {prefab_default("Fractal", PREFAB_FRACTAL).fractal, 1, GROWN_MS, 1, {FEET_X, FEET_Y}};
    shot.desc.max_depth = depth;
    shot.desc.spawn_probability = 1;
    shot.desc.size = 80;
    return shot;
}

static Image shoot(Display *display, Shot shot)
{
    Error error;
    Fractal *fractal = fractal_create(&shot.desc, shot.seed, &error);
    assert_ok(fractal, error);
    Frame frame = display_begin(display, 1, BACKGROUND);
    fractal_draw(fractal, frame.world, display_textures(display), shot.feet, shot.scale, shot.age_ms);
    fractal_destroy(fractal);
    display_present(display);
    Image image;
    assert_ok(display_screenshot(display, &image, &error), error);
    return image;
}

static int count_items(Display *display, Shot shot)
{
    Image image = shoot(display, shot);
    image_free(&image);
    return display_info(display).draw_calls;
}

/* Which of red, green and blue a pixel has much of, as in 0xFF00FF. It is a node's colour in any light. */
static Color hue_of(Color color)
{
    Color hue = 0;
    for (int shift = 0; shift < 24; shift += 8)
        hue |= (color >> shift & 255) > 70 ? 255U << shift : 0;
    return hue;
}

static bool is_solid(Color color)
{
    return hue_of(color) != 0;
}

static bool is_drawn(Color color)
{
    return color != BACKGROUND;
}

typedef struct Cover {
    int pixels;
    Rect box; /* from the feet */
} Cover;

static Cover measure(Display *display, Shot shot, bool (*counts)(Color color))
{
    Image image = shoot(display, shot);
    Cover cover = {0};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            if (counts(image_row(&image, y)[x]))
                cover =
                    (Cover){cover.pixels + 1, rect_union(cover.box, (Rect){x - FEET_X, y - FEET_Y, 1, 1})};
        }
    }
    image_free(&image);
    return cover;
}

static bool look_the_same(Display *display, Shot a, Shot b)
{
    Image first = shoot(display, a);
    Image second = shoot(display, b);
    bool same = memcmp(first.pixels, second.pixels, sizeof(Color) * SIDE * SIDE) == 0;
    image_free(&first);
    image_free(&second);
    return same;
}

/* Upright and still, with a root of that shape. */
static Shot still_shot(int depth, bool is_sphere)
{
    Shot shot = usual_shot(depth);
    shot.desc.max_twist = shot.desc.max_rotation_speed = 0;
    for (;; shot.seed++) {
        FractalGrowth growth;
        assert_true(fractal_grow(&shot.desc, shot.seed, &growth, NULL));
        bool found = growth.nodes.items[0].is_sphere == is_sphere;
        array_free(&growth.nodes);
        if (found)
            return shot;
    }
}

TEST(a_node_is_a_sphere_or_a_cube_seen_from_above)
{
    Cover sphere = measure(*state, still_shot(0, true), is_solid);
    assert_in_range(sphere.box.width, 78, 80);
    assert_in_range(sphere.box.height, 78, 80);
    assert_in_range(sphere.pixels, 4800, 5100);

    /* Its front and its top, from 35 degrees: 80 cos 35 + 80 sin 35. */
    Cover cube = measure(*state, still_shot(0, false), is_solid);
    assert_int_equal(cube.box.width, 80);
    assert_in_range(cube.box.height, 111, 112);
    assert_int_equal(cube.pixels, cube.box.width * cube.box.height);
}

TEST(a_sphere_larger_than_its_picture_keeps_its_size)
{
    Shot shot = still_shot(0, true);
    shot.scale = 4;
    shot.feet.y = SIDE;
    assert_in_range(measure(*state, shot, is_solid).box.width, 316, 322);
}

TEST(the_child_in_front_hides_the_root_and_the_root_hides_the_child_behind)
{
    Image image = shoot(*state, still_shot(1, false));
    const int root_y = FEET_Y - 66;
    const int child_offset = 34; /* 60 pixels along the ground */
    assert_int_equal(hue_of(image_row(&image, root_y + child_offset)[FEET_X]) & 0xFFFF00, 0xFF0000);
    /* The top child would cover the one behind too, but for the strip just below it. */
    assert_int_equal(hue_of(image_row(&image, root_y - child_offset + 22)[FEET_X]), 0xFFFFFF);
    image_free(&image);
}

TEST(all_five_colours_show)
{
    static const Color hues[] = {0xFFFFFF, 0xFFFF00, 0x00FFFF, 0xFF00FF, 0xFF0000};
    Image image = shoot(*state, usual_shot(3));
    for (size_t hue = 0; hue < COUNT_OF(hues); hue++) {
        int pixels = 0;
        for (int i = 0; i < SIDE * SIDE; i++)
            pixels += hue_of(image.pixels[i]) == hues[hue];
        assert_true(pixels > 200);
    }
    image_free(&image);
}

TEST(the_picture_follows_from_the_seed_and_the_age)
{
    Shot shot = usual_shot(3);
    Shot other_seed = shot;
    Shot later = shot;
    other_seed.seed++;
    later.age_ms += 100;
    assert_true(look_the_same(*state, shot, shot));
    assert_false(look_the_same(*state, shot, other_seed));
    assert_false(look_the_same(*state, shot, later));
}

TEST(it_grows_from_nothing)
{
    static const double ages_ms[] = {0, 50, 100, 1000, GROWN_MS};
    Shot shot = still_shot(3, true);
    int before = -1;
    for (size_t i = 0; i < COUNT_OF(ages_ms); i++) {
        shot.age_ms = ages_ms[i];
        int pixels = measure(*state, shot, is_solid).pixels;
        assert_true(i == 0 ? pixels == 0 : pixels > before);
        before = pixels;
    }
}

/* The scene finds props by these bounds, so anything outside would vanish at the window's edge. */
TEST(it_stays_within_its_prefabs_bounds)
{
    for (int i = 0; i < 40; i++) {
        Shot shot = usual_shot(i % 5);
        shot.seed = i;
        shot.desc.size = 30;
        shot.desc.max_twist = 180;
        shot.desc.child_scale = 0.05F + 0.95F * (float)(i % 8) / 7;
        Prefab prefab = prefab_default("Fractal", PREFAB_FRACTAL);
        prefab.fractal = shot.desc;
        Rect bounds = prefab_bounds(&prefab);
        Rect both = rect_union(bounds, measure(*state, shot, is_drawn).box);
        assert_memory_equal(&both, &bounds, sizeof both);
    }
}

TEST(at_the_windows_edge_nothing_that_shows_is_left_out)
{
    Shot shot = usual_shot(4);
    Image whole = shoot(*state, shot);
    shot.feet.x = 0;
    Image half = shoot(*state, shot);
    int unlike = 0;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE - FEET_X; x++)
            unlike += image_row(&whole, y)[FEET_X + x] != image_row(&half, y)[x];
    }
    assert_in_range(unlike, 0, 3); /* floats round differently far from zero */
    image_free(&whole);
    image_free(&half);

    shot.feet.x = -1000;
    assert_int_equal(count_items(*state, shot), 0);
}

TEST(looks_are_made_once_and_shared)
{
    Textures *textures = display_textures(*state);
    Shot shot = usual_shot(6);
    assert_true(count_items(*state, shot) >= 19531);
    size_t pictures = textures_stats(textures).count;
    assert_in_range(pictures, 1, 7 * FRACTAL_HUES + 1);
    shot.seed++;
    shot.age_ms = 3000;
    count_items(*state, shot);
    assert_int_equal(textures_stats(textures).count, pictures);
}

TEST(levels_past_the_paint_limit_are_not_drawn)
{
    Shot shot = usual_shot(FRACTAL_DEPTH_LIMIT);
    shot.desc.child_scale = 1;
    /* 781 nodes of 80 x 80 pixels fit, and the 3,906 of the next level would not. */
    assert_in_range(count_items(*state, shot), 500, 781 * 12 + 1);
}

#define display_test(name) cmocka_unit_test_setup_teardown(name, open_display, close_display)

int main(void)
{
    const struct CMUnitTest tests[] = {
        display_test(a_node_is_a_sphere_or_a_cube_seen_from_above),
        display_test(a_sphere_larger_than_its_picture_keeps_its_size),
        display_test(the_child_in_front_hides_the_root_and_the_root_hides_the_child_behind),
        display_test(all_five_colours_show),
        display_test(the_picture_follows_from_the_seed_and_the_age),
        display_test(it_grows_from_nothing),
        display_test(it_stays_within_its_prefabs_bounds),
        display_test(at_the_windows_edge_nothing_that_shows_is_left_out),
        display_test(looks_are_made_once_and_shared),
        display_test(levels_past_the_paint_limit_are_not_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
