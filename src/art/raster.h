/* What a parallel projection sees of a mesh: the nearest triangle at each sample. */
#pragma once

#include "art/field.h"
#include "art/mesh.h"

/* A point's dot products with these are its place in pixels from the anchor, and its nearness. */
typedef struct Projection {
    Vec3 right, down, near;
} Projection;

#define RASTER_NOTHING (-1e9F) /* the nearness where no triangle is */

typedef struct RasterDesc {
    Projection projection;
    Rect area;        /* in pixels from the anchor */
    int density;      /* samples along a pixel's side */
    bool shadow_only; /* leaves out what glows */
} RasterDesc;

typedef struct Raster {
    RasterDesc desc;
    const Mesh *mesh;
    Vec3 *projected; /* the mesh's vertices, in samples */
    Field nearness;
    int *triangles; /* meaningful where something is */
} Raster;

/* The pixels that the mesh covers in that projection. */
Rect raster_bounds(const Mesh *mesh, const Projection *projection);

/* The mesh must outlive the raster. */
Raster raster_draw(const Mesh *mesh, const RasterDesc *desc);
void raster_free(Raster *raster);

/* A point's column, row and nearness. */
Vec3 raster_project(const Raster *raster, Vec3 point);

typedef struct Surface {
    Vec3 position, normal; /* of the side that is seen */
    Paint paint;
} Surface;

/* False where nothing is. */
bool raster_surface(const Raster *raster, int x, int y, Surface *surface);
