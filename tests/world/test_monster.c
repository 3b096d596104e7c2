#include "arena.h"

#define MONSTER(attributes) "<Monster Code='5' " attributes "/>"

static float gap(const Actor *a, const Actor *b)
{
    return vec2_distance(a->position, b->position);
}

TEST(it_strolls_about_its_home_on_open_ground)
{
    Arena arena = arena_open(
        "", PROPS({MONSTER("Wander='150'"), {600, 0}}, {"<Block Width='80' Height='80'/>", {680, 0}}));
    Actor *monster = arena_resident(arena_join(&arena, (Vec2){0, 0}), 0);
    float walked = 0;
    for (int tick = 0; tick < 2400; tick++) {
        Vec2 before = monster->position;
        arena_run(&arena, WORLD_TICK_MS);
        walked += vec2_distance(before, monster->position);
        assert_true(ground_is_clear(actor_ground(monster), before, monster->position));
        assert_true(vec2_distance(monster->position, (Vec2){600, 0}) <= 150);
    }
    assert_true(walked > 1000);
    arena_close(&arena);
}

TEST(it_sleeps_while_nobody_sees_it)
{
    Arena arena = arena_open("", PROPS({MONSTER(""), {5000, 0}}));
    Actor *monster = arena_resident(arena_join(&arena, (Vec2){0, 0}), 0);
    arena_run(&arena, 30000);
    assert_true(ground_same(monster->position, (Vec2){5000, 0}));
    arena_close(&arena);
}

TEST(it_overlooks_a_newcomer_and_then_attacks_at_its_own_pace)
{
    Arena arena = arena_open("", PROPS({MONSTER("Wander='0' Damage='3' Cooldown='2000'"), {170, 0}}));
    Actor *ada = arena_join(&arena, (Vec2){0, 0}), *monster = arena_resident(ada, 0);
    arena_run(&arena, 2900);
    assert_float_equal(gap(ada, monster), 170, 0);

    arena_run_until(&arena, 3000, ada->health == 97);
    assert_true(gap(ada, monster) <= 52);
    arena_run(&arena, 10000);
    assert_int_equal(ada->health, 97 - 5 * 3);
    arena_close(&arena);
}

TEST(a_peaceful_one_only_fights_back)
{
    Arena arena = arena_open("", PROPS({MONSTER("Aggression='0' Wander='0'"), {40, 0}}));
    Actor *ada = arena_join(&arena, (Vec2){0, 0});
    arena_run(&arena, 10000);
    assert_int_equal(ada->health, 100);
    arena_attack(&arena, ada, arena_resident(ada, 0));
    arena_run_until(&arena, 2000, ada->health < 100);
    arena_close(&arena);
}

TEST(it_sees_through_no_wall_but_finds_its_way_round_one)
{
    Arena arena = arena_open("", PROPS({MONSTER("Wander='0'"), {120, 0}},
                                       {"<Block Shape='box' Width='24' Height='400'/>", {60, 0}}));
    Actor *ada = arena_join(&arena, (Vec2){0, 0}), *monster = arena_resident(ada, 0);
    arena_run(&arena, 6000);
    assert_true(ground_same(monster->position, monster->home));

    arena_cast(&arena, ada, 0, monster, (Vec2){0});
    for (int tick = 0; tick < 200; tick++) {
        arena_run(&arena, WORLD_TICK_MS);
        assert_true(walk_grid_is_open(actor_ground(monster), monster->position));
    }
    assert_true(ada->health < 100);
    arena_close(&arena);
}

TEST(at_the_end_of_its_leash_it_goes_home_and_heals)
{
    Arena arena = arena_open("<Monster Leash='300' Wander='0'/>", PROPS({MONSTER(""), {-50, 0}}));
    Actor *ada = arena_join(&arena, (Vec2){0, 0}), *monster = arena_resident(ada, 0);
    arena_attack(&arena, ada, monster);
    for (int leg = 1; leg <= 3; leg++) {
        arena_step(&arena, ada, (Vec2){250 * (float)leg, 0});
        arena_run(&arena, 1200);
    }
    assert_true(monster->position.x > 100 && monster->position.x < 270);
    assert_true(monster->health < 50);
    arena_run_until(&arena, 4000, ground_same(monster->position, monster->home));
    assert_int_equal(monster->health, 50);
    arena_close(&arena);
}

TEST(it_gives_up_on_one_whom_it_cannot_reach)
{
    const char *upright = "<Block Shape='box' Width='24' Height='200'/>";
    const char *level = "<Block Shape='box' Width='200' Height='24'/>";
    Arena arena = arena_open("", PROPS({MONSTER("Wander='0'"), {300, 0}}, {upright, {-88, 0}},
                                       {upright, {88, 0}}, {level, {0, -88}}, {level, {0, 88}}));
    Actor *ada = arena_join(&arena, (Vec2){0, 0}), *monster = arena_resident(ada, 0);
    arena_cast(&arena, ada, 0, monster, (Vec2){0});
    arena_run_until(&arena, 5000, gap(ada, monster) < 160);
    arena_run_until(&arena, 12000, ground_same(monster->position, monster->home));
    assert_int_equal(ada->health, 100);
    arena_close(&arena);
}

TEST(a_caster_keeps_its_distance)
{
    Arena arena = arena_open("", PROPS({MONSTER("Spell='9' Aggression='500' Wander='0'"), {450, 0}}));
    arena_supply_magic(&arena, 9, MAGIC_FLYING);
    Actor *ada = arena_join(&arena, (Vec2){0, 0}), *monster = arena_resident(ada, 0);
    arena_run_until(&arena, 8000, ada->health < 100);
    assert_int_equal(arena_find(&arena, WORLD_RELEASE, monster, 0)->event.magic, 9);
    assert_true(gap(ada, monster) > 240);
    arena_close(&arena);
}

TEST(a_pack_spreads_round_its_prey)
{
    const char *wolf = MONSTER("Damage='0' Aggression='500' Wander='0'");
    Arena arena =
        arena_open("", PROPS({wolf, {300, 0}}, {wolf, {300, 0}}, {wolf, {340, 0}}, {wolf, {380, 0}}));
    Actor *ada = arena_join(&arena, (Vec2){0, 0});
    arena_run(&arena, 20000);
    for (size_t i = 0; i < 4; i++) {
        assert_true(arena_count(&arena, WORLD_ACT, arena_resident(ada, i)) > 2);
        for (size_t j = 0; j < i; j++)
            assert_true(gap(arena_resident(ada, i), arena_resident(ada, j)) > 20);
    }
    arena_close(&arena);
}

TEST(it_does_not_stand_on_its_prey)
{
    Arena arena = arena_open("", PROPS({MONSTER("Damage='0' Wander='0'"), {0, 0}}));
    Actor *ada = arena_join(&arena, (Vec2){0, 0});
    arena_run_until(&arena, 6000, gap(ada, arena_resident(ada, 0)) > 25);
    arena_close(&arena);
}

TEST(it_rises_at_home_but_never_at_once)
{
    Arena arena = arena_open("", PROPS({MONSTER("Health='1' Respawn='0' Wander='0'"), {150, 0}}));
    Actor *ada = arena_join(&arena, (Vec2){0, 0}), *monster = arena_resident(ada, 0);
    arena_run_until(&arena, 6000, gap(ada, monster) < 60);
    arena_attack(&arena, ada, monster);
    arena_run_until(&arena, 1000, monster->health == 0);
    arena_run(&arena, RULES_SHORTEST_RESPAWN_MS - WORLD_TICK_MS);
    assert_int_equal(monster->health, 0);
    arena_run(&arena, WORLD_TICK_MS);
    assert_true(monster->health == 1 && ground_same(monster->position, (Vec2){150, 0}));
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_strolls_about_its_home_on_open_ground),
        cmocka_unit_test(it_sleeps_while_nobody_sees_it),
        cmocka_unit_test(it_overlooks_a_newcomer_and_then_attacks_at_its_own_pace),
        cmocka_unit_test(a_peaceful_one_only_fights_back),
        cmocka_unit_test(it_sees_through_no_wall_but_finds_its_way_round_one),
        cmocka_unit_test(at_the_end_of_its_leash_it_goes_home_and_heals),
        cmocka_unit_test(it_gives_up_on_one_whom_it_cannot_reach),
        cmocka_unit_test(a_caster_keeps_its_distance),
        cmocka_unit_test(a_pack_spreads_round_its_prey),
        cmocka_unit_test(it_does_not_stand_on_its_prey),
        cmocka_unit_test(it_rises_at_home_but_never_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
