#include "image/image.h"
#include "support/check.h"

/* One letter a pixel, with a slash between rows: a dot is clear, and a letter is opaque with its code as
 * blue. */
static Image image_of(const char *rows)
{
    int width = (int)strcspn(rows, "/");
    Image image = image_create(width, ((int)strlen(rows) + 1) / (width + 1));
    for (Color *pixel = image.pixels; *rows; rows++)
        if (*rows != '/')
            *pixel++ = *rows == '.' ? 0 : 0xFF000000U | (Color)*rows;
    return image;
}

/* Frees the image. */
static void assert_image(Image image, const char *rows)
{
    Image expected = image_of(rows);
    assert_int_equal(image.width, expected.width);
    assert_int_equal(image.height, expected.height);
    assert_memory_equal(image.pixels, expected.pixels, (size_t)(image.width * image.height) * sizeof(Color));
    image_free(&expected);
    image_free(&image);
}

TEST(cropping_to_the_visible_bounds_trims)
{
    Image image = image_of("...../..a../.b.../...c./.....");
    assert_image(image_crop(&image, image_visible_bounds(&image)), ".a./b../..c");
    assert_image(image_crop(&image, (Rect){3, 3, 3, 3}), "c../.../...");
    assert_image(image_crop(&image, (Rect){-9, 0, 2, 1}), "..");
    image_fill(&image, (Rect){-5, -5, 50, 50}, 0x00FFFFFF);
    assert_true(rect_is_empty(image_visible_bounds(&image)));
    assert_true(rect_is_empty(image_visible_bounds(&(Image){0})));
    image_free(&image);
}

TEST(blending_is_clipped_to_both_images)
{
    Image target = image_of("xxx/xxx/xxx");
    Image source = image_of("ab/.d");
    image_blend(&target, -1, -1, &source, image_area(&source));
    image_blend(&target, 0, 1, &source, (Rect){-1, 0, 9, 9});
    image_blend(&target, 3, 0, &source, image_area(&source));
    image_mirror(&target);
    assert_image(target, "xxd/bax/dxx");
    image_free(&source);
}

TEST(translucent_colours_blend_by_their_weight)
{
    Image target = {2, 1, (Color[]){0xFF0000FF, 0x800000FF}};
    Image source = {2, 1, (Color[]){0x80FF0000, 0x80FF0000}};
    image_blend(&target, 0, 0, &source, image_area(&source));
    assert_int_equal(target.pixels[0], 0xFF80007F);
    assert_int_equal(target.pixels[1], 0xC0AA0055);
}

TEST(resizing_averages_and_leaves_no_fringe)
{
    Image stripes = image_create(64, 64);
    for (int x = 0; x < 64; x += 2)
        image_fill(&stripes, (Rect){x, 0, 1, 64}, 0xFFFFFFFF);
    Image small = image_resize(&stripes, 8, 3);
    assert_int_equal(image_row(&small, 1)[4] & 0xFFFFFF, 0xFFFFFF);
    assert_in_range(color_alpha(image_row(&small, 1)[4]), 127, 128);
    image_free(&small);
    image_free(&stripes);

    Image pair = image_of("ae");
    assert_image(image_resize(&pair, 4, 2), "abde/abde");
    assert_image(image_resize(&pair, 2, 1), "ae");
    assert_image(image_resize(&pair, 1, 1), "c");
    image_free(&pair);
}

static void assert_transforms(Vec2 scale, float degrees, const char *expected, Vec2 expected_anchor)
{
    Error error;
    Image image = image_of("aa./eee");
    Image result;
    Vec2 anchor = {1, 2};
    assert_ok(image_transform(&image, scale, degrees, 100, &anchor, &result, &error), error);
    assert_image(result, expected);
    assert_true(vec2_distance(anchor, expected_anchor) < 0.01F);
    image_free(&image);
}

TEST(mirrors_and_quarter_turns_are_exact_and_carry_the_anchor)
{
    assert_transforms((Vec2){1, 1}, 360, "aa./eee", (Vec2){1, 2});
    assert_transforms((Vec2){-1, 1}, 0, ".aa/eee", (Vec2){2, 2});
    assert_transforms((Vec2){1, 1}, 90, "ea/ea/e.", (Vec2){0, 1});
    assert_transforms((Vec2){1, -1}, -90, "e./ea/ea", (Vec2){0, 2});
    assert_transforms((Vec2){0, 0}, 0, ".", (Vec2){0, 0});
}

TEST(a_stretch_and_a_turn_keep_the_area)
{
    Error error;
    Image image = image_create(40, 20);
    image_fill(&image, image_area(&image), 0xFF00FF00);
    Image result;
    Vec2 anchor = {20, 10};
    assert_ok(image_transform(&image, (Vec2){2.5F, 0.5F}, 30, 100, &anchor, &result, &error), error);
    unsigned alpha = 0;
    for (int i = 0; i < result.width * result.height; i++)
        alpha += color_alpha(result.pixels[i]);
    assert_in_range(alpha / 255, 990, 1010);
    assert_int_equal(image_row(&result, (int)anchor.y + 20)[(int)anchor.x + 35], 0xFF00FF00);
    image_free(&result);

    assert_false(image_transform(&image, (Vec2){3, 1}, 0, 100, &anchor, &result, &error));
    assert_contains(error.text, "120 x 20 pixels, and the limit is 100");
    assert_false(image_transform(&image, (Vec2){1, 1}, NAN, 100, &anchor, &result, &error));
    assert_false(image_transform(&image, (Vec2){1e38F, 1}, 45, 100, &anchor, &result, &error));
    image_free(&image);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cropping_to_the_visible_bounds_trims),
        cmocka_unit_test(blending_is_clipped_to_both_images),
        cmocka_unit_test(translucent_colours_blend_by_their_weight),
        cmocka_unit_test(resizing_averages_and_leaves_no_fringe),
        cmocka_unit_test(mirrors_and_quarter_turns_are_exact_and_carry_the_anchor),
        cmocka_unit_test(a_stretch_and_a_turn_keep_the_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
