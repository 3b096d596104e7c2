/* The draw list as the cpu back end paints it, against pictures made another way. */
#include "studio.h"

#include "support/check.h"

enum { WIDTH = 201, HEIGHT = 151 };

static int open_display(void **state)
{
    *state = studio_open((DisplayDesc){.width = WIDTH, .height = HEIGHT, .threads = 2});
    return 0;
}

static int close_display(void **state)
{
    display_destroy(*state);
    return 0;
}

static Image copy_of(const Image *image)
{
    return image_crop(image, image_area(image));
}

TEST(pictures_are_blended_in_place_and_cut_by_edges_and_clips)
{
    Random random = {3};
    Image images[] = {studio_blob(&random, 33, 41), studio_blob(&random, 260, 190),
                      studio_noise(&random, 45, 70)};
    for (int round = 0; round < 90; round++) {
        const Image *image = &images[round % 3];
        Frame frame = display_begin(*state, 1, BACKGROUND);
        Texture texture = studio_insert(*state, copy_of(image), 7, 9);
        Rect place = {random_below(&random, WIDTH + 60) - 70, random_below(&random, HEIGHT + 60) - 70,
                      image->width, image->height};
        Rect clip = round % 2 ? (Rect){random_below(&random, 60), 13, 97, 110} : draw_area(frame.world);
        draw_push_clip(frame.world, clip);
        draw_picture(frame.world, studio_picture(*state, texture), place.x + 7, place.y + 9, DRAW_PLAIN);
        draw_pop_clip(frame.world);

        Image expected = studio_plain(WIDTH, HEIGHT, BACKGROUND);
        Rect shown = rect_intersect(place, clip);
        image_blend(&expected, shown.x, shown.y, image,
                    (Rect){shown.x - place.x, shown.y - place.y, shown.width, shown.height});
        studio_assert_alike(studio_shoot(*state), expected, 1, 0);
    }
    for (size_t i = 0; i < COUNT_OF(images); i++)
        image_free(&images[i]);
}

TEST(a_tint_colours_and_fades)
{
    Frame frame = display_begin(*state, 1, BLUE);
    Image cut_out = studio_plain(20, 20, 0xFF808080);
    cut_out.pixels[5] = 0;
    Texture textures[] = {studio_insert(*state, cut_out, 0, 0),
                          studio_insert(*state, studio_plain(20, 20, 0xFF808080), 0, 0)};
    for (int i = 0; i < 2; i++) {
        draw_picture(frame.world, studio_picture(*state, textures[i]), 0, 20 * i, 0xFFFF8000);
        draw_picture(frame.world, studio_picture(*state, textures[i]), 20, 20 * i, 0x80FFFFFF);
    }
    draw_picture(frame.world, NULL, 0, 0, DRAW_PLAIN);
    Image shot = studio_shoot(*state);
    for (int y = 10; y < 40; y += 20) {
        assert_int_equal(image_row(&shot, y)[10], 0xFF804000);
        assert_int_equal(image_row(&shot, y)[30], 0xFF4040BF);
    }
    image_free(&shot);
}

TEST(clips_nest)
{
    Frame frame = display_begin(*state, 1, BACKGROUND);
    draw_push_clip(frame.interface, (Rect){10, 10, 50, 50});
    draw_push_clip(frame.interface, (Rect){40, 0, 100, 30});
    draw_triangle(frame.interface, (Vec2){-1e9F, -500}, (Vec2){1e9F, -500}, (Vec2){0, 1e9F}, RED);
    draw_pop_clip(frame.interface);
    draw_rect(frame.interface, (Rect){0, 50, 500, 500}, GREEN);
    draw_push_clip(frame.interface, (Rect){100, 100, 10, 10});
    draw_rect(frame.interface, draw_area(frame.interface), BLUE);
    draw_pop_clip(frame.interface);
    draw_pop_clip(frame.interface);

    Image expected = studio_plain(WIDTH, HEIGHT, BACKGROUND);
    image_fill(&expected, (Rect){40, 10, 20, 20}, RED);
    image_fill(&expected, (Rect){10, 50, 50, 10}, GREEN);
    studio_assert_alike(studio_shoot(*state), expected, 0, 0);
}

TEST(sorting_is_by_depth_and_stable_over_any_range)
{
    enum { COUNT = 120 };
    static const int spreads[] = {1, 5, 3000, 2000000000};
    Random random = {5};
    for (size_t round = 0; round < COUNT_OF(spreads); round++) {
        Frame frame = display_begin(*state, 1, BACKGROUND);
        int depths[COUNT];
        draw_rect(frame.world, draw_area(frame.world), RED);
        draw_begin_sorted(frame.world);
        /* Each unit is a row and a column, so every pair crosses somewhere. */
        for (int i = 0; i < COUNT; i++) {
            depths[i] = random_below(&random, spreads[round]) * (i % 2 ? 1 : -1);
            draw_at_depth(frame.world, depths[i]);
            draw_rect(frame.world, (Rect){0, i, COUNT, 1}, 0xFF000000U | (Color)i);
            draw_rect(frame.world, (Rect){i, 0, 1, COUNT}, 0xFF000000U | (Color)i);
        }
        draw_end_sorted(frame.world);
        draw_rect(frame.world, (Rect){0, 0, 1, 1}, GREEN);

        Image shot = studio_shoot(*state);
        assert_int_equal(shot.pixels[0], GREEN);
        for (int late = 1; late < COUNT; late++)
            for (int early = 0; early < late; early++)
                assert_int_equal(image_row(&shot, late)[early] & 0xFFFFFF,
                                 depths[late] >= depths[early] ? late : early);
        image_free(&shot);
    }
}

static Vec2 mesh_point(int column, int row, int cell)
{
    Random random = {(uint64_t)(column * 1000 + row)};
    /* Halves of a pixel put many centres exactly on edges. */
    Vec2 jitter = {(float)random_below(&random, cell / 2) / 2, (float)random_below(&random, cell / 2) / 2};
    return vec2_add((Vec2){(float)(column * cell), (float)(row * cell)}, jitter);
}

TEST(a_mesh_of_triangles_covers_every_pixel_once)
{
    for (int cell = 2; cell < 70; cell = cell * 2 + 1) {
        Frame frame = display_begin(*state, 1, 0xFF000000);
        for (int row = -1; row <= HEIGHT / cell; row++) {
            for (int column = -1; column <= WIDTH / cell; column++) {
                Vec2 a = mesh_point(column, row, cell);
                Vec2 b = mesh_point(column + 1, row + 1, cell);
                draw_triangle(frame.world, a, b, mesh_point(column + 1, row, cell), 0x80FFFFFF);
                draw_triangle(frame.world, a, b, mesh_point(column, row + 1, cell), 0x80FFFFFF);
            }
        }
        draw_triangle(frame.world, (Vec2){NAN, NAN}, (Vec2){NAN, 5}, (Vec2){NAN, 50}, RED);
        studio_assert_alike(studio_shoot(*state), studio_plain(WIDTH, HEIGHT, 0xFF808080), 0, 0);
    }
}

TEST(a_scaled_picture_is_what_resizing_gives)
{
    Random random = {9};
    Image images[] = {studio_noise(&random, 30, 20), studio_blob(&random, 30, 20)};
    for (Image *image = images; image < images + COUNT_OF(images); image++) {
        Frame frame = display_begin(*state, 1, BACKGROUND);
        Texture texture = studio_insert(*state, copy_of(image), 10, 5);
        draw_scaled(frame.world, studio_picture(*state, texture), 20, 60, (Vec2){8, 3}, DRAW_PLAIN);

        Image resized = image_resize(image, 240, 60);
        Image expected = studio_plain(WIDTH, HEIGHT, BACKGROUND);
        image_blend(&expected, -60, 45, &resized, image_area(&resized));
        studio_assert_alike(studio_shoot(*state), expected, 3, 0);
        image_free(&resized);
        image_free(image);
    }
}

TEST(a_preview_can_be_magnified_to_the_size_of_a_huge_map)
{
    Frame frame = display_begin(*state, 1, BACKGROUND);
    Image preview = studio_plain(500, 500, RED);
    image_fill(&preview, (Rect){400, 0, 100, 500}, GREEN);
    const Picture *picture = studio_picture(*state, studio_insert(*state, preview, 0, 0));
    draw_scaled(frame.world, picture, 100 - 400 * 60, -25000, (Vec2){60, 60}, DRAW_PLAIN);
    draw_scaled(frame.world, picture, 0, 0, (Vec2){0.01F, 0.01F}, 0xFF000000);
    Image shot = studio_shoot(*state);
    assert_int_equal(image_row(&shot, 70)[65], RED);
    assert_in_range(studio_color_distance(image_row(&shot, 70)[100], 0xFF808000), 0, 4);
    assert_int_equal(image_row(&shot, 70)[135], GREEN);
    assert_int_equal(image_row(&shot, 4)[4], 0xFF000000);
    image_free(&shot);
}

/* What the screen's pixel should show of `world`, worked out in floating point. */
static Color zoomed_pixel(const View *view, const Image *world, int x, int y)
{
    Vec2 at = view_from_screen(view, (Vec2){(float)x + 0.5F, (float)y + 0.5F});
    if (view_is_sharp(view))
        return image_row(world, (int)at.y)[(int)at.x];
    at = vec2_sub(at, (Vec2){0.5F, 0.5F});
    Color color = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float sum = 0.5F;
        for (int row = (int)at.y; row <= (int)at.y + 1; row++)
            for (int column = (int)at.x; column <= (int)at.x + 1; column++)
                sum += (float)(image_row(world, row)[column] >> shift & 255) *
                       (1 - fabsf(at.x - (float)column)) * (1 - fabsf(at.y - (float)row));
        color |= (Color)sum << shift;
    }
    return color;
}

TEST(the_world_is_zoomed_about_the_centre_and_the_interface_is_not)
{
    static const float zooms[] = {0.5F, 0.6F, 0.99F, 1.25F, 1.5F, 2, 3, 3.7F, 4};
    Random random = {11};
    for (size_t i = 0; i < COUNT_OF(zooms); i++) {
        Frame frame = display_begin(*state, zooms[i], BACKGROUND);
        Vec2 center =
            view_to_screen(&frame.view, (Vec2){(float)frame.view.width / 2, (float)frame.view.height / 2});
        assert_true(vec2_distance(center, (Vec2){100, 75}) < 0.01F);
        Image world = studio_noise(&random, frame.view.width, frame.view.height);
        draw_picture(frame.world, studio_picture(*state, studio_insert(*state, copy_of(&world), 0, 0)), 0, 0,
                     DRAW_PLAIN);
        draw_rect(frame.interface, (Rect){3, 60, 5, 9}, RED);

        Image expected = image_create(WIDTH, HEIGHT);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                image_row(&expected, y)[x] = zoomed_pixel(&frame.view, &world, x, y);
        image_fill(&expected, (Rect){3, 60, 5, 9}, RED);
        studio_assert_alike(studio_shoot(*state), expected, view_is_sharp(&frame.view) ? 0 : 3, 0);
        image_free(&world);
    }
}

TEST(any_number_of_threads_paints_the_same)
{
    Display *single = studio_open((DisplayDesc){.width = WIDTH, .height = HEIGHT, .threads = 1});
    Display *many = studio_open((DisplayDesc){.width = WIDTH, .height = HEIGHT, .threads = 7});
    studio_assert_alike(studio_shoot_everything(single, 1), studio_shoot_everything(many, 1), 0, 0);
    studio_assert_alike(studio_shoot_everything(single, 0.7F), studio_shoot_everything(many, 0.7F), 0, 0);
    display_destroy(single);
    display_destroy(many);
}

TEST(the_smallest_and_oddest_screens_work_at_any_zoom)
{
    static const int sizes[][2] = {{1, 1}, {7, 300}, {DISPLAY_SIDE_LIMIT, 3}};
    static const float zooms[] = {0.01F, 1, 1.3F, 100, NAN};
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        display_resize(*state, sizes[size][0], sizes[size][1]);
        for (size_t zoom = 0; zoom < COUNT_OF(zooms); zoom++) {
            Frame frame = display_begin(*state, zooms[zoom], BACKGROUND);
            draw_rect(frame.world, draw_area(frame.world), GREEN);
            studio_assert_alike(studio_shoot(*state), studio_plain(sizes[size][0], sizes[size][1], GREEN), 0,
                                0);
        }
    }
}

TEST(a_wrong_description_is_explained)
{
    Error error;
    assert_null(display_create(&(DisplayDesc){.headless = true, .width = 9000}, &error));
    assert_contains(error.text, "9000 x 720");
    assert_null(display_create(&(DisplayDesc){.headless = true, .threads = 65}, &error));
    assert_contains(error.text, "threads");
    assert_null(display_create(&(DisplayDesc){.headless = true, .texture_budget = 5}, &error));
    assert_contains(error.text, "budget");
}

#define display_test(name) cmocka_unit_test_setup_teardown(name, open_display, close_display)

int main(void)
{
    const struct CMUnitTest tests[] = {
        display_test(pictures_are_blended_in_place_and_cut_by_edges_and_clips),
        display_test(a_tint_colours_and_fades),
        display_test(clips_nest),
        display_test(sorting_is_by_depth_and_stable_over_any_range),
        display_test(a_mesh_of_triangles_covers_every_pixel_once),
        display_test(a_scaled_picture_is_what_resizing_gives),
        display_test(a_preview_can_be_magnified_to_the_size_of_a_huge_map),
        display_test(the_world_is_zoomed_about_the_centre_and_the_interface_is_not),
        display_test(the_smallest_and_oddest_screens_work_at_any_zoom),
        cmocka_unit_test(any_number_of_threads_paints_the_same),
        cmocka_unit_test(a_wrong_description_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
