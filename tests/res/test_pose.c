#include "res/pose.h"
#include "support/check.h"

enum { NONE = POSE_UNKNOWN };

TEST(names_are_read_as_artists_write_them)
{
    static const struct {
        const char *name;
        int state, compass, view, frame;
    } cases[] = {
        {"2-5-03.PNG", STATE_ATTACK, NONE, 5, 3},
        {"run_north_3.png", STATE_RUN, 0, NONE, 3},
        {"Knight_Walk_SE_03.png", STATE_RUN, 3, NONE, 3},
        {"attack/up/2.png", STATE_ATTACK, 0, NONE, 2},
        {"IdleDownLeft0001.png", STATE_STAND, 5, NONE, 1},
        {"Die north-west (12).png", STATE_DEATH, 7, NONE, 12},
        {"orc2_cast_7_0004.png", STATE_CAST, NONE, 7, 4},
        {"hurt_left_2_64x64@2x.png", STATE_INJURE, 6, NONE, 2},
        {"攻击_东南_1.png", STATE_ATTACK, 3, NONE, 1},
        {"walk_e_0.aseprite", STATE_RUN, 2, NONE, 0},
        {"wizard's idle.png", STATE_STAND, NONE, NONE, NONE},
        {"portrait.png", NONE, NONE, NONE, NONE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Pose pose = pose_from_name(cases[i].name);
        if (pose.state != cases[i].state || pose.compass != cases[i].compass || pose.view != cases[i].view ||
            pose.frame != cases[i].frame)
            fail_msg("%s: state %d, compass %d, view %d, frame %d", cases[i].name, pose.state, pose.compass,
                     pose.view, pose.frame);
    }
}

TEST(of_two_animations_for_a_state_the_plainer_is_preferred)
{
    assert_true(pose_from_name("run_1.png").variant < pose_from_name("walk_1.png").variant);
    assert_true(pose_from_name("attack1_5.png").variant < pose_from_name("attack2_0.png").variant);
    assert_int_equal(pose_from_name("attack1.png").variant, pose_from_name("attack2.png").variant);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_read_as_artists_write_them),
        cmocka_unit_test(of_two_animations_for_a_state_the_plainer_is_preferred),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
