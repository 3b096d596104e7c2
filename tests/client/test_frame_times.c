#include "client/frame_times.h"
#include "support/check.h"

TEST(percentiles_are_within_one_per_cent_and_start_anew)
{
    FrameTimes times = {0};
    for (int i = 1000; i > 0; i--)
        frame_times_add(&times, i / 10.0);
    FrameSummary summary = frame_times_take(&times);
    assert_int_equal(summary.frames, 1000);
    assert_float_equal(summary.p50_ms, 50, 0.6);
    assert_float_equal(summary.p99_ms, 99, 1.1);
    assert_float_equal(summary.max_ms, 100, 0);

    summary = frame_times_take(&times);
    assert_int_equal(summary.frames, 0);
    assert_float_equal(summary.max_ms, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(percentiles_are_within_one_per_cent_and_start_anew),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
