/*
 * Painted triangles, and the pen that adds them. One unit is a pixel; x is east, y north and z up. A model
 * stands on the origin and faces +y, so +x is its right.
 */
#pragma once

#include "art/paint.h"
#include "base/array.h"
#include "base/attributes.h"
#include "base/space.h"

#include <stdint.h>

typedef struct Vertex {
    Vec3 position, normal;
} Vertex;

typedef struct Triangle {
    int corners[3];
    Paint paint;
} Triangle;

typedef struct Mesh {
    ARRAY(Vertex) vertices;
    ARRAY(Triangle) triangles;
} Mesh;

void mesh_free(Mesh *mesh);

/* A mesh and a local space in it. Pens are values: each function returns a new one. */
typedef struct Pen {
    Mesh *mesh;
    Axes axes;
} Pen;

Pen pen_on(Mesh *mesh);
Pen pen_move(Pen pen, Vec3 offset);
Pen pen_scale(Pen pen, float factor);
Pen pen_stretch(Pen pen, Vec3 factors);
/* Tips the top forward. */
Pen pen_pitch(Pen pen, float degrees);
/* Tips the top to the right. */
Pen pen_roll(Pen pen, float degrees);
/* Turns clockwise, seen from above. */
Pen pen_yaw(Pen pen, float degrees);
/* At `from`, with z pointing at `to` and y as near to `front` as it can be. */
Pen pen_aim(Pen pen, Vec3 from, Vec3 to, Vec3 front);
/* Mirrored where `side` is LEFT, so that one description serves both halves of a body. */
typedef enum Side { RIGHT, LEFT, SIDES } Side;
Pen pen_side(Pen pen, Side side);
/* Where the point `local` of `other` lies in the space of `pen`. */
Vec3 pen_find(Pen pen, Pen other, Vec3 local);

/* A smooth sheet through `rows` by `columns` points. With `closed` the last column joins the first. */
void pen_grid(Pen pen, Paint paint, const Vec3 *points, int rows, int columns, bool closed);
/* A flat convex polygon. */
void pen_face(Pen pen, Paint paint, const Vec3 *points, int count);
/* One that is lit as if it leant toward `bulge`, which lets many leaves shade as one crown. */
void pen_leaf(Pen pen, Paint paint, const Vec3 *points, int count, Vec3 bulge);

/* Passes a list and its length: LIST(Vec3, {0, 0, 0}, {1, 0, 0}). */
#define LIST(type, ...) (const type[]){__VA_ARGS__}, (int)COUNT_OF(((const type[]){__VA_ARGS__}))
