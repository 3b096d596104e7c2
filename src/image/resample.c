/* Resizing and turning. Colours are weighted by their alpha, so that clear pixels leave no dark fringe. */
#include "image/image.h"

#include "base/memory.h"

#include <assert.h>

/* Blue, green and red times alpha, then alpha. */
typedef float Sample __attribute__((vector_size(16)));

static Sample sample_of(Color color)
{
    Sample straight = {(float)(color & 255), (float)(color >> 8 & 255), (float)(color >> 16 & 255), 1};
    return straight * (float)color_alpha(color);
}

static Color color_of(Sample sample)
{
    if (sample[3] < 0.5F)
        return 0;
    Sample straight = sample / sample[3] + 0.5F;
    return (Color)(sample[3] + 0.5F) << 24 | (Color)straight[2] << 16 | (Color)straight[1] << 8 |
           (Color)straight[0];
}

/* For each pixel of the result along one axis, the weights of `taps` source pixels from `first` on. */
typedef struct Filter {
    int taps;
    int *first;
    float *weights;
} Filter;

/* A tent, widened when shrinking so that every source pixel counts. */
static Filter filter_create(int from, int to)
{
    double step = (double)from / to;
    double radius = MAX_OF(step, 1);
    Filter filter = {.taps = MIN_OF((int)ceil(2 * radius), from), .first = NEW_ARRAY(int, to)};
    filter.weights = NEW_ARRAY(float, (size_t)to *(size_t)filter.taps);
    for (int i = 0; i < to; i++) {
        double center = (i + 0.5) * step - 0.5;
        filter.first[i] = CLAMP((int)floor(center - radius) + 1, 0, from - filter.taps);
        float *weights = filter.weights + (size_t)i * (size_t)filter.taps;
        float total = 0;
        for (int tap = 0; tap < filter.taps; tap++) {
            weights[tap] = (float)fmax(1 - fabs(filter.first[i] + tap - center) / radius, 0);
            total += weights[tap];
        }
        for (int tap = 0; tap < filter.taps; tap++)
            weights[tap] /= total;
    }
    return filter;
}

static void filter_free(Filter *filter)
{
    free(filter->first);
    free(filter->weights);
}

static void mix_rows(const Image *image, const Filter *down, int y, Sample *mixed)
{
    memset(mixed, 0, (size_t)image->width * sizeof *mixed);
    for (int tap = 0; tap < down->taps; tap++) {
        float weight = down->weights[(size_t)y * (size_t)down->taps + (size_t)tap];
        const Color *row = image_row(image, down->first[y] + tap);
        for (int x = 0; x < image->width; x++)
            mixed[x] += sample_of(row[x]) * weight;
    }
}

Image image_resize(const Image *image, int width, int height)
{
    Image result = image_create(width, height);
    if (rect_is_empty(image_area(image)) || rect_is_empty(image_area(&result)))
        return result;

    Filter across = filter_create(image->width, width);
    Filter down = filter_create(image->height, height);
    Sample *mixed = memory_aligned(sizeof(Sample), (size_t)image->width * sizeof(Sample));
    for (int y = 0; y < height; y++) {
        mix_rows(image, &down, y, mixed);
        const float *weight = across.weights;
        for (int x = 0; x < width; x++) {
            Sample sum = {0};
            for (int tap = 0; tap < across.taps; tap++)
                sum += mixed[across.first[x] + tap] * *weight++;
            image_row(&result, y)[x] = color_of(sum);
        }
    }
    free(mixed);
    filter_free(&across);
    filter_free(&down);
    return result;
}

/* A stretch, then a turn, about an anchor. */
typedef struct Mapping {
    Vec2 anchor, scale;
    float cosine, sine;
} Mapping;

static Mapping mapping_of(Vec2 anchor, Vec2 scale, float degrees)
{
    float radians = fmodf(degrees, 360) * (TAU / 360);
    Mapping mapping = {anchor, scale, cosf(radians), sinf(radians)};
    /* Quarter turns move pixels exactly. */
    if (fmodf(degrees, 90) == 0) {
        mapping.cosine = roundf(mapping.cosine);
        mapping.sine = roundf(mapping.sine);
    }
    return mapping;
}

/* From a point of the source to its offset from the anchor in the result. */
static Vec2 map_forward(const Mapping *mapping, Vec2 point)
{
    float x = (point.x - mapping->anchor.x) * mapping->scale.x;
    float y = (point.y - mapping->anchor.y) * mapping->scale.y;
    return (Vec2){x * mapping->cosine - y * mapping->sine, x * mapping->sine + y * mapping->cosine};
}

static Vec2 map_back(const Mapping *mapping, Vec2 offset)
{
    float x = offset.x * mapping->cosine + offset.y * mapping->sine;
    float y = offset.y * mapping->cosine - offset.x * mapping->sine;
    return vec2_add(mapping->anchor, (Vec2){x / mapping->scale.x, y / mapping->scale.y});
}

static Sample sample_at(const Image *image, int x, int y)
{
    return rect_contains(image_area(image), x, y) ? sample_of(image_row(image, y)[x]) : (Sample){0};
}

static Color sample_between(const Image *image, Vec2 point)
{
    if (!(point.x > -1 && point.y > -1 && point.x < (float)image->width + 1 &&
          point.y < (float)image->height + 1))
        return 0;
    Vec2 corner = {floorf(point.x - 0.5F), floorf(point.y - 0.5F)};
    Vec2 part = {point.x - 0.5F - corner.x, point.y - 0.5F - corner.y};
    int x = (int)corner.x;
    int y = (int)corner.y;
    Sample above = sample_at(image, x, y) * (1 - part.x) + sample_at(image, x + 1, y) * part.x;
    Sample below = sample_at(image, x, y + 1) * (1 - part.x) + sample_at(image, x + 1, y + 1) * part.x;
    return color_of(above * (1 - part.y) + below * part.y);
}

/* The box that the image comes to fill, as offsets from the anchor. */
static void map_extent(const Mapping *mapping, const Image *image, Vec2 *low, Vec2 *high)
{
    *low = *high = map_forward(mapping, (Vec2){0, 0});
    for (int i = 1; i < 4; i++) {
        Vec2 corner =
            map_forward(mapping, (Vec2){(float)(i % 2 * image->width), (float)(i > 1 ? image->height : 0)});
        *low = (Vec2){fminf(low->x, corner.x), fminf(low->y, corner.y)};
        *high = (Vec2){fmaxf(high->x, corner.x), fmaxf(high->y, corner.y)};
    }
}

static int whole_side(float length)
{
    const float rounding_error = 1.0F / 256;
    return MAX_OF((int)ceilf(length - rounding_error), 1);
}

/* Stretches with the full filter, and leaves `mapping` with the mirroring, the turn and under a pixel. */
static Image stretch(const Image *image, Mapping *mapping)
{
    Image stretched = image_resize(image, whole_side((float)image->width * fabsf(mapping->scale.x)),
                                   whole_side((float)image->height * fabsf(mapping->scale.y)));
    Vec2 done = {(float)stretched.width / (float)image->width,
                 (float)stretched.height / (float)image->height};
    mapping->anchor = (Vec2){mapping->anchor.x * done.x, mapping->anchor.y * done.y};
    mapping->scale = (Vec2){mapping->scale.x / done.x, mapping->scale.y / done.y};
    return stretched;
}

bool image_transform(const Image *image, Vec2 scale, float degrees, int side_limit, Vec2 *anchor,
                     Image *result, Error *error)
{
    assert(image->width > 0 && image->height > 0);
    *result = (Image){0};
    if (!isfinite(scale.x + scale.y + degrees + anchor->x + anchor->y))
        return error_set(error, "the scale, rotation or anchor is not a finite number");

    Mapping mapping = mapping_of(*anchor, scale, degrees);
    Vec2 low;
    Vec2 high;
    map_extent(&mapping, image, &low, &high);
    Vec2 size = vec2_sub(high, low);
    float longest = fmaxf((float)image->width * fabsf(scale.x), (float)image->height * fabsf(scale.y));
    if (!(size.x <= (float)side_limit && size.y <= (float)side_limit && longest <= 2 * (float)side_limit))
        return error_set(
            error, "stretched and turned, the picture is %.0f x %.0f pixels, and the limit is %d a side",
            size.x, size.y, side_limit);

    Image stretched = stretch(image, &mapping);
    *result = image_create(whole_side(size.x), whole_side(size.y));
    for (int y = 0; y < result->height; y++)
        for (int x = 0; x < result->width; x++) {
            Vec2 offset = vec2_add(low, (Vec2){(float)x + 0.5F, (float)y + 0.5F});
            image_row(result, y)[x] = sample_between(&stretched, map_back(&mapping, offset));
        }
    image_free(&stretched);
    *anchor = vec2_scale(low, -1);
    return true;
}
