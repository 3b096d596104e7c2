#include "gfx/paint.h"

#include "gfx/triangle.h"

enum { ITEMS_AHEAD = 8 };

static void paint_rows(const Canvas *canvas, const Item *item, Rect shown, Pixel tint)
{
    ptrdiff_t pitch = item->box.width;
    const Pixel *source = item->picture->pixels + (shown.y - item->box.y) * pitch + (shown.x - item->box.x);
    for (int y = shown.y; y < shown.y + shown.height; y++, source += pitch) {
        Pixel *target = canvas_row(canvas, y) + shown.x;
        if (tint == PIXEL_WHITE)
            memcpy(target, source, (size_t)shown.width * sizeof(Pixel));
        else
            canvas->kernels->blend_row(target, source, shown.width, tint);
    }
}

static void paint_whole_chunks(const Kernels *kernels, const ChunkRun *run, bool solid, Pixel tint)
{
    if (solid && tint == PIXEL_WHITE)
        kernels->copy_chunks(run);
    else
        kernels->blend_chunks(run, tint);
}

/* For a picture that may be painted only from its column `left` up to `right`. */
static void paint_cut_chunks(const Kernels *kernels, const ChunkRun *run, int left, int right, bool solid,
                             Pixel tint)
{
    for (size_t index = 0; index < run->count; index++) {
        ChunkRun whole = *run;
        whole.pixels += index * CHUNK_PIXELS;
        whole.places += index;
        while (index < run->count && run->places[index].x >= left &&
               run->places[index].x + CHUNK_PIXELS <= right)
            index++;
        whole.count = (size_t)(run->places + index - whole.places);
        if (whole.count > 0)
            paint_whole_chunks(kernels, &whole, solid, tint);
        if (index == run->count)
            return;

        ChunkPlace place = run->places[index];
        int from = MAX_OF(place.x, left);
        int to = MIN_OF(place.x + CHUNK_PIXELS, right);
        if (from < to)
            kernels->blend_row(run->target + (run->origin + place.y * run->pitch + from),
                               run->pixels + index * CHUNK_PIXELS + (from - place.x), to - from, tint);
    }
}

static inline void paint_chunks(const Canvas *canvas, const Item *item, const Rect *clip, bool solid,
                                const Pixel *upcoming)
{
    const Picture *picture = item->picture;
    Rect box = item->box;
    const uint32_t *starts = solid ? picture->solid_starts : picture->blended_starts;
    size_t first = starts[MAX_OF(clip->y - box.y, 0)];
    ChunkRun run = {
        .pixels = picture->pixels + first * CHUNK_PIXELS,
        .places = picture->places + first,
        .count = starts[MIN_OF(clip->y + clip->height - box.y, box.height)] - first,
        .target = canvas->pixels,
        .origin = (box.y - canvas->area.y) * canvas->pitch + box.x,
        .pitch = canvas->pitch,
        .upcoming = upcoming,
    };
    Pixel tint = pixel_of(item->color);
    int left = clip->x - box.x;
    int right = left + clip->width;
    /* A row's last chunk may reach past the box. */
    if (left <= 0 && box.width + CHUNK_PIXELS - 1 <= right)
        paint_whole_chunks(canvas->kernels, &run, solid, tint);
    else
        paint_cut_chunks(canvas->kernels, &run, left, right, solid, tint);
}

static void paint_picture(const Canvas *canvas, const Item *item, const Rect *clip, const Pixel *upcoming)
{
    if (!item->picture->places) {
        paint_rows(canvas, item, rect_intersect(item->box, *clip), pixel_of(item->color));
        return;
    }
    paint_chunks(canvas, item, clip, false, upcoming);
    if (item->picture->solid_starts)
        paint_chunks(canvas, item, clip, true, upcoming);
}

/* The entry that says which of the item's chunks the canvas starts with, or NULL if it has none. */
static inline const uint32_t *first_row_start(const Canvas *canvas, const Item *item)
{
    if (item->kind != ITEM_PICTURE || !item->picture->places)
        return NULL;
    return item->picture->blended_starts + MAX_OF(canvas->area.y - item->box.y, 0);
}

/*
 * A crowd's pictures do not fit the processor's caches, and each is four dependent reads away: item, picture,
 * row, chunks. So one link is fetched for each of the coming items. Returns the next item's pixels.
 */
static inline const Pixel *fetch_ahead(const Canvas *canvas, const Item *items, const uint32_t *indices,
                                       size_t left)
{
    if (left <= 3)
        return canvas->pixels;
    if (items[indices[3]].kind == ITEM_PICTURE)
        __builtin_prefetch(items[indices[3]].picture);
    const uint32_t *start = first_row_start(canvas, &items[indices[2]]);
    if (start) {
        __builtin_prefetch(start);
        __builtin_prefetch(start + 16);
        __builtin_prefetch(start + 32);
    }
    start = first_row_start(canvas, &items[indices[1]]);
    if (!start)
        return canvas->pixels;
    const Picture *next = items[indices[1]].picture;
    for (size_t line = 0; line < 4; line++)
        __builtin_prefetch(next->places + *start + line * 16);
    return next->pixels + (size_t)*start * CHUNK_PIXELS;
}

void paint_items(const Canvas *canvas, const DrawList *list, const uint32_t *indices, size_t count,
                 ScaleRows *rows)
{
    unsigned clip_index = 0;
    Rect clip = canvas->area;
    for (size_t i = 0; i < count; i++) {
        const Item *item = &list->items.items[indices[i]];
        __builtin_prefetch(&list->items.items[indices[MIN_OF(i + ITEMS_AHEAD, count - 1)]]);
        if (item->clip != clip_index) {
            clip_index = item->clip;
            clip = rect_intersect(list->clips.items[clip_index], canvas->area);
        }
        switch ((ItemKind)item->kind) {
        case ITEM_PICTURE:
            paint_picture(canvas, item, &clip,
                          fetch_ahead(canvas, list->items.items, indices + i, count - i));
            break;
        case ITEM_SCALED:
            scale_picture(canvas, item->picture, item->box, rect_intersect(item->box, clip),
                          pixel_of(item->color), rows);
            break;
        case ITEM_RECT:
            canvas_fill(canvas, rect_intersect(item->box, clip), pixel_of(item->color));
            break;
        case ITEM_TRIANGLE:
            triangle_paint(canvas, item->corners, &clip, pixel_of(item->color));
            break;
        }
    }
}
