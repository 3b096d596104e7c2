/* The real client beside its peers. Arguments name the parts to run; with none, all are. */
#include "base/log.h"
#include "base/options.h"
#include "base/text.h"
#include "render_art.h"
#include "render_parts.h"
#include "support/scratch.h"
#include "support/xvfb.h"

typedef struct Part {
    const char *name;
    void (*run)(void);
} Part;

/* The start comes first: once the peers have filled this process with art, forking it takes 10 ms and more.
 */
static const Part parts[] = {
    {"start", time_start},   {"pixman", race_pixman},     {"growth", grow_crowd}, {"gpu", race_gpu},
    {"hitch", stream_packs}, {"warm", race_warm_start},   {"memory", pass_codes}, {"names", show_names},
    {"art", race_other_art}, {"zoom", zoom_large_screen},
};

static const Part *find_part(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (text_equal(parts[i].name, name))
            return &parts[i];
    return NULL;
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        if (!find_part(argv[i])) {
            log_error("'%s' is not a part of this benchmark: see tests/bench/bench_render.c", argv[i]);
            return EXIT_WRONG_CALL;
        }
    }
    setenv("CMOCKA_TEST_ABORT", "1", 1); /* outside a test, a failed assertion would otherwise say nothing */
    size_t count = argc > 1 ? (size_t)argc - 1 : COUNT_OF(parts);
    Xvfb xvfb = xvfb_start(SCREEN_WIDTH, SCREEN_HEIGHT);
    for (size_t i = 0; i < count; i++) {
        scratch_setup(NULL);
        (argc > 1 ? find_part(argv[i + 1]) : &parts[i])->run();
    }
    xvfb_stop(&xvfb);
    return 0;
}
