#include "res/picture.h"

#include "base/progress.h"
#include "base/system.h"
#include "res/ground.h"
#include "res/picture_rows.h"

/* The picture, one row of slices at a time. */
typedef struct Band {
    PictureRows *rows;
    Image pixels;
} Band;

static bool read_band(void *context, Rect area, Error *error)
{
    Band *band = context;
    if (!band->pixels.pixels)
        band->pixels = image_create(area.width, area.height);
    band->pixels.height = area.height; /* only the last is shorter */
    return picture_rows_read(band->rows, &band->pixels, error);
}

static void paint(const void *context, Rect area, Image *slice)
{
    const Band *band = context;
    image_blend(slice, 0, 0, &band->pixels, (Rect){area.x, 0, area.width, area.height});
}

static bool is_dark(Color color)
{
    unsigned brightness = 77 * (color >> 16 & 0xFF) + 150 * (color >> 8 & 0xFF) + 29 * (color & 0xFF);
    return color_alpha(color) >= 128 && brightness < 128 * 256;
}

/* The cells that the mask's pixels from `first` up to `end` touch, along one axis. */
typedef struct CellRange {
    int first, end;
} CellRange;

static CellRange cells_under(int first, int end, int mask_side, int map_side, int cell_size)
{
    int64_t divisor = (int64_t)mask_side * cell_size;
    return (CellRange){(int)((int64_t)first * map_side / divisor),
                       (int)(((int64_t)end * map_side + divisor - 1) / divisor)};
}

/* Any dark pixel blocks its cell, so that a thin wall has no gaps. */
static void block_row(const Image *row, bool invert, CellRange rows, int map_width, WalkGrid *grid)
{
    for (int x = 0; x < row->width; x++) {
        int first = x;
        while (x < row->width && is_dark(row->pixels[x]) != invert)
            x++;
        if (x == first)
            continue;
        CellRange columns = cells_under(first, x, row->width, map_width, grid->cell_size);
        for (int cell_row = rows.first; cell_row < rows.end; cell_row++) {
            for (int column = columns.first; column < columns.end; column++)
                walk_grid_set(grid, column, cell_row, true);
        }
    }
}

static bool has_proportions(PictureInfo mask, Rect area)
{
    /* A scaled copy is off by up to a pixel of the smaller of the two. */
    double height = (double)mask.width * area.height / area.width;
    return fabs(height - mask.height) <=
           (1 + (double)area.height / area.width) * MAX_OF(1, (double)mask.width / area.width);
}

static bool read_mask(const PictureImportDesc *desc, Rect area, WalkGrid *grid, Error *error)
{
    PictureInfo mask;
    PictureRows *rows = picture_rows_open(desc->mask, MAP_SIDE_LIMIT, &mask, error);
    if (!rows)
        return false;
    bool ok = has_proportions(mask, area) ||
              error_set(error, "%s: it is %d x %d, which is not the shape of the picture's %d x %d",
                        desc->mask, mask.width, mask.height, area.width, area.height);
    Image row = image_create(mask.width, 1);
    Progress *progress = progress_start("Mask", (uint64_t)mask.height);
    for (int y = 0; ok && y < mask.height; y++) {
        ok = system_quit_requested() ? error_set(error, "interrupted") : picture_rows_read(rows, &row, error);
        block_row(&row, desc->invert, cells_under(y, y + 1, mask.height, area.height, grid->cell_size),
                  area.width, grid);
        progress_add(progress, 1);
    }
    progress_finish(progress);
    image_free(&row);
    picture_rows_close(rows);
    return ok &&
           (walk_grid_open_share(grid) > 0 ||
            error_set(error,
                      "%s: it blocks everything: dark pixels are obstacles, or light ones with --invert",
                      desc->mask));
}

static bool add_scene_if_missing(Batch *batch, const char *name, Error *error)
{
    Index index;
    if (!index_scan(batch_tree(batch), &index, error))
        return false;
    SceneFile file = {0};
    scene_file_add(&file, name);
    bool ok = index_find_scene(&index, name) || batch_put_scene(batch, &file, SCENE_XML, error);
    scene_file_free(&file);
    index_free(&index);
    return ok;
}

bool picture_import(const PictureImportDesc *desc, Error *error)
{
    PictureInfo info;
    Band band = {.rows = picture_rows_open(desc->picture, MAP_SIDE_LIMIT, &info, error)};
    if (!band.rows)
        return false;
    Map map = map_default(desc->name, (Rect){0, 0, info.width, info.height});
    map.encoding = desc->has_encoding ? desc->encoding : info.is_jpeg ? MAP_JPEG : MAP_PNG;
    map.background |= desc->background;
    WalkGrid grid = map_create_grid(&map);

    Batch *batch = batch_open(desc->tree, desc->force, error);
    bool ok = batch && add_scene_if_missing(batch, desc->name, error) &&
              (!desc->mask || read_mask(desc, map.area, &grid, error)) &&
              ground_write(batch, &map, &(GroundSource){read_band, paint, &band}, desc->mask ? &grid : NULL,
                           error) &&
              batch_commit(batch, NULL, error);
    if (ok)
        ground_print_summary(&map, &grid);
    batch_close(batch);
    walk_grid_free(&grid);
    map_free(&map);
    image_free(&band.pixels);
    picture_rows_close(band.rows);
    return ok;
}
