/* The input is every document that a map refers to, itself included. Every picture is the same small one. */
#include "base/text.h"
#include "format/map.h"
#include "fuzz.h"
#include "res/tiled_cast.h"
#include "res/tiled_view.h"
#include "res/tiled_walk.h"

static TreeResult read_any(void *context, const char *path, size_t limit, Buffer *bytes, Error *error)
{
    const Span *input = context;
    (void)error;
    bytes->size = 0;
    if (text_ends_with_nocase(path, ".png")) {
        Image image = image_create(24, 16);
        image_fill(&image, (Rect){2, 2, 20, 12}, 0x80FF00FF);
        image_encode_png(&image, bytes);
        image_free(&image);
    } else {
        buffer_append(bytes, input->data, MIN_OF(input->size, limit));
    }
    return TREE_FOUND;
}

static void use(const TiledMap *tiled)
{
    Map map = map_default("Vale", tiled_view_area(tiled));
    map.area.width = MIN_OF(map.area.width, 64);
    map.area.height = MIN_OF(map.area.height, 64);
    Image slice = image_create(map.area.width, map.area.height);
    tiled_view_paint(tiled, map.area, &slice);
    image_free(&slice);
    WalkGrid grid = map_create_grid(&map);
    tiled_walk_block(tiled, &grid);
    walk_grid_free(&grid);

    ARRAY_EACH (const TiledLayer, layer, &tiled->layers) {
        ARRAY_EACH (const TiledObject, object, &layer->objects) {
            Prefab prefab;
            Error error;
            if (tiled_cast_element(object) &&
                tiled_cast_prefab(object, "Thing", (Footprint){0}, &prefab, &error))
                prefab_free(&prefab);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Tree files = {.read = read_any, .context = &(Span){data, size}};
    TiledMap map;
    Error error;
    if (tiled_map_load(&(TiledMapDesc){.path = "Vale.tmx", .files = &files}, &map, &error)) {
        use(&map);
        tiled_map_free(&map);
    }
    return 0;
}
