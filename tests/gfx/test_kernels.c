#include "base/random.h"
#include "gfx/kernels.h"
#include "support/check.h"

enum { ROW = 256, ROUNDS = 400 };

/* One round's inputs, and a target for each of the two kernels that are compared. */
typedef struct Trial {
    Pixel source[4 * ROW], other[ROW], expected[ROW], actual[ROW];
    Pixel tint;
    int count;
} Trial;

static Pixel random_pixel(Random *random)
{
    static const Color alphas[] = {0, 0xFF000000U};
    Color color = (Color)random_next(random);
    int kind = random_below(random, 4);
    return pixel_of(kind < 2 ? (color & 0xFFFFFF) | alphas[kind] : color);
}

static void compare_with_portable(void (*run)(const Kernels *kernels, const Trial *trial, Pixel *target,
                                              Random random))
{
    Random random = {1};
    for (int rank = 0; kernels_available(rank); rank++) {
        for (int round = 0; round < ROUNDS; round++) {
            Trial trial = {.count = round % 70, .tint = round % 3 ? random_pixel(&random) : PIXEL_WHITE};
            for (size_t i = 0; i < COUNT_OF(trial.source); i++)
                trial.source[i] = random_pixel(&random);
            for (size_t i = 0; i < ROW; i++) {
                trial.other[i] = random_pixel(&random);
                trial.expected[i] = trial.actual[i] = random_pixel(&random);
            }
            run(&kernels_portable, &trial, trial.expected, random);
            run(kernels_available(rank), &trial, trial.actual, random);
            if (memcmp(trial.expected, trial.actual, sizeof trial.actual) != 0)
                fail_msg("%s differs in round %d", kernels_available(rank)->name, round);
        }
    }
}

static void run_chunks(const Kernels *kernels, const Trial *trial, Pixel *target, Random random)
{
    enum { PITCH = 32, COUNT = 12 };
    ChunkPlace places[COUNT];
    for (int i = 0; i < COUNT; i++)
        places[i] = (ChunkPlace){(uint16_t)(i % 2 * 16 + random_below(&random, 8)), (uint16_t)(i / 2 + 1)};
    ChunkRun run = {trial->source, places, COUNT, target, -PITCH + 1, PITCH, trial->source};
    if (trial->count % 4 == 0)
        kernels->copy_chunks(&run);
    else
        kernels->blend_chunks(&run, trial->tint);
}

static void run_rows(const Kernels *kernels, const Trial *trial, Pixel *target, Random random)
{
    kernels->blend_row(target + 1, trial->source, trial->count, trial->tint);
    kernels->fill(target + 80, 40, trial->count / 2, 2, trial->tint);
    kernels->mix_rows(target + 161, trial->source, trial->other, trial->count,
                      (unsigned)random_below(&random, 256));
}

static void run_samplers(const Kernels *kernels, const Trial *trial, Pixel *target, Random random)
{
    Steps steps = {(uint32_t)random_below(&random, 9 * STEP_ONE),
                   (uint32_t)random_below(&random, 3 * STEP_ONE)};
    if (trial->count % 5 == 0)
        steps.step = 2 * STEP_ONE;
    kernels->sample_sharp(target, trial->source, trial->count, steps);
    kernels->sample_smooth(target + 101, trial->source, trial->count, steps);
}

TEST(every_kernel_gives_the_portable_pixels)
{
    compare_with_portable(run_chunks);
    compare_with_portable(run_rows);
    compare_with_portable(run_samplers);
}

TEST(blending_rounds_to_the_nearest_for_every_alpha_and_value)
{
    for (int rank = 0; kernels_available(rank); rank++) {
        for (unsigned alpha = 0; alpha < 256; alpha++) {
            Pixel above[256];
            Pixel below[256];
            for (unsigned value = 0; value < 256; value++) {
                above[value] = alpha << 24;
                below[value] = 0xFF000000U | value * 0x010101U;
            }
            kernels_available(rank)->blend_row(below, above, 256, PIXEL_WHITE);
            for (unsigned value = 0; value < 256; value++)
                assert_int_equal(below[value], 0xFF000000U | (value * (255 - alpha) + 127) / 255 * 0x010101U);
        }
    }
}

TEST(the_last_kernels_are_the_portable_ones)
{
    int count = 0;
    while (kernels_available(count))
        count++;
    assert_ptr_equal(kernels_available(count - 1), &kernels_portable);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_gives_the_portable_pixels),
        cmocka_unit_test(blending_rounds_to_the_nearest_for_every_alpha_and_value),
        cmocka_unit_test(the_last_kernels_are_the_portable_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
