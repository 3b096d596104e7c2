/* Linked into the client and the tests where they are sanitized, so that the leaks reported are ours. */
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

/* SDL starts D-Bus, and never shuts it down. */
const char *__lsan_default_suppressions(void)
{
    return "leak:libdbus-1.so\n";
}

const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}
// NOLINTEND(bugprone-reserved-identifier)
