/* Clicks anywhere on the largest imported map, from anywhere that one can stand. */
#include "base/log.h"
#include "base/random.h"
#include "base/system.h"
#include "format/stage.h"
#include "report.h"
#include "world/path.h"

enum { SEARCHES = 3000, TRIES = 3 };

static const Stage *largest_stage(void)
{
    Tree tree = tree_of_folder(report_flare_tree());
    Index index;
    Error error = {"the tree has no map"};
    const Stage *largest = NULL;
    index_load(&tree, &index, &error);
    ARRAY_EACH (const IndexScene, scene, &index.scenes) {
        const Stage *stage = stage_load(&tree, scene->name, &error);
        bool larger =
            stage && stage->map &&
            (!largest || stage->walk.columns * stage->walk.rows > largest->walk.columns * largest->walk.rows);
        stage_release(larger ? largest : stage);
        largest = larger ? stage : largest;
    }
    index_free(&index);
    if (!largest)
        log_error("%s", error.text);
    return largest;
}

static Vec2 random_point(const Stage *stage, Random *random, bool open)
{
    for (;;) {
        int column = random_below(random, stage->walk.columns), row = random_below(random, stage->walk.rows);
        if (!open || walk_grid_cell_is_open(&stage->walk, column, row))
            return walk_grid_center(&stage->walk, column, row);
    }
}

static void measure(const Stage *stage, const char *what, bool open_goals)
{
    static double samples[SEARCHES];
    PathFinder *finder = path_finder_create();
    Route route = {0};
    Random random = {1};
    int results[PATH_PARTIAL + 1] = {0};
    for (int i = 0; i < SEARCHES; i++) {
        Vec2 from = random_point(stage, &random, true), to = random_point(stage, &random, open_goals);
        /* The best of a few, so that the worst is the search's and not the scheduler's. */
        samples[i] = INFINITY;
        for (int try = 0; try < TRIES; try++) {
            double began_ms = system_now_ms();
            results[path_find(finder, &stage->walk, from, to, PATH_FULL_EFFORT, &route)] += try == 0;
            samples[i] = fmin(samples[i], system_now_ms() - began_ms);
        }
    }
    double worst_ms = report_percentile(samples, SEARCHES, 1);
    report_row(what, "under 2 ms", worst_ms < 2 && results[PATH_PARTIAL] == 0,
               "median %.2f ms, worst %.2f ms on %d x %d cells; of %d goals %d unreachable, %d given up",
               report_percentile(samples, SEARCHES, 0.5), worst_ms, stage->walk.columns, stage->walk.rows,
               SEARCHES, results[PATH_NEAREST], results[PATH_PARTIAL]);
    route_free(&route);
    path_finder_destroy(finder);
}

int main(void)
{
    const Stage *stage = largest_stage();
    if (!stage)
        return 1;
    measure(stage, "path to open ground, largest imported map", true);
    measure(stage, "path to any point, largest imported map", false);
    stage_release(stage);
    return 0;
}
