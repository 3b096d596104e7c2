#include "format/tree.h"

#include "base/fs.h"
#include "base/path.h"

static TreeResult read_from_folder(void *folder, const char *path, size_t limit, Buffer *bytes, Error *error)
{
    char *full = path_join(folder, path);
    TreeResult result = TREE_FOUND;
    if (!fs_read(full, limit, bytes, error))
        result = fs_info(full).kind == FS_NONE ? TREE_MISSING : TREE_FAILED;
    free(full);
    return result;
}

Tree tree_of_folder(const char *folder)
{
    return (Tree){.read = read_from_folder, .context = (void *)folder};
}

TreeResult tree_read(const Tree *tree, const char *path, size_t limit, Buffer *bytes, Error *error)
{
    if (path_is_safe(path))
        return tree->read(tree->context, path, limit, bytes, error);
    error_write(error, "%s: not a path inside the tree", path);
    return TREE_MISSING;
}

void tree_expect(const Tree *tree, const char *path, size_t limit)
{
    if (tree->expect && path_is_safe(path))
        tree->expect(tree->context, path, limit);
}
