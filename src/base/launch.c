#include "base/launch.h"

#include "base/fs.h"
#include "base/path.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

void launch_sibling(const char *const *arguments, Error *error)
{
    char *self = fs_resolve("/proc/self/exe");
    char *folder = path_folder(self ? self : "");
    char *program = path_join(folder, arguments[0]);
    fflush(NULL);
    execv(program, (char *const *)arguments);
    error_write(error, "cannot start %s: %s", program, strerror(errno));
    free(program);
    free(folder);
    free(self);
}
