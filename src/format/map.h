/*
 * Map/<name>/: a scene's ground. Map.xml describes a picture that is cut into square slices, a small preview
 * of all of it, and a walk grid. Nothing here decodes pixels.
 */
#pragma once

#include "format/index.h"
#include "format/map_grid.h"

enum {
    MAP_FILE_LIMIT = 1 << 20,
    MAP_SIDE_LIMIT = 65536, /* pixels */
    MAP_SLICE_SIZE = 512,   /* unless a map says otherwise */
    MAP_SLICE_SIZE_LIMIT = 2048,
    MAP_PREVIEW_SIDE = 512, /* the longer side of the previews that the tools make */
    MAP_PREVIEW_SIDE_LIMIT = 2048,
    MAP_PICTURE_LIMIT = 32 << 20, /* bytes of a slice or the preview */
};

typedef enum MapEncoding { MAP_JPEG, MAP_PNG } MapEncoding;

typedef struct Map {
    char name[NAME_SIZE];
    Rect area; /* in the world */
    int slice_size;
    MapEncoding encoding; /* of the slices and the preview, which are opaque */
    uint32_t background;  /* 0xFFRRGGBB: around the map, and in void slices */
    int cell_size;        /* of the walk grid; 0 where there is none, and all of the area is open */
    Codes voids;          /* slices that have no file, as row * columns + column */
} Map;

typedef struct MapPath {
    char text[TREE_PATH_SIZE];
} MapPath;

/* With every default, to be filled in. */
Map map_default(const char *name, Rect area);
/* Errors do not name the file. On failure there is nothing to free. */
bool map_parse(Span bytes, const char *name, Map *map, Error *error);
/* Errors name the file. */
TreeResult map_load(const Tree *tree, const char *name, Map *map, Error *error);
void map_write(const Map *map, Buffer *out);
void map_free(Map *map);

/* In the tree. */
MapPath map_path(const char *name);
MapPath map_walk_path(const char *name);
MapPath map_preview_path(const Map *map);
MapPath map_slice_path(const Map *map, int column, int row);

/* The columns and rows of the slices that meet a part of the world; of all of them, for `map->area`. */
Rect map_slices_in(const Map *map, Rect part);
/* In the world. Those of the last column and row may be smaller than the rest. */
Rect map_slice_area(const Map *map, int column, int row);
bool map_slice_is_void(const Map *map, int column, int row);
void map_mark_void(Map *map, int column, int row);

/* An open grid of the map's size and place. */
WalkGrid map_create_grid(const Map *map);
/* Errors name the file. On failure there is nothing to free. */
bool map_load_grid(const Tree *tree, const Map *map, WalkGrid *grid, Error *error);

/* "#RRGGBB", or "#AARRGGBB" whose opacity is ignored. The # may be left out. */
bool map_parse_color(const char *text, uint32_t *color);
