/* Linked into the programs and the tests where they are sanitized, so that what is reported is ours. */
#include <dlfcn.h>

/* Mesa keeps memory in its globals, which would look lost once it was unloaded. */
int dlclose(void *handle)
{
    (void)handle;
    return 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizer asks for these names
const char *__lsan_default_suppressions(void);
const char *__lsan_default_options(void);
const char *__tsan_default_suppressions(void);

/* SDL starts D-Bus, and never shuts it down. */
const char *__lsan_default_suppressions(void)
{
    return "leak:libdbus-1.so\n";
}

const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}

/* Mesa's queues and SDL's shared pixel formats are guarded by spin locks, which the sanitizer cannot see. */
const char *__tsan_default_suppressions(void)
{
    return "race:swrast_dri.so\nrace:decode_png\nrace:decode_jpeg\n";
}
// NOLINTEND(bugprone-reserved-identifier)
