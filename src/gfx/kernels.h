/* The cpu back end's inner loops, once for each instruction set. All give the same pixels. Private to gfx. */
#pragma once

#include "gfx/chunks.h"

/* Chunks of one picture and where they go. */
typedef struct ChunkRun {
    const Pixel *pixels;
    const ChunkPlace *places;
    size_t count;
    Pixel *target;
    ptrdiff_t origin, pitch; /* the place 0, 0 is target[origin], which need not exist */
    const Pixel *upcoming;   /* what will be drawn next, to be fetched meanwhile */
} ChunkRun;

static inline Pixel *chunk_target(const ChunkRun *run, size_t index)
{
    return run->target + (run->origin + run->places[index].y * run->pitch + run->places[index].x);
}

enum {
    STEP_ONE = 1 << 16,
    /* A row that is sampled must be followed by this many readable pixels. */
    SAMPLE_SLACK = 32,
};

/* Pixel i of the result lies at start + i * step in the source, in 65536ths of a pixel. */
typedef struct Steps {
    uint32_t start, step;
} Steps;

typedef struct Kernels {
    const char *name;
    /* A tint is premultiplied. These touch all eight pixels of every chunk. */
    void (*blend_chunks)(const ChunkRun *run, Pixel tint);
    void (*copy_chunks)(const ChunkRun *run);

    void (*blend_row)(Pixel *target, const Pixel *source, int count, Pixel tint);
    /* Blends one colour over a box. */
    void (*fill)(Pixel *target, ptrdiff_t pitch, int width, int height, Pixel color);
    /* See pixel_mix. */
    void (*mix_rows)(Pixel *target, const Pixel *from, const Pixel *to, int count, unsigned weight);
    /* Takes the pixel at or before each position, or else mixes it with the next. */
    void (*sample_sharp)(Pixel *target, const Pixel *source, int count, Steps steps);
    void (*sample_smooth)(Pixel *target, const Pixel *source, int count, Steps steps);
} Kernels;

extern const Kernels kernels_portable;
#ifdef __x86_64__
extern const Kernels kernels_sse2, kernels_avx2;
#endif

/* Those that this processor can run, from rank 0, the fastest, to the portable ones. NULL after that. */
const Kernels *kernels_available(int rank);
