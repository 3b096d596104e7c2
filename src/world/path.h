/*
 * Finds smooth paths. The search is A* over runs of open cells, not over cells, and it only stops to choose
 * where an obstacle splits a run or two runs meet. So its cost follows the outline of the obstacles and not
 * the area of the map, and nothing has to be prepared for a grid.
 */
#pragma once

#include "format/map_grid.h"
#include "world/route.h"

enum {
    PATH_FULL_EFFORT = 60000, /* about that many runs are looked at */
    PATH_GOAL_REACH = 320,    /* pixels around a blocked goal in which open ground takes its place */
};

typedef enum PathResult {
    PATH_FOUND,   /* it ends exactly at the goal */
    PATH_NEAREST, /* there is no way: it ends as near as one can get */
    PATH_PARTIAL, /* the effort ran out: it ends at the nearest place found, from which to search again */
} PathResult;

/* Memory that searches share, one at a time. */
typedef struct PathFinder PathFinder;

PathFinder *path_finder_create(void);
void path_finder_destroy(PathFinder *finder);

/* Replaces the route. Its legs are clear, but for a first one out of blocked ground. */
PathResult path_find(PathFinder *finder, const WalkGrid *grid, Vec2 from, Vec2 to, int effort, Route *route);
