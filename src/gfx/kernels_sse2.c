#include "gfx/kernels.h"

#ifdef __x86_64__
#include <emmintrin.h>

#define VECTOR_CODE static inline
enum { LANES = 4 };
typedef uint32_t Pixels __attribute__((vector_size(16)));
typedef uint16_t Halves __attribute__((vector_size(16)));

VECTOR_CODE Halves high_product(Halves a, Halves b)
{
    return (Halves)_mm_mulhi_epu16((__m128i)a, (__m128i)b);
}

VECTOR_CODE Halves alpha_in_both_halves(Pixels pixels)
{
    Pixels alphas = pixels >> 24;
    return (Halves)(alphas | alphas << 16);
}

VECTOR_CODE Pixels gather(const Pixel *row, Pixels indices)
{
    return (Pixels){row[indices[0]], row[indices[1]], row[indices[2]], row[indices[3]]};
}

#include "gfx/kernels_vector.h"

const Kernels kernels_sse2 = VECTOR_KERNELS("sse2");
#endif
