/* Light painted on nothing: flames, sparks and rings. Where much of it gathers it burns white. */
#pragma once

#include "art/cutout.h"
#include "art/mesh.h"

typedef struct Canvas {
    Rect area; /* in pixels from the anchor */
    Vec3 *light;
} Canvas;

Canvas canvas_create(Rect area);
/* Frees the canvas. */
Cutout canvas_finish(Canvas *canvas);

/* A soft spot that fades to nothing at `radius`. Points are in the models' space. */
void canvas_spot(Canvas *canvas, Vec3 at, float radius, Paint paint, float strength);
/* A line of them that thins toward `to`. */
void canvas_ray(Canvas *canvas, Vec3 from, Vec3 to, float radius, Paint paint, float strength);
/* A level circle round the z axis. */
void canvas_ring(Canvas *canvas, float z, float radius, float width, Paint paint, float strength);
/* A twinkle with four points. */
void canvas_star(Canvas *canvas, Vec3 at, float radius, Paint paint, float strength);
