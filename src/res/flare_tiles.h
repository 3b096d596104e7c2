/* The isometric tiles of one of Flare's maps: its tile set and its layers. */
#pragma once

#include "res/flare_text.h"
#include "res/ground.h"

enum {
    FLARE_TILE_WIDTH = 64,
    FLARE_TILE_HEIGHT = 32,
    FLARE_TILE_ID_LIMIT = 4096,
    FLARE_MAP_SIDE_LIMIT = 512
};

typedef struct FlareTile {
    Rect part;          /* of the sheet; empty where there is no such tile */
    int foot_x, foot_y; /* the point that lies on the middle of its cell */
    bool is_prop;       /* its prefab has been written */
} FlareTile;

typedef struct FlareTileset {
    char name[NAME_SIZE]; /* "grassland" */
    char *file;
    Image sheet;
    FlareTile tiles[FLARE_TILE_ID_LIMIT];
} FlareTileset;

/* Several maps use each. All zeroes is an empty list. */
typedef ARRAY(FlareTileset *) FlareTilesets;
void flare_tilesets_free(FlareTilesets *tilesets);

typedef struct FlareCell {
    int background, object, collision;
    bool reachable;
} FlareCell;

typedef struct FlareTiles {
    int columns, rows;
    FlareTileset *tileset;
    FlareCell *cells; /* the caller frees them, whatever the outcome */
} FlareTiles;

/* Reads the layers, with every door that the map's events can open standing open. */
bool flare_tiles_read(const FlareMods *mods, const FlareText *map, FlareTilesets *tilesets, FlareTiles *tiles,
                      Error *error);

/* NULL outside the map. */
FlareCell *flare_tiles_cell(const FlareTiles *tiles, int column, int row);
/* The middle of a block of cells, in the world. */
Vec2 flare_tiles_center(Rect cells);
/* Marks the cells that one can walk to from this one. Only those are open in the map's walk grid. */
void flare_tiles_reach_from(FlareTiles *tiles, int column, int row);

/*
 * Flare's heroes squeeze between cells that touch only at a corner. This opens a cell beside each such gap at
 * the edge of what is reachable, marks what lies beyond, and returns whether there was one.
 */
bool flare_tiles_widen_gaps(FlareTiles *tiles);
/* The middle of the reachable ones among some cells; false if there are none. */
bool flare_tiles_reachable_center(const FlareTiles *tiles, Rect cells, Vec2 *center);

bool flare_tiles_write_ground(const FlareTiles *tiles, const char *name, Batch *batch, Error *error);
/* Adds the object layer to the scene, and its prefabs to the batch. */
bool flare_tiles_place_props(const FlareTiles *tiles, Scene *scene, Batch *batch, Error *error);
