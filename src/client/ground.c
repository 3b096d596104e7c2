#include "client/ground.h"

#include "base/random.h"

static const Picture *show_preview(Stills *stills, const Map *map, Priority priority)
{
    MapPath path = map_preview_path(map);
    return stills_show(stills, &(StillRequest){.path = path.text, .priority = priority}).picture;
}

static Still show_slice(Stills *stills, const Map *map, int column, int row, Priority priority)
{
    Rect area = map_slice_area(map, column, row);
    MapPath path = map_slice_path(map, column, row);
    StillRequest request = {.path = path.text,
                            .priority = priority,
                            .likely_cost = (size_t)area.width * (size_t)area.height * sizeof(Color)};
    return stills_show(stills, &request);
}

static void draw_preview_in(const Canvas *canvas, const Map *map, const Picture *preview, Rect area)
{
    Rect size = picture_bounds(preview);
    if (rect_is_empty(size))
        return;
    Vec2 scale = {(float)map->area.width / (float)size.width, (float)map->area.height / (float)size.height};
    draw_push_clip(canvas->list,
                   (Rect){area.x - canvas->view.x, area.y - canvas->view.y, area.width, area.height});
    draw_scaled(canvas->list, preview, map->area.x - canvas->view.x, map->area.y - canvas->view.y, scale,
                DRAW_PLAIN);
    draw_pop_clip(canvas->list);
}

static void draw_slice(Canvas *canvas, const Map *map, int column, int row, const Picture *preview)
{
    Still slice = show_slice(canvas->resources->stills, map, column, row, PRIORITY_VIEW);
    Rect area = map_slice_area(map, column, row);
    if (slice.picture)
        draw_picture(canvas->list, slice.picture, area.x - canvas->view.x, area.y - canvas->view.y,
                     DRAW_PLAIN);
    else if (preview)
        draw_preview_in(canvas, map, preview, area);
    if (slice.progress == ASSET_COMING || (slice.progress == ASSET_FAILED && !slice.picture))
        canvas->waiting_for = "the ground";
}

void ground_draw_map(Canvas *canvas, const Map *map)
{
    const Picture *preview = show_preview(canvas->resources->stills, map, PRIORITY_PLAYER);
    Rect slices = map_slices_in(map, canvas->view);
    for (int row = slices.y; row < slices.y + slices.height; row++)
        for (int column = slices.x; column < slices.x + slices.width; column++)
            if (!map_slice_is_void(map, column, row))
                draw_slice(canvas, map, column, row, preview);
}

void ground_fetch(Stills *stills, const Map *map, Rect area, Priority priority)
{
    show_preview(stills, map, priority);
    Rect slices = map_slices_in(map, area);
    for (int row = slices.y; row < slices.y + slices.height; row++)
        for (int column = slices.x; column < slices.x + slices.width; column++)
            if (!map_slice_is_void(map, column, row))
                show_slice(stills, map, column, row, priority);
}

enum { TILE_WIDTH = 256, TILE_HEIGHT = 128, STONE = 64 };

/* Diamonds, twice as wide as tall, each of its own shade, lit from above. */
static Color flagstone_at(int x, int y, Random *grain)
{
    int u = x + 2 * y, v = x - 2 * y + TILE_WIDTH, stones = TILE_WIDTH / STONE;
    Random stone = {(uint64_t)(u / STONE % stones * stones + v / STONE % stones)};
    bool joint = u % STONE < 2 || v % STONE < 2;
    bool lit_edge = u % STONE < 4 || v % STONE >= STONE - 2;
    int light = (joint ? -3 : 6 + random_below(&stone, 6) + 3 * lit_edge) + random_below(grain, 3);
    return GROUND_DARK + (Color)(light * 0x010101);
}

void ground_draw_plain(const Canvas *canvas)
{
    Span key = span_of_text("flagstones");
    const Picture *tile = textures_find(canvas->resources->textures, key);
    if (!tile) {
        Image image = image_create(TILE_WIDTH, TILE_HEIGHT);
        Random grain = {0};
        for (int i = 0; i < TILE_WIDTH * TILE_HEIGHT; i++)
            image.pixels[i] = flagstone_at(i % TILE_WIDTH, i / TILE_WIDTH, &grain);
        tile = textures_keep(canvas->resources->textures, key, (PictureSource){.image = &image});
        image_free(&image);
    }
    for (int y = -(canvas->view.y & (TILE_HEIGHT - 1)); y < canvas->view.height; y += TILE_HEIGHT)
        for (int x = -(canvas->view.x & (TILE_WIDTH - 1)); x < canvas->view.width; x += TILE_WIDTH)
            draw_picture(canvas->list, tile, x, y, DRAW_PLAIN);
}
