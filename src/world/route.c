#include "world/route.h"

#include "world/ground.h"

void route_free(Route *route)
{
    array_free(&route->corners);
    route->next = 0;
}

void route_clear(Route *route)
{
    route->corners.count = route->next = 0;
}

void route_aim(Route *route, Vec2 goal)
{
    route_clear(route);
    array_push(&route->corners, goal);
}

bool route_is_done(const Route *route)
{
    return route->next >= route->corners.count;
}

Vec2 route_advance(Route *route, Vec2 from, float *distance)
{
    Vec2 corner = route->corners.items[route->next];
    Vec2 reached = ground_advance(from, corner, distance);
    if (ground_same(reached, corner))
        route->next++;
    return reached;
}
