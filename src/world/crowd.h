/* Finds the actors near a point, on ground of any size. */
#pragma once

#include "base/array.h"
#include "base/geometry.h"

enum { CROWD_SIDE = 64 };

typedef struct Actor Actor;

/* An actor's part of a crowd, which must not move in memory while it is in one. */
typedef struct Footing {
    Actor *actor;
    size_t square, index;
} Footing;

/* The position is repeated here, so that a search reads only what lies side by side in memory. */
typedef struct Stander {
    Vec2 position;
    Footing *footing;
} Stander;

/* The ground is cut into squares, and the pattern of their lists repeats. All zeroes is an empty crowd. */
typedef struct Crowd {
    ARRAY(Stander) squares[CROWD_SIDE * CROWD_SIDE];
} Crowd;

typedef struct Neighbour {
    Actor *actor;
    float distance;
} Neighbour;

typedef ARRAY(Neighbour) Neighbours;

void crowd_free(Crowd *crowd);
void crowd_add(Crowd *crowd, Footing *footing, Vec2 position);
void crowd_move(Crowd *crowd, Footing *footing, Vec2 position);
void crowd_remove(Crowd *crowd, const Footing *footing);

/* Appends those within `radius`, in no order, until `found` holds `limit`. */
void crowd_find(const Crowd *crowd, Vec2 center, float radius, size_t limit, Neighbours *found);
