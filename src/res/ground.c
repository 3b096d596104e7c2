#include "res/ground.h"

#include "base/progress.h"
#include "base/system.h"
#include "base/team.h"

#include <stdio.h>

enum { SLICE_QUALITY = 85, PREVIEW_QUALITY = 80, OVERVIEW_SIDE = 4 * MAP_PREVIEW_SIDE };

typedef struct SliceOutcome {
    bool is_void, failed;
    Error error;
} SliceOutcome;

typedef struct Ground {
    Batch *batch;
    Map *map;
    const GroundSource *source;
    Progress *progress;
    int row;
    SliceOutcome *outcomes; /* of that row */

    /* The whole map, `shrink` times smaller. Each slice has its own whole pixels of it. */
    Image overview;
    int shrink;
} Ground;

static int shrunk(const Ground *ground, int length)
{
    return (length + ground->shrink - 1) / ground->shrink;
}

static bool put_picture(const Ground *ground, MapPath path, const Image *image, int quality, Error *error)
{
    Buffer bytes = {0};
    if (ground->map->encoding == MAP_PNG)
        image_encode_png(image, &bytes);
    else
        image_encode_jpeg(image, quality, &bytes);
    bool ok = batch_put(ground->batch, path.text, buffer_span(&bytes), error);
    buffer_free(&bytes);
    return ok;
}

static bool is_plain(const Image *image, Color color)
{
    for (const Color *pixel = image->pixels; pixel < image_row(image, image->height); pixel++) {
        if (*pixel != color)
            return false;
    }
    return true;
}

static void write_slice(void *context, size_t column)
{
    Ground *ground = context;
    const Map *map = ground->map;
    SliceOutcome *outcome = &ground->outcomes[column];
    Rect area = map_slice_area(map, (int)column, ground->row);
    Image slice = image_create(area.width, area.height);
    image_fill(&slice, image_area(&slice), map->background);
    ground->source->paint(ground->source->context, area, &slice);

    outcome->is_void = is_plain(&slice, map->background);
    if (!outcome->is_void) {
        MapPath path = map_slice_path(map, (int)column, ground->row);
        outcome->failed = !put_picture(ground, path, &slice, SLICE_QUALITY, &outcome->error);
        Image small = image_resize(&slice, shrunk(ground, area.width), shrunk(ground, area.height));
        image_blend(&ground->overview, shrunk(ground, area.x - map->area.x),
                    shrunk(ground, area.y - map->area.y), &small, image_area(&small));
        image_free(&small);
    }
    image_free(&slice);
    progress_add(ground->progress, 1);
}

static bool write_row(Ground *ground, Team *team, int columns, Error *error)
{
    if (system_quit_requested())
        return error_set(error, "interrupted");
    const GroundSource *source = ground->source;
    Rect area = map_slice_area(ground->map, 0, ground->row);
    area.width = ground->map->area.width;
    if (source->begin_row && !source->begin_row(source->context, area, error))
        return false;

    team_run(team, (size_t)columns, write_slice, ground);
    for (int column = 0; column < columns; column++) {
        if (ground->outcomes[column].failed)
            return error_set(error, "%s", ground->outcomes[column].error.text);
        if (ground->outcomes[column].is_void)
            map_mark_void(ground->map, column, ground->row);
    }
    return true;
}

static bool write_slices(Ground *ground, Error *error)
{
    Rect slices = map_slices_in(ground->map, ground->map->area);
    ground->outcomes = NEW_ARRAY(SliceOutcome, (size_t)slices.width);
    ground->progress = progress_start(ground->map->name, (uint64_t)slices.width * (uint64_t)slices.height);
    Team *team = team_create(0);
    bool ok = true;
    for (ground->row = 0; ok && ground->row < slices.height; ground->row++)
        ok = write_row(ground, team, slices.width, error);
    team_destroy(team);
    progress_finish(ground->progress);
    free(ground->outcomes);
    return ok;
}

static bool write_preview(const Ground *ground, Error *error)
{
    Rect area = ground->map->area;
    int side = MAX_OF(MAX_OF(area.width, area.height), MAP_PREVIEW_SIDE);
    Image preview =
        image_resize(&ground->overview, MAX_OF((area.width * MAP_PREVIEW_SIDE + side / 2) / side, 1),
                     MAX_OF((area.height * MAP_PREVIEW_SIDE + side / 2) / side, 1));
    bool ok = put_picture(ground, map_preview_path(ground->map), &preview, PREVIEW_QUALITY, error);
    image_free(&preview);
    return ok;
}

static bool write_description(Batch *batch, Map *map, const WalkGrid *grid, Error *error)
{
    Buffer walk = {0};
    Buffer xml = {0};
    map->cell_size = grid ? grid->cell_size : 0;
    map_write(map, &xml);
    if (grid)
        walk_grid_write(grid, &walk);
    bool ok = (!grid || batch_put(batch, map_walk_path(map->name).text, buffer_span(&walk), error)) &&
              batch_put(batch, map_path(map->name).text, buffer_span(&xml), error);
    buffer_free(&walk);
    buffer_free(&xml);
    return ok;
}

/* Only the files that the old Map.xml accounts for: the folder may hold others of the maker's. */
static void retire_old_map(Batch *batch, const char *name)
{
    Tree tree = tree_of_folder(batch_tree(batch));
    Map old;
    if (map_load(&tree, name, &old, NULL) != TREE_FOUND)
        return;
    batch_retire(batch, map_preview_path(&old).text);
    if (old.cell_size > 0)
        batch_retire(batch, map_walk_path(name).text);
    Rect slices = map_slices_in(&old, old.area);
    for (int i = 0; i < slices.width * slices.height; i++) {
        if (!map_slice_is_void(&old, i % slices.width, i / slices.width))
            batch_retire(batch, map_slice_path(&old, i % slices.width, i / slices.width).text);
    }
    map_free(&old);
}

bool ground_write(Batch *batch, Map *map, const GroundSource *source, const WalkGrid *grid, Error *error)
{
    Ground ground = {.batch = batch, .map = map, .source = source, .shrink = 1};
    while (shrunk(&ground, MAX_OF(map->area.width, map->area.height)) > OVERVIEW_SIDE)
        ground.shrink *= 2;
    ground.overview = image_create(shrunk(&ground, map->area.width), shrunk(&ground, map->area.height));
    image_fill(&ground.overview, image_area(&ground.overview), map->background);

    retire_old_map(batch, map->name);
    bool ok = write_slices(&ground, error) && write_preview(&ground, error) &&
              write_description(batch, map, grid, error);
    image_free(&ground.overview);
    return ok;
}

void ground_print_summary(const Map *map, const WalkGrid *grid)
{
    Rect slices = map_slices_in(map, map->area);
    printf("Imported %s: %d x %d pixels, %.0f%% of it open ground; slices: %zu\n", map->name, map->area.width,
           map->area.height, 100 * walk_grid_open_share(grid),
           (size_t)slices.width * (size_t)slices.height - map->voids.count);
}
