#include "gfx/batches.h"

#include "base/array.h"

#include <SDL.h>

enum { CELL_BITS = 4, BOX_VERTICES = 6 };

typedef struct Waiting {
    Shape shape;
    uint32_t next; /* in its batch */
} Waiting;

typedef struct Batch {
    int page;
    uint32_t first, last, count;
} Batch;

struct Batches {
    SDL_Renderer *renderer;
    const Atlas *atlas;
    ARRAY(Waiting) shapes;
    ARRAY(Batch) batches;
    ARRAY(SDL_Vertex) vertices;

    /* Batches are numbered from 1 through a whole target, so that a flush has nothing to wipe. */
    uint32_t first_number;
    uint32_t latest_of_page[SHAPE_NO_PAGE + 1];
    ARRAY(uint32_t) latest_in_cell;
    int cells_across;
    Rect area;
};

Batches *batches_create(SDL_Renderer *renderer, const Atlas *atlas)
{
    Batches *batches = NEW(Batches);
    batches->renderer = renderer;
    batches->atlas = atlas;
    return batches;
}

void batches_destroy(Batches *batches)
{
    array_free(&batches->shapes);
    array_free(&batches->batches);
    array_free(&batches->vertices);
    array_free(&batches->latest_in_cell);
    free(batches);
}

void batches_begin(Batches *batches, Rect area)
{
    batches->area = area;
    batches->cells_across = (area.width >> CELL_BITS) + 1;
    size_t cell_count = (size_t)batches->cells_across * (size_t)((area.height >> CELL_BITS) + 1);
    array_reserve(&batches->latest_in_cell, cell_count);
    memset(batches->latest_in_cell.items, 0, cell_count * sizeof(uint32_t));
    memset(batches->latest_of_page, 0, sizeof batches->latest_of_page);
    batches->first_number = 1;
}

/* The number of the first batch of `page` from `earliest` on, which is started if there is none. */
static uint32_t find_batch(Batches *batches, int page, uint32_t earliest)
{
    if (batches->latest_of_page[page] < earliest) {
        batches->latest_of_page[page] = batches->first_number + (uint32_t)batches->batches.count;
        array_push(&batches->batches, (Batch){.page = page});
        return batches->latest_of_page[page];
    }
    while (batches->batches.items[earliest - batches->first_number].page != page)
        earliest++;
    return earliest;
}

static uint32_t choose_batch(Batches *batches, int page, Rect box)
{
    int left = box.x >> CELL_BITS;
    int columns = ((box.x + box.width - 1) >> CELL_BITS) - left + 1;
    ptrdiff_t pitch = batches->cells_across;
    uint32_t *top = batches->latest_in_cell.items + (box.y >> CELL_BITS) * pitch + left;
    ptrdiff_t end = (((box.y + box.height - 1) >> CELL_BITS) - (box.y >> CELL_BITS) + 1) * pitch;

    uint32_t earliest = batches->first_number;
    for (ptrdiff_t row = 0; row < end; row += pitch)
        for (int column = 0; column < columns; column++)
            earliest = MAX_OF(earliest, top[row + column]);
    uint32_t number = find_batch(batches, page, earliest);
    for (ptrdiff_t row = 0; row < end; row += pitch)
        for (int column = 0; column < columns; column++)
            top[row + column] = number;
    return number;
}

void batches_add(Batches *batches, const Shape *shape, Rect box)
{
    box = rect_intersect(box, batches->area);
    if (rect_is_empty(box))
        return;
    uint32_t number = choose_batch(batches, shape->page, box);
    Batch *batch = &batches->batches.items[number - batches->first_number];
    uint32_t index = (uint32_t)batches->shapes.count;
    array_push(&batches->shapes, (Waiting){.shape = *shape});
    if (batch->count++ == 0)
        batch->first = index;
    else
        batches->shapes.items[batch->last].next = index;
    batch->last = index;
}

/* Returns the end of what it wrote. */
static SDL_Vertex *write_vertices(const Shape *shape, SDL_Vertex *out)
{
    Color argb = shape->color;
    SDL_Color color = {(Uint8)(argb >> 16), (Uint8)(argb >> 8), (Uint8)argb, (Uint8)color_alpha(argb)};
    const Vec2 *points = shape->points;
    if (shape->is_triangle) {
        for (int i = 0; i < 3; i++)
            *out++ = (SDL_Vertex){.position = {points[i].x, points[i].y}, .color = color};
        return out;
    }
    static const uint8_t corners[BOX_VERTICES][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
#pragma GCC unroll 6
    for (int i = 0; i < BOX_VERTICES; i++) {
        int x = corners[i][0];
        int y = corners[i][1];
        *out++ = (SDL_Vertex){{points[x].x, points[y].y}, color, {points[2 + x].x, points[2 + y].y}};
    }
    return out;
}

int batches_flush(Batches *batches)
{
    ARRAY_EACH (const Batch, batch, &batches->batches) {
        array_reserve(&batches->vertices, (size_t)batch->count * BOX_VERTICES);
        SDL_Vertex *end = batches->vertices.items;
        for (uint32_t i = 0, index = batch->first; i < batch->count;
             i++, index = batches->shapes.items[index].next)
            end = write_vertices(&batches->shapes.items[index].shape, end);
        SDL_Texture *page = batch->page == SHAPE_NO_PAGE ? NULL : atlas_page(batches->atlas, batch->page);
        SDL_RenderGeometry(batches->renderer, page, batches->vertices.items,
                           (int)(end - batches->vertices.items), NULL, 0);
    }
    int calls = (int)batches->batches.count;
    batches->first_number += (uint32_t)calls;
    batches->batches.count = batches->shapes.count = 0;
    return calls;
}
