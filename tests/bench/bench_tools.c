/*
 * Each command of throng-res, as a maker waits for it, on a small tree and a huge one. The codes are links to
 * the imported characters, so their packs come from the system's file cache.
 */
#include "base/fs.h"
#include "base/text.h"
#include "report.h"
#include "support/check.h"
#include "support/hosts.h"
#include "support/scratch.h"

#include <unistd.h>

enum { CHARACTERS = 24, IMPORT_TARGET_MS = 30000 };

static const char *const program = THRONG_BIN "/throng-res";

static double time_of(const char *const *arguments)
{
    double start = system_now_ms();
    process_run_ok(arguments);
    return system_now_ms() - start;
}

#define TIME_RES(...) time_of(ARGS(program, __VA_ARGS__))

static const char *make_tree(int codes)
{
    const char *tree = scratch_path("tree-%d", codes);
    process_run_ok(ARGS("cp", "-rp", "Sound", "Sprite", scratch_path(".")));
    assert_true(fs_make_folders(scratch_path("tree-%d/Sprite", codes), NULL));
    assert_true(fs_rename(scratch_path("Sound"), scratch_path("tree-%d/Sound", codes), NULL));
    static const char *const names[] = {"Info.xml", "Body.zip"};
    for (int code = 0; code < codes; code++) {
        assert_true(fs_make_folders(scratch_path("tree-%d/Sprite/%d", codes, code), NULL));
        for (size_t i = 0; i < COUNT_OF(names); i++)
            assert_int_equal(link(scratch_path("Sprite/%d/%s", code % CHARACTERS, names[i]),
                                  scratch_path("tree-%d/Sprite/%d/%s", codes, code, names[i])),
                             0);
    }
    return tree;
}

typedef enum Step {
    INDEX,
    CHECK,
    CHECK_ONE,
    PACK,
    CHECK_AGAIN,
    SHEET,
    LIST,
    PUBLISH,
    PUBLISH_AGAIN,
    STEP_COUNT
} Step;

static const char *const step_names[STEP_COUNT] = {
    [INDEX] = "`index`",
    [CHECK] = "`check`, the first time",
    [CHECK_ONE] = "`check` of one sprite",
    [PACK] = "`pack` of 240 frames into the tree",
    [CHECK_AGAIN] = "`check` after that",
    [SHEET] = "`check --sheet`",
    [LIST] = "`serve`: start, and list `Sprite/` to curl",
    [PUBLISH] = "`publish`, the first time",
    [PUBLISH_AGAIN] = "`publish` after another `pack`",
};

static double time_listing(const char *tree)
{
    double start = system_now_ms();
    WebHost host = web_host_throng(tree, NULL);
    char *url = text_format("%sSprite/", host.url);
    process_run_ok(ARGS("curl", "--silent", "--fail", url));
    double elapsed = system_now_ms() - start;
    web_host_stop(&host);
    free(url);
    return elapsed;
}

static void time_steps(int codes, double times[STEP_COUNT])
{
    const char *tree = make_tree(codes);
    const char *frames = scratch_path("frames");
    const char *release = scratch_path("release-%d", codes);
    times[INDEX] = TIME_RES("index", tree);
    times[CHECK] = TIME_RES("check", tree);
    times[CHECK_ONE] = TIME_RES("check", scratch_path("tree-%d/Sprite/0", codes));
    times[PACK] = TIME_RES("pack", frames, tree);
    times[CHECK_AGAIN] = TIME_RES("check", tree);
    times[SHEET] = TIME_RES("check", tree, "--sheet", scratch_path("sheet-%d.png", codes));
    times[LIST] = time_listing(tree);
    times[PUBLISH] = TIME_RES("publish", tree, release);
    TIME_RES("pack", frames, tree, "--name", "Another");
    times[PUBLISH_AGAIN] = TIME_RES("publish", tree, release);
}

/* An argument replaces the 5,000. */
int main(int argc, char **argv)
{
    int64_t many = 5000;
    if (argc > 1 && !text_to_integer(argv[1], 11, 100000, &many))
        return EXIT_FAILURE;
    assert_int_equal(chdir(report_flare_tree()), 0);
    process_run_ok(ARGS("unzip", "-q", "Sprite/0/Body.zip", "-d", scratch_path("frames")));

    report_row("`init`", NULL, false, "%.0f ms", TIME_RES("init", scratch_path("new")));
    double import = TIME_RES("import", "flare", "--no-maps", scratch_path("flare"));
    report_row("`import flare --no-maps`", "under 30 s", import < IMPORT_TARGET_MS, "%.1f s", import / 1000);

    double small[STEP_COUNT], large[STEP_COUNT];
    time_steps(10, small);
    time_steps((int)many, large);
    for (Step step = 0; step < STEP_COUNT; step++)
        report_row(step_names[step], NULL, false, "10 codes: %.0f ms; %d codes: %.0f ms", small[step],
                   (int)many, large[step]);
    return EXIT_SUCCESS;
}
