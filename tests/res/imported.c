#include "imported.h"

#include "base/text.h"
#include "support/check.h"
#include "support/scratch.h"

const Stage *imported_stage(const char *name)
{
    Tree tree = tree_of_folder(scratch_path("tree"));
    Error error;
    const Stage *stage = stage_load(&tree, name, &error);
    assert_ok(stage, error);
    return stage;
}

Image imported_ground(const Stage *stage)
{
    const Map *map = stage->map;
    Image ground = image_create(map->area.width, map->area.height);
    image_fill(&ground, image_area(&ground), map->background);
    Rect slices = map_slices_in(map, map->area);
    for (int i = 0; i < slices.width * slices.height; i++) {
        int column = i % slices.width, row = i / slices.width;
        if (map_slice_is_void(map, column, row))
            continue;
        Image slice;
        Error error;
        const char *path = scratch_path("tree/%s", map_slice_path(map, column, row).text);
        assert_ok(image_load(path, MAP_SLICE_SIZE, &slice, &error), error);
        image_blend(&ground, column * map->slice_size, row * map->slice_size, &slice, image_area(&slice));
        image_free(&slice);
    }
    return ground;
}

const StageObject *imported_object(const Stage *stage, const char *prefix)
{
    const StageObject *found = NULL;
    size_t count = 0;
    ARRAY_EACH (const StageObject, object, &stage->objects) {
        if (text_starts_with(object->prefab->name, prefix)) {
            found = object;
            count++;
        }
    }
    if (count != 1)
        fail_msg("%zu objects are called %s", count, prefix);
    return found;
}

void assert_alike(const Image *image, const Image *expected, int tolerance)
{
    assert_int_equal(image->width, expected->width);
    assert_int_equal(image->height, expected->height);
    for (int i = 0; i < image->width * image->height; i++) {
        Color a = image->pixels[i], b = expected->pixels[i];
        for (int shift = 0; a != b && shift < 32; shift += 8) {
            if (abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) > tolerance)
                fail_msg("pixel %d,%d is %08X, not %08X", i % image->width, i / image->width, a, b);
        }
    }
}
