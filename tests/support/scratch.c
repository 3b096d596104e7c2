#include "support/scratch.h"

#include "base/fs.h"
#include "base/path.h"
#include "base/text.h"
#include "support/check.h"

#include <time.h>

/* One test runs at a time, and atexit can reach only globals. */
static char *root;
static const char *folder;
static ARRAY(void *) kept;

static void clean_up(void)
{
    if (!getenv("THRONG_KEEP_SCRATCH"))
        fs_remove_tree(root, NULL);
    ARRAY_EACH (void *, memory, &kept)
        free(*memory);
    array_free(&kept);
    free(root);
}

static void *keep(void *memory)
{
    array_push(&kept, memory);
    return memory;
}

int scratch_setup(void **state)
{
    (void)state;
    Error error;
    if (!root) {
        assert_ok(root = fs_make_temporary_folder(&error), error);
        atexit(clean_up);
    }
    folder = keep(text_format("%s/%zu", root, kept.count));
    assert_ok(fs_make_folders(folder, &error), error);
    setenv("HOME", scratch_path("home"), 1);
    setenv("XDG_CONFIG_HOME", scratch_path("home/config"), 1);
    setenv("XDG_DATA_HOME", scratch_path("home/data"), 1);
    setenv("XDG_CACHE_HOME", scratch_path("home/cache"), 1);
    setenv("no_proxy", "127.0.0.1,localhost,::1", 1);
    /* Without it, each mktime in libzip reads the zone anew, under a lock that ThreadSanitizer cannot see. */
    if (!getenv("TZ")) {
        setenv("TZ", "UTC0", 1);
        tzset();
    }
    return 0;
}

const char *scratch_path(const char *format, ...)
{
    if (!folder)
        scratch_setup(NULL);
    Buffer path = {0};
    buffer_printf(&path, "%s/", folder);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&path, format, arguments);
    va_end(arguments);
    return keep(buffer_text(&path));
}

const char *scratch_write(const char *name, Span bytes)
{
    const char *path = scratch_path("%s", name);
    Error error;
    assert_ok(fs_write(path, bytes, 0, &error), error);
    return path;
}

const char *scratch_write_text(const char *name, const char *text)
{
    return scratch_write(name, span_of_text(text));
}

Span scratch_read(const char *name)
{
    Buffer bytes = {0};
    Error error;
    assert_ok(fs_read(scratch_path("%s", name), MIB(512), &bytes, &error), error);
    keep(buffer_text(&bytes));
    return buffer_span(&bytes);
}

const char *scratch_read_text(const char *name)
{
    return (const char *)scratch_read(name).data;
}
