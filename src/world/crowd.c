#include "world/crowd.h"

#include "base/attributes.h"

enum { SQUARE_PIXELS = 256 };

static int line_of(float coordinate)
{
    return (int)floorf(coordinate / SQUARE_PIXELS);
}

static size_t square_at(int column, int row)
{
    return (unsigned)row % CROWD_SIDE * CROWD_SIDE + (unsigned)column % CROWD_SIDE;
}

static size_t square_of(Vec2 position)
{
    return square_at(line_of(position.x), line_of(position.y));
}

void crowd_free(Crowd *crowd)
{
    for (size_t i = 0; i < COUNT_OF(crowd->squares); i++)
        array_free(&crowd->squares[i]);
}

void crowd_add(Crowd *crowd, Footing *footing, Vec2 position)
{
    footing->square = square_of(position);
    footing->index = crowd->squares[footing->square].count;
    array_push(&crowd->squares[footing->square], (Stander){position, footing});
}

void crowd_remove(Crowd *crowd, const Footing *footing)
{
    array_last(&crowd->squares[footing->square])->footing->index = footing->index;
    array_remove_unordered(&crowd->squares[footing->square], footing->index);
}

void crowd_move(Crowd *crowd, Footing *footing, Vec2 position)
{
    if (square_of(position) == footing->square) {
        crowd->squares[footing->square].items[footing->index].position = position;
        return;
    }
    crowd_remove(crowd, footing);
    crowd_add(crowd, footing, position);
}

void crowd_find(const Crowd *crowd, Vec2 center, float radius, size_t limit, Neighbours *found)
{
    int left = line_of(center.x - radius), top = line_of(center.y - radius);
    int right = MIN_OF(line_of(center.x + radius), left + CROWD_SIDE - 1);
    int bottom = MIN_OF(line_of(center.y + radius), top + CROWD_SIDE - 1);
    for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            ARRAY_EACH (const Stander, stander, &crowd->squares[square_at(column, row)]) {
                Vec2 offset = vec2_sub(stander->position, center);
                float squared = vec2_dot(offset, offset);
                if (squared > radius * radius)
                    continue;
                if (found->count >= limit)
                    return;
                array_push(found, (Neighbour){stander->footing->actor, sqrtf(squared)});
            }
        }
    }
}
