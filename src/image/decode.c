/*
 * SDL2_image decodes. It cannot tell a picture's size before it has allocated it, so the headers are looked
 * at here first, which also gives better messages than its own.
 */
#include "image/image.h"

#include "base/fs.h"

#include <SDL_image.h>
#include <png.h>
#include <threads.h>

#define FILE_SIZE_LIMIT MIB(1024)

static const uint8_t png_signature[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
static const uint8_t jpeg_start[] = {0xFF, 0xD8};
static const uint8_t jpeg_end[] = {0xFF, 0xD9};

static bool starts_with(Span bytes, const uint8_t *prefix, size_t size)
{
    return bytes.size >= size && memcmp(bytes.data, prefix, size) == 0;
}

static bool check_size(uint64_t width, uint64_t height, int side_limit, Error *error)
{
    if (width == 0 || height == 0)
        return error_set(error, "the picture has no pixels");
    if (width > (uint64_t)side_limit || height > (uint64_t)side_limit)
        return error_set(error, "the picture is %llu x %llu pixels, and the limit is %d a side",
                         (unsigned long long)width, (unsigned long long)height, side_limit);
    return true;
}

static void start_decoders(void)
{
    IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG);
}

static void copy_indexed(SDL_Surface *surface, Image *image)
{
    Color colors[256] = {0};
    const SDL_Palette *palette = surface->format->palette;
    for (int i = 0; i < MIN_OF(palette->ncolors, 256); i++) {
        SDL_Color entry = palette->colors[i];
        colors[i] = (Color)entry.a << 24 | (Color)entry.r << 16 | (Color)entry.g << 8 | entry.b;
    }
    Uint32 key = 0;
    if (SDL_HasColorKey(surface) && SDL_GetColorKey(surface, &key) == 0)
        colors[key & 255] &= 0xFFFFFF;

    for (int y = 0; y < image->height; y++) {
        const uint8_t *from = (const uint8_t *)surface->pixels + (size_t)y * (size_t)surface->pitch;
        Color *to = image_row(image, y);
        for (int x = 0; x < image->width; x++)
            to[x] = colors[from[x]];
    }
}

/* The form of nearly every sprite, which SDL would convert a pixel at a time. */
static void copy_swapping_red_and_blue(const SDL_Surface *surface, Image *image)
{
    for (int y = 0; y < image->height; y++) {
        const Color *from =
            (const Color *)surface->pixels + (size_t)y * (size_t)surface->pitch / sizeof(Color);
        Color *to = image_row(image, y);
        for (int x = 0, width = image->width; x < width; x++)
            to[x] = (from[x] & 0xFF00FF00U) | (from[x] & 0xFF) << 16 | (from[x] >> 16 & 0xFF);
    }
}

static bool decode_with(SDL_Surface *(*load)(SDL_RWops *), const char *kind, Span bytes, Image *image,
                        Error *error)
{
    /* SDL2_image starts its decoders on first use, but not safely from several threads. */
    static once_flag started = ONCE_FLAG_INIT;
    call_once(&started, start_decoders);

    SDL_RWops *stream = SDL_RWFromConstMem(bytes.data, (int)bytes.size);
    SDL_Surface *surface = stream ? load(stream) : NULL;
    if (stream)
        SDL_RWclose(stream);
    if (!surface)
        return error_set(error, "the %s is damaged (%s)", kind, SDL_GetError());

    size_t count = (size_t)surface->w * (size_t)surface->h;
    *image = (Image){surface->w, surface->h, memory_resize(NULL, count, sizeof(Color))};
    bool copied = true;
    if (surface->format->format == SDL_PIXELFORMAT_INDEX8)
        copy_indexed(surface, image);
    else if (surface->format->format == SDL_PIXELFORMAT_ABGR8888)
        copy_swapping_red_and_blue(surface, image);
    else
        copied = SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels,
                                   surface->pitch, SDL_PIXELFORMAT_ARGB8888, image->pixels,
                                   image->width * (int)sizeof(Color)) == 0;
    SDL_FreeSurface(surface);
    if (copied)
        return true;
    image_free(image);
    return error_set(error, "the %s cannot be converted (%s)", kind, SDL_GetError());
}

typedef struct PngOutline {
    Buffer essentials; /* the file without text, profiles and other chunks that libpng would warn about */
    uint64_t width, height, depth, color_type;
    bool has_key;
    Color key; /* the opaque colour that stands for clear */
} PngOutline;

/* SDL2_image 2.6 garbles a grey picture with a key, and misreads 16-bit keys, so it is never shown one. */
static void read_key(Reader *body, PngOutline *outline)
{
    bool grey = outline->color_type == PNG_COLOR_TYPE_GRAY;
    uint64_t most = (1U << CLAMP(outline->depth, 1, 8)) - 1;
    uint64_t sample = 0;
    outline->key = 0xFF;
    for (int channel = 0; channel < 3; channel++) {
        if (channel == 0 || !grey)
            sample = reader_be(body, 2) >> (outline->depth == 16 ? 8 : 0);
        outline->key = outline->key << 8 | (Color)((sample & most) * 255 / most);
    }
    outline->has_key = !body->failed && !(outline->color_type & PNG_COLOR_MASK_ALPHA);
}

static bool outline_png(Span bytes, PngOutline *outline, Error *error)
{
    Reader reader = reader_of(bytes);
    buffer_reserve(&outline->essentials, bytes.size);
    buffer_append(&outline->essentials, reader_take(&reader, sizeof png_signature).data,
                  sizeof png_signature);
    for (;;) {
        size_t start = reader.offset;
        size_t size = reader_be(&reader, 4);
        Span type = reader_take(&reader, 4);
        Reader body = reader_of(reader_take(&reader, size));
        reader_take(&reader, 4);
        if (reader.failed)
            return error_set(error, "the PNG is cut short, in the chunk at byte %zu", start);

        if (start == sizeof png_signature) {
            if (!span_equal(type, span_of_text("IHDR")))
                return error_set(error, "the PNG does not start with a header");
            outline->width = reader_be(&body, 4);
            outline->height = reader_be(&body, 4);
            outline->depth = reader_be(&body, 1);
            outline->color_type = reader_be(&body, 1);
        }
        bool is_transparency = span_equal(type, span_of_text("tRNS"));
        bool is_critical = !(type.data[0] & 0x20);
        if (is_transparency && outline->color_type != PNG_COLOR_TYPE_PALETTE)
            read_key(&body, outline);
        else if (is_transparency || is_critical)
            buffer_append(&outline->essentials, bytes.data + start, reader.offset - start);
        if (span_equal(type, span_of_text("IEND")))
            return true;
    }
}

static bool decode_png(Span bytes, int side_limit, Image *image, Error *error)
{
    PngOutline outline = {0};
    bool decoded = outline_png(bytes, &outline, error) &&
                   check_size(outline.width, outline.height, side_limit, error) &&
                   decode_with(IMG_LoadPNG_RW, "PNG", buffer_span(&outline.essentials), image, error);
    buffer_free(&outline.essentials);
    if (decoded && outline.has_key)
        for (Color *pixel = image->pixels; pixel < image_row(image, image->height); pixel++)
            if (*pixel == outline.key)
                *pixel &= 0xFFFFFF;
    return decoded;
}

static bool is_frame_header(uint64_t marker)
{
    return marker >= 0xC0 && marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
}

/* Leaves `reader` after the frame header, and returns that. It has failed if there is none. */
static Reader find_jpeg_frame(Reader *reader)
{
    reader_take(reader, sizeof jpeg_start);
    while (reader_be(reader, 1) == 0xFF) {
        uint64_t marker = 0xFF;
        while (marker == 0xFF)
            marker = reader_be(reader, 1);
        /* These have no length: libjpeg would read on from a different place than this loop. */
        if (marker < 0xC0 || (marker >= 0xD0 && marker <= 0xD9))
            break;
        Span segment = reader_take(reader, reader_be(reader, 2) - 2);
        if (is_frame_header(marker))
            return reader_of(segment);
    }
    return (Reader){.failed = true};
}

static bool decode_jpeg(Span bytes, int side_limit, Image *image, Error *error)
{
    Reader reader = reader_of(bytes);
    Reader frame = find_jpeg_frame(&reader);
    reader_take(&frame, 1);
    uint64_t height = reader_be(&frame, 2);
    uint64_t width = reader_be(&frame, 2);
    uint64_t components = reader_be(&frame, 1);
    if (frame.failed)
        return error_set(error, "the JPEG is damaged before byte %zu", reader.offset);
    if (components == 4)
        return error_set(error, "the JPEG is CMYK, which is for print: save it as RGB");
    /* libjpeg would fill in what is missing with grey. */
    if (!memmem(bytes.data + reader.offset, reader_left(&reader), jpeg_end, sizeof jpeg_end))
        return error_set(error, "the JPEG is cut short");
    return check_size(width, height, side_limit, error) &&
           decode_with(IMG_LoadJPG_RW, "JPEG", bytes, image, error);
}

bool image_decode(Span bytes, int side_limit, Image *image, Error *error)
{
    *image = (Image){0};
    if (bytes.size == 0)
        return error_set(error, "the picture is an empty file");
    if (bytes.size > FILE_SIZE_LIMIT)
        return error_set(error, "the picture's file is larger than 1 GiB");
    if (starts_with(bytes, png_signature, sizeof png_signature))
        return decode_png(bytes, side_limit, image, error);
    if (starts_with(bytes, jpeg_start, sizeof jpeg_start))
        return decode_jpeg(bytes, side_limit, image, error);
    return error_set(error, "not a PNG or a JPEG");
}

bool image_load(const char *path, int side_limit, Image *image, Error *error)
{
    *image = (Image){0};
    Buffer bytes = {0};
    bool loaded = fs_read(path, FILE_SIZE_LIMIT, &bytes, error);
    if (loaded && !image_decode(buffer_span(&bytes), side_limit, image, error))
        loaded = error_prefix(error, "%s", path);
    buffer_free(&bytes);
    return loaded;
}
