#include "base/random.h"
#include "format/map.h"
#include "support/check.h"

static Map parse(const char *xml)
{
    Map map;
    Error error;
    assert_ok(map_parse(span_of_text(xml), "Vale", &map, &error), error);
    return map;
}

static void assert_rect(Rect rect, Rect expected)
{
    assert_memory_equal(&rect, &expected, sizeof rect);
}

TEST(slices_cover_the_area_and_the_last_are_smaller)
{
    Map map = parse("<map left='-100' top='50' width='1100.0' height=' 600' format='PNG' void='1, 3-4'/>");
    assert_rect(map_slices_in(&map, map.area), (Rect){0, 0, 3, 2});
    assert_rect(map_slices_in(&map, (Rect){411, 0, 2, 100}), (Rect){0, 0, 2, 1});
    assert_true(rect_is_empty(map_slices_in(&map, (Rect){1000, 0, 500, 500})));
    assert_rect(map_slice_area(&map, 2, 1), (Rect){924, 562, 76, 88});
    assert_string_equal(map_slice_path(&map, 2, 1).text, "Map/Vale/2-1.png");
    assert_true(map_slice_is_void(&map, 1, 0) && map_slice_is_void(&map, 0, 1));
    assert_false(map_slice_is_void(&map, 2, 1));
    assert_int_equal(map.cell_size, 0);
    map_free(&map);
}

TEST(faults_give_line_and_cause)
{
    static const char *const cases[][2] = {
        {"\n<Map/>", "line 2: Map needs a Width and a Height"},
        {"<Map Version='2'/>", "newer Throng"},
        {"<Map Width='65537' Height='1'/>", "from 1 to 65536"},
        {"<Map Width='60000' Height='1' CellSize='2'/>", "more than 8192 cells"},
        {"<Map Width='1' Height='1' Background='green'/>", "not a colour"},
        {"<Map Width='1' Height='1' Void='x'/>", "Void"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Map map;
        Error error;
        assert_false(map_parse(span_of_text(cases[i][0]), "Vale", &map, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

static Map random_map(Random *random)
{
    Rect area = {.x = random_below(random, 2000) - 1000, .y = -7};
    area.width = 1 + random_below(random, 1500);
    area.height = 1 + random_below(random, 1500);
    Map map = map_default("Vale", area);
    map.encoding = (MapEncoding)random_below(random, 2);
    map.background |= (uint32_t)random_next(random);
    map.cell_size = 4 << random_below(random, 4);
    map_mark_void(&map, random_below(random, 3), 0);
    return map;
}

TEST(random_maps_and_grids_survive_being_written)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        Random random = {seed};
        Map map = random_map(&random);
        WalkGrid grid = map_create_grid(&map);
        for (int i = 0; i < 500; i++)
            walk_grid_set(&grid, random_below(&random, grid.columns), i % grid.rows, true);
        Buffer xml = {0}, walk = {0};
        map_write(&map, &xml);
        walk_grid_write(&grid, &walk);

        Map again = parse(buffer_text(&xml));
        WalkGrid grid_again = map_create_grid(&again);
        Error error;
        assert_ok(walk_grid_parse(buffer_span(&walk), &grid_again, &error), error);
        assert_rect(again.area, map.area);
        assert_true(again.encoding == map.encoding && again.background == map.background);
        assert_int_equal(again.voids.items[0], map.voids.items[0]);
        assert_memory_equal(grid_again.blocked, grid.blocked, grid.stride * (size_t)grid.rows * 8);
        walk_grid_free(&grid);
        walk_grid_free(&grid_again);
        map_free(&map);
        map_free(&again);
        buffer_free(&xml);
        buffer_free(&walk);
    }
}

TEST(a_grid_that_is_cut_damaged_or_of_another_map_is_refused)
{
    WalkGrid grid = walk_grid_create((Vec2){0}, 8, 70, 3), other = walk_grid_create((Vec2){0}, 8, 71, 3);
    Buffer bytes = {0};
    Error error;
    walk_grid_write(&grid, &bytes);
    assert_false(walk_grid_parse(buffer_span(&bytes), &other, &error));
    assert_contains(error.text, "70 x 3 cells where the map needs 71 x 3");
    for (size_t size = 0; size < bytes.size; size++)
        assert_false(walk_grid_parse((Span){bytes.data, size}, &grid, &error));
    bytes.data[bytes.size - 1] ^= 1;
    assert_false(walk_grid_parse(buffer_span(&bytes), &grid, &error));
    assert_contains(error.text, "damaged");
    bytes.data[4] = 2;
    assert_false(walk_grid_parse(buffer_span(&bytes), &grid, &error));
    assert_contains(error.text, "newer");
    buffer_free(&bytes);
    walk_grid_free(&grid);
    walk_grid_free(&other);
}

TEST(points_find_their_cells_and_the_nearest_open_one)
{
    WalkGrid grid = walk_grid_create((Vec2){-16, -16}, 8, 10, 10);
    for (int i = 0; i < 100; i++)
        walk_grid_set(&grid, i % 10, i / 10, i != 0 && i != 57);
    assert_true(walk_grid_is_open(&grid, (Vec2){-16, -8.1F}));
    assert_false(walk_grid_is_open(&grid, (Vec2){-16.1F, -16}) || walk_grid_is_open(&grid, (Vec2){NAN, 0}));
    Vec2 point = {30, 30};
    assert_false(walk_grid_find_open(&grid, &point, 10));
    assert_true(walk_grid_find_open(&grid, &point, 100));
    assert_true(point.x == 44 && point.y == 28);
    walk_grid_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slices_cover_the_area_and_the_last_are_smaller),
        cmocka_unit_test(faults_give_line_and_cause),
        cmocka_unit_test(random_maps_and_grids_survive_being_written),
        cmocka_unit_test(a_grid_that_is_cut_damaged_or_of_another_map_is_refused),
        cmocka_unit_test(points_find_their_cells_and_the_nearest_open_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
