#include "arena.h"
#include "base/text.h"

#define WALL "<Block Shape='box' Width='32' Height='400'/>"

TEST(a_step_is_walked_at_the_speed_of_the_sprite)
{
    Arena arena = arena_open("", NULL);
    Actor *ada = arena_join(&arena, (Vec2){0, 0});
    SpriteInfo info = sprite_info_default(KIND_SPRITE);
    info.speed = 10;
    world_supply_sprite(arena.world, 0, &info);

    arena_step(&arena, ada, (Vec2){200, 0});
    arena_run(&arena, 1000);
    assert_float_equal(ada->position.x, 100, 0.01);
    assert_int_equal(ada->direction, 2);
    arena_run_until(&arena, 1050, ground_same(ada->position, (Vec2){200, 0}));
    assert_int_equal(arena_count(&arena, WORLD_CORRECT, ada), 0);
    arena_close(&arena);
}

TEST(a_client_that_claims_more_speed_gains_none)
{
    Arena arena = arena_open("", NULL);
    Actor *ada = arena_join(&arena, (Vec2){0, 0});
    float stride = actor_speed(ada) * WORLD_TICK_MS;
    for (int tick = 0; tick < 400; tick++) {
        arena_step(&arena, ada, (Vec2){ada->player->last_step.x + 2 * stride, 0});
        arena_run(&arena, WORLD_TICK_MS);
    }
    assert_true(ada->position.x <= 400 * stride * 1.001F);
    assert_true(arena_count(&arena, WORLD_CORRECT, ada) > 0);
    arena_close(&arena);
}

TEST(a_leap_is_refused)
{
    Arena arena = arena_open("", NULL);
    Actor *ada = arena_join(&arena, (Vec2){0, 0});
    uint8_t epoch = ada->player->epoch;
    arena_step(&arena, ada, (Vec2){5000, 0});
    arena_run(&arena, 500);
    assert_true(ground_same(ada->position, (Vec2){0, 0}));
    assert_int_not_equal(ada->player->epoch, epoch);
    arena_close(&arena);
}

TEST(a_wall_stops_a_step_and_the_client_is_put_back)
{
    Arena arena = arena_open("", PROPS({WALL, {100, 0}}));
    Actor *ada = arena_join(&arena, (Vec2){0, 0});
    arena_step(&arena, ada, (Vec2){200, 0});
    arena_step(&arena, ada, (Vec2){210, 0});
    arena_run(&arena, 2000);
    assert_in_range((int)ada->position.x, 70, 88);
    assert_int_equal(arena_count(&arena, WORLD_CORRECT, ada), 1);
    arena_close(&arena);
}

TEST(a_correction_leaves_nobody_inside_a_wall)
{
    Arena arena = arena_open("", PROPS({WALL, {100, 0}}));
    Actor *ada = arena_join(&arena, (Vec2){0, 0});
    actor_walk(ada, (Vec2){90, 0});
    arena_step(&arena, ada, (Vec2){5000, 0});
    assert_true(walk_grid_is_open(actor_ground(ada), ada->position));
    arena_close(&arena);
}

TEST(one_who_was_saved_inside_a_new_wall_comes_back_beside_it)
{
    Arena arena = arena_open("", PROPS({WALL, {100, 0}}));
    Actor *ada = arena_join(&arena, (Vec2){100, 0});
    assert_true(walk_grid_is_open(actor_ground(ada), ada->position));
    assert_true(vec2_distance(ada->position, (Vec2){100, 0}) < 32);
    arena_close(&arena);
}

static bool is_needed(Arena *arena, NeedKind kind, const char *scene, int code)
{
    bool found = false;
    for (Need need; world_next_need(arena->world, &need);)
        found |= need.kind == kind && text_equal(need.scene, scene) && need.code == code;
    return found;
}

static const Prop town[] = {
    {"<Start/>", {-50, 0}}, {"<Portal Scene='Cave' Arrival='Mouth'/>", {200, 0}}, {0}};
static const Prop cave[] = {{"<Start/>", {0, 0}},
                            {"<Start Name='Mouth'/>", {500, 500}},
                            {"<Portal Scene='" ARENA_SCENE "'/>", {500, 500}},
                            {0}};

TEST(a_portal_leads_to_its_arrival_once_the_stage_is_there)
{
    Arena arena = arena_open("", town);
    Actor *ada = arena_join(&arena, (Vec2){0, 0});
    arena_step(&arena, ada, (Vec2){200, 0});
    arena_run_until(&arena, 2000, is_needed(&arena, NEED_STAGE, "Cave", 0));
    assert_string_equal(ada->area->name, ARENA_SCENE);
    assert_string_equal(world_profile(ada).scene, "Cave");

    arena_supply(&arena, "Cave", cave);
    assert_true(ground_same(ada->position, (Vec2){500, 500}));

    /* Arriving on the way back does not take it; stepping off and on again does. */
    arena_step(&arena, ada, (Vec2){700, 500});
    arena_run(&arena, 2000);
    assert_string_equal(ada->area->name, "Cave");
    arena_step(&arena, ada, (Vec2){500, 500});
    arena_run(&arena, 2000);
    assert_string_equal(ada->area->name, ARENA_SCENE);
    assert_true(ground_same(ada->position, (Vec2){-50, 0}));

    assert_int_equal(world_area_count(arena.world), 3);
    arena_run(&arena, 61000);
    assert_int_equal(world_area_count(arena.world), 2);
    arena_close(&arena);
}

TEST(a_broken_scene_leaves_the_player_where_they_were)
{
    Arena arena = arena_open("", town);
    Actor *ada = arena_join(&arena, (Vec2){0, 0});
    arena_step(&arena, ada, (Vec2){200, 0});
    arena_run(&arena, 2000);
    world_fail_stage(arena.world, "Cave", "Scene/Cave.xml: line 3: broken");
    arena_run(&arena, WORLD_TICK_MS);

    const WorldEvent *notice = &arena_find(&arena, WORLD_NOTICE, ada, 0)->event;
    assert_int_equal(notice->notice, NOTICE_SCENE_FAILED);
    assert_contains(notice->text, "line 3");
    assert_string_equal(world_profile(ada).scene, ARENA_SCENE);
    assert_true(ground_same(ada->position, (Vec2){200, 0}));
    arena_close(&arena);
}

TEST(one_whose_scene_is_gone_begins_at_the_start)
{
    Arena arena = arena_open("", town);
    Actor *ada = world_join(arena.world, "Ada", &(Profile){"Gone", true, {9, 9}, 0});
    assert_string_equal(ada->area->name, SCENE_NONE);
    world_fail_stage(arena.world, "Gone", "no such scene");
    assert_string_equal(ada->area->name, ARENA_SCENE);

    Actor *bob = world_join(arena.world, "Bob", &(Profile){SCENE_NONE, true, {9, 9}, 0});
    assert_string_equal(bob->area->name, ARENA_SCENE);
    assert_true(ground_same(bob->position, (Vec2){-50, 0}));
    arena_close(&arena);
}

TEST(a_changed_scene_starts_afresh_and_an_unchanged_one_does_not)
{
    const Prop *one = PROPS({"<Npc Code='1'/>", {50, 0}});
    Arena arena = arena_open("", one);
    Actor *ada = arena_join(&arena, (Vec2){7, 7});
    ActorId npc = arena_resident(ada, 0)->id;
    arena_supply(&arena, ARENA_SCENE, one);
    assert_non_null(world_actor(arena.world, npc));

    arena_supply(&arena, ARENA_SCENE, PROPS({"<Npc Code='2'/>", {50, 0}}));
    assert_null(world_actor(arena.world, npc));
    assert_int_equal(arena_resident(ada, 0)->body->code, 2);
    assert_true(ground_same(ada->position, (Vec2){7, 7}));
    arena_close(&arena);
}

TEST(any_code_can_be_worn_until_the_rules_limit_them)
{
    Arena arena = arena_open("", NULL);
    Actor *ada = arena_join(&arena, (Vec2){0, 0});
    assert_true(world_wear(arena.world, ada, 77));
    assert_true(is_needed(&arena, NEED_SPRITE, "", 77));

    arena_set_rules(&arena, "", "<Player Wear='4-6'/>");
    assert_int_equal(ada->body->code, 4);
    assert_false(world_wear(arena.world, ada, 77));
    assert_true(world_wear(arena.world, ada, 6));
    arena_close(&arena);
}

TEST(new_rules_keep_the_share_of_health)
{
    Arena arena = arena_open("", NULL);
    Actor *ada = arena_join(&arena, (Vec2){0, 0}), *bob = arena_join(&arena, (Vec2){30, 0});
    arena_attack(&arena, bob, ada);
    arena_run(&arena, 1000);
    arena_set_rules(&arena, "", "<Player Health='1000'/>");
    assert_int_equal(ada->health, 860);
    arena_close(&arena);
}

TEST(an_npc_says_its_lines_in_turn_to_one_who_is_near)
{
    Arena arena = arena_open("", PROPS({"<Npc Code='1'><Line>One</Line><Line>Two</Line></Npc>", {80, 0}}));
    Actor *ada = arena_join(&arena, (Vec2){0, 0}), *bob = arena_join(&arena, (Vec2){400, 0});
    Order talk = {.kind = ORDER_TALK, .target = arena_resident(ada, 0)->id};
    static const char *const lines[] = {"One", "Two", "One"};
    for (int i = 0; i < 3; i++)
        world_order(arena.world, ada, talk);
    for (int i = 0; i < 3; i++) {
        arena_run(&arena, WORLD_TICK_MS);
        assert_int_equal(arena_count(&arena, WORLD_SPEECH, ada), i + 1);
        assert_string_equal(arena_find(&arena, WORLD_SPEECH, ada, i)->event.text, lines[i]);
    }
    assert_int_equal(arena_resident(ada, 0)->direction, 6);

    world_order(arena.world, bob, talk);
    arena_run(&arena, WORLD_TICK_MS);
    assert_int_equal(arena_find(&arena, WORLD_NOTICE, bob, 0)->event.notice, NOTICE_OUT_OF_RANGE);
    arena_close(&arena);
}

static bool sees(const Actor *viewer, const Actor *other)
{
    for (size_t slot = 0; slot < VIEW_LIMIT; slot++)
        if (viewer->player->view[slot] == other->id)
            return true;
    return false;
}

TEST(a_view_ends_at_its_range_and_does_not_flicker_there)
{
    Arena arena = arena_open("", NULL);
    Actor *ada = arena_join(&arena, (Vec2){0, 0}), *bob = arena_join(&arena, (Vec2){1450, 0});
    static const struct {
        float x;
        bool seen;
    } stops[] = {{1450, false}, {1350, true}, {1450, true}, {1650, false}};
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        arena_step(&arena, bob, (Vec2){stops[i].x, 0});
        arena_run(&arena, 2000);
        assert_int_equal(sees(ada, bob), stops[i].seen);
    }
    arena_close(&arena);
}

TEST(in_a_crowd_one_sees_the_nearest)
{
    Arena arena = arena_open("", NULL);
    Actor *players[400];
    for (size_t i = 0; i < COUNT_OF(players); i++)
        players[i] = arena_join(&arena, (Vec2){3 * (float)i, 0});
    arena_run(&arena, 1000);
    for (size_t i = 0; i < COUNT_OF(players); i++)
        assert_int_equal(sees(players[0], players[i]), i < VIEW_LIMIT);
    arena_close(&arena);
}

TEST(names_are_short_visible_text)
{
    static const char *const good[] = {"A", "双刀", "Robert'); DROP TABLE--", "123456789012345678901234"};
    static const char *const bad[] = {
        "", " Ada", "Ada ", "A\nB", "Ada\xe2\x80\x8b", "\x1b[2J", "\xff", "1234567890123456789012345"};
    for (size_t i = 0; i < COUNT_OF(good); i++)
        assert_true(terms_name_is_valid(good[i]));
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(terms_name_is_valid(bad[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_is_walked_at_the_speed_of_the_sprite),
        cmocka_unit_test(a_client_that_claims_more_speed_gains_none),
        cmocka_unit_test(a_leap_is_refused),
        cmocka_unit_test(a_wall_stops_a_step_and_the_client_is_put_back),
        cmocka_unit_test(a_correction_leaves_nobody_inside_a_wall),
        cmocka_unit_test(one_who_was_saved_inside_a_new_wall_comes_back_beside_it),
        cmocka_unit_test(a_portal_leads_to_its_arrival_once_the_stage_is_there),
        cmocka_unit_test(a_broken_scene_leaves_the_player_where_they_were),
        cmocka_unit_test(one_whose_scene_is_gone_begins_at_the_start),
        cmocka_unit_test(a_changed_scene_starts_afresh_and_an_unchanged_one_does_not),
        cmocka_unit_test(any_code_can_be_worn_until_the_rules_limit_them),
        cmocka_unit_test(new_rules_keep_the_share_of_health),
        cmocka_unit_test(an_npc_says_its_lines_in_turn_to_one_who_is_near),
        cmocka_unit_test(a_view_ends_at_its_range_and_does_not_flicker_there),
        cmocka_unit_test(in_a_crowd_one_sees_the_nearest),
        cmocka_unit_test(names_are_short_visible_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
