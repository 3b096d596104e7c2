/* Where the tiles of a Tiled map are and how they look, as Tiled itself draws them. */
#pragma once

#include "res/tiled_map.h"

#define TILED_UNTINTED 0xFFFFFFFFU

/* What Tiled's own export covers: the grid, shifted layers and pictures. */
Rect tiled_view_area(const TiledMap *map);
/* Blends a part of the ground over `slice`. From any thread. */
void tiled_view_paint(const TiledMap *map, Rect area, Image *slice);

/* The box around a cell of a layer. */
Rect tiled_view_cell(const TiledMap *map, const TiledLayer *layer, int column, int row);
/* Where the picture of that cell's tile goes. */
Rect tiled_view_tile(const TiledMap *map, const TiledLayer *layer, int column, int row);
/* A tile's picture, flipped and tinted. */
Image tiled_view_picture(const TiledMap *map, TiledCell cell, Color tint);

/* Where a point of a tile's picture is once that is flipped. */
Vec2 tiled_view_flip(const TiledMap *map, TiledCell cell, Vec2 point);
/* Where a point of a tile object's flipped picture is in the map. */
Vec2 tiled_view_in_object(const TiledMap *map, const TiledObject *object, Vec2 point);
