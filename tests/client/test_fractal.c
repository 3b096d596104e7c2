/* The rules by which a fractal grows and moves. test_fractal_picture has what it looks like. */
#include "client/fractal.h"
#include "client/fractal_growth.h"
#include "client/fractal_looks.h"
#include "support/check.h"

#define GROWN_MS 60000.0

static PrefabFractal full_of_depth(int depth)
{
    return (PrefabFractal){.max_depth = depth, .child_scale = 0.5F, .spawn_probability = 1, .size = 100};
}

static FractalGrowth grow(PrefabFractal desc, uint64_t seed)
{
    Error error;
    FractalGrowth growth;
    assert_ok(fractal_grow(&desc, seed, &growth, &error), error);
    return growth;
}

static FractalBranch root_of(const FractalGrowth *growth, double age_ms)
{
    return fractal_root(growth, axes_identity(), growth->desc.size, age_ms);
}

static void assert_near(Vec3 a, Vec3 b)
{
    if (!(vec3_length(vec3_sub(a, b)) < 0.002F))
        fail_msg("%g, %g, %g is not %g, %g, %g", a.x, a.y, a.z, b.x, b.y, b.z);
}

/* The values that one property takes over many nodes. */
typedef struct Spread {
    float least, most;
} Spread;

#define NO_SPREAD ((Spread){INFINITY, -INFINITY})

static void spread_add(Spread *spread, float value)
{
    *spread = (Spread){fminf(spread->least, value), fmaxf(spread->most, value)};
}

/* They keep within the range, and use it to both ends. */
static void assert_fills(Spread spread, float low, float high)
{
    float slack = (high - low) / 50;
    assert_true(spread.least >= low - 0.01F && spread.least < low + slack);
    assert_true(spread.most <= high + 0.01F && spread.most > high - slack);
}

TEST(at_probability_one_every_node_has_five_children)
{
    static const size_t counts[] = {1, 6, 31, 156, 781, 3906, 19531};
    for (int depth = 0; depth < (int)COUNT_OF(counts); depth++) {
        FractalGrowth growth = grow(full_of_depth(depth), 1);
        assert_int_equal(growth.nodes.count, counts[depth]);
        array_free(&growth.nodes);
    }
}

TEST(each_side_is_tried_with_the_spawn_probability)
{
    PrefabFractal desc = full_of_depth(1);
    static const float probabilities[] = {0, 0.3F, 0.8F};
    enum { TRIALS = 4000 };
    for (size_t i = 0; i < COUNT_OF(probabilities); i++) {
        desc.spawn_probability = probabilities[i];
        float shares[FRACTAL_SIDES] = {0};
        for (int seed = 0; seed < TRIALS; seed++) {
            FractalGrowth growth = grow(desc, seed);
            for (int side = 0; side < FRACTAL_SIDES; side++)
                shares[side] += growth.nodes.items[0].children[side] ? 1.0F / TRIALS : 0;
            array_free(&growth.nodes);
        }
        for (int side = 0; side < FRACTAL_SIDES; side++)
            assert_float_equal(shares[side], probabilities[i], probabilities[i] / 10);
    }
}

TEST(children_come_one_after_another_a_tenth_to_half_a_second_apart)
{
    PrefabFractal desc = full_of_depth(6);
    desc.spawn_probability = 0.8F;
    FractalGrowth growth = grow(desc, 2);
    Spread delays = NO_SPREAD;
    ARRAY_EACH (const FractalNode, node, &growth.nodes) {
        float previous_ms = node->born_ms;
        for (int side = 0; side < FRACTAL_SIDES; side++) {
            if (!node->children[side])
                continue;
            float born_ms = growth.nodes.items[node->children[side]].born_ms;
            spread_add(&delays, born_ms - previous_ms);
            previous_ms = born_ms;
        }
    }
    assert_fills(delays, 100, 500);
    array_free(&growth.nodes);
}

TEST(a_child_is_not_there_before_it_is_born)
{
    FractalGrowth growth = grow(full_of_depth(1), 3);
    FractalBranch root = root_of(&growth, 0);
    FractalBranch children[FRACTAL_SIDES];
    for (int side = 0; side < FRACTAL_SIDES; side++) {
        float born_ms = growth.nodes.items[root.node->children[side]].born_ms;
        assert_int_equal(fractal_children(&growth, &root, born_ms - 1, children), side);
        assert_int_equal(fractal_children(&growth, &root, born_ms + 1, children), side + 1);
    }
    array_free(&growth.nodes);
}

static void assert_children_point_outward(const FractalGrowth *growth, const FractalBranch *parent)
{
    static const Vec3 up_right_left_forward_back[] = {
        {0, 1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    FractalBranch children[FRACTAL_SIDES];
    int count = fractal_children(growth, parent, GROWN_MS, children);
    assert_int_equal(count, parent->node->depth < growth->desc.max_depth ? 5 : 0);
    for (int side = 0; side < count; side++) {
        const Axes *axes = &children[side].axes;
        Vec3 outward = axes_direction(&parent->axes, up_right_left_forward_back[side]);
        assert_near(axes->y, outward);
        assert_near(vec3_cross(axes->x, axes->y), axes->z); /* turned, not mirrored */
        assert_near(axes->origin, vec3_step(parent->axes.origin, outward, 0.8F * parent->size));
        assert_float_equal(children[side].size, 0.6F * parent->size, 0.001F);
        assert_children_point_outward(growth, &children[side]);
    }
}

TEST(children_are_scaled_and_point_outward_from_a_spinning_parent)
{
    PrefabFractal desc = full_of_depth(3);
    desc.child_scale = 0.6F;
    desc.max_rotation_speed = 90;
    FractalGrowth growth = grow(desc, 4);
    FractalBranch root = root_of(&growth, GROWN_MS);
    assert_children_point_outward(&growth, &root);
    array_free(&growth.nodes);
}

TEST(shape_hue_twist_and_speed_are_left_to_chance_within_their_limits)
{
    PrefabFractal desc = full_of_depth(5);
    desc.max_twist = 20;
    desc.max_rotation_speed = 60;
    FractalGrowth growth = grow(desc, 5);
    Spread twists = NO_SPREAD;
    Spread speeds = NO_SPREAD;
    size_t kinds[2][FRACTAL_HUES] = {0};
    ARRAY_EACH (const FractalNode, node, &growth.nodes) {
        spread_add(&twists, node->twist);
        spread_add(&speeds, node->rotation_speed);
        kinds[node->is_sphere][node->hue]++;
    }
    assert_fills(twists, -20, 20);
    assert_fills(speeds, -60, 60);
    for (int kind = 0; kind < 4; kind++)
        assert_in_range(kinds[kind / 2][kind % 2], growth.nodes.count / 5, growth.nodes.count * 3 / 10);
    array_free(&growth.nodes);
}

TEST(a_node_is_twisted_about_x_and_spins_about_its_own_y_with_its_children)
{
    FractalGrowth growth = grow(full_of_depth(1), 6);
    growth.nodes.items[0].twist = 30;
    growth.nodes.items[0].rotation_speed = 90;
    const Vec3 twisted_y = {0, 0.866F, 0.5F};
    const Vec3 x_each_second[] = {{1, 0, 0}, {0, 0.5F, -0.866F}, {-1, 0, 0}, {0, -0.5F, 0.866F}};
    const double a_year_ms = 365 * 86400e3;
    for (int second = 0; second < 4; second++) {
        double age_ms = a_year_ms + 1000.0 * second;
        FractalBranch root = root_of(&growth, age_ms);
        assert_near(root.axes.y, twisted_y);
        assert_near(root.axes.x, x_each_second[second]);
        FractalBranch children[FRACTAL_SIDES];
        fractal_children(&growth, &root, age_ms, children);
        assert_near(vec3_scale(children[FRACTAL_RIGHT].axes.origin, 1 / 75.0F), x_each_second[second]);
    }
    array_free(&growth.nodes);
}

TEST(a_child_twists_and_spins_in_its_place_from_its_birth)
{
    FractalGrowth growth = grow(full_of_depth(1), 6);
    FractalNode *top = &growth.nodes.items[growth.nodes.items[0].children[FRACTAL_UP]];
    top->twist = 90;
    top->rotation_speed = 180;
    FractalBranch root = root_of(&growth, 0);
    FractalBranch children[FRACTAL_SIDES];
    fractal_children(&growth, &root, top->born_ms + 1000, children);
    assert_near(children[FRACTAL_UP].axes.origin, vec3(0, 75, 0));
    assert_near(children[FRACTAL_UP].axes.y, vec3(0, 0, 1));
    assert_near(children[FRACTAL_UP].axes.x, vec3(-1, 0, 0));
    array_free(&growth.nodes);
}

TEST(colour_goes_from_white_by_the_square_of_depth_and_the_deepest_is_apart)
{
    static const Color of_depth_five[][FRACTAL_HUES] = {
        {0xFFFFFFFF, 0xFFFFFFFF}, {0xFFFFFFEF, 0xFFEFFFFF}, {0xFFFFFFBF, 0xFFBFFFFF},
        {0xFFFFFF70, 0xFF70FFFF}, {0xFFFFFF00, 0xFF00FFFF}, {0xFFFF00FF, 0xFFFF0000},
    };
    for (int depth = 0; depth <= 5; depth++) {
        for (int hue = 0; hue < FRACTAL_HUES; hue++)
            assert_int_equal(fractal_color(depth, 5, hue), of_depth_five[depth][hue]);
    }
    assert_int_equal(fractal_color(0, 1, 0), 0xFFFFFFFF); /* where the formula is 0 / 0 */
    assert_int_equal(fractal_color(0, 0, 1), 0xFFFF0000);
}

static bool are_the_same(const FractalGrowth *a, const FractalGrowth *b)
{
    bool same = a->nodes.count == b->nodes.count;
    for (size_t i = 0; same && i < a->nodes.count; i++) {
        const FractalNode *x = &a->nodes.items[i];
        const FractalNode *y = &b->nodes.items[i];
        same = memcmp(x->children, y->children, sizeof x->children) == 0 && x->born_ms == y->born_ms &&
               x->twist == y->twist && x->rotation_speed == y->rotation_speed && x->hue == y->hue &&
               x->is_sphere == y->is_sphere;
    }
    return same;
}

TEST(the_same_seed_gives_the_same_solid)
{
    PrefabFractal desc = prefab_default("Fractal", PREFAB_FRACTAL).fractal;
    FractalGrowth growths[] = {grow(desc, 7), grow(desc, 7), grow(desc, 8)};
    assert_true(are_the_same(&growths[0], &growths[1]));
    assert_false(are_the_same(&growths[0], &growths[2]));
    /* Players with other builds must see it too, so the order in which chance is drawn may not change. */
    assert_int_equal(growths[0].nodes.count, 129);
    for (size_t i = 0; i < COUNT_OF(growths); i++)
        array_free(&growths[i].nodes);
}

TEST(a_depth_past_the_limit_is_refused)
{
    Error error;
    PrefabFractal desc = full_of_depth(FRACTAL_DEPTH_LIMIT);
    Fractal *deepest = fractal_create(&desc, 1, &error);
    assert_ok(deepest, error);
    assert_int_equal(fractal_node_count(deepest), 97656);
    fractal_destroy(deepest);

    desc.max_depth = -1;
    assert_null(fractal_create(&desc, 1, &error));
    desc.max_depth = FRACTAL_DEPTH_LIMIT + 1;
    assert_null(fractal_create(&desc, 1, &error));
    assert_contains(error.text, "MaxDepth is 8");

    Prefab prefab;
    assert_false(
        prefab_parse(span_of_text("<Prefab><Fractal MaxDepth=\"8\"/></Prefab>"), "Deep", &prefab, &error));
    assert_contains(error.text, "MaxDepth");
}

/* How many of them a budget lets in, over as many frames as that takes. */
static size_t count_admitted(PrefabFractal desc, float scale, size_t *in_first_frame)
{
    ARRAY(Fractal *) all = {0};
    for (size_t before = SIZE_MAX; all.count != before;) {
        before = all.count;
        FractalBudget budget = {0};
        ARRAY_EACH (Fractal *, held, &all)
            fractal_budget_hold(&budget, *held, scale);
        for (Fractal *grown; (grown = fractal_budget_grow(&budget, &desc, 1, scale));)
            array_push(&all, grown);
        if (before == 0)
            *in_first_frame = all.count;
    }
    size_t count = all.count;
    ARRAY_EACH (Fractal *, held, &all)
        fractal_destroy(*held);
    array_free(&all);
    return count;
}

static void a_budget_admits_many_small_fractals_but_few_deep_or_large_ones(void **state)
{
    (void)state;
    size_t at_once = 0;
    assert_int_equal(count_admitted(full_of_depth(2), 1, &at_once), 150);
    assert_int_equal(at_once, 10);
    assert_int_equal(count_admitted(full_of_depth(7), 1, &at_once), 4);
    assert_int_equal(at_once, 1);
    assert_int_equal(count_admitted(full_of_depth(2), 1000, &at_once), 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_probability_one_every_node_has_five_children),
        cmocka_unit_test(each_side_is_tried_with_the_spawn_probability),
        cmocka_unit_test(children_come_one_after_another_a_tenth_to_half_a_second_apart),
        cmocka_unit_test(a_child_is_not_there_before_it_is_born),
        cmocka_unit_test(children_are_scaled_and_point_outward_from_a_spinning_parent),
        cmocka_unit_test(shape_hue_twist_and_speed_are_left_to_chance_within_their_limits),
        cmocka_unit_test(a_node_is_twisted_about_x_and_spins_about_its_own_y_with_its_children),
        cmocka_unit_test(a_child_twists_and_spins_in_its_place_from_its_birth),
        cmocka_unit_test(colour_goes_from_white_by_the_square_of_depth_and_the_deepest_is_apart),
        cmocka_unit_test(the_same_seed_gives_the_same_solid),
        cmocka_unit_test(a_depth_past_the_limit_is_refused),
        cmocka_unit_test(a_budget_admits_many_small_fractals_but_few_deep_or_large_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
