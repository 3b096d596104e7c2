#include "workshop.h"

#include "res/sprite_folder.h"

#include <unistd.h>

const char *const res_program = THRONG_BIN "/throng-res";

int workshop_setup(void **state)
{
    return scratch_setup(state) || chdir(scratch_path("."));
}

void assert_refusal(Outcome outcome, int status, const char *message)
{
    assert_contains(outcome.errors, message);
    assert_string_equal(outcome.output, "");
    assert_int_equal(outcome.status, status);
}

void assert_same_files(const char *name, const char *other_name)
{
    if (!span_equal(scratch_read(name), scratch_read(other_name)))
        fail_msg("%s and %s differ", name, other_name);
}

Image drawing_create(int number)
{
    Image image = image_create(DRAWING_WIDTH, DRAWING_HEIGHT);
    image_fill(&image, (Rect){4, DRAWING_FEET_Y, 8, 2}, 0x40000000);
    image_fill(&image, (Rect){6, 4, 4, DRAWING_FEET_Y - 4}, 0xFF800000 | (Color)number);
    image_fill(&image, (Rect){10, 9, 5, 1}, 0xFFFFFFFF);
    return image;
}

void sheet_save(Image sheet, const char *name)
{
    Error error;
    assert_ok(image_save_png(&sheet, scratch_path("%s", name), &error), error);
    image_free(&sheet);
}

void drawing_save(int number, const char *format, ...)
{
    Buffer name = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&name, format, arguments);
    va_end(arguments);
    sheet_save(drawing_create(number), buffer_text(&name));
    buffer_free(&name);
}

void drawing_paste(int number, Image *sheet, int x, int y)
{
    Image image = drawing_create(number);
    image_blend(sheet, x, y, &image, image_area(&image));
    image_free(&image);
}

static SpriteFolder open_sprite(const char *folder)
{
    SpriteFolder sprite;
    Error error;
    assert_ok(sprite_folder_open(&sprite, folder, sprite_folder_kind(folder), &error), error);
    assert_ok(sprite_folder_open_pack(&sprite, &error), error);
    return sprite;
}

SpriteInfo packed_info(const char *folder)
{
    SpriteFolder sprite = open_sprite(folder);
    sprite_folder_close(&sprite);
    return sprite.info;
}

void assert_shows(const char *folder, FrameId id, int number)
{
    SpriteFolder sprite = open_sprite(folder);
    Image frame;
    Error error;
    assert_ok(sprite_folder_decode(&sprite, id, &frame, &error), error);
    assert_true(frame.width == sprite.info.width && frame.height == sprite.info.height);

    Image shown =
        image_crop(&frame, (Rect){sprite.info.center_x - DRAWING_FEET_X,
                                  sprite.info.center_y - DRAWING_FEET_Y, DRAWING_WIDTH, DRAWING_HEIGHT});
    Image expected = drawing_create(abs(number));
    if (number < 0)
        image_mirror(&expected);
    if (memcmp(shown.pixels, expected.pixels, sizeof(Color) * DRAWING_WIDTH * DRAWING_HEIGHT) != 0)
        fail_msg("%s is not drawing %d in its place; above its feet is drawing %u", frame_name(id).text,
                 number, image_row(&shown, DRAWING_FEET_Y - 1)[DRAWING_FEET_X] & 0xFFFF);
    image_free(&expected);
    image_free(&shown);
    image_free(&frame);
    sprite_folder_close(&sprite);
}
