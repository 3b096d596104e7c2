#include "world/path.h"

#include "world/cone.h"
#include "world/ground.h"
#include "world/ground_row.h"

enum {
    BUCKET_BITS = 12,
    ROWS_AT_A_STRETCH = 24, /* followed without a choice, before other ways get their turn */
    COLUMNS_AN_EFFORT = 512,
    EFFORT_OF_A_BRANCH = 3,
    NOWHERE = -1,
};

/* A gate that has been passed. */
typedef struct Step {
    Gate gate;
    int previous;
    int same_bucket; /* among the steps that the search has gone on from */
} Step;

/* A way that is waiting to be followed. */
typedef struct Branch {
    Cone cone;
    int step;
    bool arrived;
} Branch;

typedef struct Ranking {
    float estimate;
    int branch;
} Ranking;

typedef struct Cell {
    int column, row;
} Cell;

typedef struct Run {
    int row, left, right;
} Run;

struct PathFinder {
    const WalkGrid *grid;
    Rect area; /* the cells that are searched */
    Cell goal;
    int effort; /* what is left of it */

    ARRAY(Step) steps;
    ARRAY(Branch) branches;
    ARRAY(Ranking) heap;
    ARRAY(Gate) gates;
    int buckets[1 << BUCKET_BITS];

    /* The nearest to the goal so far. */
    Cell end;
    int end_step;
    int64_t end_distance;
};

PathFinder *path_finder_create(void)
{
    return NEW(PathFinder);
}

void path_finder_destroy(PathFinder *finder)
{
    if (!finder)
        return;
    array_free(&finder->steps);
    array_free(&finder->branches);
    array_free(&finder->heap);
    array_free(&finder->gates);
    free(finder);
}

static Vec2 center_of(Cell cell)
{
    return (Vec2){(float)cell.column + 0.5F, (float)cell.row + 0.5F};
}

static void queue_branch(PathFinder *finder, Branch branch, float estimate)
{
    Ranking added = {estimate, (int)finder->branches.count};
    array_push(&finder->branches, branch);
    array_push(&finder->heap, added);
    Ranking *heap = finder->heap.items;
    size_t at = finder->heap.count - 1;
    for (; at > 0 && heap[(at - 1) / 2].estimate > estimate; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = added;
    finder->effort -= EFFORT_OF_A_BRANCH;
}

static Branch take_best_branch(PathFinder *finder)
{
    Ranking *heap = finder->heap.items;
    int best = heap[0].branch;
    size_t count = --finder->heap.count, at = 0;
    for (size_t child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].estimate < heap[child].estimate;
        if (heap[child].estimate >= heap[count].estimate)
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = heap[count];
    return finder->branches.items[best];
}

static int *bucket_of(PathFinder *finder, Gate gate)
{
    uint32_t key = (uint32_t)gate.row * 40503U + (uint32_t)gate.left;
    return &finder->buckets[key * 0x9e3779b1U >> (32 - BUCKET_BITS)];
}

static bool is_taken(PathFinder *finder, Gate gate)
{
    for (int at = *bucket_of(finder, gate); at != NOWHERE; at = finder->steps.items[at].same_bucket) {
        const Gate *taken = &finder->steps.items[at].gate;
        if (taken->row == gate.row && taken->left == gate.left && taken->way == gate.way)
            return true;
    }
    return false;
}

/* Only the first branch to go on from a gate may do so. */
static bool claim(PathFinder *finder, int index)
{
    Step *step = &finder->steps.items[index];
    if (is_taken(finder, step->gate))
        return false;
    int *bucket = bucket_of(finder, step->gate);
    step->same_bucket = *bucket;
    *bucket = index;
    return true;
}

static Run run_behind(const PathFinder *finder, Gate gate)
{
    int last = finder->area.x + finder->area.width - 1;
    return (Run){gate.row, ground_row_open_from(finder->grid, gate.row, gate.left, finder->area.x),
                 ground_row_find(finder->grid, gate.row, gate.right + 1, last, false) - 1};
}

/* Lists the gates from a part of a run to the row north or south of it. */
static void add_gates(PathFinder *finder, Run part, int way)
{
    int row = part.row + way;
    if (row < finder->area.y || row >= finder->area.y + finder->area.height)
        return;
    for (int column = part.left; column <= part.right;) {
        int left = ground_row_find(finder->grid, row, column, part.right, true);
        if (left > part.right)
            return;
        int wall = ground_row_find(finder->grid, row, left + 1, part.right, false);
        array_push(&finder->gates, (Gate){row, way, left, wall - 1});
        column = wall + 1;
    }
}

/* Lists every way out of a run but the one that led in. */
static void find_exits(PathFinder *finder, Run run, Gate entry)
{
    finder->gates.count = 0;
    finder->effort -= 1 + (run.right - run.left) / COLUMNS_AN_EFFORT;
    if (entry.way == 0) {
        add_gates(finder, run, 1);
        add_gates(finder, run, -1);
        return;
    }
    add_gates(finder, run, entry.way);
    add_gates(finder, (Run){run.row, run.left, entry.left - 2}, -entry.way);
    add_gates(finder, (Run){run.row, entry.right + 2, run.right}, -entry.way);
}

/* Notes how near the goal a run comes, and returns whether it holds it. */
static bool approach(PathFinder *finder, Run run, int step)
{
    Cell nearest = {CLAMP(finder->goal.column, run.left, run.right), run.row};
    int64_t across = nearest.column - finder->goal.column, down = nearest.row - finder->goal.row;
    int64_t distance = across * across + down * down;
    if (distance < finder->end_distance) {
        finder->end = nearest;
        finder->end_step = step;
        finder->end_distance = distance;
    }
    return distance == 0;
}

static void pass_gate(PathFinder *finder, Branch *branch, Gate entry, Gate exit)
{
    cone_pass(&branch->cone, entry, exit);
    array_push(&finder->steps, (Step){.gate = exit, .previous = branch->step});
    branch->step = (int)finder->steps.count - 1;
}

/* Goes from run to run while there is only one way on, and then queues each way that there is. */
static void follow(PathFinder *finder, Branch branch)
{
    Vec2 goal = center_of(finder->goal);
    Gate entry = finder->steps.items[branch.step].gate;
    for (int rows = 1;; rows++) {
        Run run = run_behind(finder, entry);
        if (approach(finder, run, branch.step)) {
            branch.arrived = true;
            queue_branch(finder, branch, cone_length_to(&branch.cone, goal));
            return;
        }
        find_exits(finder, run, entry);
        if (finder->gates.count != 1 || entry.way == 0 || rows == ROWS_AT_A_STRETCH)
            break;
        pass_gate(finder, &branch, entry, finder->gates.items[0]);
        entry = finder->gates.items[0];
    }
    ARRAY_EACH (const Gate, exit, &finder->gates) {
        if (is_taken(finder, *exit))
            continue;
        Branch onward = branch;
        pass_gate(finder, &onward, entry, *exit);
        queue_branch(finder, onward, cone_estimate(&onward.cone, *exit, goal));
    }
}

/* On endless ground, the grid and both ends with a rim to walk on. */
static Rect area_to_search(const WalkGrid *grid, Cell start, Cell goal)
{
    if (!grid->endless)
        return (Rect){0, 0, grid->columns, grid->rows};
    int left = MIN_OF(MIN_OF(start.column, goal.column), -1);
    int top = MIN_OF(MIN_OF(start.row, goal.row), -1);
    int right = MAX_OF(MAX_OF(start.column, goal.column), grid->columns);
    int bottom = MAX_OF(MAX_OF(start.row, goal.row), grid->rows);
    return (Rect){left, top, right - left + 1, bottom - top + 1};
}

/* Leaves where it got to in `end` and `end_step`. */
static PathResult search(PathFinder *finder, Cell start)
{
    finder->area = area_to_search(finder->grid, start, finder->goal);
    finder->end_distance = INT64_MAX;
    finder->steps.count = finder->branches.count = finder->heap.count = 0;
    memset(finder->buckets, 0xff, sizeof finder->buckets); /* NOWHERE */

    array_push(&finder->steps,
               (Step){.gate = {start.row, 0, start.column, start.column}, .previous = NOWHERE});
    follow(finder, (Branch){.cone = cone_open(center_of(start), 0)});
    while (finder->heap.count > 0 && finder->effort > 0) {
        Branch branch = take_best_branch(finder);
        if (branch.arrived) {
            finder->end_step = branch.step;
            break;
        }
        if (claim(finder, branch.step))
            follow(finder, branch);
    }
    if (finder->end_distance == 0)
        return PATH_FOUND;
    return finder->heap.count > 0 ? PATH_PARTIAL : PATH_NEAREST;
}

/* The corners from the centre of the first cell to that of the last, both included. */
static void trace_back(PathFinder *finder, Cell start, Route *route)
{
    const Step *steps = finder->steps.items;
    size_t count = 0;
    for (int at = finder->end_step; steps[at].previous != NOWHERE; at = steps[at].previous)
        count++;
    array_reserve(&finder->gates, count);
    for (size_t left = count, at = finder->end_step; left > 0; at = steps[at].previous)
        finder->gates.items[--left] = steps[at].gate;

    route_aim(route, center_of(start));
    funnel_pull(center_of(start), finder->gates.items, count, center_of(finder->end), route);
    ARRAY_EACH (Vec2, corner, &route->corners)
        *corner = vec2_add(finder->grid->origin, vec2_scale(*corner, (float)finder->grid->cell_size));
}

static void drop_needless_corners(const WalkGrid *grid, Vec2 from, Route *route)
{
    Vec2 *corners = route->corners.items;
    size_t kept = 0, count = route->corners.count;
    for (size_t i = 0; i < count; i++)
        if (i + 1 == count || !ground_is_roomy(grid, from, corners[i + 1]))
            from = corners[kept++] = corners[i];
    route->corners.count = kept;
}

static Cell cell_of(const WalkGrid *grid, Vec2 point)
{
    return (Cell){walk_grid_column(grid, point.x), walk_grid_row(grid, point.y)};
}

PathResult path_find(PathFinder *finder, const WalkGrid *grid, Vec2 from, Vec2 to, int effort, Route *route)
{
    Vec2 start = from, goal = to;
    route_clear(route);
    if (!walk_grid_find_open(grid, &start, PATH_GOAL_REACH))
        return PATH_NEAREST;
    walk_grid_find_open(grid, &goal, PATH_GOAL_REACH);

    PathResult result = PATH_FOUND;
    if (!ground_is_roomy(grid, from, goal)) {
        finder->grid = grid;
        finder->goal = cell_of(grid, goal);
        finder->effort = effort;
        result = search(finder, cell_of(grid, start));
        trace_back(finder, cell_of(grid, start), route);
    }
    if (result == PATH_FOUND)
        array_push(&route->corners, goal);
    if (route->corners.count > 1)
        drop_needless_corners(grid, from, route);
    return result == PATH_FOUND && !ground_same(goal, to) ? PATH_NEAREST : result;
}
