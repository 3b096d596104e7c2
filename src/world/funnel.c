#include "world/funnel.h"

/* Less than half, so that the slits of successive gates never share a line. */
#define SLIT_DEPTH 0.4F

/* A level stretch that the string must cross. Each gate has one before it and one behind. */
typedef struct Slit {
    float y, left, right;
    bool pinned; /* a point at which the string turns back, or ends */
} Slit;

typedef struct Funnel {
    const Gate *gates;
    size_t gate_count;
    Vec2 goal;
} Funnel;

static Slit slit_at(const Funnel *funnel, size_t index)
{
    if (index == 2 * funnel->gate_count)
        return (Slit){funnel->goal.y, funnel->goal.x, funnel->goal.x, true};

    const Gate *gate = &funnel->gates[index / 2];
    bool behind = index % 2;
    float y = funnel_gate_y(*gate) + (float)gate->way * (behind ? SLIT_DEPTH : -SLIT_DEPTH);
    Slit slit = {y, (float)gate->left + 0.5F, (float)gate->right + 0.5F, false};
    if (index == 0 || index + 1 == 2 * funnel->gate_count)
        return slit;

    /* Leaving a row by the side that it came in, the string hugs the obstacle between the two gates. */
    const Gate *neighbour = behind ? gate + 1 : gate - 1;
    if (neighbour->way == gate->way)
        return slit;
    float x = neighbour->left > gate->left ? slit.right : slit.left;
    return (Slit){y, x, x, true};
}

/* The next corner after `apex`, which lies before the slit `*index`. Moves the index past that corner. */
static Vec2 next_corner(const Funnel *funnel, Vec2 apex, size_t *index)
{
    /* The slopes, as x for each row, between which all the slits so far can be seen from the apex. */
    float least = -INFINITY, most = INFINITY;
    size_t least_at = 0, most_at = 0;
    for (size_t at = *index;; at++) {
        Slit slit = slit_at(funnel, at);
        float depth = fmaxf(fabsf(slit.y - apex.y), 1e-6F);
        float left = (slit.left - apex.x) / depth, right = (slit.right - apex.x) / depth;
        if (right < least || left > most || slit.pinned) {
            size_t corner = right < least ? least_at : left > most ? most_at : at;
            slit = slit_at(funnel, corner);
            *index = corner + 1;
            return (Vec2){right < least ? slit.left : slit.right, slit.y};
        }
        if (left >= least) {
            least = left;
            least_at = at;
        }
        if (right <= most) {
            most = right;
            most_at = at;
        }
    }
}

void funnel_pull(Vec2 start, const Gate *gates, size_t count, Vec2 goal, Route *route)
{
    Funnel funnel = {gates, count, goal};
    Vec2 apex = start;
    for (size_t index = 0; index <= 2 * count;) {
        apex = next_corner(&funnel, apex, &index);
        array_push(&route->corners, apex);
    }
}
