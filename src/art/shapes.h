/* The solids that every model is made of. Curved ones get as many facets as their size on screen needs. */
#pragma once

#include "art/mesh.h"

void shape_ball(Pen pen, Paint paint, Vec3 center, float radius);
void shape_egg(Pen pen, Paint paint, Vec3 center, Vec3 radii);
/* Between opposite corners, with its edges cut back by `bevel`. */
void shape_box(Pen pen, Paint paint, Vec3 low, Vec3 high, float bevel);
/* A square timber. */
void shape_beam(Pen pen, Paint paint, Vec3 from, Vec3 to, float width);
/* Round at both ends. */
void shape_rod(Pen pen, Paint paint, Vec3 from, Vec3 to, float from_radius, float to_radius);
/* Flat at both ends; a cone where a radius is 0. */
void shape_drum(Pen pen, Paint paint, Vec3 from, Vec3 to, float from_radius, float to_radius);

/* A level oval round the z axis. Giving one twice makes a crease. */
typedef struct Ring {
    float z, half_width, half_depth;
    float y;     /* of its centre */
    float folds; /* how deeply cloth ripples there, as a share of the radius */
} Ring;

/* A skin over rings. */
void shape_lathe(Pen pen, Paint paint, const Ring *rings, int count);
/* The part of it between two bearings: 0 is the front, 90 the right. */
void shape_shell(Pen pen, Paint paint, float from, float to, const Ring *rings, int count);

typedef struct Knot {
    Vec3 at;
    float radius;
} Knot;

/* A smooth tube through knots. */
void shape_tube(Pen pen, Paint paint, const Knot *knots, int count);

/*
 * An outline in the xz plane, every point of which can be seen from its middle, given thickness along y:
 * `edge` at the outline and `middle` in the middle. Blades, shields, ears and gables.
 */
void shape_plate(Pen pen, Paint paint, float edge, float middle, const Vec2 *outline, int count);
