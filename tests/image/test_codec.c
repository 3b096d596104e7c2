#include "base/random.h"
#include "image/image.h"
#include "support/check.h"
#include "support/scratch.h"

#include <png.h>

enum { SIDE = 9, SIDE_LIMIT = 4096, COLOR_TYPE_AT = 25 };

typedef struct PngKind {
    int color_type, depth;
    bool transparency, interlaced;
} PngKind;

static void append_bytes(png_structp png, png_bytep data, size_t size)
{
    buffer_append(png_get_io_ptr(png), data, size);
}

/* Each pixel has a level, from which all its samples follow. Their two bytes differ, to catch a mix-up. */
static unsigned sample_of(PngKind kind, int level, int channel)
{
    return ((unsigned)level * 0x3517U + (unsigned)channel * 0x4129U) & ((1U << kind.depth) - 1);
}

static Color expected_color(PngKind kind, int level)
{
    Color bytes[4];
    for (int channel = 0; channel < 4; channel++) {
        unsigned sample = sample_of(kind, level, channel);
        bytes[channel] = kind.depth == 16 ? sample >> 8 : sample * 255 / ((1U << kind.depth) - 1);
    }
    unsigned index = sample_of(kind, level, 0);
    if (kind.color_type == PNG_COLOR_TYPE_PALETTE)
        return (kind.transparency ? index : 255) << 24 | index << 16 | (255 - index) << 8 | 7;

    bool grey = !(kind.color_type & PNG_COLOR_MASK_COLOR);
    Color color = grey ? bytes[0] * 0x010101 : bytes[0] << 16 | bytes[1] << 8 | bytes[2];
    if (kind.color_type & PNG_COLOR_MASK_ALPHA)
        return bytes[grey ? 1 : 3] << 24 | color;
    return kind.transparency && index == sample_of(kind, 1, 0) ? color : 0xFF000000U | color;
}

static void describe_colors(png_structp png, png_infop info, PngKind kind)
{
    if (kind.color_type == PNG_COLOR_TYPE_PALETTE) {
        png_color colors[256];
        png_byte alphas[256];
        for (int i = 0; i < 256; i++) {
            colors[i] = (png_color){(png_byte)i, (png_byte)(255 - i), 7};
            alphas[i] = (png_byte)i;
        }
        png_set_PLTE(png, info, colors, 1 << kind.depth);
        if (kind.transparency)
            png_set_tRNS(png, info, alphas, 1 << kind.depth, NULL);
    } else if (kind.transparency) {
        png_uint_16 first = (png_uint_16)sample_of(kind, 1, 0);
        png_color_16 key = {0, first, (png_uint_16)sample_of(kind, 1, 1), (png_uint_16)sample_of(kind, 1, 2),
                            first};
        png_set_tRNS(png, info, NULL, 0, &key);
    }
}

static Buffer write_png(PngKind kind)
{
    Buffer bytes = {0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &bytes, append_bytes, NULL);
    png_set_IHDR(png, info, SIDE, SIDE, kind.depth, kind.color_type, kind.interlaced, 0, 0);
    png_set_gAMA(png, info, 0.7);
    describe_colors(png, info, kind);

    uint8_t samples[SIDE][SIDE * 8];
    png_bytep rows[SIDE];
    int channels = png_get_channels(png, info);
    size_t width = kind.depth == 16 ? 2 : 1;
    for (int y = 0; y < SIDE; y++) {
        rows[y] = samples[y];
        for (int i = 0; i < SIDE * channels; i++)
            bytes_store_be(samples[y] + i * width, sample_of(kind, (y + i / channels) % 4, i % channels),
                           width);
    }
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

static Image decode(const Buffer *bytes)
{
    Error error;
    Image image;
    assert_ok(image_decode(buffer_span(bytes), SIDE_LIMIT, &image, &error), error);
    return image;
}

static void check_kind(PngKind kind)
{
    Buffer bytes = write_png(kind);
    Image image = decode(&bytes);
    for (int i = 0; i < SIDE * SIDE; i++) {
        Color expected = expected_color(kind, (i / SIDE + i % SIDE) % 4);
        if (image.pixels[i] != expected)
            fail_msg("type %d, depth %d, tRNS %d: %08X, not %08X", kind.color_type, kind.depth,
                     kind.transparency, image.pixels[i], expected);
    }
    image_free(&image);
    buffer_free(&bytes);
}

TEST(every_kind_of_png_decodes)
{
    static const struct {
        int color_type, least_depth, most_depth;
    } types[] = {
        {PNG_COLOR_TYPE_GRAY, 1, 16}, {PNG_COLOR_TYPE_PALETTE, 1, 8}, {PNG_COLOR_TYPE_RGB, 8, 16},
        {PNG_COLOR_TYPE_GA, 8, 16},   {PNG_COLOR_TYPE_RGBA, 8, 16},
    };
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        int variants = types[i].color_type & PNG_COLOR_MASK_ALPHA ? 2 : 4;
        for (int depth = types[i].least_depth; depth <= types[i].most_depth; depth *= 2)
            for (int variant = 0; variant < variants; variant++)
                check_kind((PngKind){types[i].color_type, depth, variant / 2, variant % 2});
    }
}

/* `alpha` is or-ed into every colour. */
static Image image_of_colors(Random *random, int count, Color alpha)
{
    Image image = image_create(20 + random_below(random, 30), 20 + random_below(random, 30));
    uint64_t seed = random_next(random);
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = (Color)random_next(&(Random){seed + (uint64_t)(i % count)}) | alpha;
    return image;
}

TEST(a_png_round_trips_in_its_smallest_form)
{
    static const int counts[] = {1, 2, 37, 256, 257, 400};
    Random random = {1};
    for (size_t round = 0; round < 10 * COUNT_OF(counts); round++) {
        int count = counts[round / 10];
        bool opaque = round % 2;
        Image image = image_of_colors(&random, count, opaque ? 0xFF000000U : 0);
        if (round % 10 == 3 && count <= 37)
            image.pixels[0] = 0;
        Buffer bytes = {0};
        image_encode_png(&image, &bytes);
        int direct = opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA;
        assert_int_equal(bytes.data[COLOR_TYPE_AT], count <= 256 ? PNG_COLOR_TYPE_PALETTE : direct);

        Image back = decode(&bytes);
        assert_int_equal(back.width, image.width);
        assert_memory_equal(back.pixels, image.pixels, (size_t)(image.width * image.height) * sizeof(Color));
        image_free(&back);
        image_free(&image);
        buffer_free(&bytes);
    }
}

static Buffer encode_orange(bool jpeg)
{
    Image image = image_create(40, 30);
    image_fill(&image, image_area(&image), 0xFFF08010);
    Buffer bytes = {0};
    if (jpeg)
        image_encode_jpeg(&image, 90, &bytes);
    else
        image_encode_png(&image, &bytes);
    image_free(&image);
    return bytes;
}

TEST(a_jpeg_comes_back_opaque_and_close)
{
    Buffer bytes = encode_orange(true);
    Image image = decode(&bytes);
    assert_int_equal(image.height, 30);
    Color color = image_row(&image, 29)[39];
    assert_int_equal(color_alpha(color), 255);
    assert_in_range(color >> 16 & 255, 0xEE, 0xF2);
    assert_in_range(color & 255, 0x0E, 0x12);
    image_free(&image);
    buffer_free(&bytes);
}

static void assert_refused(Span bytes, int side_limit, const char *cause)
{
    Error error;
    Image image;
    assert_false(image_decode(bytes, side_limit, &image, &error));
    assert_null(image.pixels);
    assert_contains(error.text, cause);
}

TEST(short_large_and_damaged_files_are_refused)
{
    for (int jpeg = 0; jpeg < 2; jpeg++) {
        Buffer bytes = encode_orange(jpeg);
        assert_refused(buffer_span(&bytes), 39, "40 x 30 pixels, and the limit is 39");
        assert_refused((Span){bytes.data, bytes.size - 5}, SIDE_LIMIT, "cut short");
        for (size_t size = 0; size < bytes.size; size++)
            assert_refused((Span){bytes.data, size}, SIDE_LIMIT, "");
        if (!jpeg) {
            bytes.data[bytes.size - 20] ^= 1;
            assert_refused(buffer_span(&bytes), SIDE_LIMIT, "the PNG is damaged");
        }
        buffer_free(&bytes);
    }
    assert_refused(span_of_text("<html>Please log in</html>"), SIDE_LIMIT, "not a PNG or a JPEG");
}

TEST(files_are_saved_and_named_in_errors)
{
    Error error;
    Image image = image_create(3, 2);
    assert_ok(image_save_png(&image, scratch_path("new/clear.png"), &error), error);
    image_free(&image);
    assert_ok(image_load(scratch_path("new/clear.png"), SIDE_LIMIT, &image, &error), error);
    assert_int_equal(image.width, 3);
    image_free(&image);
    assert_false(image_load(scratch_write_text("empty.png", ""), SIDE_LIMIT, &image, &error));
    assert_contains(error.text, "empty.png: the picture is an empty file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_decodes),
        cmocka_unit_test(a_png_round_trips_in_its_smallest_form),
        cmocka_unit_test(a_jpeg_comes_back_opaque_and_close),
        cmocka_unit_test(short_large_and_damaged_files_are_refused),
        scratch_test(files_are_saved_and_named_in_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
