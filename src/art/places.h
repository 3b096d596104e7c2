/* The starter tree's scenes: clearings in a forest. Positions are the world's, in pixels, y growing south. */
#pragma once

#include "art/mesh.h"

#define VILLAGE_NAME "Elmbrook"
#define WOOD_NAME "Wildwood"

#define PLACE_AREA ((Rect){-1024, -640, 2048, 1280})

typedef enum Cover { COVER_EARTH, COVER_COBBLES, COVER_WATER, COVER_COUNT } Cover;

/* Covers the ground within `radius` of a line. The radius is squashed as the camera sees it. */
typedef struct Patch {
    Cover cover;
    Vec2 from, to;
    float radius;
} Patch;

typedef struct Placement {
    const char *prefab;
    Vec2 at;
    int facing; /* a compass point, for actors and start points */
} Placement;

typedef struct Place {
    const char *name;
    int seed;
    Paint dark_grass, light_grass;
    Paint forest_floor;    /* which the ground fades to, and which lies beyond it */
    const char *forest[4]; /* the prefabs that it is a mix of */
    const Patch *patches;
    int patch_count;
    const Placement *placements;
    int placement_count;
} Place;

enum { PLACE_COUNT = 2 };

/* The first is where players start. */
extern const Place places[PLACE_COUNT];

/* Below 1 in the clearing, above it in the forest, where no one can walk. */
float place_remoteness(Vec2 point);
/* How far a point is outside the nearest patch of each cover, along the ground. Negative inside. */
void place_distances(const Place *place, Vec2 point, float distances[COVER_COUNT]);
