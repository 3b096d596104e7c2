#include "base/fs.h"
#include "imported.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

#define IMPORT(...) ARGS(THRONG_BIN "/throng-res", "import", "picture", __VA_ARGS__, scratch_path("tree"))

enum { WIDTH = 1200, HEIGHT = 600 };

static Image gradient(int width, int height)
{
    Image image = image_create(width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            image_row(&image, y)[x] =
                0xFF000040 | (Color)(x * 255 / width) << 16 | (Color)(y * 255 / height) << 8;
    }
    return image;
}

/* Frees the image. */
static const char *save(const char *name, Image image)
{
    Error error;
    assert_ok(image_save_png(&image, scratch_path("%s", name), &error), error);
    image_free(&image);
    return scratch_path("%s", name);
}

static const char *save_mask(int width, int height, Color paper, Rect wall, Color ink)
{
    Image mask = image_create(width, height);
    image_fill(&mask, image_area(&mask), paper);
    image_fill(&mask, wall, ink);
    return save("mask.png", mask);
}

static void assert_ground_is_gradient(MapEncoding encoding, int tolerance)
{
    const Stage *stage = imported_stage("Vale");
    assert_int_equal(stage->map->encoding, encoding);
    Image ground = imported_ground(stage), expected = gradient(WIDTH, HEIGHT);
    assert_alike(&ground, &expected, tolerance);
    image_free(&ground);
    image_free(&expected);

    expected = gradient(MAP_PREVIEW_SIDE, MAP_PREVIEW_SIDE / 2);
    assert_true(image_load(scratch_path("tree/%s", map_preview_path(stage->map).text), MAP_PREVIEW_SIDE,
                           &ground, NULL));
    assert_alike(&ground, &expected, tolerance + 2);
    image_free(&ground);
    image_free(&expected);
    stage_release(stage);
}

TEST(slices_and_preview_show_the_picture)
{
    Outcome outcome = process_run_ok(IMPORT(save("Vale.png", gradient(WIDTH, HEIGHT))));
    assert_string_equal(outcome.errors, "");
    assert_ground_is_gradient(MAP_PNG, 0);
    assert_contains(scratch_read_text("tree/Index.xml"), "Name=\"Vale\"");
    process_run_ok(ARGS(THRONG_BIN "/throng-res", "check", scratch_path("tree")));
}

TEST(a_jpeg_stays_a_jpeg)
{
    Image image = gradient(WIDTH, HEIGHT);
    Buffer jpeg = {0};
    image_encode_jpeg(&image, 95, &jpeg);
    process_run_ok(IMPORT("--name", "Vale", scratch_write("photo.JPG", buffer_span(&jpeg))));
    assert_ground_is_gradient(MAP_JPEG, 10);

    jpeg.size /= 2;
    Outcome outcome = process_run(IMPORT(scratch_write("half.jpg", buffer_span(&jpeg))));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.errors, "half.jpg");
    buffer_free(&jpeg);
    image_free(&image);
}

TEST(a_mask_of_any_size_and_paper_blocks_its_ink)
{
    const char *picture = save("Vale.png", gradient(WIDTH, HEIGHT));
    static const struct {
        int shrink;
        Color paper, ink;
        const char *option;
    } cases[] = {{1, 0xFFFFFFFF, 0xFF000000, "--force"},
                 {10, 0, 0xFF202020, "--force"},
                 {4, 0xFF000000, 0xFFFFFFFF, "--invert"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int shrink = cases[i].shrink;
        const char *mask = save_mask(WIDTH / shrink, HEIGHT / shrink, cases[i].paper,
                                     (Rect){400 / shrink, 0, 1, 200 / shrink}, cases[i].ink);
        process_run_ok(IMPORT(cases[i].option, "--force", "--mask", mask, picture));
        const Stage *stage = imported_stage("Vale");
        assert_false(walk_grid_is_open(&stage->walk, (Vec2){401, 195}));
        assert_true(walk_grid_is_open(&stage->walk, (Vec2){401, 205}));
        assert_true(walk_grid_is_open(&stage->walk, (Vec2){395, 100}));
        assert_false(walk_grid_is_open(&stage->walk, (Vec2){-1, 100}));
        stage_release(stage);
    }
}

TEST(clear_slices_have_no_file)
{
    Image image = gradient(WIDTH, HEIGHT);
    image_fill(&image, (Rect){0, 0, 600, HEIGHT}, 0);
    process_run_ok(IMPORT("--background", "#102030", save("Vale.png", image)));
    assert_false(fs_is_file(scratch_path("tree/Map/Vale/0-0.png")));
    const Stage *stage = imported_stage("Vale");
    Image ground = imported_ground(stage);
    assert_int_equal(ground.pixels[599], 0xFF102030);
    image_free(&ground);
    stage_release(stage);
}

TEST(forcing_replaces_the_map_and_spares_the_makers_files)
{
    process_run_ok(IMPORT(save("Vale.png", gradient(WIDTH, HEIGHT))));
    scratch_write_text("tree/Map/Vale/notes.txt", "mine");
    static const char scene[] = "<gameObjects><scenes><gameObjects name='Oak'/></scenes></gameObjects>";
    scratch_write_text("tree/Scene/Vale.xml", scene);
    const char *smaller = save("Vale.png", gradient(100, 100));
    assert_int_equal(process_run(IMPORT(smaller)).status, 1);
    assert_ground_is_gradient(MAP_PNG, 0);

    process_run_ok(IMPORT("--force", smaller));
    assert_false(fs_is_file(scratch_path("tree/Map/Vale/1-0.png")));
    assert_true(fs_is_file(scratch_path("tree/Map/Vale/notes.txt")));
    assert_string_equal(scratch_read_text("tree/Scene/Vale.xml"), scene);
}

static void assert_refused(const char *const *arguments, int status, const char *message)
{
    Outcome outcome = process_run(arguments);
    assert_int_equal(outcome.status, status);
    assert_contains(outcome.errors, message);
    assert_false(fs_is_folder(scratch_path("tree")));
}

TEST(faults_are_explained_and_write_nothing)
{
    const char *picture = save("Vale.png", gradient(WIDTH, HEIGHT));
    assert_refused(IMPORT("--mask", save_mask(50, 50, 0, (Rect){0}, 0), picture), 1,
                   "not the shape of the picture's");
    assert_refused(IMPORT("--mask", save_mask(100, 50, 0xFF000000, (Rect){0}, 0), picture), 1, "--invert");
    assert_refused(IMPORT("--name", "../up", picture), 2, "cannot be called");
    assert_refused(IMPORT(scratch_write_text("text.png", "hello")), 1, "text.png");
    assert_refused(IMPORT(save("wide.png", image_create(MAP_SIDE_LIMIT + 1, 1))), 1, "65536");
    Span whole = scratch_read("Vale.png");
    assert_refused(IMPORT(scratch_write("cut.png", (Span){whole.data, whole.size * 9 / 10})), 1, "cut.png");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(slices_and_preview_show_the_picture),
        scratch_test(a_jpeg_stays_a_jpeg),
        scratch_test(a_mask_of_any_size_and_paper_blocks_its_ink),
        scratch_test(clear_slices_have_no_file),
        scratch_test(forcing_replaces_the_map_and_spares_the_makers_files),
        scratch_test(faults_are_explained_and_write_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
