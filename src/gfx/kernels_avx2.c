#include "gfx/kernels.h"

#ifdef __x86_64__
#include <immintrin.h>

#define VECTOR_CODE __attribute__((target("avx2"))) static inline
enum { LANES = 8 };
typedef uint32_t Pixels __attribute__((vector_size(32)));
typedef uint16_t Halves __attribute__((vector_size(32)));

VECTOR_CODE Halves high_product(Halves a, Halves b)
{
    return (Halves)_mm256_mulhi_epu16((__m256i)a, (__m256i)b);
}

VECTOR_CODE Halves alpha_in_both_halves(Pixels pixels)
{
    /* Which byte each takes, within its 128 bits; 0x80 gives zero. */
    Pixels choice = 0x80038003 + (Pixels){0, 1, 2, 3, 0, 1, 2, 3} * 0x00040004;
    return (Halves)_mm256_shuffle_epi8((__m256i)pixels, (__m256i)choice);
}

/* Two loads and two shuffles take a third of the time of the gather instruction. */
VECTOR_CODE Pixels gather(const Pixel *row, Pixels indices)
{
    const __m256i_u *near = (const __m256i_u *)(row + indices[0]);
    __m256i offsets = (__m256i)(indices - indices[0]);
    __m256i first = _mm256_permutevar8x32_epi32(_mm256_loadu_si256(near), offsets);
    __m256i second = _mm256_permutevar8x32_epi32(_mm256_loadu_si256(near + 1), offsets);
    return (Pixels)_mm256_blendv_epi8(first, second,
                                      _mm256_cmpgt_epi32(offsets, _mm256_set1_epi32(LANES - 1)));
}

#include "gfx/kernels_vector.h"

const Kernels kernels_avx2 = VECTOR_KERNELS("avx2");
#endif
