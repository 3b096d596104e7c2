#include "res/output.h"

#include "base/fs.h"
#include "base/path.h"

enum { COPY_LIMIT = 256 << 20 };

bool output_require_vacant(const char *folder, Error *error)
{
    if (fs_info(folder).kind == FS_NONE)
        return true;
    FsNames names = {0};
    bool vacant = fs_list(folder, &names, error);
    for (size_t i = 0; vacant && i < names.count; i++)
        if (names.items[i][0] != '.')
            vacant = error_set(
                error, "%s is not empty; --force writes into it, replacing files of the same names", folder);
    fs_names_free(&names);
    return vacant;
}

bool output_write(const char *folder, const char *name, Span bytes, Error *error)
{
    char *path = path_join(folder, name);
    bool written = fs_write(path, bytes, 0, error);
    free(path);
    return written;
}

bool output_copy(const char *folder, const char *name, const char *source, Error *error)
{
    Buffer bytes = {0};
    bool copied =
        fs_read(source, COPY_LIMIT, &bytes, error) && output_write(folder, name, buffer_span(&bytes), error);
    buffer_free(&bytes);
    return copied;
}
