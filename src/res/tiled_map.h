/* A map of the Tiled editor (.tmx) with its tilesets and templates, in Tiled's own screen pixels. */
#pragma once

#include "base/array.h"
#include "format/tree.h"
#include "format/xml.h"
#include "image/image.h"

enum {
    TILED_FILE_LIMIT = 256 << 20,
    TILED_CELL_LIMIT = 64 << 20,   /* in all layers */
    TILED_PIXEL_LIMIT = 256 << 20, /* in all pictures */
    TILED_PICTURE_SIDE_LIMIT = 16384,
    TILED_TILE_SIDE_LIMIT = 4096,
    TILED_PLACE_LIMIT = 1000000, /* pixels, either side of zero */
    TILED_CELL_PLACE_LIMIT = 65536,
};

/* A cell is an index into the map's tiles, 0 for none, under these bits. The diagonal flip comes first. */
#define TILED_FLIP_ACROSS 0x80000000U
#define TILED_FLIP_DOWN 0x40000000U
#define TILED_FLIP_DIAGONAL 0x20000000U
#define TILED_FLAGS 0xF0000000U
typedef uint32_t TiledCell;

typedef struct TiledGrid {
    bool isometric;
    int tile_width, tile_height;
    int origin_x; /* of the top corner of an isometric grid */
} TiledGrid;

/* Rectangles and ellipses are polygons too. One point alone is a mark, and has no extent. */
typedef struct TiledShape {
    ARRAY(Vec2) points;
    bool is_line;
} TiledShape;

typedef struct TiledTile {
    const char *set_name;
    int id;
    const XmlNode *node; /* its class and properties; may be NULL */
    const Image *picture;
    Rect part;
    Vec2 offset;
    Vec2 alignment;           /* the point that a tile object stands on, from 0 to 1 across the tile */
    bool blocks;              /* all of its cell */
    ARRAY(TiledShape) shapes; /* that block, from the top left of its picture */
} TiledTile;

typedef struct TiledObject {
    const XmlNode *nodes[3]; /* where its class and properties are sought: itself, its template, its tile */
    int id;
    const char *name; /* may be empty */
    bool visible;
    Vec2 position; /* with the layer's offset, as is its shape */
    float turn;    /* degrees clockwise about its position */
    TiledCell cell;
    Vec2 size;        /* of a tile object */
    TiledShape shape; /* of any other */
} TiledObject;

typedef enum TiledRole {
    TILED_GROUND,
    TILED_COLLISION, /* marks what blocks, and is not drawn */
    TILED_PROPS,     /* each tile stands, and is sorted with the actors */
} TiledRole;

/* Of tiles, of objects or of one picture. Groups are gone: what they set has passed to their members. */
typedef struct TiledLayer {
    TiledRole role;
    bool visible, blocks;
    Vec2 offset;
    Color tint; /* with the opacity */

    Rect bounds; /* in cells */
    TiledCell *cells;
    int reach; /* how far any of its tiles can stick out of its cell */

    ARRAY(TiledObject) objects;
    const Image *picture;
    bool repeat_x, repeat_y;
} TiledLayer;

typedef struct TiledLibrary TiledLibrary;

typedef struct TiledMap {
    const XmlNode *node;
    TiledGrid grid;
    Rect bounds;           /* in cells */
    bool leftward, upward; /* the order in which orthogonal tiles are drawn */
    Color background;
    ARRAY(TiledLayer) layers;
    ARRAY(TiledTile) tiles; /* those in use; the first is none */
    TiledLibrary *library;  /* owns the documents and pictures */
} TiledMap;

typedef struct TiledMapDesc {
    const char *path;
    const Tree *files;             /* is asked for any path, also one that leaves the map's folder */
    const char *collision, *props; /* names of layers that have those roles; may be NULL */
} TiledMapDesc;

/* Errors name file and line. On failure there is nothing to free. */
bool tiled_map_load(const TiledMapDesc *desc, TiledMap *map, Error *error);
void tiled_map_free(TiledMap *map);

/* 0 outside the layer. */
static inline TiledCell tiled_cell_at(const TiledLayer *layer, int column, int row)
{
    Rect bounds = layer->bounds;
    if (!rect_contains(bounds, column, row))
        return 0;
    return layer->cells[(size_t)(row - bounds.y) * (size_t)bounds.width + (size_t)(column - bounds.x)];
}

static inline const TiledTile *tiled_tile_of(const TiledMap *map, TiledCell cell)
{
    return &map->tiles.items[cell & ~TILED_FLAGS];
}
