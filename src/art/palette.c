#include "art/palette.h"

#include "base/array.h"

#include <assert.h>
#include <float.h>

enum { CHANNELS = 4, BIN_BITS = 5, REFINEMENTS = 6 };

/* Alpha, then red, green and blue multiplied by it: distance here is what shows once a pixel is blended. */
typedef struct Shade {
    float channels[CHANNELS];
} Shade;

/* Pixels of nearly one shade. */
typedef struct Bin {
    Shade mean;
    float pixels;
    int nearest; /* in the palette */
    float distance;
} Bin;

typedef struct Histogram {
    ARRAY(Bin) bins;
    int *slots; /* by key: 1 more than the bin's index, or 0 */
} Histogram;

static Shade shade_of(Color color)
{
    float alpha = (float)(color >> 24);
    Shade shade = {{alpha}};
    for (int i = 1; i < CHANNELS; i++)
        shade.channels[i] = (float)(color >> 8 * (3 - i) & 0xff) * alpha / 255;
    return shade;
}

static Color color_of(Shade shade)
{
    const float *channels = shade.channels;
    /* Nearly opaque is made opaque, which draws faster. */
    float alpha = channels[0] > 245 ? 255 : channels[0];
    return cutout_color(vec3_scale(vec3(channels[1], channels[2], channels[3]), 1.0F / 255), alpha / 255);
}

static Bin *bin_of(Histogram *histogram, Shade shade)
{
    int key = 0;
    for (int i = 0; i < CHANNELS; i++)
        key = key << BIN_BITS | (int)shade.channels[i] >> (8 - BIN_BITS);
    if (!histogram->slots[key]) {
        array_push(&histogram->bins, (Bin){.distance = FLT_MAX});
        histogram->slots[key] = (int)histogram->bins.count;
    }
    return &histogram->bins.items[histogram->slots[key] - 1];
}

static void bin_add(Bin *bin, Shade shade, float pixels)
{
    bin->pixels += pixels;
    for (int i = 0; i < CHANNELS; i++)
        bin->mean.channels[i] += (shade.channels[i] - bin->mean.channels[i]) * pixels / bin->pixels;
}

static void bin_consider(Bin *bin, const Shade *palette, int index)
{
    float distance = 0;
    for (int i = 0; i < CHANNELS; i++) {
        float step = bin->mean.channels[i] - palette[index].channels[i];
        distance += step * step;
    }
    if (distance < bin->distance) {
        bin->distance = distance;
        bin->nearest = index;
    }
}

/* The root keeps small bright details, such as eyes, from being outvoted by large plain areas. */
static float bin_weight(const Bin *bin)
{
    return sqrtf(bin->pixels);
}

/* Each new entry is the shade that those before it serve worst. */
static void seed(Histogram *histogram, Shade *palette, int colors)
{
    const Bin *worst = histogram->bins.items;
    for (int index = 0; index < colors; index++) {
        palette[index] = worst->mean;
        float worst_cost = -1;
        ARRAY_EACH (Bin, bin, &histogram->bins) {
            bin_consider(bin, palette, index);
            if (bin->distance * bin_weight(bin) > worst_cost) {
                worst_cost = bin->distance * bin_weight(bin);
                worst = bin;
            }
        }
    }
}

/* One round of k-means. */
static void refine(Histogram *histogram, Shade *palette, int colors)
{
    Bin clusters[PALETTE_LIMIT] = {0};
    ARRAY_EACH (const Bin, bin, &histogram->bins)
        bin_add(&clusters[bin->nearest], bin->mean, bin_weight(bin));
    for (int index = 0; index < colors; index++) {
        if (clusters[index].pixels > 0)
            palette[index] = clusters[index].mean;
    }
    ARRAY_EACH (Bin, bin, &histogram->bins) {
        bin->distance = FLT_MAX;
        for (int index = 0; index < colors; index++)
            bin_consider(bin, palette, index);
    }
}

/* Without a palette this counts the visible pixels; with one it repaints them. */
static void visit_pixels(Histogram *histogram, Cutout *cutouts, size_t count, const Shade *palette)
{
    for (size_t i = 0; i < count; i++) {
        Image *image = &cutouts[i].image;
        for (Color *pixel = image->pixels; pixel < image->pixels + image->width * image->height; pixel++) {
            if (*pixel == 0)
                continue;
            Shade shade = shade_of(*pixel);
            Bin *bin = bin_of(histogram, shade);
            if (palette)
                *pixel = color_of(palette[bin->nearest]);
            else
                bin_add(bin, shade, 1);
        }
    }
}

void palette_reduce(Cutout *cutouts, size_t count, int colors)
{
    assert(colors > 0 && colors <= PALETTE_LIMIT);
    Histogram histogram = {.slots = NEW_ARRAY(int, 1 << CHANNELS * BIN_BITS)};
    visit_pixels(&histogram, cutouts, count, NULL);
    if (histogram.bins.count > 0) {
        Shade palette[PALETTE_LIMIT];
        seed(&histogram, palette, colors);
        for (int round = 0; round < REFINEMENTS; round++)
            refine(&histogram, palette, colors);
        visit_pixels(&histogram, cutouts, count, palette);
    }
    array_free(&histogram.bins);
    free(histogram.slots);
}
