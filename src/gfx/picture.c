#include "gfx/chunks.h"

#include "base/memory.h"

#include <assert.h>

enum {
    CACHE_LINE = 64,
    /* A second loop costs a mispredicted branch in every band, which only a large picture wins back. */
    SOLID_CHUNKS_WORTH_A_LOOP = 512,
};

/* What one pass over an image finds, before any memory is set aside for it. */
typedef struct Survey {
    Rect visible;
    bool opaque;
    size_t chunk_count, solid_count;
} Survey;

static const Color *visible_row(const Image *image, Rect visible, int y)
{
    return image_row(image, visible.y + y) + visible.x;
}

/* Where the next chunk starts, from `x` on, or at least `width` if there is none. */
static int next_chunk(const Color *row, int x, int width)
{
    while (x < width && color_alpha(row[x]) == 0)
        x++;
    return x;
}

static bool all_opaque(const Color *colors, int count)
{
    Color common = PIXEL_WHITE;
    for (int i = 0; i < count; i++)
        common &= colors[i];
    return color_alpha(common) == 255;
}

static bool chunk_is_solid(const Color *row, int x, int width)
{
    return x + CHUNK_PIXELS <= width && all_opaque(row + x, CHUNK_PIXELS);
}

static Survey survey_of(const Image *image)
{
    assert(image->width <= PICTURE_SIDE_LIMIT && image->height <= PICTURE_SIDE_LIMIT);
    Survey survey = {.visible = image_visible_bounds(image), .opaque = true};
    int width = survey.visible.width;
    for (int y = 0; y < survey.visible.height && survey.opaque; y++)
        survey.opaque = all_opaque(visible_row(image, survey.visible, y), width);
    if (survey.opaque)
        return survey;

    for (int y = 0; y < survey.visible.height; y++) {
        const Color *row = visible_row(image, survey.visible, y);
        for (int x = next_chunk(row, 0, width); x < width; x = next_chunk(row, x + CHUNK_PIXELS, width)) {
            survey.chunk_count++;
            survey.solid_count += chunk_is_solid(row, x, width);
        }
    }
    if (survey.solid_count < SOLID_CHUNKS_WORTH_A_LOOP)
        survey.solid_count = 0;
    return survey;
}

/* Hands out parts of one block. With no block it only adds up their sizes. */
typedef struct Carver {
    uint8_t *block;
    size_t used;
} Carver;

static void *carve(Carver *carver, size_t count, size_t size, size_t alignment)
{
    size_t start = (carver->used + alignment - 1) & ~(alignment - 1);
    carver->used = start + count * size;
    return carver->block ? carver->block + start : NULL;
}

#define CARVE(carver, type, count) ((type *)carve(carver, count, sizeof(type), _Alignof(type)))

typedef struct Storage {
    PieceSlot *slots;
    size_t slot_count;
    uint32_t *blended_starts, *solid_starts;
    ChunkPlace *places;
    Pixel *pixels;
} Storage;

static Storage carve_storage(Carver *carver, const Survey *survey)
{
    size_t width = (size_t)survey->visible.width;
    size_t height = (size_t)survey->visible.height;
    Storage storage = {0};
    storage.slot_count = (size_t)picture_piece_count((int)width) * (size_t)picture_piece_count((int)height);
    storage.slots = CARVE(carver, PieceSlot, storage.slot_count);
    if (survey->opaque) {
        storage.pixels = carve(carver, width * height, sizeof(Pixel), CACHE_LINE);
        return storage;
    }
    storage.blended_starts = CARVE(carver, uint32_t, height + 1);
    if (survey->solid_count > 0)
        storage.solid_starts = CARVE(carver, uint32_t, height + 1);
    storage.places = CARVE(carver, ChunkPlace, survey->chunk_count);
    storage.pixels = carve(carver, survey->chunk_count * CHUNK_PIXELS, sizeof(Pixel), CACHE_LINE);
    return storage;
}

static void store_rows(const Image *image, Rect visible, Pixel *pixels)
{
    for (int y = 0; y < visible.height; y++, pixels += visible.width)
        memcpy(pixels, visible_row(image, visible, y), (size_t)visible.width * sizeof(Pixel));
}

/* Of the `count` colours that are left in a row. */
static void store_chunk(const Color *colors, int count, Pixel *out)
{
    Color padded[CHUNK_PIXELS] = {0};
    if (count < CHUNK_PIXELS)
        colors = memcpy(padded, colors, (size_t)count * sizeof(Color));
    for (int i = 0; i < CHUNK_PIXELS; i++)
        out[i] = pixel_fade(colors[i] | 0xFF000000U, color_alpha(colors[i]));
}

/* The blended chunks of all rows come first, then the solid ones. */
static void store_chunks(const Image *image, const Survey *survey, const Storage *storage)
{
    int width = survey->visible.width;
    uint32_t blended = 0;
    uint32_t solid = (uint32_t)(survey->chunk_count - survey->solid_count);
    for (int y = 0;; y++) {
        storage->blended_starts[y] = blended;
        if (storage->solid_starts)
            storage->solid_starts[y] = solid;
        if (y == survey->visible.height)
            return;

        const Color *row = visible_row(image, survey->visible, y);
        for (int x = next_chunk(row, 0, width); x < width; x = next_chunk(row, x + CHUNK_PIXELS, width)) {
            size_t index = storage->solid_starts && chunk_is_solid(row, x, width) ? solid++ : blended++;
            storage->places[index] = (ChunkPlace){(uint16_t)x, (uint16_t)y};
            store_chunk(row + x, width - x, storage->pixels + index * CHUNK_PIXELS);
        }
    }
}

static Picture store_picture(const PictureSource *source, const Survey *survey, Carver *carver)
{
    Storage storage = carve_storage(carver, survey);
    memset(storage.slots, 0, storage.slot_count * sizeof *storage.slots);
    if (survey->opaque)
        store_rows(source->image, survey->visible, storage.pixels);
    else
        store_chunks(source->image, survey, &storage);

    Rect bounds = survey->visible;
    bounds.x -= source->anchor_x;
    bounds.y -= source->anchor_y;
    return (Picture){
        bounds, storage.pixels, storage.places, storage.blended_starts, storage.solid_starts, storage.slots};
}

PictureGroup *picture_group_prepare(const PictureSource *sources, int count)
{
    assert(count > 0);
    size_t header_size = sizeof(PictureGroup) + (size_t)count * sizeof(Picture);
    Survey *surveys = NEW_ARRAY(Survey, count);
    Carver sizer = {.used = header_size};
    for (int i = 0; i < count; i++) {
        surveys[i] = survey_of(sources[i].image);
        carve_storage(&sizer, &surveys[i]);
    }

    PictureGroup *group = memory_aligned(CACHE_LINE, sizer.used);
    group->cost = sizer.used;
    group->count = count;
    Carver carver = {(uint8_t *)group, header_size};
    for (int i = 0; i < count; i++)
        group->pictures[i] = store_picture(&sources[i], &surveys[i], &carver);
    free(surveys);
    return group;
}

void picture_group_free(PictureGroup *group)
{
    free(group);
}

size_t picture_group_cost(const PictureGroup *group)
{
    return group->cost;
}

int picture_group_count(const PictureGroup *group)
{
    return group->count;
}

const Picture *picture_group_at(const PictureGroup *group, int index)
{
    assert(index >= 0 && index < group->count);
    return &group->pictures[index];
}

Rect picture_bounds(const Picture *picture)
{
    return picture->bounds;
}

/* `out` stands for the pixels from `left` up to `right`. */
static void read_chunks(const Picture *picture, const uint32_t *row_starts, int left, int right, Pixel *out)
{
    for (size_t index = row_starts[0]; index < row_starts[1] && picture->places[index].x < right; index++) {
        int start = picture->places[index].x;
        const Pixel *chunk = picture->pixels + index * CHUNK_PIXELS;
        if (start >= left && start + CHUNK_PIXELS <= right) {
            memcpy(out + (start - left), chunk, CHUNK_PIXELS * sizeof(Pixel));
            continue;
        }
        for (int x = MAX_OF(start, left); x < MIN_OF(start + CHUNK_PIXELS, right); x++)
            out[x - left] = chunk[x - start];
    }
}

void picture_read_row(const Picture *picture, int x, int y, int count, Pixel *out)
{
    int left = MAX_OF(x, 0);
    int right = MIN_OF(x + count, picture->bounds.width);
    assert(left < right);
    y = CLAMP(y, 0, picture->bounds.height - 1);

    Pixel *inside = out + (left - x);
    size_t size = (size_t)(right - left) * sizeof(Pixel);
    if (picture->places) {
        memset(inside, 0, size);
        read_chunks(picture, picture->blended_starts + y, left, right, inside);
        if (picture->solid_starts)
            read_chunks(picture, picture->solid_starts + y, left, right, inside);
    } else {
        memcpy(inside, picture->pixels + (size_t)y * (size_t)picture->bounds.width + left, size);
    }
    for (int i = 0; i < left - x; i++)
        out[i] = inside[0];
    for (int i = right - x; i < count; i++)
        out[i] = out[right - x - 1];
}

int picture_alpha_at(const Picture *picture, int x, int y)
{
    if (!rect_contains(picture->bounds, x, y))
        return 0;
    Pixel pixel = 0;
    picture_read_row(picture, x - picture->bounds.x, y - picture->bounds.y, 1, &pixel);
    return (int)color_alpha(pixel);
}
