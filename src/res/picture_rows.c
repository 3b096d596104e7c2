/* libpng and libjpeg can report a fault only by longjmp. It lands in the two public functions, and goes no
 * further. */
#include "res/picture_rows.h"

#include "base/file.h"
#include "base/memory.h"

#include <png.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>

struct PictureRows {
    const char *path;
    File *file;
    uint64_t size, offset;
    PictureInfo info;
    jmp_buf on_fault;
    Error fault;

    png_structp png;
    png_infop png_info;
    uint8_t *whole; /* an interlaced picture's pixels */

    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr jpeg_errors;
    struct jpeg_source_mgr jpeg_source;
    uint8_t jpeg_input[KIB(64)];

    int next_row;
    uint8_t *row; /* RGBA from a PNG, RGB from a JPEG */
};

_Noreturn static void fail(PictureRows *rows, const char *cause)
{
    if (cause)
        error_write(&rows->fault, "%s: %s", rows->path, cause);
    longjmp(rows->on_fault, 1);
}

static void read_bytes(PictureRows *rows, void *data, size_t size)
{
    if (size == 0 || size > rows->size - rows->offset)
        fail(rows, "the file is cut short");
    if (!file_read(rows->file, rows->offset, data, size, &rows->fault))
        fail(rows, NULL);
    rows->offset += size;
}

static void accept_size(PictureRows *rows, uint64_t width, uint64_t height, int side_limit, bool streams)
{
    if (MAX_OF(width, height) > (uint64_t)side_limit) {
        error_write(&rows->fault, "%s: a side is longer than %d pixels", rows->path, side_limit);
        fail(rows, NULL);
    }
    if (!streams && width * height > PICTURE_UNSTREAMED_PIXEL_LIMIT)
        fail(rows, "it is too large to be interlaced or progressive: save it without that option");
    rows->info.width = (int)width;
    rows->info.height = (int)height;
    rows->row = memory_new((size_t)width, 4);
}

static void on_png_error(png_structp png, const char *message)
{
    fail(png_get_error_ptr(png), message);
}

/* Warnings are about chunks that do not affect the pixels. */
static void on_png_warning(png_structp png, const char *message)
{
    (void)png;
    (void)message;
}

static void on_png_read(png_structp png, png_bytep data, size_t size)
{
    if (size > 0)
        read_bytes(png_get_io_ptr(png), data, size);
}

static void open_png(PictureRows *rows, int side_limit)
{
    png_structp png = rows->png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, rows, on_png_error, on_png_warning);
    png_infop info = rows->png_info = png_create_info_struct(png);
    if (!info)
        fail(rows, "out of memory");
    png_set_read_fn(png, rows, on_png_read);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    bool interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    accept_size(rows, png_get_image_width(png, info), png_get_image_height(png, info), side_limit,
                !interlaced);

    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    if (!interlaced)
        return;
    size_t stride = (size_t)rows->info.width * 4;
    rows->whole = memory_new((size_t)rows->info.height, stride);
    for (int i = 0; i < passes * rows->info.height; i++)
        png_read_row(png, rows->whole + (size_t)(i % rows->info.height) * stride, NULL);
}

static void read_png_row(PictureRows *rows, Color *pixels)
{
    const uint8_t *rgba = rows->row;
    if (rows->whole)
        rgba = rows->whole + (size_t)rows->next_row * (size_t)rows->info.width * 4;
    else
        png_read_row(rows->png, rows->row, NULL);
    for (int x = 0; x < rows->info.width; x++, rgba += 4)
        pixels[x] = (Color)rgba[3] << 24 | (Color)bytes_load_be(rgba, 3);
}

static void on_jpeg_error(j_common_ptr jpeg)
{
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    fail(jpeg->client_data,
         jpeg->err->msg_code == JERR_CONVERSION_NOTIMPL ? "it is CMYK: save it as RGB" : message);
}

/* libjpeg only warns of damaged data, and paints the rest of the picture grey. */
static void on_jpeg_message(j_common_ptr jpeg, int level)
{
    int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC))
        on_jpeg_error(jpeg);
}

static boolean on_jpeg_fill(j_decompress_ptr jpeg)
{
    PictureRows *rows = jpeg->client_data;
    size_t size = (size_t)MIN_OF(sizeof rows->jpeg_input, rows->size - rows->offset);
    read_bytes(rows, rows->jpeg_input, size);
    jpeg->src->next_input_byte = rows->jpeg_input;
    jpeg->src->bytes_in_buffer = size;
    return TRUE;
}

static void on_jpeg_skip(j_decompress_ptr jpeg, long count)
{
    for (; count > 0; count--, jpeg->src->next_input_byte++, jpeg->src->bytes_in_buffer--) {
        if (jpeg->src->bytes_in_buffer == 0)
            on_jpeg_fill(jpeg);
    }
}

static void on_jpeg_nothing(j_decompress_ptr jpeg)
{
    (void)jpeg;
}

static void open_jpeg(PictureRows *rows, int side_limit)
{
    struct jpeg_decompress_struct *jpeg = &rows->jpeg;
    rows->info.is_jpeg = true;
    jpeg->err = jpeg_std_error(&rows->jpeg_errors);
    jpeg->err->error_exit = on_jpeg_error;
    jpeg->err->emit_message = on_jpeg_message;
    jpeg->client_data = rows;
    jpeg_create_decompress(jpeg);
    rows->jpeg_source = (struct jpeg_source_mgr){.init_source = on_jpeg_nothing,
                                                 .fill_input_buffer = on_jpeg_fill,
                                                 .skip_input_data = on_jpeg_skip,
                                                 .resync_to_restart = jpeg_resync_to_restart,
                                                 .term_source = on_jpeg_nothing};
    jpeg->src = &rows->jpeg_source;

    jpeg_read_header(jpeg, TRUE);
    accept_size(rows, jpeg->image_width, jpeg->image_height, side_limit, !jpeg_has_multiple_scans(jpeg));
    jpeg->out_color_space = JCS_RGB;
    jpeg_start_decompress(jpeg);
}

static void read_jpeg_row(PictureRows *rows, Color *pixels)
{
    jpeg_read_scanlines(&rows->jpeg, &rows->row, 1);
    for (int x = 0; x < rows->info.width; x++)
        pixels[x] = 0xFF000000 | (Color)bytes_load_be(rows->row + (size_t)x * 3, 3);
}

static bool start(PictureRows *rows, int side_limit)
{
    if (setjmp(rows->on_fault))
        return false;
    uint8_t signature[8] = {0};
    if (rows->size >= sizeof signature)
        read_bytes(rows, signature, sizeof signature);
    rows->offset = 0;
    if (png_sig_cmp(signature, 0, sizeof signature) == 0)
        open_png(rows, side_limit);
    else if (bytes_load_be(signature, 3) == 0xFFD8FF)
        open_jpeg(rows, side_limit);
    else
        fail(rows, "it is neither a PNG nor a JPEG");
    return true;
}

PictureRows *picture_rows_open(const char *path, int side_limit, PictureInfo *info, Error *error)
{
    File *file = file_open(path, FILE_READ, error);
    if (!file)
        return NULL;
    PictureRows *rows = NEW(PictureRows);
    rows->path = path;
    rows->file = file;
    rows->size = file_size(file);
    if (!start(rows, side_limit)) {
        error_write(error, "%s", rows->fault.text);
        picture_rows_close(rows);
        return NULL;
    }
    *info = rows->info;
    return rows;
}

void picture_rows_close(PictureRows *rows)
{
    if (!rows)
        return;
    png_destroy_read_struct(&rows->png, &rows->png_info, NULL);
    if (rows->info.is_jpeg)
        jpeg_destroy_decompress(&rows->jpeg);
    file_close(rows->file);
    free(rows->whole);
    free(rows->row);
    free(rows);
}

bool picture_rows_read(PictureRows *rows, Image *band, Error *error)
{
    if (setjmp(rows->on_fault))
        return error_set(error, "%s", rows->fault.text);
    for (int y = 0; y < band->height; y++, rows->next_row++) {
        if (rows->info.is_jpeg)
            read_jpeg_row(rows, image_row(band, y));
        else
            read_png_row(rows, image_row(band, y));
    }
    return true;
}
