/* The portable kernels, which also finish the rows that the vector ones leave a few pixels of. */
#include "gfx/kernels.h"

static void blend_row(Pixel *target, const Pixel *source, int count, Pixel tint)
{
    for (int i = 0; i < count; i++)
        target[i] = pixel_over(tint == PIXEL_WHITE ? source[i] : pixel_tint(source[i], tint), target[i]);
}

static void blend_chunks(const ChunkRun *run, Pixel tint)
{
    for (size_t i = 0; i < run->count; i++)
        blend_row(chunk_target(run, i), run->pixels + i * CHUNK_PIXELS, CHUNK_PIXELS, tint);
}

static void copy_chunks(const ChunkRun *run)
{
    for (size_t i = 0; i < run->count; i++)
        memcpy(chunk_target(run, i), run->pixels + i * CHUNK_PIXELS, CHUNK_PIXELS * sizeof(Pixel));
}

static void fill(Pixel *target, ptrdiff_t pitch, int width, int height, Pixel color)
{
    for (ptrdiff_t row = 0; row < height * pitch; row += pitch)
        for (ptrdiff_t i = row; i < row + width; i++)
            target[i] = color_alpha(color) == 255 ? color : pixel_over(color, target[i]);
}

static void mix_rows(Pixel *target, const Pixel *from, const Pixel *to, int count, unsigned weight)
{
    for (int i = 0; i < count; i++)
        target[i] = pixel_mix(from[i], to[i], weight);
}

static void sample_sharp(Pixel *target, const Pixel *source, int count, Steps steps)
{
    for (int i = 0; i < count; i++, steps.start += steps.step)
        target[i] = source[steps.start >> 16];
}

static void sample_smooth(Pixel *target, const Pixel *source, int count, Steps steps)
{
    for (int i = 0; i < count; i++, steps.start += steps.step) {
        const Pixel *pair = source + (steps.start >> 16);
        target[i] = pixel_mix(pair[0], pair[1], steps.start >> 8 & 255);
    }
}

const Kernels kernels_portable = {
    "portable", blend_chunks, copy_chunks, blend_row, fill, mix_rows, sample_sharp, sample_smooth,
};

const Kernels *kernels_available(int rank)
{
    const Kernels *available[3];
    int count = 0;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        available[count++] = &kernels_avx2;
    available[count++] = &kernels_sse2;
#endif
    available[count++] = &kernels_portable;
    return rank < count ? available[rank] : NULL;
}
