#include "base/jobs.h"
#include "base/team.h"
#include "support/check.h"

#include <stdatomic.h>

typedef struct Chore {
    Job job;
    atomic_bool began, may_end;
    bool discarded;
} Chore;

static void do_chore(Job *job)
{
    Chore *chore = (Chore *)job;
    chore->began = true;
    while (!chore->may_end)
        system_sleep_ms(1);
}

static void discard_chore(Job *job)
{
    ((Chore *)job)->discarded = true;
}

static Job *next_finished(Jobs *jobs)
{
    Job *job;
    wait_until((job = jobs_poll(jobs)));
    return job;
}

TEST(jobs_run_by_priority_and_can_be_taken_back)
{
    Jobs *jobs = jobs_create("test", 1);
    Chore first = {.job.run = do_chore}, rest[4];
    jobs_submit(jobs, &first.job);
    wait_until(first.began);
    static const int priorities[] = {2, 1, 2, 0};
    for (size_t i = 0; i < COUNT_OF(rest); i++) {
        rest[i] = (Chore){.job = {.run = do_chore, .priority = priorities[i]}, .may_end = true};
        jobs_submit(jobs, &rest[i].job);
    }
    assert_false(jobs_cancel(jobs, &first.job));
    assert_true(jobs_cancel(jobs, &rest[1].job));
    first.may_end = true;

    assert_ptr_equal(next_finished(jobs), &first);
    assert_ptr_equal(next_finished(jobs), &rest[3]);
    assert_ptr_equal(next_finished(jobs), &rest[0]);
    jobs_destroy(jobs, discard_chore);
    assert_true(rest[2].discarded);
    assert_false(rest[0].discarded || rest[1].began);
}

static void count_call(void *counts, size_t index)
{
    ((int *)counts)[index]++;
}

TEST(a_team_does_each_task_once)
{
    enum { TASKS = 200 };
    Team *team = team_create(4);
    int counts[TASKS] = {0};
    for (size_t count = 0; count <= TASKS; count++)
        team_run(team, count, count_call, counts);
    team_destroy(team);
    for (int i = 0; i < TASKS; i++)
        assert_int_equal(counts[i], TASKS - i);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jobs_run_by_priority_and_can_be_taken_back),
        cmocka_unit_test(a_team_does_each_task_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
