#include "arena.h"

#define WALL "<Block Shape='box' Width='16' Height='400'/>"
#define SPELL(attributes) "<Hotbar><Spell Magic='1' " attributes "/></Hotbar>"

/* Ada at the origin, and two others east of her. */
typedef struct Duel {
    Arena arena;
    Actor *ada, *bob, *cy;
} Duel;

static Duel duel_open(const char *game, float bob_x, float cy_x)
{
    Duel duel = {.arena = arena_open(game, NULL)};
    duel.ada = arena_join(&duel.arena, (Vec2){0, 0});
    duel.bob = arena_join(&duel.arena, (Vec2){bob_x, 0});
    duel.cy = arena_join(&duel.arena, (Vec2){cy_x, 0});
    return duel;
}

/* From the start of Ada's first action to an event. */
static int delay_of(const Duel *duel, WorldEventKind kind, const Actor *actor)
{
    return (int)(arena_find(&duel->arena, kind, actor, 0)->time_ms -
                 arena_find(&duel->arena, WORLD_ACT, duel->ada, 0)->time_ms);
}

TEST(a_blow_lands_on_the_effect_frame_of_the_sprite)
{
    Duel duel = duel_open("<Player Damage='30'/>", 50, 500);
    SpriteInfo info = sprite_info_default(KIND_SPRITE);
    info.states[STATE_ATTACK] = (Animation){.frames = 5, .effect_frame = 3, .interval_ms = 200};
    world_supply_sprite(duel.arena.world, 0, &info);
    arena_attack(&duel.arena, duel.ada, duel.bob);
    arena_run(&duel.arena, 2000);
    assert_int_equal(duel.bob->health, 70);
    assert_int_equal(delay_of(&duel, WORLD_HEALTH, duel.bob), 600);
    arena_close(&duel.arena);
}

TEST(a_blow_misses_one_who_is_out_of_range_or_behind_a_wall)
{
    Arena arena = arena_open("", PROPS({WALL, {-32, 0}}));
    Actor *ada = arena_join(&arena, (Vec2){0, 0});
    Actor *others[] = {arena_join(&arena, (Vec2){200, 0}), arena_join(&arena, (Vec2){-60, 0})};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        arena_attack(&arena, ada, others[i]);
        arena_run(&arena, 1000);
        assert_int_equal(others[i]->health, 100);
    }
    assert_int_equal(arena_count(&arena, WORLD_ACT, ada), 2);
    arena_close(&arena);
}

TEST(a_blow_with_no_target_strikes_the_nearest_ahead)
{
    Duel duel = duel_open("", -30, 60);
    world_order(duel.arena.world, duel.ada, (Order){.kind = ORDER_ATTACK, .direction = 2});
    arena_run(&duel.arena, 1000);
    assert_int_equal(duel.bob->health, 100);
    assert_int_equal(duel.cy->health, 86);
    arena_close(&duel.arena);
}

TEST(asking_more_often_than_the_cool_down_gains_nothing)
{
    Duel duel = duel_open("<Player Damage='1' Cooldown='1000'/>" SPELL("Damage='1' Cooldown='2500'"), 50, 90);
    for (int ms = 0; ms < 10000; ms += WORLD_TICK_MS) {
        arena_attack(&duel.arena, duel.ada, duel.bob);
        arena_cast(&duel.arena, duel.bob, 0, duel.cy, (Vec2){0});
        arena_run(&duel.arena, WORLD_TICK_MS);
    }
    assert_int_equal(100 - duel.bob->health, 10);
    assert_int_equal(100 - duel.cy->health, 4);
    assert_int_equal(arena_find(&duel.arena, WORLD_NOTICE, duel.bob, 0)->event.notice, NOTICE_NOT_READY);
    arena_close(&duel.arena);
}

TEST(players_can_be_kept_from_fighting_and_npcs_never_do)
{
    Arena arena = arena_open("", PROPS({"<Npc Code='1'/>", {0, 30}}));
    arena_set_rules(&arena, "PlayersFight='false'", SPELL("Radius='200'"));
    Actor *ada = arena_join(&arena, (Vec2){0, 0}), *bob = arena_join(&arena, (Vec2){30, 0});
    arena_attack(&arena, ada, bob);
    arena_cast(&arena, ada, 0, bob, (Vec2){0});
    arena_attack(&arena, bob, arena_resident(ada, 0));
    arena_run(&arena, 3000);
    assert_int_equal(arena_count(&arena, WORLD_RELEASE, ada), 1);
    ARRAY_EACH (const Happening, happening, &arena.record)
        assert_int_not_equal(happening->event.kind, WORLD_HEALTH);
    arena_close(&arena);
}

TEST(damage_varies_within_its_spread)
{
    Duel duel = duel_open("", 50, 500);
    arena_set_rules(&duel.arena, "DamageSpread='20'", "<Player Health='100000' Damage='100'/>");
    int least = 100, most = 100;
    for (int blow = 0; blow < 100; blow++) {
        int before = duel.bob->health;
        arena_attack(&duel.arena, duel.ada, duel.bob);
        arena_run(&duel.arena, 1000);
        least = MIN_OF(least, before - duel.bob->health);
        most = MAX_OF(most, before - duel.bob->health);
    }
    assert_in_range(least, 80, 85);
    assert_in_range(most, 115, 120);
    arena_close(&duel.arena);
}

TEST(a_flying_spell_leaves_on_the_effect_frame_and_hurts_on_arrival)
{
    Duel duel = duel_open(SPELL("Damage='40'"), 400, 200);
    arena_supply_magic(&duel.arena, 1, MAGIC_FLYING);
    arena_cast(&duel.arena, duel.ada, 0, duel.bob, (Vec2){0});
    arena_run(&duel.arena, 3000);
    int effect_ms = actor_timing(duel.ada, STATE_CAST).effect_ms;
    assert_in_range(delay_of(&duel, WORLD_RELEASE, duel.ada), effect_ms - WORLD_TICK_MS, effect_ms);
    assert_int_equal(delay_of(&duel, WORLD_HEALTH, duel.bob) - delay_of(&duel, WORLD_RELEASE, duel.ada), 800);
    assert_int_equal(duel.bob->health, 60);
    assert_int_equal(duel.cy->health, 100);
    arena_close(&duel.arena);
}

TEST(a_flying_spell_with_no_target_meets_the_first_in_its_way)
{
    Duel duel = duel_open(SPELL("Damage='40'"), 300, 150);
    arena_supply_magic(&duel.arena, 1, MAGIC_FLYING);
    arena_cast(&duel.arena, duel.ada, 0, NULL, (Vec2){400, 20});
    arena_run(&duel.arena, 3000);
    assert_int_equal(duel.bob->health, 100);
    assert_int_equal(duel.cy->health, 60);
    arena_close(&duel.arena);
}

TEST(a_spell_reaches_no_further_than_its_range)
{
    Duel duel = duel_open(SPELL("Range='200'"), 600, 210);
    arena_supply_magic(&duel.arena, 1, MAGIC_AT_TARGET);
    arena_cast(&duel.arena, duel.ada, 0, duel.bob, (Vec2){0});
    arena_cast(&duel.arena, duel.ada, 0, NULL, duel.bob->position);
    arena_run(&duel.arena, 2000);
    assert_int_equal(arena_find(&duel.arena, WORLD_NOTICE, duel.ada, 0)->event.notice, NOTICE_OUT_OF_RANGE);
    assert_int_equal(duel.bob->health, 100);
    assert_int_equal(duel.cy->health, 75);
    arena_close(&duel.arena);
}

TEST(a_spell_at_the_caster_hurts_those_around_but_not_them)
{
    Duel duel = duel_open(SPELL("Damage='10' Radius='100'"), -90, 110);
    arena_supply_magic(&duel.arena, 1, MAGIC_AT_CASTER);
    arena_cast(&duel.arena, duel.ada, 0, duel.cy, (Vec2){0});
    arena_run(&duel.arena, 2000);
    assert_int_equal(duel.ada->health, 100);
    assert_int_equal(duel.bob->health, 90);
    assert_int_equal(duel.cy->health, 100);
    arena_close(&duel.arena);
}

TEST(healing_stops_at_full_health)
{
    Duel duel = duel_open(SPELL("Heal='50'"), 50, 500);
    arena_attack(&duel.arena, duel.bob, duel.ada);
    arena_run(&duel.arena, 1000);
    arena_cast(&duel.arena, duel.ada, 0, NULL, duel.bob->position);
    arena_run(&duel.arena, 2000);
    assert_int_equal(arena_find(&duel.arena, WORLD_HEALTH, duel.ada, 1)->event.damage, -14);
    assert_true(duel.ada->health == 100 && duel.bob->health == 100);
    arena_close(&duel.arena);
}

TEST(a_spell_whose_caster_has_left_does_nothing)
{
    Duel duel = duel_open(SPELL(""), 400, 500);
    arena_supply_magic(&duel.arena, 1, MAGIC_FLYING);
    arena_cast(&duel.arena, duel.ada, 0, duel.bob, (Vec2){0});
    arena_run_until(&duel.arena, 1000, arena_count(&duel.arena, WORLD_RELEASE, duel.ada));
    world_leave(duel.arena.world, duel.ada);
    arena_run(&duel.arena, 2000);
    assert_int_equal(duel.bob->health, 100);
    arena_close(&duel.arena);
}

TEST(health_comes_back_after_the_fight)
{
    Duel duel = duel_open("<Player Damage='50' Regeneration='5'/>", 50, 500);
    arena_attack(&duel.arena, duel.ada, duel.bob);
    arena_run(&duel.arena, 5000);
    assert_int_equal(duel.bob->health, 50);
    arena_run_until(&duel.arena, 11000, duel.bob->health == 100);
    assert_int_equal(arena_count(&duel.arena, WORLD_HEALTH, duel.bob), 1 + 5);
    arena_close(&duel.arena);
}

TEST(the_dead_do_nothing_until_they_rise_at_the_start)
{
    Arena arena = arena_open("<Player Damage='100' Respawn='3000'/>", PROPS({"<Start/>", {900, 900}}));
    Actor *ada = arena_join(&arena, (Vec2){0, 0}), *bob = arena_join(&arena, (Vec2){50, 0});
    arena_attack(&arena, ada, bob);
    arena_run(&arena, 100);
    arena_attack(&arena, bob, ada);
    arena_run_until(&arena, 1000, bob->health == 0);
    assert_false(world_profile(bob).has_position);

    arena_step(&arena, bob, (Vec2){100, 0});
    arena_run(&arena, 2950);
    assert_true(ada->health == 100 && ground_same(bob->position, (Vec2){50, 0}));
    arena_run(&arena, WORLD_TICK_MS);
    assert_true(bob->health == 100 && ground_same(bob->position, (Vec2){900, 900}));
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_lands_on_the_effect_frame_of_the_sprite),
        cmocka_unit_test(a_blow_misses_one_who_is_out_of_range_or_behind_a_wall),
        cmocka_unit_test(a_blow_with_no_target_strikes_the_nearest_ahead),
        cmocka_unit_test(asking_more_often_than_the_cool_down_gains_nothing),
        cmocka_unit_test(players_can_be_kept_from_fighting_and_npcs_never_do),
        cmocka_unit_test(damage_varies_within_its_spread),
        cmocka_unit_test(a_flying_spell_leaves_on_the_effect_frame_and_hurts_on_arrival),
        cmocka_unit_test(a_flying_spell_with_no_target_meets_the_first_in_its_way),
        cmocka_unit_test(a_spell_reaches_no_further_than_its_range),
        cmocka_unit_test(a_spell_at_the_caster_hurts_those_around_but_not_them),
        cmocka_unit_test(healing_stops_at_full_health),
        cmocka_unit_test(a_spell_whose_caster_has_left_does_nothing),
        cmocka_unit_test(health_comes_back_after_the_fight),
        cmocka_unit_test(the_dead_do_nothing_until_they_rise_at_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
