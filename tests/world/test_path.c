#include "base/random.h"
#include "support/check.h"
#include "world/ground.h"
#include "world/path.h"

enum { CELL = 8, COLUMNS = 150, ROWS = 70 };

static WalkGrid open_grid(int columns, int rows)
{
    return walk_grid_create((Vec2){-400, 96}, CELL, columns, rows);
}

static void block(WalkGrid *grid, Rect cells)
{
    for (int row = cells.y; row < cells.y + cells.height; row++)
        for (int column = cells.x; column < cells.x + cells.width; column++)
            walk_grid_set(grid, column, row, true);
}

/* From a few boulders to so much gravel that it falls into islands. */
static WalkGrid random_grid(Random *random)
{
    WalkGrid grid = open_grid(COLUMNS, ROWS);
    int side = 1 + random_below(random, 16);
    for (int left = random_below(random, 20000 / ((side + 1) * (side + 1))); left > 0; left--) {
        Rect cells = {.x = random_below(random, COLUMNS)};
        cells.y = random_below(random, ROWS);
        cells.width = 1 + random_below(random, side);
        cells.height = 1 + random_below(random, side);
        block(&grid, cells);
    }
    return grid;
}

static Vec2 open_point(const WalkGrid *grid, Random *random)
{
    for (;;) {
        Vec2 point = {.x = grid->origin.x + random_between(random, 0, COLUMNS * CELL)};
        point.y = grid->origin.y + random_between(random, 0, ROWS * CELL);
        if (walk_grid_is_open(grid, point))
            return point;
    }
}

/* The reference: pixels to every cell by steps in eight directions that cut no corner, or infinity. */
static void measure_by_cells(const WalkGrid *grid, Vec2 from, float lengths[ROWS][COLUMNS])
{
    for (int i = 0; i < ROWS * COLUMNS; i++)
        lengths[i / COLUMNS][i % COLUMNS] = INFINITY;
    ARRAY(Rect) queue = {0};
    array_push(&queue, (Rect){.x = walk_grid_column(grid, from.x), .y = walk_grid_row(grid, from.y)});
    lengths[queue.items[0].y][queue.items[0].x] = 0;
    for (size_t next = 0; next < queue.count; next++) {
        Rect at = queue.items[next];
        for (int way = 0; way < 9; way++) {
            int x = at.x + way % 3 - 1, y = at.y + way / 3 - 1;
            float length = lengths[at.y][at.x] + CELL * (x != at.x && y != at.y ? 1.41422F : 1);
            if (walk_grid_cell_is_open(grid, x, y) && walk_grid_cell_is_open(grid, at.x, y) &&
                walk_grid_cell_is_open(grid, x, at.y) && length < lengths[y][x] - 0.01F) {
                lengths[y][x] = length;
                array_push(&queue, (Rect){.x = x, .y = y});
            }
        }
    }
    array_free(&queue);
}

typedef struct Walk {
    PathResult result;
    Vec2 end;
    float length;
    size_t corners;
} Walk;

/* Finds a path, and checks that each leg can be walked. */
static Walk walk(const WalkGrid *grid, Vec2 from, Vec2 to, int effort)
{
    PathFinder *finder = path_finder_create();
    Route route = {0};
    Walk walk = {.result = path_find(finder, grid, from, to, effort, &route), .end = from};
    walk.corners = route.corners.count;
    ARRAY_EACH (const Vec2, corner, &route.corners) {
        assert_true(ground_is_clear(grid, walk.end, *corner));
        walk.length += vec2_distance(walk.end, *corner);
        walk.end = *corner;
    }
    route_free(&route);
    path_finder_destroy(finder);
    return walk;
}

TEST(open_ground_is_crossed_in_one_leg_and_a_wall_in_three)
{
    WalkGrid grid = open_grid(COLUMNS, ROWS);
    Vec2 from = walk_grid_center(&grid, 10, 12), to = walk_grid_center(&grid, 140, 20);
    assert_int_equal(walk(&grid, from, to, PATH_FULL_EFFORT).corners, 1);

    block(&grid, (Rect){70, 0, 10, 60});
    Walk around = walk(&grid, from, to, PATH_FULL_EFFORT);
    assert_int_equal(around.result, PATH_FOUND);
    assert_int_equal(around.corners, 3);
    walk_grid_free(&grid);
}

TEST(a_way_is_found_wherever_there_is_one_and_is_short)
{
    static float lengths[ROWS][COLUMNS];
    Random random = {7};
    double ours = 0, theirs = 0;
    int cut_off = 0;
    for (int round = 0; round < 150; round++) {
        WalkGrid grid = random_grid(&random);
        Vec2 from = open_point(&grid, &random);
        measure_by_cells(&grid, from, lengths);
        for (int i = 0; i < 20; i++) {
            Vec2 to = open_point(&grid, &random);
            float reference = lengths[walk_grid_row(&grid, to.y)][walk_grid_column(&grid, to.x)];
            Walk found = walk(&grid, from, to, PATH_FULL_EFFORT);
            assert_int_equal(found.result, isinf(reference) ? PATH_NEAREST : PATH_FOUND);
            cut_off += isinf(reference) != 0;
            if (isinf(reference))
                continue;
            assert_true(ground_same(found.end, to));
            if (found.length > reference * 1.25F + 2 * CELL)
                fail_msg("round %d: %.0f pixels where %.0f will do", round, found.length, reference);
            ours += found.length;
            theirs += reference;
        }
        walk_grid_free(&grid);
    }
    assert_true(cut_off > 50);
    assert_true(ours < theirs);
}

TEST(a_goal_that_cannot_be_reached_is_approached)
{
    WalkGrid grid = open_grid(COLUMNS, ROWS);
    block(&grid, (Rect){70, 0, 10, ROWS});
    Vec2 from = walk_grid_center(&grid, 10, 10), shore = walk_grid_center(&grid, 69, 40);
    const int columns[] = {72, 120}; /* in the wall, and behind it */
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        Walk found = walk(&grid, from, walk_grid_center(&grid, columns[i], 40), PATH_FULL_EFFORT);
        assert_int_equal(found.result, PATH_NEAREST);
        assert_true(vec2_distance(found.end, shore) < CELL);
    }
    assert_int_equal(walk(&grid, from, (Vec2){-4e6F, 4e6F}, PATH_FULL_EFFORT).result, PATH_NEAREST);
    walk_grid_free(&grid);
}

TEST(on_endless_ground_the_way_may_leave_the_grid)
{
    WalkGrid grid = open_grid(20, 20);
    grid.endless = true;
    block(&grid, (Rect){0, 0, 20, 20});
    Walk found = walk(&grid, (Vec2){-2000, 170}, (Vec2){3000, 180}, PATH_FULL_EFFORT);
    assert_int_equal(found.result, PATH_FOUND);
    assert_true(found.length < 5010);
    walk_grid_free(&grid);
}

TEST(a_search_that_runs_out_of_effort_gets_on_by_parts)
{
    WalkGrid grid = open_grid(400, 400);
    for (int i = 0; i < 100 * 100; i++)
        block(&grid, (Rect){i % 100 * 4 + i / 100 % 2, i / 100 * 4 + 1, 2, 2});
    Vec2 to = walk_grid_center(&grid, 390, 396);
    Walk found = {.result = PATH_PARTIAL, .end = walk_grid_center(&grid, 3, 0)};
    int searches = 0;
    for (; found.result == PATH_PARTIAL && searches < 400; searches++)
        found = walk(&grid, found.end, to, 1000);
    assert_int_equal(found.result, PATH_FOUND);
    assert_true(searches > 1);
    walk_grid_free(&grid);
}

TEST(a_clear_line_touches_no_blocked_cell)
{
    Random random = {3};
    int clear = 0;
    for (int round = 0; round < 40; round++) {
        WalkGrid grid = random_grid(&random);
        for (int i = 0; i < 200; i++) {
            Vec2 from = open_point(&grid, &random);
            Vec2 to = ground_reach(&grid, from, open_point(&grid, &random));
            assert_true(ground_is_clear(&grid, from, to) && ground_is_clear(&grid, to, from));
            clear += vec2_distance(from, to) > 4 * CELL;
            for (int sample = 0; sample <= 200; sample++)
                assert_true(walk_grid_is_open(&grid, vec2_lerp(from, to, (float)sample / 200)));
        }
        walk_grid_free(&grid);
    }
    assert_true(clear > 1000);
}

/* The walls of an isometric map are such stairs. */
TEST(pushing_along_a_slanted_wall_glides)
{
    WalkGrid grid = open_grid(COLUMNS, ROWS);
    for (int row = 0; row < ROWS; row++)
        block(&grid, (Rect){2 * row, row, COLUMNS, 1});
    const Vec2 headings[] = {{1, 0}, {0, -1}};
    for (size_t i = 0; i < 2 * COUNT_OF(headings); i++) {
        /* From clear of it, and from the very corner of a stair. */
        Vec2 start = walk_grid_center(&grid, i < COUNT_OF(headings) ? 60 : 69, 35), at = start;
        for (int step = 0; step < 120; step++) {
            Vec2 next = ground_slide(&grid, at, headings[i % COUNT_OF(headings)], 3);
            assert_true(ground_is_clear(&grid, at, next));
            assert_true(vec2_distance(at, next) > 1);
            at = next;
        }
        assert_true(vec2_distance(start, at) > 200);
    }
    walk_grid_free(&grid);
}

TEST(pushing_squarely_at_a_wall_comes_to_rest)
{
    WalkGrid grid = open_grid(COLUMNS, ROWS);
    block(&grid, (Rect){70, 0, 1, ROWS});
    Vec2 start = walk_grid_center(&grid, 60, 35), at = start;
    for (int step = 0; step < 100; step++)
        at = ground_slide(&grid, at, (Vec2){1, 0}, 3);
    assert_int_equal(walk_grid_column(&grid, at.x), 69);
    assert_true(fabsf(at.y - start.y) < 1);
    walk_grid_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_ground_is_crossed_in_one_leg_and_a_wall_in_three),
        cmocka_unit_test(a_way_is_found_wherever_there_is_one_and_is_short),
        cmocka_unit_test(a_goal_that_cannot_be_reached_is_approached),
        cmocka_unit_test(on_endless_ground_the_way_may_leave_the_grid),
        cmocka_unit_test(a_search_that_runs_out_of_effort_gets_on_by_parts),
        cmocka_unit_test(a_clear_line_touches_no_blocked_cell),
        cmocka_unit_test(pushing_along_a_slanted_wall_glides),
        cmocka_unit_test(pushing_squarely_at_a_wall_comes_to_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
