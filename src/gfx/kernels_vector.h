/*
 * The vector kernels, written once for any width. A file that includes this has first defined:
 *
 *   VECTOR_CODE             what every function starts with: static, and the instruction set
 *   LANES                   the pixels in a vector
 *   Pixels, Halves          a vector as 32-bit and as 16-bit numbers
 *   high_product(a, b)      the upper 16 bits of each product
 *   alpha_in_both_halves(pixels)
 *   gather(row, indices)    for rising indices less than 16 apart in all
 */
#pragma once

#include "gfx/kernels.h"

/* A copy outruns the processor's own fetching. */
enum { CHUNKS_AHEAD = 64 };

VECTOR_CODE Pixels load(const Pixel *at)
{
    Pixels pixels;
    memcpy(&pixels, at, sizeof pixels);
    return pixels;
}

VECTOR_CODE void store(Pixel *at, Pixels pixels)
{
    memcpy(at, &pixels, sizeof pixels);
}

VECTOR_CODE Pixels repeat(uint32_t value)
{
    return (Pixels){0} + value;
}

VECTOR_CODE Halves blue_red(Pixels pixels)
{
    return (Halves)(pixels & PIXEL_PAIR);
}

VECTOR_CODE Halves green_alpha(Pixels pixels)
{
    return (Halves)pixels >> 8;
}

VECTOR_CODE Halves in_both_halves(Pixels numbers)
{
    return (Halves)(numbers | numbers << 16);
}

/* (x + 128) * 257 / 65536 is x / 255, rounded to the nearest. */
VECTOR_CODE Pixels scale(Pixels pixels, Halves blue_red_factors, Halves green_alpha_factors)
{
    Halves by_255 = (Halves){0} + 257;
    Halves low = high_product(blue_red(pixels) * blue_red_factors + 128, by_255);
    Halves high = high_product(green_alpha(pixels) * green_alpha_factors + 128, by_255);
    return (Pixels)(low | high << 8);
}

VECTOR_CODE Pixels over(Pixels above, Pixels below)
{
    Halves rest = alpha_in_both_halves(~above);
    return above + scale(below, rest, rest);
}

VECTOR_CODE Pixels tinted(Pixels pixels, Pixel tint)
{
    return scale(pixels, blue_red(repeat(tint)), green_alpha(repeat(tint)));
}

VECTOR_CODE Pixels mix(Pixels from, Pixels to, Halves weights)
{
    Halves rest = 256 - weights;
    Halves low = blue_red(from) * rest + blue_red(to) * weights + 128;
    Halves high = green_alpha(from) * rest + green_alpha(to) * weights + 128;
    return (Pixels)(low >> 8 | (high & 0xFF00));
}

/* Inlined with a constant `is_tinted`. The run is a copy, which a store to the target cannot have changed. */
__attribute__((always_inline)) VECTOR_CODE void blend_run(ChunkRun run, bool is_tinted, Pixel tint)
{
    for (size_t index = 0; index < run.count; index++) {
        __builtin_prefetch(run.upcoming + index * CHUNK_PIXELS);
        Pixel *target = chunk_target(&run, index);
        for (int i = 0; i < CHUNK_PIXELS; i += LANES) {
            Pixels above = load(run.pixels + index * CHUNK_PIXELS + i);
            store(target + i, over(is_tinted ? tinted(above, tint) : above, load(target + i)));
        }
    }
}

VECTOR_CODE void blend_chunks(const ChunkRun *run, Pixel tint)
{
    if (tint == PIXEL_WHITE)
        blend_run(*run, false, tint);
    else
        blend_run(*run, true, tint);
}

VECTOR_CODE void copy_chunks(const ChunkRun *shared)
{
    ChunkRun run = *shared;
    for (size_t index = 0; index < run.count; index++) {
        __builtin_prefetch(run.pixels + (index + CHUNKS_AHEAD) * CHUNK_PIXELS);
        Pixel *target = chunk_target(&run, index);
        for (int i = 0; i < CHUNK_PIXELS; i += LANES)
            store(target + i, load(run.pixels + index * CHUNK_PIXELS + i));
    }
}

VECTOR_CODE void blend_row(Pixel *target, const Pixel *source, int count, Pixel tint)
{
    int i = 0;
    for (; i + LANES <= count; i += LANES) {
        Pixels above = load(source + i);
        store(target + i, over(tint == PIXEL_WHITE ? above : tinted(above, tint), load(target + i)));
    }
    kernels_portable.blend_row(target + i, source + i, count - i, tint);
}

VECTOR_CODE void fill(Pixel *target, ptrdiff_t pitch, int width, int height, Pixel color)
{
    if (width < LANES) {
        kernels_portable.fill(target, pitch, width, height, color);
        return;
    }
    Pixels above = repeat(color);
    for (int y = 0; y < height; y++) {
        Pixel *row = target + y * pitch;
        /* The last vector overlaps the one before, so it is worked out first, from pixels not yet covered. */
        Pixel *last = row + width - LANES;
        Pixels last_pixels = above;
        if (color_alpha(color) == 255) {
            for (; row < last; row += LANES)
                store(row, above);
        } else {
            last_pixels = over(above, load(last));
            for (; row < last; row += LANES)
                store(row, over(above, load(row)));
        }
        store(last, last_pixels);
    }
}

VECTOR_CODE void mix_rows(Pixel *target, const Pixel *from, const Pixel *to, int count, unsigned weight)
{
    int i = 0;
    for (; i + LANES <= count; i += LANES)
        store(target + i, mix(load(from + i), load(to + i), in_both_halves(repeat(weight))));
    kernels_portable.mix_rows(target + i, from + i, to + i, count - i, weight);
}

/* Samples as much of the row as whole vectors can, and moves `steps` on to the rest. */
__attribute__((always_inline)) VECTOR_CODE int sample(Pixel *target, const Pixel *source, int count,
                                                      Steps *steps, bool smooth)
{
    if (steps->step > 2 * STEP_ONE)
        return 0;
    Pixels positions = {0};
    for (int lane = 0; lane < LANES; lane++)
        positions[lane] = steps->start + (uint32_t)lane * steps->step;

    uint32_t stride = LANES * steps->step;
    int done = 0;
    for (; done + LANES <= count; done += LANES, positions += stride) {
        Pixels pixels = gather(source, positions >> 16);
        if (smooth)
            pixels = mix(pixels, gather(source + 1, positions >> 16), in_both_halves(positions >> 8 & 255));
        store(target + done, pixels);
    }
    steps->start = positions[0];
    return done;
}

VECTOR_CODE void sample_sharp(Pixel *target, const Pixel *source, int count, Steps steps)
{
    int done = sample(target, source, count, &steps, false);
    kernels_portable.sample_sharp(target + done, source, count - done, steps);
}

VECTOR_CODE void sample_smooth(Pixel *target, const Pixel *source, int count, Steps steps)
{
    int done = sample(target, source, count, &steps, true);
    kernels_portable.sample_smooth(target + done, source, count - done, steps);
}

#define VECTOR_KERNELS(name)                                                                    \
    {                                                                                           \
        name, blend_chunks, copy_chunks, blend_row, fill, mix_rows, sample_sharp, sample_smooth \
    }
