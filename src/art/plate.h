/* Light gathered as on a photographic plate: flames, sparks, rings. Where there is much, it burns white. */
#pragma once

#include "art/cutout.h"
#include "art/mesh.h"

typedef struct Plate {
    Rect area; /* in pixels from the anchor */
    Vec3 *light;
} Plate;

Plate plate_create(Rect area);
/* Frees the plate. */
Cutout plate_finish(Plate *plate);

/* A soft spot that fades to nothing at `radius`. Points are in the models' space. */
void plate_spot(Plate *plate, Vec3 at, float radius, Paint paint, float strength);
/* A line of them that thins toward `to`. */
void plate_ray(Plate *plate, Vec3 from, Vec3 to, float radius, Paint paint, float strength);
/* A level circle round the z axis. */
void plate_ring(Plate *plate, float z, float radius, float width, Paint paint, float strength);
/* A twinkle with four points. */
void plate_star(Plate *plate, Vec3 at, float radius, Paint paint, float strength);
