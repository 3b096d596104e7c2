#include "base/path.h"

#include "base/text.h"

enum { SAFE_PATH_LIMIT = 1024 };

char *path_join(const char *folder, const char *name)
{
    bool needs_slash = *folder && folder[strlen(folder) - 1] != '/';
    return text_format("%s%s%s", folder, needs_slash ? "/" : "", name);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_folder(const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    if (length == 0)
        return text_copy(".");
    return text_from_span((Span){(const uint8_t *)path, length == 1 ? 1 : length - 1});
}

char *path_stem(const char *path)
{
    char *stem = text_copy(path_name(path));
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem)
        *dot = '\0';
    return stem;
}

bool path_is_safe(const char *path)
{
    Span text = span_of_text(path);
    if (text.size > SAFE_PATH_LIMIT || !text_is_printable(text) || strpbrk(path, "\\:"))
        return false;
    for (const char *part = path;; part++) {
        if (*part == '\0' || *part == '/' || *part == '.')
            return false;
        part = strchr(part, '/');
        if (!part)
            return true;
    }
}
