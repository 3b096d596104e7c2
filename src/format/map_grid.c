#include "format/map_grid.h"

#include "base/memory.h"

#include <zlib.h>

enum { WALK_VERSION = 1 };
static const char walk_magic[] = "WALK";

WalkGrid walk_grid_create(Vec2 origin, int cell_size, int columns, int rows)
{
    WalkGrid grid = {.origin = origin, .cell_size = cell_size, .columns = columns, .rows = rows};
    grid.stride = ((size_t)columns + 63) / 64;
    grid.blocked = NEW_ARRAY(uint64_t, grid.stride * (size_t)rows);
    return grid;
}

void walk_grid_free(WalkGrid *grid)
{
    free(grid->blocked);
    *grid = (WalkGrid){0};
}

bool walk_grid_parse(Span bytes, WalkGrid *grid, Error *error)
{
    Reader reader = reader_of(bytes);
    Span magic = reader_take(&reader, strlen(walk_magic));
    int version = (int)reader_le(&reader, 2);
    int columns = (int)reader_le(&reader, 2);
    int rows = (int)reader_le(&reader, 2);
    if (reader.failed || !span_equal(magic, span_of_text(walk_magic)))
        return error_set(error, "not a walk grid");
    if (version > WALK_VERSION)
        return error_set(error, "version %d is newer than this program, which reads %d", version,
                         WALK_VERSION);
    if (columns != grid->columns || rows != grid->rows)
        return error_set(error, "it has %d x %d cells where the map needs %d x %d", columns, rows,
                         grid->columns, grid->rows);

    size_t words = grid->stride * (size_t)rows;
    uLongf size = words * 8;
    Span packed = reader_take(&reader, reader_left(&reader));
    if (uncompress((Bytef *)grid->blocked, &size, packed.data, packed.size) != Z_OK || size != words * 8)
        return error_set(error, "its cells are damaged or cut short");

    uint64_t last_word_mask = UINT64_MAX >> (grid->stride * 64 - (size_t)columns);
    for (size_t i = 0; i < words; i++)
        grid->blocked[i] = bytes_load_le((const uint8_t *)&grid->blocked[i], 8);
    for (size_t end = grid->stride; end > 0 && end <= words; end += grid->stride)
        grid->blocked[end - 1] &= last_word_mask;
    return true;
}

void walk_grid_put_cells(const WalkGrid *grid, Buffer *out)
{
    size_t words = grid->stride * (size_t)grid->rows;
    uint8_t *cells = buffer_extend(out, words * 8);
    for (size_t i = 0; i < words; i++)
        bytes_store_le(cells + i * 8, grid->blocked[i], 8);
}

void walk_grid_write(const WalkGrid *grid, Buffer *out)
{
    buffer_append(out, walk_magic, strlen(walk_magic));
    buffer_put_le(out, WALK_VERSION, 2);
    buffer_put_le(out, (uint64_t)grid->columns, 2);
    buffer_put_le(out, (uint64_t)grid->rows, 2);

    Buffer cells = {0};
    walk_grid_put_cells(grid, &cells);
    uLongf size = compressBound(cells.size);
    buffer_reserve(out, size);
    if (compress(out->data + out->size, &size, cells.data, cells.size) != Z_OK)
        abort(); /* with room for the worst case, only the end of memory is left */
    out->size += size;
    buffer_free(&cells);
}

void walk_grid_set(WalkGrid *grid, int column, int row, bool blocked)
{
    if (!rect_contains((Rect){0, 0, grid->columns, grid->rows}, column, row))
        return;
    uint64_t *word = &grid->blocked[(size_t)row * grid->stride + (size_t)column / 64];
    uint64_t bit = UINT64_C(1) << column % 64;
    *word = blocked ? *word | bit : *word & ~bit;
}

bool walk_grid_find_open(const WalkGrid *grid, Vec2 *point, float reach)
{
    if (walk_grid_is_open(grid, *point))
        return true;
    Vec2 from = *point;
    int column = walk_grid_column(grid, from.x);
    int row = walk_grid_row(grid, from.y);
    bool found = false;
    /* Square rings, until all of one is farther than the best so far. */
    for (int ring = 1; (float)((ring - 1) * grid->cell_size) < reach; ring++) {
        for (int down = -ring; down <= ring; down++) {
            for (int across = -ring; across <= ring; across += abs(down) == ring ? 1 : 2 * ring) {
                if (!walk_grid_cell_is_open(grid, column + across, row + down))
                    continue;
                Vec2 center = walk_grid_center(grid, column + across, row + down);
                if (vec2_distance(center, from) < reach) {
                    reach = vec2_distance(center, from);
                    *point = center;
                    found = true;
                }
            }
        }
    }
    return found;
}

double walk_grid_open_share(const WalkGrid *grid)
{
    double blocked = 0;
    for (size_t i = 0; i < grid->stride * (size_t)grid->rows; i++)
        blocked += __builtin_popcountll(grid->blocked[i]);
    return blocked > 0 ? 1 - blocked / grid->columns / grid->rows : 1;
}
