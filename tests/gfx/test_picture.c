#include "studio.h"

#include "support/check.h"

static PictureGroup *prepare(const Image *image, int anchor_x, int anchor_y)
{
    return picture_group_prepare(&(PictureSource){image, anchor_x, anchor_y}, 1);
}

TEST(bounds_are_the_visible_pixels_about_the_anchor)
{
    Image image = image_create(100, 80);
    image_fill(&image, (Rect){40, 10, 20, 50}, 0x80FF0000);
    PictureGroup *group = prepare(&image, 50, 70);
    Rect bounds = picture_bounds(picture_group_at(group, 0));
    assert_memory_equal(&bounds, &((Rect){-10, -60, 20, 50}), sizeof bounds);
    picture_group_free(group);
    image_free(&image);
}

TEST(the_hit_test_knows_every_pixel)
{
    Random random = {1};
    Image images[] = {studio_blob(&random, 37, 29), studio_blob(&random, 180, 150),
                      studio_noise(&random, 21, 9)};
    for (Image *image = images; image < images + COUNT_OF(images); image++) {
        PictureGroup *group = prepare(image, 11, 5);
        for (int y = -2; y < image->height + 2; y++) {
            for (int x = -2; x < image->width + 2; x++) {
                unsigned alpha =
                    rect_contains(image_area(image), x, y) ? color_alpha(image_row(image, y)[x]) : 0;
                assert_int_equal(picture_alpha_at(picture_group_at(group, 0), x - 11, y - 5), alpha);
            }
        }
        picture_group_free(group);
        image_free(image);
    }
}

TEST(clear_pixels_cost_nothing)
{
    Image image = image_create(512, 512);
    for (int i = 0; i < 512; i++)
        image_row(&image, i)[i] = RED;
    PictureGroup *group = prepare(&image, 0, 0);
    assert_in_range(picture_group_cost(group), 512 * sizeof(Color), 512 * 48);
    picture_group_free(group);
    image_free(&image);
}

TEST(a_group_may_hold_clear_and_empty_images)
{
    Image empty = {0};
    Image clear = image_create(9, 9);
    Image red = studio_plain(3, 2, RED);
    PictureSource sources[] = {{&empty, 0, 0}, {&clear, 4, 4}, {&red, 1, 1}};
    PictureGroup *group = picture_group_prepare(sources, 3);
    assert_int_equal(picture_group_count(group), 3);
    assert_true(rect_is_empty(picture_bounds(picture_group_at(group, 0))));
    assert_int_equal(picture_alpha_at(picture_group_at(group, 1), 0, 0), 0);
    assert_int_equal(picture_alpha_at(picture_group_at(group, 2), 0, 0), 255);
    picture_group_free(group);
    image_free(&clear);
    image_free(&red);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bounds_are_the_visible_pixels_about_the_anchor),
        cmocka_unit_test(the_hit_test_knows_every_pixel),
        cmocka_unit_test(clear_pixels_cost_nothing),
        cmocka_unit_test(a_group_may_hold_clear_and_empty_images),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
