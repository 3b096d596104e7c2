#include "res/tiled.h"

#include "base/fs.h"
#include "base/log.h"
#include "base/path.h"
#include "res/ground.h"
#include "res/tiled_node.h"
#include "res/tiled_scene.h"
#include "res/tiled_view.h"
#include "res/tiled_walk.h"

static TreeResult read_from_disk(void *context, const char *path, size_t limit, Buffer *bytes, Error *error)
{
    (void)context;
    return fs_read(path, limit, bytes, error) ? TREE_FOUND : TREE_FAILED;
}

static void paint(const void *context, Rect area, Image *slice)
{
    tiled_view_paint(context, area, slice);
}

static bool write_scene(const TiledImportDesc *desc, const TiledMap *tiled, Batch *batch, Error *error)
{
    SceneFile file = {0};
    bool ok = (tiled_scene_fill(tiled, scene_file_add(&file, desc->name), batch, error) ||
               error_prefix(error, "%s", desc->path)) &&
              batch_put_scene(batch, &file, SCENE_XML, error);
    scene_file_free(&file);
    return ok;
}

/* The map's properties Title and Music go into the index. */
static bool commit(const TiledImportDesc *desc, const TiledMap *tiled, Batch *batch, Error *error)
{
    const char *title = tiled_property(tiled->node, "Title"), *music = tiled_property(tiled->node, "Music");
    IndexScene entry = {0};
    text_set(entry.name, sizeof entry.name, desc->name);
    text_set(entry.title, sizeof entry.title, title ? title : "");
    if (music && music[0] && !(path_is_safe(music) && text_set(entry.music, sizeof entry.music, music)))
        log_warning("the map's Music is left out: \"%s\" is not a path inside the tree", music);
    return batch_commit(batch, &(Index){.scenes = {&entry, 1, 1}}, error);
}

bool tiled_import(const TiledImportDesc *desc, Error *error)
{
    Tree files = {.read = read_from_disk};
    TiledMap tiled;
    if (!tiled_map_load(&(TiledMapDesc){desc->path, &files, desc->collision, desc->props}, &tiled, error))
        return false;
    Map map = map_default(desc->name, tiled_view_area(&tiled));
    map.encoding = desc->encoding;
    map.background |= tiled.background;
    map.cell_size = tiled_walk_cell_size(&tiled, map.area);
    WalkGrid grid = map_create_grid(&map);
    tiled_walk_block(&tiled, &grid);

    Batch *batch = NULL;
    if (walk_grid_open_share(&grid) > 0)
        batch = batch_open(desc->tree, desc->force, error);
    else
        error_write(error, "%s: all of its ground is blocked", desc->path);
    bool ok = batch && write_scene(desc, &tiled, batch, error) &&
              ground_write(batch, &map, &(GroundSource){.paint = paint, .context = &tiled}, &grid, error) &&
              commit(desc, &tiled, batch, error);
    if (ok)
        ground_print_summary(&map, &grid);
    batch_close(batch);
    walk_grid_free(&grid);
    map_free(&map);
    tiled_map_free(&tiled);
    return ok;
}
