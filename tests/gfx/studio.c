#include "studio.h"

#include "support/check.h"

#include <stdlib.h>

Display *studio_open(DisplayDesc desc)
{
    Error error;
    desc.headless = !desc.title;
    Display *display = display_create(&desc, &error);
    assert_ok(display, error);
    return display;
}

Image studio_shoot(Display *display)
{
    Error error;
    Image image;
    display_present(display);
    assert_ok(display_screenshot(display, &image, &error), error);
    return image;
}

Image studio_plain(int width, int height, Color color)
{
    Image image = image_create(width, height);
    image_fill(&image, image_area(&image), color);
    return image;
}

Image studio_noise(Random *random, int width, int height)
{
    Image image = image_create(width, height);
    for (int i = 0; i < width * height; i++)
        image.pixels[i] = (Color)random_next(random) | 0xFF000000U;
    return image;
}

Image studio_blob(Random *random, int width, int height)
{
    Image image = studio_noise(random, width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            float radius = vec2_length(
                (Vec2){(float)(2 * x + 1) / (float)width - 1, (float)(2 * y + 1) / (float)height - 1});
            float alpha = radius < 0.15F ? 0 : CLAMP((1 - radius) * 4, 0, 1);
            image_row(&image, y)[x] &= (Color)(alpha * 255) << 24 | 0xFFFFFF;
        }
    }
    return image;
}

Texture studio_insert(Display *display, Image image, int anchor_x, int anchor_y)
{
    Texture texture;
    PictureGroup *group = picture_group_prepare(&(PictureSource){&image, anchor_x, anchor_y}, 1);
    assert_true(textures_insert(display_textures(display), group, TEXTURE_ORDINARY, &texture));
    image_free(&image);
    return texture;
}

const Picture *studio_picture(Display *display, Texture texture)
{
    const Picture *picture = textures_picture(display_textures(display), texture, 0);
    assert_non_null(picture);
    return picture;
}

static void draw_crowd(Display *display, DrawList *list, Random *random)
{
    Texture sprites[12];
    for (size_t i = 0; i < COUNT_OF(sprites); i++) {
        int side = 5 + 4 * (int)i;
        sprites[i] = studio_insert(display, studio_blob(random, side, side + 9), side / 2, side);
    }
    static const Color tints[] = {DRAW_PLAIN, DRAW_PLAIN, 0x80FFFFFF, 0xFFFF8040};
    Rect area = rect_grow(draw_area(list), 20);
    draw_begin_sorted(list);
    for (size_t i = 0; i < 150; i++) {
        int x = area.x + random_below(random, area.width);
        int y = area.y + random_below(random, area.height);
        draw_at_depth(list, y);
        draw_rect(list, (Rect){x - 9, y - 2, 18, 4}, 0x60000000);
        draw_picture(list, studio_picture(display, sprites[i % COUNT_OF(sprites)]), x, y,
                     tints[i / 7 % COUNT_OF(tints)]);
    }
    draw_end_sorted(list);
    for (size_t i = 0; i < COUNT_OF(sprites); i++)
        textures_release(display_textures(display), sprites[i]);
}

Image studio_shoot_everything(Display *display, float zoom)
{
    /* Two frames on, what an earlier call drew is no longer recent. */
    display_begin(display, zoom, BACKGROUND);
    Frame frame = display_begin(display, zoom, BACKGROUND);
    Random random = {7};
    Texture ground = studio_insert(display, studio_noise(&random, 270, 90), 0, 0);
    Texture large = studio_insert(display, studio_blob(&random, 200, 140), 100, 70);

    draw_picture(frame.world, studio_picture(display, ground), -13, 20, DRAW_PLAIN);
    draw_picture(frame.world, studio_picture(display, large), frame.view.width - 40, 60, DRAW_PLAIN);
    draw_crowd(display, frame.world, &random);
    draw_triangle(frame.world, (Vec2){10, 10}, (Vec2){60, 15}, (Vec2){25, 50}, 0xC000FF00);

    draw_rect(frame.interface, (Rect){30, 100, 120, 60}, 0xA0101020);
    draw_push_clip(frame.interface, (Rect){35, 105, 101, 43});
    draw_picture(frame.interface, studio_picture(display, large), 60, 130, DRAW_PLAIN);
    draw_picture(frame.interface, studio_picture(display, ground), 100, 120, 0x90FFFF80);
    draw_pop_clip(frame.interface);
    draw_rect(frame.interface, (Rect){140, 150, 30, 5}, RED);
    return studio_shoot(display);
}

int studio_color_distance(Color a, Color b)
{
    int distance = 0;
    for (int shift = 0; shift < 32; shift += 8)
        distance = MAX_OF(distance, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    return distance;
}

void studio_assert_alike(Image a, Image b, int tolerance, double stray_share)
{
    assert_int_equal(a.width, b.width);
    assert_int_equal(a.height, b.height);
    int strays = 0;
    int last = 0;
    for (int i = 0; i < a.width * a.height; i++) {
        if (studio_color_distance(a.pixels[i], b.pixels[i]) > tolerance) {
            strays++;
            last = i;
        }
    }
    if (strays > stray_share * a.width * a.height)
        fail_msg("%d pixels differ, the last at %d, %d: %08X and %08X", strays, last % a.width,
                 last / a.width, a.pixels[last], b.pixels[last]);
    image_free(&a);
    image_free(&b);
}
