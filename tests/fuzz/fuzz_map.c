/* The input is a Map.xml, then a NUL and its Walk.bin. */
#include "format/map.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t length = strnlen((const char *)data, size);
    Map map, again;
    Error error;
    if (!map_parse((Span){data, length}, "Vale", &map, &error))
        return 0;
    Buffer bytes = {0};
    map_write(&map, &bytes);
    Rect slices = map_slices_in(&map, map.area);
    if (!map_parse(buffer_span(&bytes), "Vale", &again, &error) ||
        rect_is_empty(map_slice_area(&again, slices.width - 1, slices.height - 1)))
        abort();

    WalkGrid grid = map_create_grid(&map);
    if (length < size && walk_grid_parse((Span){data + length + 1, size - length - 1}, &grid, &error) &&
        walk_grid_open_share(&grid) < -1e-9)
        abort();
    walk_grid_free(&grid);
    map_free(&map);
    map_free(&again);
    buffer_free(&bytes);
    return 0;
}
