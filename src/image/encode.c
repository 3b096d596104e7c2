/* libpng and libjpeg are used directly, since SDL2_image offers no choice of palette, filter or effort. */
#include "image/image.h"

#include "base/fs.h"
#include "base/log.h"

#include <assert.h>
#include <png.h>
#include <stdio.h>

#include <jpeglib.h>

enum {
    PALETTE_LIMIT = 256,
    PALETTE_BUCKET_BITS = 10,
    /* Up to here zlib's best costs little on indexed pixels, and pays on every download. */
    SMALL_IMAGE_PIXELS = 256 * 256,
    BEST_EFFORT = 9,
    QUICK_EFFORT = 3,
    FULL_CHROMA_QUALITY = 90,
};

typedef struct Palette {
    Color colors[PALETTE_LIMIT];
    int count, translucent_count;
    uint16_t buckets[1 << PALETTE_BUCKET_BITS]; /* an index plus one */
} Palette;

/* Adds the colour if it is new. -1 when there is no room. */
static int palette_index(Palette *palette, Color color)
{
    size_t bucket = color * 0x9E3779B1U >> (32 - PALETTE_BUCKET_BITS);
    for (; palette->buckets[bucket]; bucket = (bucket + 1) % COUNT_OF(palette->buckets))
        if (palette->colors[palette->buckets[bucket] - 1] == color)
            return palette->buckets[bucket] - 1;
    if (palette->count == PALETTE_LIMIT)
        return -1;
    palette->colors[palette->count++] = color;
    palette->buckets[bucket] = (uint16_t)palette->count;
    return palette->count - 1;
}

/* The translucent colours come first, which keeps the tRNS chunk short. */
static bool palette_of(const Image *image, Palette *palette)
{
    Palette seen = {0};
    const Color *end = image_row(image, image->height);
    for (const Color *pixel = image->pixels; pixel < end; pixel++)
        if ((pixel == image->pixels || pixel[0] != pixel[-1]) && palette_index(&seen, *pixel) < 0)
            return false;

    *palette = (Palette){0};
    for (int i = 0; i < seen.count; i++)
        if (color_alpha(seen.colors[i]) < 255)
            palette_index(palette, seen.colors[i]);
    palette->translucent_count = palette->count;
    for (int i = 0; i < seen.count; i++)
        palette_index(palette, seen.colors[i]);
    return true;
}

static bool is_opaque(const Image *image)
{
    for (const Color *pixel = image->pixels; pixel < image_row(image, image->height); pixel++)
        if (color_alpha(*pixel) < 255)
            return false;
    return true;
}

/* RGB or RGBA, in that order in memory. */
static void pack_row(const Image *image, int y, int channels, uint8_t *out)
{
    const Color *row = image_row(image, y);
    for (int x = 0; x < image->width; x++, out += channels) {
        bytes_store_be(out, row[x], 3);
        if (channels == 4)
            out[3] = (uint8_t)color_alpha(row[x]);
    }
}

/* Writing to memory fails only through a bug or the end of memory. */
static void give_up(png_structp png, const char *message)
{
    (void)png;
    log_error("cannot write a PNG: %s", message);
    abort();
}

static void append_bytes(png_structp png, png_bytep data, size_t size)
{
    buffer_append(png_get_io_ptr(png), data, size);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static void describe(png_structp png, png_infop info, const Image *image, int color_type)
{
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8, color_type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
}

static void write_indexed(png_structp png, png_infop info, const Image *image, Palette *palette, uint8_t *row)
{
    png_color colors[PALETTE_LIMIT];
    png_byte alphas[PALETTE_LIMIT];
    for (int i = 0; i < palette->count; i++) {
        Color color = palette->colors[i];
        colors[i] = (png_color){(png_byte)(color >> 16), (png_byte)(color >> 8), (png_byte)color};
        alphas[i] = (png_byte)color_alpha(color);
    }
    describe(png, info, image, PNG_COLOR_TYPE_PALETTE);
    png_set_PLTE(png, info, colors, palette->count);
    if (palette->translucent_count > 0)
        png_set_tRNS(png, info, alphas, palette->translucent_count, NULL);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    bool small = (size_t)image->width * (size_t)image->height <= SMALL_IMAGE_PIXELS;
    png_set_compression_level(png, small ? BEST_EFFORT : QUICK_EFFORT);
    png_write_info(png, info);

    for (int y = 0; y < image->height; y++) {
        const Color *pixels = image_row(image, y);
        for (int x = 0; x < image->width; x++)
            row[x] =
                x > 0 && pixels[x] == pixels[x - 1] ? row[x - 1] : (uint8_t)palette_index(palette, pixels[x]);
        png_write_row(png, row);
    }
}

static void write_direct(png_structp png, png_infop info, const Image *image, uint8_t *row)
{
    bool opaque = is_opaque(image);
    describe(png, info, image, opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA);
    /* Trying every filter on each row doubles the time. Cut-outs, mostly clear, are smallest with none. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, opaque ? PNG_FILTER_SUB : PNG_FILTER_NONE);
    png_set_compression_level(png, QUICK_EFFORT);
    png_write_info(png, info);
    for (int y = 0; y < image->height; y++) {
        pack_row(image, y, opaque ? 3 : 4, row);
        png_write_row(png, row);
    }
}

void image_encode_png(const Image *image, Buffer *out)
{
    assert(image->width > 0 && image->height > 0);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    png_infop info = png_create_info_struct(png);
    if (!info)
        give_up(png, "out of memory");
    png_set_write_fn(png, out, append_bytes, flush_nothing);

    uint8_t *row = memory_new((size_t)image->width, 4);
    Palette palette;
    if (palette_of(image, &palette))
        write_indexed(png, info, image, &palette, row);
    else
        write_direct(png, info, image, row);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    free(row);
}

void image_encode_jpeg(const Image *image, int quality, Buffer *out)
{
    assert(image->width > 0 && image->width <= JPEG_MAX_DIMENSION);
    assert(image->height > 0 && image->height <= JPEG_MAX_DIMENSION);
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    unsigned char *bytes = NULL;
    unsigned long size = 0;
    jpeg_mem_dest(&jpeg, &bytes, &size);

    jpeg.image_width = (JDIMENSION)image->width;
    jpeg.image_height = (JDIMENSION)image->height;
    jpeg.input_components = 3;
    jpeg.in_color_space = JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, quality, TRUE);
    if (quality >= FULL_CHROMA_QUALITY)
        jpeg.comp_info[0].h_samp_factor = jpeg.comp_info[0].v_samp_factor = 1;

    jpeg_start_compress(&jpeg, TRUE);
    uint8_t *row = memory_new((size_t)image->width, 3);
    for (int y = 0; y < image->height; y++) {
        pack_row(image, y, 3, row);
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    buffer_append(out, bytes, size);
    free(bytes);
    free(row);
}

bool image_save_png(const Image *image, const char *path, Error *error)
{
    Buffer bytes = {0};
    image_encode_png(image, &bytes);
    bool saved = fs_write(path, buffer_span(&bytes), 0, error);
    buffer_free(&bytes);
    return saved;
}
